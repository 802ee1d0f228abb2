//! The first lines of blocks, and `Goto`.

use super::multiple_statements::is_statement;
use super::{LineError, quote};
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

pub enum HeaderMistake {
    /// `place` is empty, or holds what other languages put there: `:`, `{` or `Do`.
    MissingThen {
        keyword: TokenKind,
        place: Span,
    },
    /// Something that another block or language ends its first line with.
    NeedlessEnding {
        keyword: TokenKind,
        ending: Span,
        removed: Span,
    },
    MissingCondition(Span),
    ElseWithCondition {
        keyword: Span,
        rest: Span,
    },
    ForeignFor {
        span: Span,
        counter: Option<Span>,
    },
    MissingTo {
        place: Span,
        is_replaceable: bool,
    },
    MissingKeyword {
        place: Span,
        keyword: &'static str,
    },
    SubWithBrackets {
        brackets: Span,
        is_empty: bool,
    },
    SpaceInName {
        span: Span,
    },
    GotoNumber(Span),
}

pub fn find(error: &LineError) -> Option<HeaderMistake> {
    let line = &error.line;
    let keyword = line.kind(0);
    let is_conditional = matches!(keyword, TokenKind::If | TokenKind::ElseIf | TokenKind::While);
    if is_conditional && error.at == 1 && matches!(error.found(), TokenKind::Then | TokenKind::LineEnd) {
        return Some(HeaderMistake::MissingCondition(line.token(0).span));
    }
    let by_keyword = match keyword {
        TokenKind::If | TokenKind::ElseIf => missing_then(error),
        TokenKind::For => for_header(error),
        TokenKind::Sub | TokenKind::Goto => named(error),
        TokenKind::Else => else_with_condition(error),
        _ => missing_keyword(error),
    };
    by_keyword.or_else(|| needless_ending(error))
}

fn is_foreign_ending(error: &LineError) -> bool {
    let is_last = error.at + 1 == error.line.code.len();
    is_last && [":", "{", "do", "then", ";", ","].iter().any(|ending| error.line.says(error.at, ending))
}

fn missing_then(error: &LineError) -> Option<HeaderMistake> {
    let line = &error.line;
    let place = match error.found() {
        _ if error.expected != Expected::Then || line.find(TokenKind::Then).is_some() => return None,
        _ if is_foreign_ending(error) => error.span_with_gap(),
        TokenKind::LineEnd => error.span(),
        _ if is_statement(line, error.at) => error.previous_span().after(),
        _ => return None,
    };
    Some(HeaderMistake::MissingThen { keyword: line.kind(0), place })
}

fn needless_ending(error: &LineError) -> Option<HeaderMistake> {
    let keyword = error.line.kind(0);
    let is_needless = error.expected == Expected::LineEnd
        && keyword.keyword().is_some()
        && is_foreign_ending(error)
        && error.before(1) != error.found();
    is_needless.then(|| HeaderMistake::NeedlessEnding { keyword, ending: error.span(), removed: error.span_with_gap() })
}

fn else_with_condition(error: &LineError) -> Option<HeaderMistake> {
    let (keyword, rest) = (error.line.token(0).span, error.line.rest(1));
    let is_condition = error.line.parses_with(keyword, "ElseIf")
        || (!is_statement(&error.line, 1) && error.line.parses_with(keyword, "While"));
    is_condition.then_some(HeaderMistake::ElseWithCondition { keyword, rest })
}

fn for_header(error: &LineError) -> Option<HeaderMistake> {
    let line = &error.line;
    let has_to = line.find(TokenKind::To).is_some();
    let has_semicolon = (0..line.code.len() - 1).any(|index| line.says(index, ";"));
    if (!has_to && (error.at <= 2 || has_semicolon))
        || line.says(error.at, "in")
        || line.says(error.at, "from")
        || line.kind(1) == TokenKind::OpenRound
    {
        let is_counter = |index: &usize| {
            line.kind(*index) == TokenKind::Name
                && (line.kind(index + 1) == TokenKind::Equal || line.says(index + 1, "in"))
        };
        let counter = (1..line.code.len()).find(is_counter).map(|index| line.token(index).span);
        return Some(HeaderMistake::ForeignFor { span: line.code_span(), counter });
    }
    if error.expected != Expected::To || has_to {
        return None;
    }
    let is_replaceable = error.found() == TokenKind::Comma || error.found() == TokenKind::Number;
    let place = if error.found() == TokenKind::Comma { error.span() } else { error.previous_span().after() };
    Some(HeaderMistake::MissingTo { place, is_replaceable })
}

fn named(error: &LineError) -> Option<HeaderMistake> {
    let line = &error.line;
    let only_names = line.code[1..].iter().all(|token| matches!(token.kind, TokenKind::Name | TokenKind::Number));
    match (line.kind(0), error.at, error.found()) {
        (TokenKind::Goto, 1, TokenKind::Number) => Some(HeaderMistake::GotoNumber(error.span())),
        (TokenKind::Sub, 2, TokenKind::OpenRound) => {
            let brackets = Span::new(error.previous_span().end, line.code_span().end);
            Some(HeaderMistake::SubWithBrackets {
                brackets,
                is_empty: !line.code[2..].iter().any(|token| token.kind.is_value()),
            })
        }
        (_, 2, _) if only_names => Some(HeaderMistake::SpaceInName { span: line.rest(1) }),
        _ => None,
    }
}

fn missing_keyword(error: &LineError) -> Option<HeaderMistake> {
    let line = &error.line;
    let place = line.token(0).span;
    let keyword = ["If", "For"].into_iter().find(|keyword| line.parses_with(place.before(), &format!("{keyword} ")))?;
    Some(HeaderMistake::MissingKeyword { place, keyword })
}

impl Explain for HeaderMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        let spell = |keyword: TokenKind| keyword.keyword().unwrap_or_default();
        match *self {
            Self::MissingThen { keyword, place } => {
                let message = message!("missing-then", keyword = spell(keyword));
                let shown = place.of(text).trim_start().len() as u32;
                Diagnostic::error(Span::new(place.end - shown, place.end), message).with_fix(Fix::new(
                    message!("fix-add", code = "Then"),
                    place,
                    " Then",
                ))
            }
            Self::NeedlessEnding { keyword, ending, removed } => {
                let typed = &quote(ending, text);
                Diagnostic::error(ending, message!("needless-ending", keyword = spell(keyword), typed))
                    .with_fix(Fix::new(message!("fix-remove", typed), removed, ""))
            }
            Self::MissingCondition(keyword) => {
                let message = message!("missing-condition", keyword = keyword.of(text));
                Diagnostic::error(keyword, message)
            }
            Self::ElseWithCondition { keyword, rest } => Diagnostic::error(rest, message!("else-with-condition"))
                .with_fix(rest.of(text).to_lowercase().ends_with("then").then(|| Fix::replace(keyword, "ElseIf"))),
            Self::ForeignFor { span, counter } => {
                let counter = counter.map_or("i".to_owned(), |counter| quote(counter, text));
                Diagnostic::error(span, message!("foreign-for", counter)).with_note(message!("foreign-for-note"))
            }
            Self::MissingTo { place, is_replaceable } => Diagnostic::error(place, message!("missing-to"))
                .with_note(message!("missing-to-note"))
                .with_fix(is_replaceable.then(|| {
                    Fix::new(
                        message!("fix-add", code = "To"),
                        place,
                        if text[place.end as usize..].starts_with(' ') { " To" } else { " To " },
                    )
                })),
            Self::MissingKeyword { place, keyword } => Diagnostic::error(place, message!("missing-keyword", keyword))
                .with_fix(
                    (keyword == "For").then(|| Fix::new(message!("fix-add", code = "For"), place.before(), "For ")),
                ),
            Self::SubWithBrackets { brackets, is_empty: true } => {
                Diagnostic::error(brackets, message!("sub-header-brackets"))
                    .with_note(message!("sub-header-brackets-note"))
                    .with_fix(Fix::new(message!("fix-remove-brackets"), brackets, ""))
            }
            Self::SubWithBrackets { brackets, .. } => {
                Diagnostic::error(brackets, message!("sub-parameters")).with_note(message!("sub-arguments-note"))
            }
            Self::SpaceInName { span } => {
                let joined: String = span.of(text).split_whitespace().collect();
                Diagnostic::error(span, message!("space-in-name"))
                    .with_note(message!("space-in-name-note", joined = crate::source::excerpt(&joined)))
            }
            Self::GotoNumber(number) => {
                Diagnostic::error(number, message!("goto-number")).with_note(message!("goto-number-note"))
            }
        }
    }
}
