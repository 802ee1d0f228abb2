//! The look-alike characters that word processors and web pages put into code.
//!
//! The lexer reads them as the plain ones. Each kind gets one warning for the whole file.

use super::token::{Token, TokenKind, is_closed};
use crate::message;
use crate::source::{Diagnostic, Explain, Fix, Span};

pub const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‟', '″'];
pub const APOSTROPHES: [char; 6] = ['\'', '‘', '’', '‚', '‛', '′'];

pub fn is_quote(character: char) -> bool {
    character == '"' || CURLY_QUOTES.contains(&character)
}

/// Whether a character takes up no room on the screen.
pub fn is_hidden(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

pub fn warnings(text: &str, tokens: &[Token]) -> Vec<Diagnostic> {
    if text.is_ascii() {
        return Vec::new();
    }
    let mut found = [LookAlikeKind::Quote, LookAlikeKind::Apostrophe, LookAlikeKind::Dash, LookAlikeKind::Hidden]
        .map(|kind| LookAlikes { kind, places: Vec::new() });
    let mut note = |kind: LookAlikeKind, span| found[kind as usize].places.push(span);
    let mut code_start = 0;
    for (index, token) in tokens.iter().enumerate() {
        let spelling = token.span.of(text);
        let mut characters = characters(text, token.span);
        let first = characters.next().filter(|(first, _)| !first.is_ascii());
        match (token.kind, first) {
            (TokenKind::Minus, Some((_, span))) => note(LookAlikeKind::Dash, span),
            (TokenKind::Comment, Some((_, span))) => note(LookAlikeKind::Apostrophe, span),
            (TokenKind::Text, Some((_, span))) => note(LookAlikeKind::Quote, span),
            _ => {}
        }
        if token.kind == TokenKind::Text
            && let Some((last, span)) = characters.next_back()
            && CURLY_QUOTES.contains(&last)
            && (is_closed(spelling) || !ends_line(tokens, index))
        {
            note(LookAlikeKind::Quote, span);
        }
        if matches!(token.kind, TokenKind::Text | TokenKind::Comment) {
            hidden(text, Span::new(code_start, token.span.start)).for_each(|span| note(LookAlikeKind::Hidden, span));
            code_start = token.span.end;
        }
    }
    hidden(text, (code_start as usize..text.len()).into()).for_each(|span| note(LookAlikeKind::Hidden, span));
    let found = found.iter().filter(|found| !found.places.is_empty());
    found.map(|found| found.explain(text)).collect()
}

/// Every look-alike of one kind in a file.
struct LookAlikes {
    kind: LookAlikeKind,
    /// Never empty when explained.
    places: Vec<Span>,
}

#[derive(Clone, Copy)]
enum LookAlikeKind {
    Quote,
    Apostrophe,
    Dash,
    Hidden,
}

impl Explain for LookAlikes {
    fn explain(&self, _: &str) -> Diagnostic {
        let (message, title, plain) = match self.kind {
            LookAlikeKind::Quote => (message!("curly-quote"), message!("fix-straighten-quotes"), "\""),
            LookAlikeKind::Apostrophe => (message!("curly-apostrophe"), message!("fix-straighten-apostrophes"), "'"),
            LookAlikeKind::Dash => (message!("long-dash"), message!("fix-shorten-dashes"), "-"),
            LookAlikeKind::Hidden => (message!("hidden-character"), message!("fix-remove-hidden"), ""),
        };
        let fix = Fix::each(title, &self.places, plain);
        let cause = message!("look-alikes-note", count = self.places.len());
        Diagnostic::warning(self.places[0], message).with_note(cause).with_fix(fix)
    }
}

fn ends_line(tokens: &[Token], index: usize) -> bool {
    let next = tokens.get(index + 1);
    next.is_none_or(|next| matches!(next.kind, TokenKind::LineEnd | TokenKind::Comment))
}

fn hidden(text: &str, code: Span) -> impl Iterator<Item = Span> {
    characters(text, code).filter_map(|(character, span)| is_hidden(character).then_some(span))
}

fn characters(text: &str, span: Span) -> impl DoubleEndedIterator<Item = (char, Span)> {
    span.of(text).char_indices().map(move |(offset, character)| {
        let start = span.start as usize + offset;
        (character, (start..start + character.len_utf8()).into())
    })
}
