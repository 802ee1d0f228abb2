//! Fast nodes that assign to an element with up to three indices.

use std::hint::cold_path;

use super::int::{self, IntNode, with_simple_int};
use super::operand::Operand;
use super::place::{self, Place};
use super::scope::{Scope, Tier};
use super::step::{BoxedStatement, Flow, statement};
use crate::machine::code::{Element, Expression, Slot};
use crate::value::{Array, Value};

pub fn build(element: &Element, value: &Expression) -> Option<BoxedStatement> {
    match &element.indices[..] {
        [index] => {
            let store = || StoreElement::new(element.array, [index], value);
            let numbered = || match int::Offset::new(index) {
                Some(offset) => store()?.at((offset,), value),
                None => with_simple_int!(index, |index| store()?.at((index,), value)?),
            };
            numbered().or_else(|| store().map(StoreElement::general_only))
        }
        [row, column] => {
            let store = || StoreElement::new(element.array, [row, column], value);
            let numbered = || {
                with_simple_int!(row, |row| with_simple_int!(column, |column| store()?.at((row, column), value)?)?)
            };
            numbered().or_else(|| store().map(StoreElement::general_only))
        }
        [layer, row, column] => {
            StoreElement::new(element.array, [layer, row, column], value).map(StoreElement::general_only)
        }
        _ => None,
    }
}

trait Indices<const DEPTH: usize>: 'static {
    fn keys(&self, scope: Scope) -> Option<[i64; DEPTH]>;
}

impl<Only: IntNode> Indices<1> for (Only,) {
    #[inline(always)]
    fn keys(&self, scope: Scope) -> Option<[i64; 1]> {
        Some([self.0.get(scope)?])
    }
}

impl<Row: IntNode, Column: IntNode> Indices<2> for (Row, Column) {
    #[inline(always)]
    fn keys(&self, scope: Scope) -> Option<[i64; 2]> {
        Some([self.0.get(scope)?, self.1.get(scope)?])
    }
}

/// The statement in the general tier, with keys and a value of any kind.
struct StoreElement<const DEPTH: usize> {
    array: Slot,
    keys: [Operand; DEPTH],
    value: Operand,
}

impl<const DEPTH: usize> StoreElement<DEPTH> {
    fn new(array: Slot, keys: [&Expression; DEPTH], value: &Expression) -> Option<Self> {
        let keys: Vec<_> = keys.into_iter().map(Operand::new).collect::<Option<_>>()?;
        Some(Self { array, keys: keys.try_into().ok()?, value: Operand::new(value)? })
    }

    fn general_only(self) -> BoxedStatement {
        inlined!(statement, |variables, tier| tier.if_general().and_then(|()| self.run(variables)))
    }

    /// The statement with an inline tier for whole-number indices.
    fn at(self, indices: impl Indices<DEPTH>, value: &Expression) -> Option<BoxedStatement> {
        Some(match value {
            Expression::Constant(value) => self.copying(indices, value.clone()),
            Expression::Variable(slot) => self.copying(indices, int::Variable(*slot)),
            Expression::Element(element) if let [Expression::Variable(key)] = element.indices[..] => {
                let source = place::Element(int::Variable(element.array), place::Keyed(int::Variable(key)));
                self.copying(indices, source)
            }
            Expression::Element(_) => self.copying(indices, place::boxed(value)?),
            _ => self.computing(indices, int::boxed(value)?),
        })
    }

    fn copying(self, indices: impl Indices<DEPTH>, source: impl Place) -> BoxedStatement {
        inlined!(statement, |variables, tier| {
            if tier == Tier::General {
                return self.run(variables);
            }
            let keys = indices.keys(tier.on(variables))?;
            match *source.find(tier.on(variables))? {
                Value::Int(whole) => self.put_int(keys, whole, variables)?,
                Value::InlineText { length: length @ 1.., units } => {
                    self.element(keys, variables)?.overwrite(|| Value::InlineText { length, units })?;
                }
                Value::True(capitals) => self.element(keys, variables)?.overwrite(|| Value::True(capitals))?,
                _ => return None,
            }
            Some(Flow::Next)
        })
    }

    fn computing(self, indices: impl Indices<DEPTH>, value: impl IntNode) -> BoxedStatement {
        inlined!(statement, |variables, tier| {
            if tier == Tier::General {
                return self.run(variables);
            }
            let (keys, whole) = (indices.keys(tier.on(variables))?, value.get(tier.on(variables))?);
            self.put_int(keys, whole, variables).and(Some(Flow::Next))
        })
    }

    #[inline(always)]
    fn put_int(&self, keys: [i64; DEPTH], whole: i64, variables: &mut [Value]) -> Option<()> {
        let row = self.row_in_runs(keys, variables)?;
        if let Some(element) = row.element_in_run(keys[DEPTH - 1]) {
            return element.overwrite(|| Value::Int(whole));
        }
        cold_path();
        row.extend_run(keys[DEPTH - 1], whole)
    }

    #[inline(always)]
    fn element<'a>(&self, keys: [i64; DEPTH], variables: &'a mut [Value]) -> Option<&'a mut Value> {
        self.row_in_runs(keys, variables)?.element_in_run(keys[DEPTH - 1])
    }

    #[inline(always)]
    fn row_in_runs<'a>(&self, keys: [i64; DEPTH], variables: &'a mut [Value]) -> Option<&'a mut Array> {
        let mut row = variables.get_mut(self.array)?.unshared_array()?;
        for &key in &keys[..DEPTH - 1] {
            row = row.element_in_run(key)?.unshared_array()?;
        }
        Some(row)
    }

    #[inline(never)]
    fn run(&self, variables: &mut [Value]) -> Option<Flow> {
        let (mut value_room, mut key_rooms) = (Value::Unset, [const { Value::Unset }; DEPTH]);
        // An array's depth has to be counted, and that can fail after the change is made.
        let value = self.value.detach(variables, &mut value_room).filter(|value| !matches!(value, Value::Array(_)))?;
        let mut keys = [&Value::Unset; DEPTH];
        for ((key, operand), room) in keys.iter_mut().zip(&self.keys).zip(&mut key_rooms) {
            *key = operand
                .detach(variables, room)
                .filter(|key| !matches!(key, Value::Decimal { .. } | Value::Array(_)))?;
        }
        let array = variables.get_mut(self.array)?;
        let row = row(array, keys).filter(|_| !value.is_empty());
        if row.and_then(|row| row.store_in_place(keys[DEPTH - 1], value)).is_none() {
            return store_generally(array, keys, value).and(Some(Flow::Grown));
        }
        Some(if value.owns_memory() { Flow::Grown } else { Flow::Next })
    }
}

/// The array that the last key indexes, if it exists and nothing shares it.
#[inline(always)]
fn row<'a, const DEPTH: usize>(array: &'a mut Value, keys: [&Value; DEPTH]) -> Option<&'a mut Array> {
    keys[..DEPTH - 1].iter().try_fold(array.unshared_array()?, |outer, key| outer.get_mut(key)?.unshared_array())
}

/// A limit leaves the array as it was, and the plain way then reports it.
#[inline(never)]
fn store_generally<const DEPTH: usize>(array: &mut Value, keys: [&Value; DEPTH], value: &Value) -> Option<()> {
    array.store(&keys.map(Value::clone), value.clone()).ok()
}
