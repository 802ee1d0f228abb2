//! The named stacks of the Stack object.

use std::rc::Rc;

use foldhash::HashMap;

use crate::limits::{Limit, MAX_STACK_LENGTH, MemoryCharge};
use crate::value::{ExactKey, Value};

/// Nearly every program has no more stacks than this, and a search of them costs less than a hash.
const FEW_STACKS: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Stacks {
    stacks: Vec<(ExactKey, Rc<Stack>)>,
    places: Rc<HashMap<ExactKey, usize>>,
}

#[derive(Debug, Clone)]
pub struct Stack {
    items: Vec<Value>,
    weight: MemoryCharge,
}

impl Stacks {
    #[inline]
    pub fn find(&mut self, name: &Value) -> Result<Option<&mut Stack>, Limit> {
        Ok(self.place_of(name)?.map(|place| Rc::make_mut(&mut self.stacks[place].1)))
    }

    #[inline]
    pub fn find_or_create(&mut self, name: &Value) -> Result<&mut Stack, Limit> {
        let place = match self.place_of(name)? {
            Some(place) => place,
            None => self.create(ExactKey::new(name)?),
        };
        Ok(Rc::make_mut(&mut self.stacks[place].1))
    }

    /// [`Self::find`] for one of the first few stacks, if nothing shares it.
    #[inline(always)]
    pub fn find_at_a_glance(&mut self, name: &Value) -> Option<&mut Stack> {
        let place = self.place_among_first(name)?;
        Rc::get_mut(&mut self.stacks.get_mut(place)?.1)
    }

    #[inline(always)]
    fn place_among_first(&self, name: &Value) -> Option<usize> {
        self.stacks[..self.stacks.len().min(FEW_STACKS)].iter().position(|(own, _)| own.is_plainly(name))
    }

    #[inline]
    fn place_of(&self, name: &Value) -> Result<Option<usize>, Limit> {
        match self.place_among_first(name) {
            None => Ok(self.places.get(&ExactKey::new(name)?).copied()),
            found => Ok(found),
        }
    }

    fn create(&mut self, name: ExactKey) -> usize {
        let place = self.stacks.len();
        Rc::make_mut(&mut self.places).insert(name.clone(), place);
        self.stacks.push((name, Rc::new(Stack { items: Vec::new(), weight: MemoryCharge::new(Stack::OVERHEAD) })));
        place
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

    /// Pushes `value` if that needs no new memory.
    #[inline(always)]
    pub fn push_with_room(&mut self, value: Value) -> Option<()> {
        (self.items.len() < self.items.capacity().min(MAX_STACK_LENGTH)).then(|| self.items.push(value))
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Value> {
        self.items.pop()
    }
}
