//! Fast nodes for expressions that come out as one character. Each gives that character's code.

use super::int::{self, AnyInt, IntNode, with_simple_int};
use super::node::{Node, node};
use super::place::{self, Place, is_place, with_place};
use super::scope::Scope;
use crate::machine::code::Expression;
use crate::value::{Value, lower_case, upper_case};

/// Whether this is a call that gives one character, or else nothing.
pub fn is_char(expression: &Expression) -> bool {
    let Expression::Call(call) = expression else {
        return false;
    };
    match call.parts() {
        ("Text", "GetSubText", [_, _, Expression::Constant(Value::Int(1))]) | ("Text", "GetCharacter", _) => true,
        ("Text", "ConvertToLowerCase" | "ConvertToUpperCase", [text]) => is_char(text),
        _ => false,
    }
}

/// The node for a letter, or for a place that may hold one.
pub fn boxed(expression: &Expression) -> Option<Box<AnyInt>> {
    match expression {
        _ if is_place(expression) => with_place!(expression, |text| letter(move |scope| text.find(scope)?.as_unit())),
        Expression::Call(call) if is_char(expression) => match &call.arguments[..] {
            [text, start, _] => with_place!(text, |text| with_simple_int!(start, |start| {
                inlined!(letter, |scope| text
                    .find(scope)?
                    .unit_at(usize::try_from(start.get(scope)?.checked_sub(1)?).ok()?))
            })?),
            [text] if call.member.name != "GetCharacter" => {
                let convert = if call.member.name == "ConvertToLowerCase" { lower_case } else { upper_case };
                boxed(text).map(|text| letter(move |scope| Some(convert(text.get(scope)? as u16))))
            }
            [code] => int::boxed(code).map(|code| letter(move |scope| u16::try_from(code.get(scope)?).ok())),
            _ => None,
        },
        _ => None,
    }
}

fn letter(get: impl Fn(Scope) -> Option<u16> + 'static) -> Box<AnyInt> {
    Box::new(inlined!(node, |scope| get(scope).map(i64::from)))
}

/// Where a letter first is in a text, counting from 1, or else 0.
pub fn position(text: &Expression, letter: &Expression) -> Option<impl IntNode + use<>> {
    let (text, letter) = (place::boxed(text)?, boxed(letter)?);
    Some(inlined!(node, |scope| position_in(text.find(scope)?, letter.get(scope)? as u16)))
}

/// Declines a long search, since nothing stops a stretch of statements in the inline tier.
#[inline(never)]
fn position_in(text: &Value, letter: u16) -> Option<i64> {
    const LONGEST_SEARCH: usize = 10_000;
    let units = matches!(text, Value::InlineText { .. } | Value::Text(_)).then(|| text.units_to_skim().ok())??;
    let found = units[..units.len().min(LONGEST_SEARCH)].iter().position(|&unit| unit == letter);
    found.map(|before| before as i64 + 1).or((units.len() <= LONGEST_SEARCH).then_some(0))
}
