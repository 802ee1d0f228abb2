//! Keywords that are misspelled, split in two, borrowed from another language or used as names.

use super::{LineError, quote};
use crate::line::{BlockKeyword, LineRole, SourceLine};
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::{KEYWORDS, TokenKind, keyword};

/// Other languages' words for Small Basic's keywords.
const BORROWED: &[(&str, TokenKind)] = &[
    ("next", TokenKind::EndFor),
    ("wend", TokenKind::EndWhile),
    ("loop", TokenKind::EndWhile),
    ("fi", TokenKind::EndIf),
    ("elif", TokenKind::ElseIf),
    ("elsif", TokenKind::ElseIf),
    ("otherwise", TokenKind::Else),
    ("endfunction", TokenKind::EndSub),
    ("endproc", TokenKind::EndSub),
];

/// Other languages' words for `Sub`.
const DEFINERS: &[&str] = &["def", "function", "void", "procedure", "subroutine", "func", "proc", "to"];

pub enum KeywordMistake {
    Split {
        span: Span,
        keyword: TokenKind,
    },
    Borrowed {
        word: Span,
        replaced: Span,
        keyword: TokenKind,
    },
    Misspelled {
        span: Span,
        keyword: TokenKind,
    },
    /// No space between a keyword and what follows.
    Joined {
        span: Span,
        keyword: TokenKind,
    },
    Definer {
        word: Span,
        name: Span,
        whole: Option<Span>,
    },
    DoWhile(Span),
    BareEnd(Span),
    AsName(Span),
}

pub fn find(error: &LineError) -> Option<KeywordMistake> {
    let line = &error.line;
    if is_assigned_keyword(line) {
        return Some(KeywordMistake::AsName(line.token(0).span));
    }
    split(line)
        .or_else(|| borrowed(error))
        .or_else(|| misspelled(error))
        .or_else(|| joined(error))
        .or_else(|| as_name(error))
}

/// Whether the line is like `step = 2`.
pub fn is_assigned_keyword(line: &SourceLine) -> bool {
    let is_header = line.find(TokenKind::Then).or(line.find(TokenKind::To)).is_some_and(|index| index > 0);
    line.kind(0).keyword().is_some()
        && matches!(line.kind(1), TokenKind::Equal | TokenKind::OpenSquare)
        && line.kind(0) != TokenKind::While
        && !is_header
}

fn split(line: &SourceLine) -> Option<KeywordMistake> {
    let second = if line.kind(1) == TokenKind::Minus { 2 } else { 1 };
    let keyword = keyword(&[line.spelling(0), line.spelling(second)].concat()).filter(|_| second < line.code.len())?;
    let span = line.token(0).span.to(line.token(second).span);
    Some(KeywordMistake::Split { span, keyword })
}

fn borrowed(error: &LineError) -> Option<KeywordMistake> {
    let line = &error.line;
    let word = line.token(0).span;
    if error.at > 2 || matches!(line.kind(1), TokenKind::Equal | TokenKind::Dot | TokenKind::OpenSquare) {
        return None;
    }
    if line.says(0, "end") && line.code.len() == 1 {
        return Some(KeywordMistake::BareEnd(word));
    }
    if line.says(0, "end") && DEFINERS.iter().any(|definer| line.says(1, definer)) {
        let word = line.code_span();
        return Some(KeywordMistake::Borrowed { word, replaced: word, keyword: TokenKind::EndSub });
    }
    if line.says(0, "do") && line.kind(1) == TokenKind::While {
        return Some(KeywordMistake::DoWhile(word.to(line.token(1).span)));
    }
    if DEFINERS.iter().any(|definer| line.says(0, definer)) && line.kind(1) == TokenKind::Name {
        let has_parameters = line.code[2..].iter().any(|token| token.kind.is_value());
        let whole = (!has_parameters).then(|| line.code_span());
        return Some(KeywordMistake::Definer { word, name: line.token(1).span, whole });
    }
    let &(_, keyword) = BORROWED.iter().find(|(borrowed, _)| line.says(0, borrowed))?;
    // `Next i` names its counter, and `EndFor` does not.
    let names_counter = keyword == TokenKind::EndFor && line.code.len() == 2;
    let replaced = if names_counter { line.code_span() } else { word };
    (keyword == TokenKind::ElseIf || line.kind(1) != TokenKind::OpenRound).then_some(KeywordMistake::Borrowed {
        word,
        replaced,
        keyword,
    })
}

/// A name that is nearly a keyword, where that keyword would make the line parse.
fn misspelled(error: &LineError) -> Option<KeywordMistake> {
    let line = &error.line;
    let names = [error.at, 0].into_iter().filter(|&index| line.kind(index) == TokenKind::Name);
    names.into_iter().find_map(|index| {
        let span = line.token(index).span;
        let typed = Some(line.spelling(index)).filter(|typed| typed.len() <= 10)?.to_lowercase();
        let fitting = KEYWORDS.iter().filter_map(|&(spelling, keyword)| {
            let distance = strsim::osa_distance(&typed, &spelling.to_lowercase());
            let allowed = if spelling.len() > 5 { 2 } else { 1 };
            (distance <= allowed && line.parses_with(span, spelling)).then_some((distance, keyword))
        });
        let (_, keyword) = fitting.min_by_key(|(distance, _)| *distance)?;
        Some(KeywordMistake::Misspelled { span, keyword })
    })
}

fn joined(error: &LineError) -> Option<KeywordMistake> {
    let line = &error.line;
    let names = [0, error.at].into_iter().filter(|&index| line.kind(index) == TokenKind::Name);
    names.into_iter().find_map(|index| {
        let word = line.token(index).span;
        KEYWORDS.iter().find_map(|&(spelling, keyword)| {
            let span = Span::new(word.start, word.start + spelling.len() as u32);
            // A lone word such as `Submarine` is far more often a call that lacks its brackets.
            let is_prefix = span.end < word.end && span.of(line.text).eq_ignore_ascii_case(spelling);
            let starts_word = Span::new(span.end, word.end).of(line.text).starts_with(char::is_uppercase);
            let is_likely = line.code.len() > 1 || starts_word;
            (is_prefix && is_likely && line.parses_with(span.after(), " "))
                .then_some(KeywordMistake::Joined { span, keyword })
        })
    })
}

/// A keyword where only a name makes the line parse.
fn as_name(error: &LineError) -> Option<KeywordMistake> {
    let line = &error.line;
    let is_statement = matches!(line.kind(1), TokenKind::Colon | TokenKind::OpenRound) && line.code.len() <= 3;
    let index = match error.expected {
        _ if is_statement && LineRole::of(line.kind(0)).is_none() => 0,
        Expected::Name if error.before(1) != TokenKind::Dot => error.at,
        Expected::Value => error.at,
        _ => return None,
    };
    let span = line.token(index).span;
    let is_doubled = index > 0 && line.kind(index - 1) == line.kind(index);
    (line.kind(index).keyword().is_some() && !is_doubled && line.parses_with(span, "name"))
        .then_some(KeywordMistake::AsName(span))
}

impl KeywordMistake {
    /// The part that the line was meant to play in a block.
    pub fn role(&self) -> Option<LineRole> {
        match self {
            Self::Split { keyword, .. }
            | Self::Borrowed { keyword, .. }
            | Self::Misspelled { keyword, .. }
            | Self::Joined { keyword, .. } => LineRole::of(*keyword),
            Self::Definer { .. } => Some(LineRole::Open(BlockKeyword::Sub)),
            Self::DoWhile(_) => Some(LineRole::Open(BlockKeyword::While)),
            Self::BareEnd(_) => Some(LineRole::CloseAny),
            Self::AsName(_) => None,
        }
    }
}

impl Explain for KeywordMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        let spell = |keyword: TokenKind| keyword.keyword().unwrap_or_default();
        match *self {
            Self::Split { span, keyword } => Diagnostic::error(span, message!("split-word", word = spell(keyword)))
                .with_fix(Fix::replace(span, spell(keyword))),
            Self::Borrowed { word, replaced, keyword } => {
                let message = message!("foreign-keyword", keyword = spell(keyword), typed = quote(word, text));
                Diagnostic::error(word, message).with_fix(Fix::replace(replaced, spell(keyword)))
            }
            Self::Misspelled { span, keyword } => {
                let message = message!("misspelled-keyword", typed = quote(span, text), keyword = spell(keyword));
                Diagnostic::error(span, message).with_fix(Fix::replace(span, spell(keyword)))
            }
            Self::Joined { span, keyword } => Diagnostic::error(
                span,
                message!("joined-keyword", keyword = spell(keyword)),
            )
            .with_fix(Fix::new(message!("fix-add-space"), span.after(), " ")),
            Self::Definer { word, name, whole } => {
                let header = format!("Sub {}", name.of(text));
                Diagnostic::error(word, message!("foreign-keyword", keyword = "Sub", typed = quote(word, text)))
                    .with_note(message!("foreign-sub-note", name = quote(name, text)))
                    .with_fix(whole.map(|whole| Fix::replace(whole, &header)))
            }
            Self::DoWhile(span) => Diagnostic::error(span, message!("do-while"))
                .with_note(message!("do-while-note"))
                .with_fix(Fix::replace(span, "While")),
            Self::BareEnd(span) => Diagnostic::error(span, message!("bare-end")).with_note(message!("bare-end-note")),
            Self::AsName(span) => {
                let word = span.of(text);
                let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
                Diagnostic::error(span, message!("keyword-as-name", word))
                    .with_note(message!("keyword-as-name-note", word = first.to_uppercase() + rest))
            }
        }
    }
}
