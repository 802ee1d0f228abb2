//! The first lines of blocks, and `Goto`.

use super::crowding::is_statement;
use super::{LineError, quote};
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

pub fn find(slip: &LineError) -> Option<HeaderMistake> {
    let line = &slip.line;
    let keyword = line.kind(0);
    let is_conditional = matches!(keyword, TokenKind::If | TokenKind::ElseIf | TokenKind::While);
    if is_conditional && slip.at == 1 && matches!(slip.found(), TokenKind::Then | TokenKind::LineEnd) {
        return Some(HeaderMistake::MissingCondition(line.token(0).span));
    }
    let by_keyword = match keyword {
        TokenKind::If | TokenKind::ElseIf => missing_then(slip),
        TokenKind::For => for_header(slip),
        TokenKind::Sub | TokenKind::Goto => named(slip),
        TokenKind::Else => else_with_condition(slip),
        _ => missing_keyword(slip),
    };
    by_keyword.or_else(|| needless_ending(slip))
}

fn is_foreign_ending(slip: &LineError) -> bool {
    let is_last = slip.at + 1 == slip.line.code.len();
    is_last && [":", "{", "do", "then", ";", ","].iter().any(|ending| slip.line.says(slip.at, ending))
}

fn missing_then(slip: &LineError) -> Option<HeaderMistake> {
    let line = &slip.line;
    let place = match slip.found() {
        _ if slip.wanted != Expected::Then || line.find(TokenKind::Then).is_some() => return None,
        _ if is_foreign_ending(slip) => slip.span_with_gap(),
        TokenKind::LineEnd => slip.span(),
        _ if is_statement(line, slip.at) => slip.previous_span().after(),
        _ => return None,
    };
    Some(HeaderMistake::MissingThen { keyword: line.kind(0), place })
}

fn needless_ending(slip: &LineError) -> Option<HeaderMistake> {
    let keyword = slip.line.kind(0);
    let is_needless = slip.wanted == Expected::LineEnd
        && keyword.keyword().is_some()
        && is_foreign_ending(slip)
        && slip.before(1) != slip.found();
    is_needless.then(|| HeaderMistake::NeedlessEnding { keyword, ending: slip.span(), removed: slip.span_with_gap() })
}

fn else_with_condition(slip: &LineError) -> Option<HeaderMistake> {
    let (keyword, rest) = (slip.line.token(0).span, slip.line.rest(1));
    let is_condition = slip.line.parses_with(keyword, "ElseIf")
        || (!is_statement(&slip.line, 1) && slip.line.parses_with(keyword, "While"));
    is_condition.then_some(HeaderMistake::ElseWithCondition { keyword, rest })
}

fn for_header(slip: &LineError) -> Option<HeaderMistake> {
    let line = &slip.line;
    let has_to = line.find(TokenKind::To).is_some();
    let has_semicolon = (0..line.code.len() - 1).any(|index| line.says(index, ";"));
    if (!has_to && (slip.at <= 2 || has_semicolon))
        || line.says(slip.at, "in")
        || line.says(slip.at, "from")
        || line.kind(1) == TokenKind::OpenRound
    {
        let is_counter = |index: &usize| {
            line.kind(*index) == TokenKind::Name
                && (line.kind(index + 1) == TokenKind::Equal || line.says(index + 1, "in"))
        };
        let counter = (1..line.code.len()).find(is_counter).map(|index| line.token(index).span);
        return Some(HeaderMistake::ForeignFor { span: line.code_span(), counter });
    }
    if slip.wanted != Expected::To || has_to {
        return None;
    }
    let is_replaceable = slip.found() == TokenKind::Comma || slip.found() == TokenKind::Number;
    let place = if slip.found() == TokenKind::Comma { slip.span() } else { slip.previous_span().after() };
    Some(HeaderMistake::MissingTo { place, is_replaceable })
}

fn named(slip: &LineError) -> Option<HeaderMistake> {
    let line = &slip.line;
    let only_names = line.code[1..].iter().all(|token| matches!(token.kind, TokenKind::Name | TokenKind::Number));
    match (line.kind(0), slip.at, slip.found()) {
        (TokenKind::Goto, 1, TokenKind::Number) => Some(HeaderMistake::GotoNumber(slip.span())),
        (TokenKind::Sub, 2, TokenKind::OpenRound) => {
            let brackets = Span::new(slip.previous_span().end, line.code_span().end);
            Some(HeaderMistake::SubWithBrackets {
                brackets,
                is_empty: !line.code[2..].iter().any(|token| token.kind.is_value()),
            })
        }
        (_, 2, _) if only_names => Some(HeaderMistake::SpaceInName { span: line.rest(1) }),
        _ => None,
    }
}

fn missing_keyword(slip: &LineError) -> Option<HeaderMistake> {
    let line = &slip.line;
    let place = line.token(0).span;
    let keyword = ["If", "For"].into_iter().find(|keyword| line.parses_with(place.before(), &format!("{keyword} ")))?;
    Some(HeaderMistake::MissingKeyword { place, keyword })
}

impl Explain for HeaderMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        let spell = |keyword: TokenKind| keyword.keyword().unwrap_or_default();
        match *self {
            Self::MissingThen { keyword, place } => {
                let message = format!("This {} needs the word Then after its question.", spell(keyword));
                let shown = place.of(text).trim_start().len() as u32;
                Diagnostic::error(Span::new(place.end - shown, place.end), message)
                    .with_fix(Fix::new("Add Then", place, " Then"))
            }
            Self::NeedlessEnding { keyword, ending, removed } => {
                let ending_text = quote(ending, text);
                Diagnostic::error(
                    ending,
                    format!("This {} line doesn't need {ending_text} at the end.", spell(keyword)),
                )
                .with_fix(Fix::new(format!("Remove {ending_text}"), removed, ""))
            }
            Self::MissingCondition(keyword) => {
                let message = format!("{} needs a question after it, such as score > 10", keyword.of(text));
                Diagnostic::error(keyword, message)
            }
            Self::ElseWithCondition { keyword, rest } => {
                Diagnostic::error(rest, "Else can't ask a question, but ElseIf can.")
                    .with_fix(rest.of(text).to_lowercase().ends_with("then").then(|| Fix::replace(keyword, "ElseIf")))
            }
            Self::ForeignFor { span, counter } => {
                let counter = counter.map_or("i".to_owned(), |counter| quote(counter, text));
                Diagnostic::error(span, format!("In Small Basic a For loop starts like this: For {counter} = 1 To 10"))
                    .with_note("It ends with EndFor.")
            }
            Self::MissingTo { place, is_replaceable } => {
                Diagnostic::error(place, "This For needs To, and the number to count up to.")
                    .with_note("For example: For i = 1 To 10")
                    .with_fix(is_replaceable.then(|| {
                        Fix::new(
                            "Add To",
                            place,
                            if text[place.end as usize..].starts_with(' ') { " To" } else { " To " },
                        )
                    }))
            }
            Self::MissingKeyword { place, keyword } => {
                Diagnostic::error(place, format!("This line needs {keyword} at the start."))
                    .with_fix((keyword == "For").then(|| Fix::new("Add For", place.before(), "For ")))
            }
            Self::SubWithBrackets { brackets, is_empty: true } => {
                Diagnostic::error(brackets, "A Sub line doesn't need brackets.")
                    .with_note("Use ( ) only when you call the sub.")
                    .with_fix(Fix::new("Remove the brackets", brackets, ""))
            }
            Self::SubWithBrackets { brackets, .. } => {
                Diagnostic::error(brackets, "A Sub can't take values in brackets.")
                    .with_note("Put the values in variables before you call it. Every sub can see every variable.")
            }
            Self::SpaceInName { span } => {
                let joined: String = span.of(text).split_whitespace().collect();
                Diagnostic::error(span, "A name can't have a space in it.")
                    .with_note(format!("Write it as one word, such as {}.", crate::source::excerpt(&joined)))
            }
            Self::GotoNumber(number) => Diagnostic::error(number, "Goto jumps to a label, not to a line number.")
                .with_note("Put a label such as start: on a line of its own, then write Goto start"),
        }
    }
}
