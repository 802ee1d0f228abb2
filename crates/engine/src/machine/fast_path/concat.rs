//! The fast node for a row of `+` signs that can only join, such as `"Score: " + score`.

use std::cell::Cell;

use super::operand::Operand;
use crate::machine::code::{Expression, Operator};
use crate::value::{Arithmetic, Packed, Value};

/// With more or longer parts, the plain way is better: it shares a long text and does not copy it.
const MOST_PARTS: usize = 50;
const LONGEST_PART: usize = 200;

pub struct Concat {
    parts: Box<[Operand]>,
    /// Kept between runs, so that it needs no new memory.
    draft: Cell<Vec<u16>>,
}

/// The parts, if one of the first two makes sure that nothing from there on is numeric.
pub fn parts(expression: &Expression) -> Option<Vec<&Expression>> {
    let Expression::Chain(chain) = expression else {
        return None;
    };
    let parts = expression.parts();
    let is_never_numeric = |part: &&Expression| matches!(part, Expression::Constant(text) if text.rules_out_numbers());
    let is_concat = parts.len() <= MOST_PARTS
        && chain.rest.iter().all(|link| link.operator == Operator::Arithmetic(Arithmetic::Add))
        && parts.iter().take(2).any(is_never_numeric);
    is_concat.then_some(parts)
}

/// A part's value, unless its text may be long.
#[inline(always)]
pub fn short_value<'a>(part: &'a Operand, variables: &'a [Value], room: &'a mut Value) -> Option<&'a Value> {
    let value = part.find(variables, room)?;
    (!value.owns_memory() || value.text_length()? <= LONGEST_PART).then_some(value)
}

impl Concat {
    pub fn new(expression: &Expression) -> Option<Self> {
        let parts = parts(expression)?.into_iter().map(Operand::new).collect::<Option<_>>()?;
        Some(Self { parts, draft: Cell::default() })
    }

    /// The text, if it is short enough to be stored in place.
    #[inline(always)]
    pub fn word(&self, variables: &[Value]) -> Option<Packed> {
        let mut start = Packed::default();
        for part in &self.parts {
            start = start.then(part.packed(variables)?)?;
        }
        start.is_inline_text().then_some(start)
    }

    pub fn text(&self, variables: &[Value]) -> Option<Value> {
        let mut draft = self.draft.take();
        draft.clear();
        for part in &self.parts {
            short_value(part, variables, &mut Value::Unset)?.append_to(&mut draft).ok()?;
        }
        let text = Value::from_units(&draft);
        self.draft.set(draft);
        Some(text)
    }
}
