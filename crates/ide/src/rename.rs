//! Finds every mention of one of the program's own names, and gives it another.

use engine::check::{Symbol, Symbols, check};
use engine::library::find_object;
use syntax::source::{Fix, Source, Span, excerpt};
use syntax::tree::Name;
use syntax::{Message, TokenKind, message};

/// One variable, sub or label, in the text that it was found in.
pub struct Mentions {
    pub name: String,
    /// The mention that was asked about.
    pub at: Span,
    /// For a variable, its first assignment.
    pub definition: Option<Span>,
    /// In source order.
    all: Vec<Span>,
    /// Those of every name that the checker could make sense of, in source order.
    understood: Vec<Span>,
}

/// The name that touches `offset`.
pub fn mentions(text: &str, offset: usize) -> Option<Mentions> {
    let Symbols { variables, subs, labels, .. } = check(&Source::new("", text)).symbols;
    let symbols = || [&variables, &subs, &labels].into_iter().flat_map(|table| table.all());
    let places = |symbol: &Symbol| [&symbol.definitions[..], &symbol.uses].concat();
    let touches = |span: &Span| (span.range().start..=span.range().end).contains(&offset);
    let (symbol, at) = symbols().find_map(|symbol| Some((symbol, places(symbol).into_iter().find(touches)?)))?;
    let (mut all, mut understood) = (places(symbol), symbols().flat_map(places).collect::<Vec<_>>());
    all.sort();
    all.dedup();
    understood.sort();
    Some(Mentions {
        name: at.of(text).to_owned(),
        at,
        definition: symbol.definitions.first().copied(),
        all,
        understood,
    })
}

impl Mentions {
    /// The edits that give it the name `new`, or why they would change what the program does.
    pub fn rename(&self, text: &str, new: &str) -> Result<Fix, Message> {
        check_spelling(new)?;
        let (old_key, new_key) = (Name::key_of(&self.name), Name::key_of(new));
        let tokens = syntax::tokenize(text);
        for (place, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Name) {
            let neighbours = [place.wrapping_sub(1), place + 1].map(|place| tokens.get(place).map(|token| token.kind));
            let key = Name::key_of(token.span.of(text));
            let line = || Source::new("", text).line_number(token.span.start);
            if neighbours.contains(&Some(TokenKind::Dot)) {
                continue;
            } else if key == old_key && self.understood.binary_search(&token.span).is_err() {
                return Err(message!("rename-after-mistake", line = line(), name = excerpt(&self.name)));
            } else if key == new_key && key != old_key {
                return Err(message!("rename-taken", line = line(), name = excerpt(new)));
            }
        }
        Ok(Fix::each(message!("fix-replace", replacement = excerpt(new)), &self.all, new))
    }

    /// Where the mention that was asked about ends, once all are called `new`.
    pub fn end_after(&self, new: &str) -> usize {
        let up_to_it = self.all.iter().filter(|span| **span <= self.at);
        up_to_it.fold(self.at.end as usize, |end, span| end + new.len() - span.range().len())
    }
}

fn check_spelling(new: &str) -> Result<(), Message> {
    let name = excerpt(new);
    match syntax::tokenize(new)[..] {
        [only] if only.kind.keyword().is_some() => Err(message!("rename-keyword", name)),
        _ if find_object(new).is_some() => Err(message!("rename-object", name)),
        [only] if only.kind == TokenKind::Name && only.span.of(new) == new => Ok(()),
        _ => Err(message!("rename-malformed")),
    }
}
