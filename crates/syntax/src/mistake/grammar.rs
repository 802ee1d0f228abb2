//! What the grammar wanted, for slips that have no more telling cause.

use super::{LineError, quote};
use crate::MAX_NESTING;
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

pub fn find(slip: &LineError) -> GrammarMistake {
    use GrammarMistake::*;
    use TokenKind::*;
    let line = &slip.line;
    let (span, previous) = (slip.span(), slip.previous_span());
    let (found, before) = (slip.found(), slip.before(1));
    let is_word = |kind: TokenKind| kind == Name || kind.keyword().is_some();
    let ends_value = before.is_value() || matches!(before, CloseRound | CloseSquare);
    let is_doubled = slip.at > 0
        && found != Comma
        && span.of(line.text) == previous.of(line.text)
        && line.parses_with(slip.span_with_gap(), "");
    match slip.wanted {
        Expected::LessNesting => TooDeep(span),
        _ if is_doubled => Doubled { span, removed: slip.span_with_gap() },
        _ if slip.at <= 1 && (0..3).all(|index| is_word(line.kind(index))) && line.find(Equal).is_none() => {
            Prose(line.code_span())
        }
        Expected::Statement | Expected::Name
            if found == Number && line.kind(slip.at + 1) == Name && line.token(slip.at + 1).span.start == span.end =>
        {
            DigitStartsName(span.to(line.token(slip.at + 1).span))
        }
        Expected::Statement => BadStart(span),
        Expected::Name => MissingName { after: previous, kind: before },
        Expected::EmptyBrackets => ValuesForSub(line.rest(1)),
        Expected::Value if found == Plus && before == Equal => UnaryPlus(span),
        Expected::Value if found.is_comparison() && matches!(before, And | Or) => HalfComparison(span),
        Expected::Value => MissingValue { after: previous },
        Expected::Equal if slip.at == 1 && found == Name && line.kind(2) == Equal => SpaceInName(previous.to(span)),
        Expected::Equal if line.kind(0) == Name && line.find(Equal).is_none() && !found.is_value() && found != Dot => {
            LoneValue(line.code_span())
        }
        Expected::Equal if found.is_value() || line.kind(0) == For => MissingEqual {
            target: line.token(usize::from(line.kind(0) == For)).span.to(previous),
            place: previous.after(),
        },
        Expected::LineEnd if found == Equal && before == CloseRound && line.find(Equal) == Some(slip.at) => {
            AssignedCall(line.token(0).span.to(previous))
        }
        Expected::Closer(_) | Expected::LineEnd | Expected::To
            if (found.is_comparison() || matches!(found, And | Or)) && ends_value =>
        {
            ComparisonAsValue(span)
        }
        _ if found == Comma
            && before == Number
            && line.kind(slip.at + 1) == Number
            && line.token(slip.at + 1).span.start == span.end =>
        {
            DecimalComma(span)
        }
        _ if found == Dot && ends_value && line.kind(slip.at + 1) == Name => {
            DotAfterValue(span.to(line.token(slip.at + 1).span))
        }
        _ if found == OpenRound && before == Name && slip.before(2) != Dot => CallAsValue(previous.to(span)),
        Expected::LineEnd
            if slip.before(2) == Equal
                && line.code[slip.at - 1..].iter().all(|token| token.kind == Name)
                && line.kind(0) == Name =>
        {
            BareWords(line.rest(slip.at - 1))
        }
        _ if ends_value && (found.is_value() || found == OpenRound) && !is_after_whole_call(slip) => MissingOperator {
            span,
            gap: Span::new(previous.end, span.start),
            is_product: before == Number && previous.end == span.start && matches!(found, Name | OpenRound),
        },
        _ if found == LineEnd => MissingValue { after: previous },
        _ => Unexpected(span),
    }
}

fn is_after_whole_call(slip: &LineError) -> bool {
    slip.wanted == Expected::LineEnd
        && slip.line.kind(0) == TokenKind::Name
        && slip.line.find(TokenKind::Equal).is_none_or(|equal| equal > slip.at)
}

impl Explain for GrammarMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        let error = Diagnostic::error;
        let say = |span, message: &str| Diagnostic::error(span, message);
        match *self {
            Self::TooDeep(span) => error(span, format!("This is nested too deeply. The limit is {MAX_NESTING} brackets and operators, one inside another."))
                .with_note("Work out some parts on earlier lines, and keep them in variables."),
            Self::Doubled { span, removed } => error(span, format!("This {} is here twice.", quote(span, text))).with_fix(Fix::new("Remove one", removed, "")),
            Self::Prose(span) => say(span, "This line doesn't look like Small Basic.").with_note("If it is a note for people to read, start it with '"),
            Self::DigitStartsName(span) => say(span, "A name can't start with a digit.").with_note("Put the digit further on, as in player1."),
            Self::BadStart(span) => error(span, format!("A line can't start with {}", quote(span, text)))
                .with_note("Start with a variable (score = 1), a command (Turtle.Move(50)) or a word such as If."),
            Self::SpaceInName(span) => {
                let joined: String = quote(span, text).split_whitespace().collect();
                say(span, "A name can't have a space in it.").with_note(format!("Write it as one word, such as {joined}."))
            }
            Self::LoneValue(span) => error(span, format!("I don't know what to do with {}", quote(span, text)))
                .with_note("To give a variable a value, use =. To call a sub, put ( ) after its name."),
            Self::MissingEqual { target, place } => error(place, format!("To give {} a value, put = after it.", quote(target, text))),
            Self::MissingValue { after } => error(after, format!("Something is missing after this {}", quote(after, text)))
                .with_note("It needs a number, a text in quotes or a variable."),
            Self::HalfComparison(span) => error(span, format!("Say again what to compare before this {}", span.of(text)))
                .with_note("For example: If age > 5 And age < 12 Then"),
            Self::UnaryPlus(span) => say(span, "A value can't start with +").with_note("To add to a variable, write score = score + 1"),
            Self::BareWords(span) => say(span, "These words need quotes around them, or a sign such as + between them."),
            Self::MissingName { after, kind } => say(
                after,
                match kind {
                    TokenKind::Sub => "Sub needs a name after it, such as Sub DrawStar",
                    TokenKind::Goto => "Goto needs the name of a label after it, such as Goto start",
                    TokenKind::For => "For needs a variable to count with, such as For i = 1 To 10",
                    _ => "A name has to come after this dot, as in Turtle.Move(50)",
                },
            ),
            Self::ComparisonAsValue(span) => error(span, format!("I can't use {} here.", span.of(text)))
                .with_note("Questions only go straight after If, ElseIf or While. They can't be stored, or put in a command's brackets."),
            Self::DecimalComma(span) => say(span, "A number can't have a comma in it.").with_note("Write one and a half as 1.5, and a thousand as 1000."),
            Self::MissingOperator { span, gap, is_product: true } => say(span, "To multiply, put * in between.").with_fix(Fix::new("Add *", gap, " * ")),
            Self::MissingOperator { span, .. } => error(span, format!("A sign such as + or = is missing before {}", quote(span, text))),
            Self::CallAsValue(span) => say(span, "A ( can't come straight after this name.")
                .with_note("To multiply, put * in between. To pick an item of an array, use [ ]."),
            Self::ValuesForSub(span) => say(span, "A sub can't take values in brackets.")
                .with_note("Put the values in variables before you call it. Every sub can see every variable."),
            Self::DotAfterValue(span) => say(span, "A dot only goes straight after an object's name, as in Turtle.Move(50)"),
            Self::AssignedCall(span) => say(span, "Something with ( ) after it can't be given a value.")
                .with_note("The variable that gets the value goes on the left of the ="),
            Self::Unexpected(span) => error(span, format!("I didn't expect {} here.", quote(span, text))),
        }
    }
}
