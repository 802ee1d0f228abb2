//! Chooses the node for an expression.

use super::node::{BoxedNode, Boxing, Leaf, Node};
use super::{binary, branch, call, element, unary};
use crate::machine::code::{Expression, Operator};
use crate::machine::evaluate::too_large;
use crate::machine::runner::Runner;
use crate::value::Scalar;
use syntax::source::Span;

/// Evaluates `$body` with `$node` as the node for an operand. The body is compiled once for each of the
/// listed kinds, so that those take no call, and once for all else.
macro_rules! with_operand {
    ($operand:expr, [$($kind:ident),*], |$node:ident| $body:expr) => {
        match $operand {
            $(operand if let Some($node) = $crate::machine::compiler::expression::kinds::$kind(operand) => $body,)*
            operand => {
                let $node = $crate::machine::compiler::expression::boxed(operand);
                $body
            }
        }
    };
}
pub(super) use with_operand;

/// The operands that are common enough to be specialized for.
pub mod kinds {
    use crate::machine::code::Expression;
    use crate::machine::compiler::element::{ElementNode, Offset};
    use crate::machine::compiler::node::Leaf;
    use crate::value::Scalar;

    pub fn scalar(operand: &Expression) -> Option<Scalar> {
        if let Expression::Constant(value) = operand { value.as_scalar() } else { None }
    }

    pub fn leaf(operand: &Expression) -> Option<Leaf> {
        Leaf::new(operand)
    }

    /// `i + 1`
    pub fn offset(operand: &Expression) -> Option<Offset> {
        Offset::new(operand)
    }

    /// `a[i]`
    pub fn item(operand: &Expression) -> Option<ElementNode<(Leaf,), 1>> {
        let Expression::Element(element) = operand else { return None };
        let [key] = &element.indices[..] else { return None };
        Some(ElementNode::new(element, (Leaf::new(key)?,)))
    }

    /// `a[i]["x"]`
    pub fn cell(operand: &Expression) -> Option<ElementNode<(Leaf, Leaf), 2>> {
        let Expression::Element(element) = operand else { return None };
        let [row, column] = &element.indices[..] else { return None };
        Some(ElementNode::new(element, (Leaf::new(row)?, Leaf::new(column)?)))
    }
}

pub fn boxed(expression: &Expression) -> BoxedNode {
    match expression {
        Expression::Constant(value) => Box::new(Leaf::constant(value)),
        Expression::Variable(slot) => Box::new(Leaf::variable(*slot)),
        Expression::Element(place) => element::read(place),
        Expression::Call(call) => call::expression(call, Boxing),
        Expression::Negate(operand, span) => unary::negation(operand, *span),
        Expression::Chain(chain) => match chain.rest.first().map(|link| link.operator) {
            Some(Operator::And | Operator::Or) => branch::logic(chain),
            Some(Operator::Arithmetic(_)) => binary::arithmetic(chain, Boxing),
            _ => binary::comparison(chain, Boxing),
        },
        Expression::TooLarge(span) => Box::new(TooLarge(*span)),
    }
}

struct TooLarge(Span);

impl Node for TooLarge {
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let fault = too_large(self.0, &mut runner.cx);
        runner.cx.fail(fault)
    }
}
