//! What each name in a program stands for. The compiler and the editor both read this.

use foldhash::HashMap;
use syntax::source::Span;
use syntax::tree::{MemberName, Name};

use crate::library::Member;

#[derive(Default)]
pub struct Symbols {
    pub variables: SymbolTable,
    pub subs: SymbolTable,
    pub labels: SymbolTable,
    /// Each `Object.Member` that the library has, in source order.
    pub members: Vec<(Span, &'static Member)>,
}

/// The names of one kind, in the order they first appear.
#[derive(Default)]
pub struct SymbolTable {
    symbols: Vec<Symbol>,
    ids: HashMap<Box<str>, usize>,
}

/// All mentions of one name.
pub struct Symbol {
    pub key: Box<str>,
    /// For a variable, the assignments.
    pub definitions: Vec<Span>,
    pub uses: Vec<Span>,
}

impl Symbols {
    /// The member that this place in the tree names, unless the library has none such.
    pub fn member(&self, name: &MemberName) -> Option<&'static Member> {
        let found = self.members.binary_search_by_key(&name.span(), |(span, _)| *span);
        found.ok().map(|index| self.members[index].1)
    }
}

impl SymbolTable {
    pub fn all(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The name's place in [`Self::all`].
    pub fn id(&self, key: &str) -> Option<usize> {
        self.ids.get(key).copied()
    }

    pub fn get(&self, key: &str) -> Option<&Symbol> {
        self.id(key).map(|id| &self.symbols[id])
    }

    pub fn defined(&self, key: &str) -> Option<&Symbol> {
        self.get(key).filter(|symbol| !symbol.definitions.is_empty())
    }

    pub(super) fn define(&mut self, name: &Name) {
        self.symbol(name).definitions.push(name.span);
    }

    pub(super) fn mention(&mut self, name: &Name) {
        self.symbol(name).uses.push(name.span);
    }

    /// Puts uses in source order, keeps those that `keeps` accepts, and drops names with no mention left.
    pub(super) fn tidy(&mut self, keeps: impl Fn(&Span) -> bool) {
        let count = self.symbols.len();
        self.symbols.retain_mut(|symbol| {
            symbol.uses.retain(&keeps);
            symbol.uses.sort();
            !(symbol.uses.is_empty() && symbol.definitions.is_empty())
        });
        if self.symbols.len() < count {
            self.ids = self.symbols.iter().map(|symbol| symbol.key.clone()).zip(0..).collect();
        }
    }

    fn symbol(&mut self, name: &Name) -> &mut Symbol {
        let id = self.id(&name.key).unwrap_or_else(|| {
            self.ids.insert(name.key.clone(), self.symbols.len());
            self.symbols.push(Symbol { key: name.key.clone(), definitions: Vec::new(), uses: Vec::new() });
            self.symbols.len() - 1
        });
        &mut self.symbols[id]
    }
}

impl Symbol {
    /// The name as it is first defined, or else first used.
    pub fn spelling<'t>(&self, text: &'t str) -> &'t str {
        self.definitions.iter().chain(&self.uses).next().map_or("", |span| span.of(text))
    }
}
