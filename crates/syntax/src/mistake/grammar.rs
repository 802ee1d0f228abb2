//! What the grammar expected, for errors that have no more telling cause.

use super::{LineError, quote};
use crate::MAX_NESTING;
use crate::message;
use crate::parser::Expected;
use crate::source::{Diagnostic, Explain, Fix, Span};
use crate::token::TokenKind;

pub enum GrammarMistake {
    TooDeep(Span),
    Doubled {
        span: Span,
        removed: Span,
    },
    /// A line of ordinary words.
    Prose(Span),
    DigitStartsName(Span),
    BadStart(Span),
    SpaceInName(Span),
    LoneValue(Span),
    MissingEqual {
        target: Span,
        place: Span,
    },
    MissingValue {
        after: Span,
    },
    /// `If x > 1 And < 5 Then`.
    HalfComparison(Span),
    UnaryPlus(Span),
    BareWords(Span),
    MissingName {
        after: Span,
        kind: TokenKind,
    },
    ComparisonAsValue(Span),
    DecimalComma(Span),
    /// Two values side by side. `is_product` is for `2x` and `2(x)`.
    MissingOperator {
        span: Span,
        gap: Span,
        is_product: bool,
    },
    CallAsValue(Span),
    ValuesForSub(Span),
    DotAfterValue(Span),
    AssignedCall(Span),
    Unexpected(Span),
}

pub fn find(error: &LineError) -> GrammarMistake {
    use GrammarMistake::*;
    use TokenKind::*;
    let line = &error.line;
    let (span, previous) = (error.span(), error.previous_span());
    let (found, before) = (error.found(), error.before(1));
    let is_word = |kind: TokenKind| kind == Name || kind.keyword().is_some();
    let ends_value = before.is_value() || matches!(before, CloseRound | CloseSquare);
    let is_doubled = error.at > 0
        && found != Comma
        && span.of(line.text) == previous.of(line.text)
        && line.parses_with(error.span_with_gap(), "");
    match error.expected {
        Expected::LessNesting => TooDeep(span),
        _ if is_doubled => Doubled { span, removed: error.span_with_gap() },
        _ if error.at <= 1 && (0..3).all(|index| is_word(line.kind(index))) && line.find(Equal).is_none() => {
            Prose(line.code_span())
        }
        Expected::Statement | Expected::Name
            if found == Number
                && line.kind(error.at + 1) == Name
                && line.token(error.at + 1).span.start == span.end =>
        {
            DigitStartsName(span.to(line.token(error.at + 1).span))
        }
        Expected::Statement => BadStart(span),
        Expected::Name => MissingName { after: previous, kind: before },
        Expected::EmptyBrackets => ValuesForSub(line.rest(1)),
        Expected::Value if found == Plus && before == Equal => UnaryPlus(span),
        Expected::Value if found.is_comparison() && matches!(before, And | Or) => HalfComparison(span),
        Expected::Value => MissingValue { after: previous },
        Expected::Equal if error.at == 1 && found == Name && line.kind(2) == Equal => SpaceInName(previous.to(span)),
        Expected::Equal if line.kind(0) == Name && line.find(Equal).is_none() && !found.is_value() && found != Dot => {
            LoneValue(line.code_span())
        }
        Expected::Equal if found.is_value() || line.kind(0) == For => MissingEqual {
            target: line.token(usize::from(line.kind(0) == For)).span.to(previous),
            place: previous.after(),
        },
        Expected::LineEnd if found == Equal && before == CloseRound && line.find(Equal) == Some(error.at) => {
            AssignedCall(line.token(0).span.to(previous))
        }
        Expected::Closer(_) | Expected::LineEnd | Expected::To
            if (found.is_comparison() || matches!(found, And | Or)) && ends_value =>
        {
            ComparisonAsValue(span)
        }
        _ if found == Comma
            && before == Number
            && line.kind(error.at + 1) == Number
            && line.token(error.at + 1).span.start == span.end =>
        {
            DecimalComma(span)
        }
        _ if found == Dot && ends_value && line.kind(error.at + 1) == Name => {
            DotAfterValue(span.to(line.token(error.at + 1).span))
        }
        _ if found == OpenRound && before == Name && error.before(2) != Dot => CallAsValue(previous.to(span)),
        Expected::LineEnd
            if error.before(2) == Equal
                && line.code[error.at - 1..].iter().all(|token| token.kind == Name)
                && line.kind(0) == Name =>
        {
            BareWords(line.rest(error.at - 1))
        }
        _ if ends_value && (found.is_value() || found == OpenRound) && !is_after_whole_call(error) => MissingOperator {
            span,
            gap: Span::new(previous.end, span.start),
            is_product: before == Number && previous.end == span.start && matches!(found, Name | OpenRound),
        },
        _ if found == LineEnd => MissingValue { after: previous },
        _ => Unexpected(span),
    }
}

fn is_after_whole_call(error: &LineError) -> bool {
    error.expected == Expected::LineEnd
        && error.line.kind(0) == TokenKind::Name
        && error.line.find(TokenKind::Equal).is_none_or(|equal| equal > error.at)
}

impl Explain for GrammarMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::TooDeep(span) => Diagnostic::error(span, message!("expression-too-deep", limit = MAX_NESTING))
                .with_note(message!("expression-too-deep-note")),
            Self::Doubled { span, removed } => Diagnostic::error(
                span,
                message!("doubled-token", typed = quote(span, text)),
            )
            .with_fix(Fix::new(message!("fix-remove-one"), removed, "")),
            Self::Prose(span) => Diagnostic::error(span, message!("prose-line")).with_note(message!("prose-line-note")),
            Self::DigitStartsName(span) => {
                Diagnostic::error(span, message!("digit-starts-name")).with_note(message!("digit-starts-name-note"))
            }
            Self::BadStart(span) => Diagnostic::error(span, message!("bad-line-start", typed = quote(span, text)))
                .with_note(message!("bad-line-start-note")),
            Self::SpaceInName(span) => {
                let joined: String = quote(span, text).split_whitespace().collect();
                Diagnostic::error(span, message!("space-in-name")).with_note(message!("space-in-name-note", joined))
            }
            Self::LoneValue(span) => Diagnostic::error(span, message!("lone-value", typed = quote(span, text)))
                .with_note(message!("lone-value-note")),
            Self::MissingEqual { target, place } => {
                Diagnostic::error(place, message!("missing-equal", typed = quote(target, text)))
            }
            Self::MissingValue { after } => {
                Diagnostic::error(after, message!("missing-value", typed = quote(after, text)))
                    .with_note(message!("missing-value-note"))
            }
            Self::HalfComparison(span) => Diagnostic::error(span, message!("half-comparison", typed = span.of(text)))
                .with_note(message!("half-comparison-note")),
            Self::UnaryPlus(span) => {
                Diagnostic::error(span, message!("unary-plus")).with_note(message!("unary-plus-note"))
            }
            Self::BareWords(span) => Diagnostic::error(span, message!("bare-words")),
            Self::MissingName { after, kind } => Diagnostic::error(
                after,
                match kind {
                    TokenKind::Sub => message!("missing-sub-name"),
                    TokenKind::Goto => message!("missing-label-name"),
                    TokenKind::For => message!("missing-counter"),
                    _ => message!("missing-member-name"),
                },
            ),
            Self::ComparisonAsValue(span) => {
                Diagnostic::error(span, message!("comparison-as-value", typed = span.of(text)))
                    .with_note(message!("comparison-as-value-note"))
            }
            Self::DecimalComma(span) => {
                Diagnostic::error(span, message!("decimal-comma")).with_note(message!("decimal-comma-note"))
            }
            Self::MissingOperator { span, gap, is_product: true } => Diagnostic::error(span, message!("missing-times"))
                .with_fix(Fix::new(message!("fix-add", code = "*"), gap, " * ")),
            Self::MissingOperator { span, .. } => {
                Diagnostic::error(span, message!("missing-operator", typed = quote(span, text)))
            }
            Self::CallAsValue(span) => {
                Diagnostic::error(span, message!("call-as-value")).with_note(message!("call-as-value-note"))
            }
            Self::ValuesForSub(span) => {
                Diagnostic::error(span, message!("sub-arguments")).with_note(message!("sub-arguments-note"))
            }
            Self::DotAfterValue(span) => Diagnostic::error(span, message!("dot-after-value")),
            Self::AssignedCall(span) => {
                Diagnostic::error(span, message!("assigned-call")).with_note(message!("assigned-call-note"))
            }
            Self::Unexpected(span) => Diagnostic::error(span, message!("unexpected-token", typed = quote(span, text))),
        }
    }
}
