//! Nodes that find an element of an array, to read it or to replace it.

use syntax::source::Span;

use super::expression::{boxed, with_operand};
use super::node::{BoxedNode, Node};
use crate::machine::code::{Element, Expression, Link, Operator, Slot};
use crate::machine::evaluate;
use crate::machine::runner::Runner;
use crate::value::{Arithmetic, Array, Heap, KeyCache, Scalar, Spare, Value};

/// The nodes for an element's indices.
pub trait Keys<const DEPTH: usize>: 'static {
    fn peek(&self, variables: &[Value]) -> Option<[Scalar; DEPTH]>;

    /// Scalars that are keys as they are. Otherwise it gives the values, or `None` after a fault.
    fn eval(&self, runner: &mut Runner) -> Result<[Scalar; DEPTH], Option<[Value; DEPTH]>>;
}

macro_rules! keys {
    ($depth:literal: $($Key:ident $key:ident $at:tt),*) => {
        impl<$($Key: Node),*> Keys<$depth> for ($($Key,)*) {
            #[inline(always)]
            fn peek(&self, variables: &[Value]) -> Option<[Scalar; $depth]> {
                Some([$(self.$at.peek(variables)?),*])
            }

            #[inline(always)]
            fn eval(&self, runner: &mut Runner) -> Result<[Scalar; $depth], Option<[Value; $depth]>> {
                let ($($key,)*) = ($(self.$at.value(runner).ok_or(None)?,)*);
                match ($($key,)*) {
                    ($(Value::Scalar($key),)*) if $($key.is_key())&&* => Ok([$($key),*]),
                    ($($key,)*) => Err(Some([$($key),*])),
                }
            }
        }
    };
}

keys!(1: Only only 0);
keys!(2: Row row 0, Column column 1);
keys!(3: Layer layer 0, Row row 1, Column column 2);

/// An element as the left side of `=`.
pub trait Place: Node {
    /// Replaces a scalar by another, if that takes no search and no copy. Otherwise it changes nothing.
    #[inline(always)]
    fn try_store(&self, _value: Scalar, _variables: &mut [Value]) -> Option<()> {
        None
    }

    /// Stores what a node has just given. Gives `None` after a fault.
    fn store(&self, given: Option<Scalar>, runner: &mut Runner) -> Option<()>;
}

/// Receives a place whose type depends on the indices.
pub trait WithPlace {
    type Output;
    fn with(self, place: impl Place) -> Self::Output;
}

pub struct ElementNode<Indices, const DEPTH: usize> {
    keys: Indices,
    caches: [KeyCache; DEPTH],
    array: Named,
}

/// The variable that holds an array, and where the program indexes it.
struct Named {
    slot: Slot,
    span: Span,
}

impl Named {
    #[inline(never)]
    fn read(&self, keys: &[Value], caches: &[KeyCache], runner: &mut Runner) -> Option<Scalar> {
        let found = evaluate::element(&runner.variables[self.slot], keys, caches, self.span, &mut runner.cx).cloned();
        runner.cx.give_after_work(found)
    }

    /// For keys that are scalars, where the value has no place yet or is empty.
    #[inline(never)]
    fn restructure<const DEPTH: usize>(
        &self,
        keys: &[Scalar; DEPTH],
        caches: &[KeyCache],
        value: Value,
        runner: &mut Runner,
    ) -> Option<()> {
        let Runner { variables, spare, cx, .. } = runner;
        if let Err(value) = variables[self.slot].store_quickly(keys, caches, value, spare, &cx.world.memory) {
            return self.store(&keys.map(Value::from), caches, value, runner);
        }
        cx.span = self.span;
        cx.after_keeping()
    }

    #[inline(never)]
    fn store(&self, keys: &[Value], caches: &[KeyCache], value: Value, runner: &mut Runner) -> Option<()> {
        let stored = evaluate::store(&mut runner.variables[self.slot], keys, caches, value, self.span, &mut runner.cx);
        runner.cx.give_after_keeping(stored.map(|()| Value::UNSET)).map(drop)
    }
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize> ElementNode<Indices, DEPTH> {
    pub fn new(element: &Element, keys: Indices) -> Self {
        let array = Named { slot: element.array, span: element.span };
        Self { keys, caches: std::array::from_fn(|_| KeyCache::default()), array }
    }

    /// The element or gap, if that takes no search.
    #[inline(always)]
    fn find_cached<'a>(&self, variables: &'a [Value]) -> Option<&'a Value> {
        let mut found = variables.get(self.array.slot)?;
        for (key, cache) in self.keys.peek(variables)?.into_iter().zip(&self.caches) {
            found = found.known_array()?.peek(key, cache)?;
        }
        Some(found)
    }

    #[inline(always)]
    fn find<'a>(&self, keys: [Scalar; DEPTH], variables: &'a [Value]) -> Option<&'a Value> {
        let mut found = variables.get(self.array.slot)?;
        for (key, cache) in keys.into_iter().zip(&self.caches) {
            found = found.known_array().map_or(found.as_scalar().and(Some(&Value::UNSET)), |array| {
                Some(array.find(key, cache).unwrap_or(&Value::UNSET))
            })?;
        }
        Some(found)
    }

    /// The scalar or gap, if that takes no copy. `look` finds a key in one array.
    #[inline(always)]
    pub fn scalar_mut<'a>(
        &self,
        variables: &'a mut [Value],
        look: impl for<'b> Fn(&'b mut Array, Scalar, &KeyCache) -> Option<&'b mut Value>,
    ) -> Option<&'a mut Scalar> {
        let keys = self.keys.peek(variables)?;
        let mut found = variables.get_mut(self.array.slot)?;
        for (key, cache) in keys.into_iter().zip(&self.caches) {
            found = look(found.unshared_array()?, key, cache)?;
        }
        if let Value::Scalar(scalar) = found { Some(scalar) } else { None }
    }

    /// The array that the last key indexes, with nothing shared on the way to it.
    #[inline(always)]
    fn find_row<'a>(
        &self,
        keys: [Scalar; DEPTH],
        variables: &'a mut [Value],
        spare: &mut Spare,
    ) -> Option<&'a mut Array> {
        let mut row = spare.unshare(variables.get_mut(self.array.slot)?)?;
        for (&key, cache) in keys[..DEPTH - 1].iter().zip(&self.caches) {
            row = spare.unshare(row.find_mut(key, cache)?)?;
        }
        Some(row)
    }

    #[inline(never)]
    fn read(&self, runner: &mut Runner) -> Option<Scalar> {
        let keys = match self.keys.eval(runner) {
            Ok(keys) => keys,
            Err(values) => return self.array.read(&values?, &self.caches, runner),
        };
        match self.find(keys, runner.variables) {
            Some(found) => runner.cx.give(found.clone()),
            None => self.array.read(&keys.map(Value::from), &self.caches, runner),
        }
    }
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize> Node for ElementNode<Indices, DEPTH> {
    const IS_STORED: bool = true;

    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        self.find_cached(variables)?.as_scalar()
    }

    #[inline(never)]
    fn locate<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        self.find(self.keys.peek(variables).filter(|keys| keys.iter().all(|key| key.is_key()))?, variables)
    }

    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        self.peek(runner.variables).or_else(|| self.read(runner))
    }

    #[inline(always)]
    fn eval_alone(&self, runner: &mut Runner) -> Option<Scalar> {
        match self.find_cached(runner.variables) {
            Some(found) => runner.cx.give(found.clone()),
            None => self.read(runner),
        }
    }
}

impl<Indices: Keys<DEPTH>, const DEPTH: usize> Place for ElementNode<Indices, DEPTH> {
    #[inline(always)]
    fn try_store(&self, value: Scalar, variables: &mut [Value]) -> Option<()> {
        if value.is_empty() {
            return None;
        }
        *self.scalar_mut(variables, Array::peek_mut).filter(|old| !old.is_unset())? = value;
        Some(())
    }

    #[inline(never)]
    fn store(&self, given: Option<Scalar>, runner: &mut Runner) -> Option<()> {
        let heap = if given.is_none() { Some(runner.cx.take_heap()?) } else { None };
        let value = |heap: Option<_>| given.map(Value::Scalar).or(heap.map(Value::Heap)).unwrap_or_default();
        let keys = match self.keys.eval(runner) {
            Ok(keys) => keys,
            Err(keys) => return self.array.store(&keys?, &self.caches, value(heap), runner),
        };
        let is_empty = given.is_some_and(Scalar::is_empty);
        let row = if is_empty { None } else { self.find_row(keys, runner.variables, &mut runner.spare) };
        let depth = heap.as_deref().map_or(0, Heap::depth);
        let Some(place) = row.and_then(|row| row.place_for(keys[DEPTH - 1], &self.caches[DEPTH - 1], depth)) else {
            return self.array.restructure(&keys, &self.caches, value(heap), runner);
        };
        cov_mark::hit!(stored_in_place);
        if let Some(heap) = heap {
            heap.charge_to(&runner.cx.world.memory);
            runner.spare.assign(place, Value::Heap(heap));
        } else {
            runner.spare.assign_scalar(place, given?);
        }
        runner.cx.span = self.array.span;
        runner.cx.after_keeping()
    }
}

/// An element with more indices than is usual.
struct DeepElement(Named, Box<[BoxedNode]>);

impl DeepElement {
    fn keys(&self, runner: &mut Runner) -> Option<Vec<Value>> {
        self.1.iter().map(|key| key.value(runner)).collect()
    }
}

impl Node for DeepElement {
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        self.0.read(&self.keys(runner)?, &[], runner)
    }
}

impl Place for DeepElement {
    #[inline(never)]
    fn store(&self, given: Option<Scalar>, runner: &mut Runner) -> Option<()> {
        let value = runner.cx.take(given)?;
        self.0.store(&self.keys(runner)?, &[], value, runner)
    }
}

pub fn place<Then: WithPlace>(element: &Element, then: Then) -> Then::Output {
    match &element.indices[..] {
        [key] => with_operand!(key, [leaf, offset], |key| then.with(ElementNode::new(element, (key,)))),
        [row, column] => with_operand!(row, [leaf, offset], |row| {
            with_operand!(column, [leaf, offset], |column| then.with(ElementNode::new(element, (row, column))))
        }),
        [layer, row, column] => then.with(ElementNode::new(element, (boxed(layer), boxed(row), boxed(column)))),
        keys => {
            then.with(DeepElement(Named { slot: element.array, span: element.span }, keys.iter().map(boxed).collect()))
        }
    }
}

pub fn read(element: &Element) -> BoxedNode {
    struct Reading;

    impl WithPlace for Reading {
        type Output = BoxedNode;

        fn with(self, place: impl Place) -> BoxedNode {
            Box::new(place)
        }
    }
    place(element, Reading)
}

/// A variable plus or minus a whole number, the usual way to reach a neighboring element.
pub struct Offset {
    slot: Slot,
    by: i64,
    general: BoxedNode,
}

impl Offset {
    pub fn new(expression: &Expression) -> Option<Self> {
        let Expression::Chain(chain) = expression else {
            return None;
        };
        let (Expression::Variable(slot), [Link { operator, operand: Expression::Constant(by), .. }]) =
            (&chain.first, &chain.rest[..])
        else {
            return None;
        };
        let by = match *operator {
            Operator::ADD => by.as_int()?,
            Operator::Arithmetic(Arithmetic::Subtract) => by.as_int()?.checked_neg()?,
            _ => return None,
        };
        Some(Self { slot: *slot, by, general: boxed(expression) })
    }
}

impl Node for Offset {
    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        variables.get(self.slot)?.as_int()?.checked_add(self.by).map(Scalar::int)
    }

    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        self.peek(runner.variables).or_else(|| self.general.eval(runner))
    }
}
