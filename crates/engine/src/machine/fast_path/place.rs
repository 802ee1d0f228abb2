//! Fast nodes that find a value where it lies: a constant, a variable or an element.

use std::hint::cold_path;

use super::int::{self, IntNode};
use super::operand::Operand;
use super::scope::{Scope, Tier};
use super::{char_expr, string_expr};
use crate::machine::code::{Expression, Slot};
use crate::value::Value;

pub trait Place: 'static {
    fn find<'a>(&'a self, scope: Scope<'a>) -> Option<&'a Value>;
}

/// A [`Place`] of any type, with an entry for each tier.
pub trait AnyPlace {
    fn inline<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value>;
    fn general<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value>;
}

impl<Node: Place> AnyPlace for Node {
    fn inline<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        self.find(Tier::Inline.on(variables))
    }

    fn general<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        self.find(Tier::General.on(variables))
    }
}

impl Place for Box<dyn AnyPlace> {
    #[inline(always)]
    fn find<'a>(&'a self, scope: Scope<'a>) -> Option<&'a Value> {
        match scope.tier {
            Tier::Inline => (**self).inline(scope.variables),
            Tier::General => (**self).general(scope.variables),
        }
    }
}

impl Place for Value {
    #[inline(always)]
    fn find<'a>(&'a self, _: Scope<'a>) -> Option<&'a Value> {
        Some(self)
    }
}

impl Place for int::Variable {
    #[inline(always)]
    fn find<'a>(&'a self, scope: Scope<'a>) -> Option<&'a Value> {
        scope.variables.get(self.0)
    }
}

/// Finds an element of an array.
pub trait Index: 'static {
    fn find_in<'a>(&self, array: &'a Value, scope: Scope) -> Option<&'a Value>;
}

/// An index that has to come out as a whole number.
pub struct Numbered<Number>(pub Number);
/// An index that is found somewhere, and so may be a text.
pub struct Keyed<Key>(pub Key);

impl<Number: IntNode> Index for Numbered<Number> {
    #[inline(always)]
    fn find_in<'a>(&self, array: &'a Value, scope: Scope) -> Option<&'a Value> {
        numbered(array, self.0.get(scope)?, scope.tier)
    }
}

impl<Key: Place> Index for Keyed<Key> {
    #[inline(always)]
    fn find_in<'a>(&self, array: &'a Value, scope: Scope) -> Option<&'a Value> {
        match self.0.find(scope)? {
            Value::Int(key) => numbered(array, *key, scope.tier),
            key if scope.tier == Tier::General => named(array, key),
            _ => None,
        }
    }
}

#[inline(always)]
fn numbered(array: &Value, key: i64, tier: Tier) -> Option<&Value> {
    let Value::Array(array) = array else {
        cold_path();
        return tier.if_general().and(array.is_empty().then_some(&Value::Unset));
    };
    match tier {
        Tier::Inline => array.place_in_run(key),
        Tier::General => Some(array.at(key).unwrap_or(&Value::Unset)),
    }
}

#[inline(never)]
fn named<'a>(array: &'a Value, key: &Value) -> Option<&'a Value> {
    if let Value::Array(array) = array
        && let Some(found) = array.try_get_fast(key)
    {
        return Some(found);
    }
    named_anyhow(array, key)
}

#[inline(never)]
fn named_anyhow<'a>(array: &'a Value, key: &Value) -> Option<&'a Value> {
    match (array, key) {
        (_, Value::Decimal { .. }) => None,
        (Value::Array(array), _) => Some(array.get(key).ok()?.unwrap_or(&Value::Unset)),
        _ => array.is_empty().then_some(&Value::Unset),
    }
}

pub struct Element<Array, At>(pub Array, pub At);

impl<Array: Place, At: Index> Place for Element<Array, At> {
    #[inline(always)]
    fn find<'a>(&'a self, scope: Scope<'a>) -> Option<&'a Value> {
        self.1.find_in(self.0.find(scope)?, scope)
    }
}

/// An element with a key that has to be put together, such as `board[x + ":" + y]`.
struct AnyElement {
    array: Slot,
    keys: Box<[Operand]>,
}

impl Place for AnyElement {
    #[inline(always)]
    fn find<'a>(&'a self, scope: Scope<'a>) -> Option<&'a Value> {
        scope.tier.if_general()?;
        let array = scope.variables.get(self.array)?;
        self.keys.iter().try_fold(array, |array, key| named(array, key.find(scope.variables, &mut Value::Unset)?))
    }
}

/// Receives a node whose type depends on the indices, and builds on it with no call between.
pub trait WithElement {
    type Output;
    fn with(self, element: Element<impl Place, impl Index>) -> Self::Output;
}

pub fn is_place(expression: &Expression) -> bool {
    matches!(expression, Expression::Constant(_) | Expression::Variable(_) | Expression::Element(_))
}

/// Evaluates `$body` with `$node` as the node for a place: one copy of it for each common kind.
macro_rules! with_place {
    ($place:expr, |$node:ident| $body:expr) => {{
        use $crate::machine::fast_path::place::{self, Element, Keyed, Numbered};
        use $crate::machine::{code::Expression, fast_path::int};
        match $place {
            Expression::Constant(value) => {
                let $node = value.clone();
                Some($body)
            }
            Expression::Variable(slot) => {
                let $node = int::Variable(*slot);
                Some($body)
            }
            Expression::Element(element) if let [Expression::Variable(key)] = element.indices[..] => {
                let $node = Element(int::Variable(element.array), Keyed(int::Variable(key)));
                Some($body)
            }
            Expression::Element(element)
                if let [Expression::Constant($crate::value::Value::Int(key))] = element.indices[..] =>
            {
                let $node = Element(int::Variable(element.array), Numbered(int::Constant(key)));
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
                let $node = Keyed(int::Variable(*slot));
                Some($body)
            }
            Expression::Constant(Value::Int(key)) => {
                let $node = Numbered(int::Constant(*key));
                Some($body)
            }
            other if let Some(offset) = int::Offset::new(other) => {
                let $node = Numbered(offset);
                Some($body)
            }
            other if is_place(other) => {
                let $node = Keyed(boxed(other)?);
                Some($body)
            }
            other => {
                let $node = Numbered(int::boxed(other)?);
                Some($body)
            }
        }
    };
}

struct BoxPlace;

impl WithElement for BoxPlace {
    type Output = Box<dyn AnyPlace>;

    fn with(self, element: Element<impl Place, impl Index>) -> Box<dyn AnyPlace> {
        Box::new(element)
    }
}

fn is_text(expression: &Expression) -> bool {
    char_expr::is_char(expression) || string_expr::is_string_expr(expression)
}

pub fn boxed(expression: &Expression) -> Option<Box<dyn AnyPlace>> {
    match expression {
        Expression::Constant(value) => Some(Box::new(value.clone())),
        Expression::Variable(slot) => Some(Box::new(int::Variable(*slot))),
        Expression::Element(found) if found.indices.iter().any(is_text) => {
            let keys = found.indices.iter().map(Operand::new).collect::<Option<_>>()?;
            Some(Box::new(AnyElement { array: found.array, keys }))
        }
        Expression::Element(found) => element(found.array, &found.indices, BoxPlace),
        _ => None,
    }
}

pub fn element<Then: WithElement>(slot: Slot, indices: &[Expression], then: Then) -> Option<Then::Output> {
    let array = int::Variable(slot);
    match indices {
        [index] => with_index!(index, |index| then.with(Element(array, index))),
        [row, column] => {
            with_index!(row, |row| with_index!(column, |column| then.with(Element(Element(array, row), column)))?)
        }
        [outer @ .., last] if outer.len() <= int::LONGEST_CHAIN => {
            let outer = element(slot, outer, BoxPlace)?;
            with_index!(last, |last| then.with(Element(outer, last)))
        }
        _ => None,
    }
}
