//! The names that a program defines, for an editor to offer and to jump to.

use engine::check::{Symbols, check};
use syntax::source::{Source, Span};

/// A name, at the first place that defines it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Definition {
    pub name: String,
    pub kind: DefinitionKind,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DefinitionKind {
    Variable,
    Sub,
    Label,
}

/// Each name once, in source order.
pub fn outline(text: &str) -> Vec<Definition> {
    definitions(&check(&Source::new("", text)).symbols, text)
}

/// The outline of a text that has been checked already.
pub fn definitions(symbols: &Symbols, text: &str) -> Vec<Definition> {
    let tables = [
        (DefinitionKind::Variable, &symbols.variables),
        (DefinitionKind::Sub, &symbols.subs),
        (DefinitionKind::Label, &symbols.labels),
    ];
    let mut definitions = Vec::new();
    for (kind, table) in tables {
        let places = table.all().iter().filter_map(|symbol| symbol.definitions.first());
        definitions.extend(places.map(|&span| Definition { name: span.of(text).to_owned(), kind, span }));
    }
    definitions.sort_by_key(|definition| definition.span);
    definitions
}
