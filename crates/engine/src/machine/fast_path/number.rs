//! Fast nodes for expressions that come out as any number, fractions included.

use std::cmp::Ordering;
use std::rc::Rc;

use super::formula::Formula;
use super::int::{AnyInt, LONGEST_CHAIN};
use super::place::{self, AnyPlace};
use crate::machine::code::{Expression, Operator, Slot};
use crate::value::{Arithmetic, Number, Value};

/// Decimal arithmetic costs more than a call does, so these nodes are not specialized further.
pub enum Numeric {
    Constant(Number),
    Variable(Slot),
    Element(Box<dyn AnyPlace>),
    Formula(Box<Formula>),
    /// Any other call that gives a whole number.
    IntNode(Rc<AnyInt>),
    Negate(Box<Numeric>),
    Chain(Box<Numeric>, Box<[(Arithmetic, Numeric)]>),
}

impl Numeric {
    pub fn new(expression: &Expression) -> Option<Self> {
        Some(match expression {
            Expression::Constant(value) => Self::Constant(value.as_number()?),
            Expression::Variable(slot) => Self::Variable(*slot),
            Expression::Element(_) => Self::Element(place::boxed(expression)?),
            Expression::Call(call) if let Some(formula) = Formula::new(call) => Self::Formula(Box::new(formula)),
            Expression::Call(call) => Self::IntNode(call.fast_int.clone()?),
            Expression::Negate(inner, _) => Self::Negate(Box::new(Self::new(inner)?)),
            Expression::Chain(chain) if chain.rest.len() <= LONGEST_CHAIN => {
                let links = chain.rest.iter().map(|link| match link.operator {
                    Operator::Arithmetic(operator) => Some((operator, Self::new(&link.operand)?)),
                    _ => None,
                });
                Self::Chain(Box::new(Self::new(&chain.first)?), links.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    #[inline(always)]
    pub fn get(&self, variables: &[Value]) -> Option<Number> {
        match self {
            Self::Constant(number) => Some(*number),
            Self::Variable(slot) => variables.get(*slot)?.as_number(),
            Self::Element(place) => (**place).general(variables)?.as_number(),
            Self::Formula(formula) => formula.get(variables),
            Self::IntNode(whole) => whole.general(variables).map(Number::from),
            Self::Negate(inner) => chain(inner, &[], variables).map(Number::negated),
            Self::Chain(first, rest) => chain(first, rest, variables),
        }
    }

    #[inline(never)]
    pub fn compare(&self, right: &Self, variables: &[Value]) -> Option<Ordering> {
        Some(self.get(variables)?.cmp(&right.get(variables)?))
    }
}

fn chain(first: &Numeric, rest: &[(Arithmetic, Numeric)], variables: &[Value]) -> Option<Number> {
    let mut result = first.get(variables)?;
    for (operator, operand) in rest {
        result = operator.on_numbers(result, operand.get(variables)?)?;
    }
    Some(result)
}
