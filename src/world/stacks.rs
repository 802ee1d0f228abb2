//! The named stacks of the Stack object.

use std::rc::Rc;

use foldhash::HashMap;

use crate::limits::{Limit, MAX_STACK_LENGTH, Weight};
use crate::value::{Name, Value};

#[derive(Debug, Clone, Default)]
pub struct Stacks {
    stacks: Vec<(Name, Rc<Stack>)>,
    places: Rc<HashMap<Name, usize>>,
    /// The stack used last, which is nearly always the one used next.
    recent: usize,
}

#[derive(Debug, Clone)]
pub struct Stack {
    items: Vec<Value>,
    weight: Weight,
}

impl Stacks {
    #[inline]
    pub fn find(&mut self, name: &Value) -> Result<Option<&mut Stack>, Limit> {
        Ok(self.select(name)?.then(|| Rc::make_mut(&mut self.stacks[self.recent].1)))
    }

    #[inline]
    pub fn find_or_create(&mut self, name: &Value) -> Result<&mut Stack, Limit> {
        if !self.select(name)? {
            self.create(Name::new(name)?);
        }
        Ok(Rc::make_mut(&mut self.stacks[self.recent].1))
    }

    /// Makes the stack of this name the recent one, and tells whether there is one.
    #[inline]
    fn select(&mut self, name: &Value) -> Result<bool, Limit> {
        if self.stacks.get(self.recent).is_some_and(|(recent, _)| recent.is_plainly(name)) {
            return Ok(true);
        }
        Ok(self.places.get(&Name::new(name)?).inspect(|&&place| self.recent = place).is_some())
    }

    fn create(&mut self, name: Name) {
        self.recent = self.stacks.len();
        Rc::make_mut(&mut self.places).insert(name.clone(), self.recent);
        self.stacks.push((name, Rc::new(Stack { items: Vec::new(), weight: Weight::new(Stack::OVERHEAD) })));
    }
}

impl Stack {
    /// About what an empty stack takes, with its name and its place in the index.
    const OVERHEAD: usize = 160;

    pub fn count(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn push(&mut self, value: Value) -> Result<(), Limit> {
        if self.items.len() >= MAX_STACK_LENGTH {
            return Err(Limit::StackLength);
        }
        if self.items.len() == self.items.capacity() {
            self.items.reserve(1);
            self.weight.set(Self::OVERHEAD + self.items.capacity() * size_of::<Value>());
        }
        self.items.push(value);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Value> {
        self.items.pop()
    }
}
