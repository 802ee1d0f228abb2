//! Gathers every definition and use of a name, once, and answers the checker's questions about them.

use foldhash::HashSet;
use syntax::source::{Fix, excerpt};
use syntax::tree::{ExpressionKind, MemberName, Name, Statement, StatementKind, Target, Tree};
use syntax::{SourceLine, TokenKind, spelling, visit};

use super::symbols::{Symbol, SymbolTable, Symbols};
use crate::library::{self, MemberKind};

#[derive(Default)]
pub struct Names<'a> {
    pub text: &'a str,
    /// Until [`Self::into_symbols`], a sub that is given to an event counts as a variable, as in Small Basic.
    pub symbols: Symbols,
    /// Assignments of a bare name, which may be a sub's.
    pub copies: Vec<(&'a Target, &'a Name)>,
    /// The keys of the names on lines that could not be read.
    doubtful: HashSet<Box<str>>,
}

impl<'a> Names<'a> {
    pub fn collect(text: &'a str, tree: &'a Tree, unparsed_lines: &[SourceLine]) -> Self {
        let mut names = Self { text, ..Self::default() };
        visit::statements(&tree.statements, &mut |statement| names.add(statement));
        // An ElseIf's condition is visited ahead of the lines above it.
        names.symbols.variables.tidy(|_| true);
        names.symbols.members.sort_by_key(|(span, _)| *span);
        let words = unparsed_lines.iter().flat_map(|line| line.code).filter(|token| token.kind == TokenKind::Name);
        names.doubtful.extend(words.map(|token| Name::key_of(token.span.of(text))));
        // A typo may have run a name together with its neighbour, or split it in two.
        for pair in unparsed_lines.iter().flat_map(|line| line.code.windows(2).take(2)) {
            names.doubtful.insert(Name::key_of(&[pair[0].span.of(text), pair[1].span.of(text)].concat()));
        }
        for line in unparsed_lines.iter().filter(|line| line.kind(0) == TokenKind::Name) {
            let key = Name::key_of(line.spelling(0));
            names.doubtful.extend(["sub", "for"].iter().filter_map(|keyword| key.strip_prefix(keyword)).map(Box::from));
        }
        names
    }

    /// The symbols, with each event's handler as a use of its sub.
    pub fn into_symbols(self) -> Symbols {
        let mut symbols = self.symbols;
        let mut handlers = HashSet::default();
        for (target, value) in self.copies {
            if let Target::Member(name) = target
                && symbols.member(name).is_some_and(|member| matches!(member.kind, MemberKind::Event(_)))
            {
                symbols.subs.mention(value);
                handlers.insert(value.span);
            }
        }
        symbols.subs.tidy(|_| true);
        symbols.variables.tidy(|span| !handlers.contains(span));
        symbols
    }

    /// Whether a line that could not be read might define this name.
    pub fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful.contains(key)
    }

    /// The uses in `table` of names that are certainly not defined there.
    pub fn undefined<'t>(&'t self, table: &'t SymbolTable) -> impl Iterator<Item = &'t Symbol> {
        table.all().iter().filter(|symbol| symbol.definitions.is_empty() && !self.is_doubtful(&symbol.key))
    }

    /// The defined name in `table` that `key` is most likely a misspelling of.
    pub fn closest<'t>(&self, key: &str, table: &'t SymbolTable) -> Option<&'t Symbol> {
        let defined = table.all().iter().filter(|symbol| !symbol.definitions.is_empty());
        let candidates = defined.map(|symbol| &*symbol.key);
        spelling::closest(key, candidates)
            .filter(|closest| !are_siblings(key, closest))
            .and_then(|closest| table.defined(closest))
    }

    /// Like [`Self::closest`], among the variables that are both set and read.
    pub fn closest_read(&self, key: &str) -> Option<&Symbol> {
        let table = &self.symbols.variables;
        let read = table.all().iter().filter(|symbol| !symbol.definitions.is_empty() && !symbol.uses.is_empty());
        let closest = spelling::closest(key, read.map(|symbol| &*symbol.key));
        table.get(closest.filter(|closest| !are_siblings(key, closest))?)
    }

    fn add(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Assign { target, value } => {
                match target {
                    Target::Variable(variable) => self.symbols.variables.define(&variable.name),
                    Target::Member(name) => self.resolve(name),
                }
                self.copies.extend(value.bare_name().map(|name| (target, name)));
            }
            StatementKind::For(block) => self.symbols.variables.define(&block.counter),
            StatementKind::Sub(sub) if !sub.name.key.is_empty() => self.symbols.subs.define(&sub.name),
            StatementKind::CallMethod(call) => self.resolve(&call.method),
            StatementKind::CallSub(name) => self.symbols.subs.mention(name),
            StatementKind::Label(name) => self.symbols.labels.define(name),
            StatementKind::Goto(name) => self.symbols.labels.mention(name),
            _ => {}
        }
        visit::expressions(statement, &mut |expression| match &expression.kind {
            ExpressionKind::Variable(variable) => self.symbols.variables.mention(&variable.name),
            ExpressionKind::Property(name) => self.resolve(name),
            ExpressionKind::Call(call) => self.resolve(&call.method),
            _ => {}
        });
    }

    fn resolve(&mut self, name: &MemberName) {
        let member = library::find_object(&name.object.key).and_then(|object| object.find_member(&name.member.key));
        self.symbols.members.extend(member.map(|member| (name.span(), member)));
    }
}

impl Symbol {
    /// Changes every use.
    pub(super) fn rename_uses(&self, replacement: &str) -> Fix {
        Fix::each(syntax::message!("fix-replace", replacement = excerpt(replacement)), &self.uses, replacement)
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
