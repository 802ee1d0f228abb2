//! Fast nodes that add to the end of the text in a variable.

use super::char_expr;
use super::node::Node;
use super::operand::Operand;
use super::step::{BoxedStatement, Flow, statement};
use crate::machine::code::{Expression, Link, Operator, Slot};
use crate::value::{Arithmetic, Value};

/// `text = text + tail` or `text = Text.Append(text, tail)`.
pub struct AppendAssign {
    slot: Slot,
    tail: Operand,
    /// Whether two numbers are added rather than joined.
    is_plus: bool,
}

impl AppendAssign {
    pub fn new(slot: Slot, value: &Expression) -> Option<Self> {
        let (tail, is_plus) = tail_of(slot, value)?;
        Some(Self { slot, tail: Operand::new(tail)?, is_plus })
    }

    /// The whole statement, with an inline tier for one character added to a short text.
    pub fn into_statement(self, value: &Expression) -> BoxedStatement {
        let letter = tail_of(self.slot, value).and_then(|(tail, _)| char_expr::boxed(tail));
        inlined!(statement, |variables, tier| {
            if tier.if_general().is_some() {
                return self.run(variables);
            }
            match variables.get(self.slot)? {
                Value::InlineText { .. } => {}
                Value::Int(_) if !self.is_plus => {}
                _ => return None,
            }
            let unit = letter.as_ref()?.get(tier.on(variables))? as u16;
            variables.get_mut(self.slot)?.push_in_place(unit).and(Some(Flow::Next))
        })
    }

    #[inline(never)]
    pub fn run(&self, variables: &mut [Value]) -> Option<Flow> {
        let tail = self.tail.get(variables)?;
        let text = variables.get_mut(self.slot)?;
        if self.is_plus && tail.as_number().is_some() && text.as_number().is_some() {
            return None;
        }
        let units = tail.units().ok()?;
        if text.extend_in_place(&units).is_none() {
            drop(units);
            *text = text.join(&tail).ok()?;
        }
        Some(Flow::Grown)
    }
}

fn tail_of(slot: Slot, value: &Expression) -> Option<(&Expression, bool)> {
    let (head, tail, is_plus) = match value {
        Expression::Chain(chain)
            if let [Link { operator: Operator::Arithmetic(Arithmetic::Add), operand, .. }] = &chain.rest[..] =>
        {
            (&chain.first, operand, true)
        }
        Expression::Call(call) if let ("Text", "Append", [head, tail]) = call.parts() => (head, tail, false),
        _ => return None,
    };
    matches!(head, Expression::Variable(head) if *head == slot).then_some((tail, is_plus))
}
