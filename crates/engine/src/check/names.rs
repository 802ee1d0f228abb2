//! Gathers every definition and use of the program's own names.

use foldhash::{HashMap, HashSet};
use syntax::source::{Fix, Span, excerpt};
use syntax::tree::{ExpressionKind, Name, Statement, StatementKind, Target, Tree};
use syntax::{Line, TokenKind, spelling, visit};

#[derive(Default)]
pub struct Names<'a> {
    pub text: &'a str,
    pub variables: Table<'a>,
    pub subs: Table<'a>,
    pub labels: Table<'a>,
    /// Assignments of a bare name, which may be a sub's.
    pub copies: Vec<(&'a Target, &'a Name)>,
    /// From `Sub` to `EndSub`, in source order.
    pub sub_bodies: Vec<Span>,
    /// The keys of the names on lines that could not be read.
    doubtful: HashSet<Box<str>>,
}

/// The names of one kind, in the order they first appear.
#[derive(Default)]
pub struct Table<'a> {
    pub symbols: Vec<Symbol<'a>>,
    positions: HashMap<&'a str, usize>,
}

/// All mentions of one name.
pub struct Symbol<'a> {
    pub key: &'a str,
    /// For a variable, the assignments.
    pub definitions: Vec<Span>,
    pub uses: Vec<Span>,
}

impl<'a> Names<'a> {
    pub fn collect(text: &'a str, tree: &'a Tree, unread: &[Line]) -> Self {
        let mut names = Self { text, ..Self::default() };
        visit::statements(&tree.statements, &mut |statement| names.add(statement));
        // An ElseIf's condition is visited ahead of the lines above it.
        names.variables.symbols.iter_mut().for_each(|symbol| symbol.uses.sort());
        let words = unread.iter().flat_map(|line| line.code).filter(|token| token.kind == TokenKind::Name);
        names.doubtful.extend(words.map(|token| Name::key_of(token.span.of(text))));
        // A slip may have run a name together with its neighbour, or split it in two.
        for pair in unread.iter().flat_map(|line| line.code.windows(2).take(2)) {
            names.doubtful.insert(Name::key_of(&[pair[0].span.of(text), pair[1].span.of(text)].concat()));
        }
        for line in unread.iter().filter(|line| line.kind(0) == TokenKind::Name) {
            let key = Name::key_of(line.spelling(0));
            names.doubtful.extend(["sub", "for"].iter().filter_map(|keyword| key.strip_prefix(keyword)).map(Box::from));
        }
        names
    }

    /// Whether a line that could not be read might define this name.
    pub fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful.contains(key)
    }

    /// The uses in `table` of names that are certainly not defined there.
    pub fn undefined<'t>(&'t self, table: &'t Table<'a>) -> impl Iterator<Item = &'t Symbol<'a>> {
        table.symbols.iter().filter(|symbol| symbol.definitions.is_empty() && !self.is_doubtful(symbol.key))
    }

    /// The defined name in `table` that `key` is most likely a misspelling of.
    pub fn closest<'t>(&self, key: &str, table: &'t Table<'a>) -> Option<&'t Symbol<'a>> {
        let defined = table.symbols.iter().filter(|symbol| !symbol.definitions.is_empty());
        let candidates = defined.map(|symbol| symbol.key);
        spelling::closest(key, candidates)
            .filter(|closest| !are_siblings(key, closest))
            .and_then(|closest| table.defined(closest))
    }

    fn add(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Assign { target, value } => {
                if let Target::Variable(variable) = target {
                    self.variables.define(&variable.name);
                }
                self.copies.extend(value.bare_name().map(|name| (target, name)));
            }
            StatementKind::For(block) => self.variables.define(&block.counter),
            StatementKind::Sub(sub) => {
                self.sub_bodies.push(statement.span.to(sub.end));
                if !sub.name.key.is_empty() {
                    self.subs.define(&sub.name);
                }
            }
            StatementKind::CallSub(name) => self.subs.mention(name),
            StatementKind::Label(name) => self.labels.define(name),
            StatementKind::Goto(name) => self.labels.mention(name),
            _ => {}
        }
        visit::expressions(statement, &mut |expression| {
            if let ExpressionKind::Variable(variable) = &expression.kind {
                self.variables.mention(&variable.name);
            }
        });
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&Symbol<'a>> {
        self.positions.get(key).map(|&position| &self.symbols[position])
    }

    pub fn defined(&self, key: &str) -> Option<&Symbol<'a>> {
        self.get(key).filter(|symbol| !symbol.definitions.is_empty())
    }

    fn define(&mut self, name: &'a Name) {
        self.symbol(name).definitions.push(name.span);
    }

    fn mention(&mut self, name: &'a Name) {
        self.symbol(name).uses.push(name.span);
    }

    fn symbol(&mut self, name: &'a Name) -> &mut Symbol<'a> {
        let position = *self.positions.entry(&name.key).or_insert_with(|| {
            self.symbols.push(Symbol { key: &name.key, definitions: Vec::new(), uses: Vec::new() });
            self.symbols.len() - 1
        });
        &mut self.symbols[position]
    }
}

impl Symbol<'_> {
    /// The name as it is first defined, or else first used.
    pub fn spelling<'t>(&self, text: &'t str) -> &'t str {
        self.definitions.iter().chain(&self.uses).next().map_or("", |span| span.of(text))
    }

    /// Changes every use.
    pub fn rename_uses(&self, replacement: &str) -> Fix {
        let fix = Fix { title: syntax::message!("fix-replace", replacement = excerpt(replacement)), edits: Vec::new() };
        self.uses.iter().fold(fix, |fix, span| fix.and(*span, replacement))
    }
}

/// Names such as `ball1` and `ball2`, or `ballX` and `ballY`, differ on purpose.
fn are_siblings(first: &str, second: &str) -> bool {
    let is_index = |character: char| character.is_ascii_digit() || matches!(character, 'x' | 'y' | 'z');
    let differences = first.chars().zip(second.chars()).filter(|(one, other)| one != other);
    let differ_by_index =
        first.len() == second.len() && differences.clone().all(|(one, other)| is_index(one) && is_index(other));
    let without_digits = |name: &str| name.replace(|character: char| character.is_ascii_digit(), "");
    differ_by_index || without_digits(first) == without_digits(second)
}
