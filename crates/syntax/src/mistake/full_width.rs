//! The wide signs and digits that a keyboard set to Japanese, Chinese or Korean types.

use super::LineError;
use crate::message;
use crate::source::{Diagnostic, Edit, Explain, Fix};
use crate::token::TokenKind;

/// From a full-width form to its ASCII character.
const DISTANCE: u32 = 0xFF01 - 0x21;

/// An edit for each one on a line. Never empty.
pub struct FullWidthSigns(Vec<Edit>);

pub fn find(error: &LineError) -> Option<FullWidthSigns> {
    let (mut edits, mut is_in_text) = (Vec::new(), false);
    for token in error.line.code.iter().filter(|token| token.kind == TokenKind::Stray) {
        let Some(plain) = token.span.of(error.line.text).chars().next().and_then(plain) else { continue };
        // What stands between wide quotes, or after a wide apostrophe, is the writer's own words.
        if !is_in_text || plain == '"' {
            edits.push(Edit { span: token.span, replacement: plain.to_string() });
        }
        is_in_text ^= plain == '"';
        if plain == '\'' && !is_in_text {
            break;
        }
    }
    edits.first().is_some_and(|first| first.span.start <= error.span().start).then_some(FullWidthSigns(edits))
}

fn plain(wide: char) -> Option<char> {
    match wide {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(wide) - DISTANCE),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        _ => None,
    }
}

impl Explain for FullWidthSigns {
    fn explain(&self, text: &str) -> Diagnostic {
        let Edit { span, replacement } = &self.0[0];
        Diagnostic::error(*span, message!("full-width", wide = span.of(text), plain = replacement))
            .with_note(message!("full-width-note"))
            .with_fix(Fix { title: message!("fix-narrow"), edits: self.0.clone() })
    }
}
