//! The named stacks of the Stack object.

use std::rc::Rc;

use foldhash::HashMap;

use crate::limits::{Limit, MAX_STACK_LENGTH, MemoryCharge, MemoryMeter};
use crate::value::{ExactKey, Value};

/// Nearly every program has no more stacks than this, and a search of them costs less than a hash.
const FEW_STACKS: usize = 8;

#[derive(Debug, Clone)]
pub struct Stacks {
    stacks: Vec<(ExactKey, Rc<Stack>)>,
    indices: Rc<HashMap<ExactKey, usize>>,
    meter: MemoryMeter,
}

#[derive(Debug, Clone)]
pub struct Stack {
    items: Vec<Value>,
    charge: MemoryCharge,
}

impl Stacks {
    pub fn new(meter: &MemoryMeter) -> Self {
        Self { stacks: Vec::new(), indices: Rc::default(), meter: meter.clone() }
    }

    #[inline]
    pub fn find(&mut self, name: &Value) -> Result<Option<&mut Stack>, Limit> {
        Ok(self.index_of(name)?.map(|index| Rc::make_mut(&mut self.stacks[index].1)))
    }

    #[inline]
    pub fn find_or_create(&mut self, name: &Value) -> Result<&mut Stack, Limit> {
        let index = match self.index_of(name)? {
            Some(index) => index,
            None => self.create(ExactKey::new(name)?),
        };
        Ok(Rc::make_mut(&mut self.stacks[index].1))
    }

    /// [`Self::find`] for one of the first few stacks, if nothing shares it.
    #[inline(always)]
    pub fn try_find_fast(&mut self, name: &Value) -> Option<&mut Stack> {
        let index = self.index_among_first(name)?;
        Rc::get_mut(&mut self.stacks.get_mut(index)?.1)
    }

    #[inline(always)]
    fn index_among_first(&self, name: &Value) -> Option<usize> {
        self.stacks[..self.stacks.len().min(FEW_STACKS)].iter().position(|(own, _)| own.is_plainly(name))
    }

    #[inline]
    fn index_of(&self, name: &Value) -> Result<Option<usize>, Limit> {
        match self.index_among_first(name) {
            None => Ok(self.indices.get(&ExactKey::new(name)?).copied()),
            found => Ok(found),
        }
    }

    fn create(&mut self, name: ExactKey) -> usize {
        name.charge_to(&self.meter);
        let index = self.stacks.len();
        Rc::make_mut(&mut self.indices).insert(name.clone(), index);
        self.stacks.push((name, Rc::new(Stack { items: Vec::new(), charge: self.meter.charge(Stack::OVERHEAD) })));
        index
    }
}

impl Stack {
    /// About what an empty stack takes, with its name and its entry in the index.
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
            self.charge.set(Self::OVERHEAD + self.items.capacity() * size_of::<Value>());
        }
        self.keep(value);
        Ok(())
    }

    /// Pushes `value` if that needs no new memory.
    #[inline(always)]
    pub fn push_with_room(&mut self, value: Value) -> Option<()> {
        (self.items.len() < self.items.capacity().min(MAX_STACK_LENGTH)).then(|| self.keep(value))
    }

    #[inline(always)]
    fn keep(&mut self, value: Value) {
        if value.owns_memory() {
            self.charge.meter().inspect(|meter| value.charge_to(meter));
        }
        self.items.push(value);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Value> {
        self.items.pop()
    }
}
