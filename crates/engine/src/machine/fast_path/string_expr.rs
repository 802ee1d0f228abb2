//! Fast nodes for expressions that make a text out of others.

use std::ops::Range;

use super::concat::{self, Concat};
use super::int::{self, AnyInt};
use super::operand::Operand;
use super::place::{self, AnyPlace};
use crate::machine::code::{Expression, Slot};
use crate::value::{Packed, Value};

/// A part may be worked out twice, so the cost of texts within texts doubles with each level.
const DEEPEST: usize = 5;

pub enum StringExpr {
    Concat(Concat),
    /// `Text.Append`
    Append(Operand, Operand),
    Substring(Substring),
}

/// `Text.GetSubText` or `Text.GetSubTextToEnd`
pub struct Substring {
    text: Box<dyn AnyPlace>,
    start: Box<AnyInt>,
    length: Option<Box<AnyInt>>,
}

pub fn is_string_expr(expression: &Expression) -> bool {
    match expression {
        Expression::Call(call) => matches!(call.parts(), ("Text", "Append" | "GetSubText" | "GetSubTextToEnd", _)),
        _ => concat::parts(expression).is_some(),
    }
}

impl StringExpr {
    pub fn new(expression: &Expression) -> Option<Self> {
        if !is_string_expr(expression) || !is_no_deeper(expression, DEEPEST) {
            return None;
        }
        let Expression::Call(call) = expression else {
            return Concat::new(expression).map(Self::Concat);
        };
        let (text, start, length) = match call.parts() {
            ("Text", "Append", [head, tail]) => return Some(Self::Append(Operand::new(head)?, Operand::new(tail)?)),
            ("Text", "GetSubText", [text, start, length]) => (text, start, Some(int::boxed(length)?)),
            ("Text", "GetSubTextToEnd", [text, start]) => (text, start, None),
            _ => return None,
        };
        Some(Self::Substring(Substring { text: place::boxed(text)?, start: int::boxed(start)?, length }))
    }

    /// The text, if it is plainly one that is stored in place.
    #[inline(always)]
    pub fn word(&self, variables: &[Value]) -> Option<Packed> {
        let short = match self {
            Self::Concat(concat) => return concat.word(variables),
            Self::Append(head, tail) => head.packed(variables)?.then(tail.packed(variables)?)?,
            Self::Substring(substring) => {
                let (text, range) = substring.find(variables)?;
                Packed::of_units(&text.units_to_skim().ok()?[range])?
            }
        };
        short.is_plainly_inline_text().then_some(short)
    }

    #[inline(never)]
    pub fn text(&self, variables: &[Value]) -> Option<Value> {
        match self {
            Self::Concat(concat) => concat.text(variables),
            Self::Append(head, tail) => {
                head.find(variables, &mut Value::Unset)?.join(tail.find(variables, &mut Value::Unset)?).ok()
            }
            Self::Substring(substring) => {
                let (text, range) = substring.find(variables)?;
                Some(text.part(&text.units_to_skim().ok()?, range))
            }
        }
    }

    #[inline(never)]
    pub fn write_to(&self, target: &mut Value, variables: &[Value]) -> Option<()> {
        match self.word(variables) {
            Some(word) => target.set(|| word.into_inline_text()),
            None => target.assign(self.text(variables)?),
        }
        Some(())
    }

    #[inline(never)]
    pub fn assign_to(&self, slot: Slot, variables: &mut [Value]) -> Option<()> {
        match self.word(variables) {
            Some(word) => variables.get_mut(slot)?.set(|| word.into_inline_text()),
            None => *variables.get_mut(slot)? = self.text(variables)?,
        }
        Some(())
    }
}

fn is_no_deeper(expression: &Expression, levels: usize) -> bool {
    expression.parts().into_iter().all(|part| levels > 0 && is_no_deeper(part, levels - 1))
}

impl Substring {
    /// Declines a start before the text and a length below zero.
    #[inline(always)]
    fn find<'a>(&'a self, variables: &'a [Value]) -> Option<(&'a Value, Range<usize>)> {
        let count = |node: &AnyInt| usize::try_from(i32::try_from(node.general(variables)?).ok()?).ok();
        let text = self.text.general(variables)?;
        let (end, start) = (text.text_length()?, count(&*self.start)?);
        let from = start.checked_sub(1)?.min(end);
        Some((text, from..self.length.as_deref().map_or(Some(end), count)?.saturating_add(from).min(end)))
    }
}
