//! The statement that adds to an element or takes from it, as games do with places and scores.

use super::dispatch::{CompiledStep, Dispatch, run_from};
use super::element::{ElementNode, Keys};
use super::expression::kinds;
use super::node::{Leaf, Node};
use crate::machine::code::{Address, Element, Expression, Operator};
use crate::machine::runner::Runner;
use crate::value::{Arithmetic, Array, Scalar, Value};
use crate::world::clock::Fuel;

/// `a[i] = a[i] + x` on short numbers, with one look for the element. For all else it goes to `general`.
pub fn update(element: &Element, value: &Expression, general: Address) -> Option<Box<dyn Dispatch>> {
    let Expression::Chain(chain) = value else {
        return None;
    };
    let (Expression::Element(read), [link]) = (&chain.first, &chain.rest[..]) else {
        return None;
    };
    let Operator::Arithmetic(operator @ (Arithmetic::Add | Arithmetic::Subtract)) = link.operator else {
        return None;
    };
    let is_same_leaf = |pair| match pair {
        (&Expression::Variable(one), &Expression::Variable(other)) => one == other,
        (Expression::Constant(one), Expression::Constant(other)) => one.is_copy_of(other),
        _ => false,
    };
    let is_same = read.array == element.array
        && read.indices.len() == element.indices.len()
        && read.indices.iter().zip(&element.indices).all(is_same_leaf);
    let subtracts = operator == Arithmetic::Subtract;
    match &chain.first {
        place if is_same && let Some(place) = kinds::item(place) => {
            Update::boxed(place, &link.operand, subtracts, general)
        }
        place if is_same => Update::boxed(kinds::cell(place)?, &link.operand, subtracts, general),
        _ => None,
    }
}

struct Update<Indices, const DEPTH: usize, By> {
    place: ElementNode<Indices, DEPTH>,
    by: By,
    subtracts: bool,
    general: Address,
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize> Update<Indices, DEPTH, Leaf> {
    fn boxed(
        place: ElementNode<Indices, DEPTH>,
        by: &Expression,
        subtracts: bool,
        general: Address,
    ) -> Option<Box<dyn Dispatch>> {
        Some(match by {
            by if let Some(by) = kinds::leaf(by) => Box::new(Update { place, by, subtracts, general }),
            by if let Some(by) = kinds::item(by) => Box::new(Update { place, by, subtracts, general }),
            by => Box::new(Update { place, by: kinds::cell(by)?, subtracts, general }),
        })
    }
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize, By: Node> Update<Indices, DEPTH, By> {
    #[inline(always)]
    fn apply(&self, element: &mut Scalar, by: Scalar) -> Option<()> {
        let (add, subtract) = (Arithmetic::Add, Arithmetic::Subtract);
        *element = if self.subtracts { subtract.on_short(*element, by) } else { add.on_short(*element, by) }?;
        cov_mark::hit!(updated_in_place);
        Some(())
    }

    #[inline(always)]
    fn go_on(&self, is_done: bool, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        if is_done { step.go_on(true, runner, fuel) } else { run_from(runner, self.general, fuel) }
    }

    #[inline(never)]
    fn run_with_search(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        let Some(by) = self.by.locate(runner.variables).and_then(Value::as_scalar) else {
            return run_from(runner, self.general, fuel);
        };
        let element = self.place.scalar_mut(runner.variables, |array, key, cache| {
            array.find_mut(Some(key).filter(|key| key.is_key())?, cache)
        });
        self.go_on(element.and_then(|element| self.apply(element, by)).is_some(), runner, step, fuel)
    }
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize, By: Node> Dispatch for Update<Indices, DEPTH, By> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) {
        let Some(by) = self.by.peek(runner.variables) else {
            return self.run_with_search(runner, step, fuel);
        };
        match self.place.scalar_mut(runner.variables, Array::peek_mut) {
            Some(element) => self.go_on(self.apply(element, by).is_some(), runner, step, fuel),
            None => self.run_with_search(runner, step, fuel),
        }
    }
}
