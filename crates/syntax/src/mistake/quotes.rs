//! Texts whose quotes are missing or of the wrong kind.

use super::LineError;
use crate::line::SourceLine;
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::{TokenKind, is_closed};
use crate::typography::{APOSTROPHES, CURLY_QUOTES};

const FOREIGN_QUOTES: [(char, char); 5] = [('«', '»'), ('»', '«'), ('「', '」'), ('『', '』'), ('｢', '｣')];

pub enum QuoteMistake {
    /// `end` is where the closing quote must go, if that is certain.
    Unclosed {
        text: Span,
        end: Option<Span>,
    },
    /// The line has an odd number of quotes, and this is the first that looks lost.
    Unpaired(Span),
    Apostrophes {
        open: Span,
        close: Span,
    },
    /// The marks that another language quotes with.
    Foreign {
        open: Span,
        close: Span,
    },
    QuoteInText(Span),
    /// A sentence in a command's brackets.
    Unquoted(Span),
}

pub fn find(error: &LineError) -> Option<QuoteMistake> {
    apostrophes(error)
        .or_else(|| foreign(error))
        .or_else(|| unclosed(error))
        .or_else(|| quote_in_text(error))
        .or_else(|| unquoted(error))
}

/// A text may run to the end of its line, and many programs rely on that. This warns only when
/// it seems to have swallowed code or a comment.
pub fn open_text_warning(line: &SourceLine) -> Option<Diagnostic> {
    let text = open_text(line)?;
    let spelling = text.of(line.text);
    let has_swallowed =
        spelling.contains(" + ") || spelling.contains(" '") || spelling.trim_end().ends_with(CURLY_QUOTES);
    has_swallowed.then(|| Diagnostic::warning(text, message!("open-text")))
}

fn open_text(line: &SourceLine) -> Option<Span> {
    let last = line.code.last().filter(|token| token.kind == TokenKind::Text)?;
    (!is_closed(last.span.of(line.text))).then_some(last.span)
}

fn wants_value(error: &LineError) -> bool {
    error.expected == Expected::Value || matches!(error.before(1), TokenKind::OpenRound | TokenKind::Comma)
}

fn apostrophes(error: &LineError) -> Option<QuoteMistake> {
    let comment = error.line.comment.filter(|_| wants_value(error) && error.found() == TokenKind::LineEnd)?;
    let mut marks = comment.of(error.line.text).match_indices(APOSTROPHES).map(|(offset, mark)| {
        let start = comment.start as usize + offset;
        Span::from(start..start + mark.len())
    });
    let open = marks.next().filter(|open| open.start == comment.start)?;
    // An apostrophe with a letter after it, as in "don't", is part of the text.
    let close = marks.find(|mark| !error.line.text[mark.end as usize..].starts_with(char::is_alphabetic))?;
    Some(QuoteMistake::Apostrophes { open, close })
}

fn foreign(error: &LineError) -> Option<QuoteMistake> {
    let (line, start) =
        (&error.line, error.line.code.get(error.at).filter(|_| wants_value(error))?.span.start as usize);
    let rest = &line.text[start..line.comment.or(line.code.last().map(|last| last.span))?.end as usize];
    let &(open, close) = FOREIGN_QUOTES.iter().find(|(open, _)| rest.starts_with(*open))?;
    let end = start + rest.find(close)?;
    Some(QuoteMistake::Foreign {
        open: (start..start + open.len_utf8()).into(),
        close: (end..end + close.len_utf8()).into(),
    })
}

fn unclosed(error: &LineError) -> Option<QuoteMistake> {
    let line = &error.line;
    let text = open_text(line)?;
    // Once a quote is lost, each later one seems to open where it should close, and so touches a word.
    let touching = line.code.windows(2).find_map(|pair| match (pair[0].kind, pair[1].kind) {
        _ if pair[0].span.end != pair[1].span.start => None,
        (TokenKind::Text, TokenKind::Name | TokenKind::Number | TokenKind::Text) => Some(pair[0].span),
        (TokenKind::Name | TokenKind::Number | TokenKind::Stray | TokenKind::Dot, TokenKind::Text) => {
            Some(pair[1].span)
        }
        _ => None,
    });
    if touching.is_some() || error.at + 1 < line.code.len() {
        let lost = touching.unwrap_or(text);
        let width = lost.of(line.text).chars().next().map_or(0, char::len_utf8);
        return Some(QuoteMistake::Unpaired(Span::new(lost.start, lost.start + width as u32)));
    }
    let spelling = text.of(line.text).trim_end();
    let without_then = spelling.len().checked_sub(4).and_then(|length| spelling.split_at_checked(length));
    let inside = match without_then {
        Some((inside, then)) if then.eq_ignore_ascii_case("then") => inside.trim_end(),
        _ => spelling,
    };
    let inside = inside.trim_end_matches([')', ']']);
    let end = Span::at(text.start + inside.len() as u32);
    let is_sure = !inside.contains(['+', '(', '[', '=']) && line.parses_with(end, "\"");
    Some(QuoteMistake::Unclosed { text, end: is_sure.then_some(end) })
}

/// `"She said "hi" to me"`, with or without backslashes.
fn quote_in_text(error: &LineError) -> Option<QuoteMistake> {
    let line = &error.line;
    let first = error.at.checked_sub(1).filter(|&first| line.kind(first) == TokenKind::Text)?;
    let second = (error.at..line.code.len()).find(|&index| line.kind(index) == TokenKind::Text)?;
    let touches = |index: usize| line.token(index).span.end == line.token(index + 1).span.start;
    let is_quoted =
        second > error.at && touches(first) && touches(second - 1) && line.kind(second - 1) != TokenKind::Plus;
    is_quoted.then(|| QuoteMistake::QuoteInText(error.span().to(line.token(second - 1).span)))
}

fn unquoted(error: &LineError) -> Option<QuoteMistake> {
    use TokenKind::*;
    let line = &error.line;
    let [_, _, _, _, words @ .., last] = line.code else {
        return None;
    };
    let is_call = (0..4).map(|index| line.kind(index)).eq([Name, Dot, Name, OpenRound]) && last.kind == CloseRound;
    let is_word = |kind: TokenKind| kind == Name || kind.keyword().is_some();
    let is_prose = |kind| is_word(kind) || matches!(kind, Number | Comma | Dot | Colon | Stray);
    let has_phrase = words
        .windows(2)
        .any(|pair| pair[0].kind == Name && (is_word(pair[1].kind) || pair[1].span.of(line.text) == "!"));
    let takes_text = line.spelling(2).to_lowercase().starts_with("write");
    (is_call && takes_text && has_phrase && words.iter().all(|word| is_prose(word.kind)))
        .then(|| QuoteMistake::Unquoted(words[0].span.to(words[words.len() - 1].span)))
}

/// The message for words that were meant as a text.
pub fn words_without_quotes(words: Span) -> Diagnostic {
    Diagnostic::error(words, message!("unquoted-words"))
        .with_fix(Fix::new(message!("fix-add-quotes"), words.before(), "\"").and(words.after(), "\""))
}

impl Explain for QuoteMistake {
    fn explain(&self, _: &str) -> Diagnostic {
        match *self {
            Self::Unclosed { text, end } => Diagnostic::error(text, message!("unclosed-text"))
                .with_fix(end.map(|end| Fix::new(message!("fix-add-quote"), end, "\""))),
            Self::Unpaired(quote) => {
                Diagnostic::error(quote, message!("unpaired-quote")).with_note(message!("unpaired-quote-note"))
            }
            Self::Apostrophes { open, close } => Diagnostic::error(open.to(close), message!("apostrophes-as-quotes"))
                .with_note(message!("apostrophes-as-quotes-note"))
                .with_fix(Fix::new(message!("fix-use-double-quotes"), open, "\"").and(close, "\"")),
            Self::Foreign { open, close } => Diagnostic::error(open.to(close), message!("apostrophes-as-quotes"))
                .with_fix(Fix::new(message!("fix-use-double-quotes"), open, "\"").and(close, "\"")),
            Self::Unquoted(words) => words_without_quotes(words),
            Self::QuoteInText(span) => {
                Diagnostic::error(span, message!("quote-in-text")).with_note(message!("quote-in-text-note"))
            }
        }
    }
}
