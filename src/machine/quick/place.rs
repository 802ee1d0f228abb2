//! Quick nodes that find a value where it lies: a constant, a variable or an element.

use super::whole::{self, Whole};
use crate::machine::code::{Expression, Slot};
use crate::value::Value;

pub trait Place: 'static {
    fn find<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value>;
}

impl Place for Value {
    #[inline(always)]
    fn find<'a>(&'a self, _: &'a [Value]) -> Option<&'a Value> {
        Some(self)
    }
}

impl Place for whole::Variable {
    #[inline(always)]
    fn find<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        variables.get(self.0)
    }
}

impl Place for Box<dyn Place> {
    #[inline(always)]
    fn find<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        (**self).find(variables)
    }
}

/// Finds an element of an array.
pub trait Index: 'static {
    fn find_in<'a>(&self, array: &'a Value, variables: &[Value]) -> Option<&'a Value>;
}

/// An index that has to come out as a whole number.
pub struct Numbered<Number>(pub Number);
/// An index that is found somewhere, and so may be a text.
pub struct Keyed<Key>(pub Key);

impl<Number: Whole> Index for Numbered<Number> {
    #[inline(always)]
    fn find_in<'a>(&self, array: &'a Value, variables: &[Value]) -> Option<&'a Value> {
        numbered(array, self.0.get(variables)?)
    }
}

impl<Key: Place> Index for Keyed<Key> {
    #[inline(always)]
    fn find_in<'a>(&self, array: &'a Value, variables: &[Value]) -> Option<&'a Value> {
        match self.0.find(variables)? {
            Value::Whole(key) => numbered(array, *key),
            key => named(array, key),
        }
    }
}

#[inline(always)]
fn numbered(array: &Value, key: i64) -> Option<&Value> {
    match array {
        Value::Array(array) => Some(array.at(key).unwrap_or(&Value::Unset)),
        _ => array.is_empty().then_some(&Value::Unset),
    }
}

#[inline(never)]
fn named<'a>(array: &'a Value, key: &Value) -> Option<&'a Value> {
    match (array, key) {
        (_, Value::Decimal { .. }) => None,
        (Value::Array(array), _) => Some(array.get(key).ok()?.unwrap_or(&Value::Unset)),
        _ => array.is_empty().then_some(&Value::Unset),
    }
}

pub struct Element<Array, At>(pub Array, pub At);

impl<Array: Place, At: Index> Place for Element<Array, At> {
    #[inline(always)]
    fn find<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        self.1.find_in(self.0.find(variables)?, variables)
    }
}

pub fn is_place(expression: &Expression) -> bool {
    matches!(expression, Expression::Constant(_) | Expression::Variable(_) | Expression::Element(_))
}

/// Evaluates `$body` with `$node` as the node for a place: one copy of it for each common kind.
macro_rules! with_place {
    ($place:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::quick::place::{self, Element, Keyed, Numbered};
        use $crate::machine::{code::Expression, quick::whole};
        match $place {
            Expression::Constant(value) => {
                let $node = value.clone();
                Some($body)
            }
            Expression::Variable(slot) => {
                let $node = whole::Variable(*slot);
                Some($body)
            }
            Expression::Element(element) if let [Expression::Variable(key)] = element.indices[..] => {
                let $node = Element(whole::Variable(element.array), Keyed(whole::Variable(key)));
                Some($body)
            }
            Expression::Element(element)
                if let [Expression::Constant($crate::value::Value::Whole(key))] = element.indices[..] =>
            {
                let $node = Element(whole::Variable(element.array), Numbered(whole::Constant(key)));
                Some($body)
            }
            other => match place::boxed(other) {
                Some($node) => Some($body),
                None => None,
            },
        }
    }};
}
pub(super) use with_place;

/// Evaluates `$body` with `$node` as the node for an index.
macro_rules! with_index {
    ($index:expr, |$node:ident| $body:expr) => {
        match $index {
            Expression::Variable(slot) => {
                let $node = Keyed(whole::Variable(*slot));
                Some($body)
            }
            Expression::Constant(Value::Whole(key)) => {
                let $node = Numbered(whole::Constant(*key));
                Some($body)
            }
            other if let Some(offset) = whole::Offset::new(other) => {
                let $node = Numbered(offset);
                Some($body)
            }
            other if is_place(other) => {
                let $node = Keyed(boxed(other)?);
                Some($body)
            }
            other => {
                let $node = Numbered(whole::boxed(other)?);
                Some($body)
            }
        }
    };
}

pub fn boxed(expression: &Expression) -> Option<Box<dyn Place>> {
    match expression {
        Expression::Constant(value) => Some(Box::new(value.clone())),
        Expression::Variable(slot) => Some(Box::new(whole::Variable(*slot))),
        Expression::Element(element) => element_of(element.array, &element.indices),
        _ => None,
    }
}

fn element_of(slot: Slot, indices: &[Expression]) -> Option<Box<dyn Place>> {
    let array = whole::Variable(slot);
    match indices {
        [index] => with_index!(index, |index| Box::new(Element(array, index)) as _),
        [row, column] => {
            with_index!(row, |row| with_index!(column, |column| Box::new(Element(Element(array, row), column)) as _)?)
        }
        [outer @ .., last] if outer.len() <= whole::LONGEST_CHAIN => {
            let outer = element_of(slot, outer)?;
            with_index!(last, |last| Box::new(Element(outer, last)) as _)
        }
        _ => None,
    }
}
