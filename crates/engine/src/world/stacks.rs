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

    #[inline(always)]
    pub fn find(&mut self, name: &Value) -> Result<Option<&mut Stack>, Limit> {
        Ok(self.index_of(name)?.map(|index| Rc::make_mut(&mut self.stacks[index].1)))
    }

    #[inline(always)]
    pub fn find_or_create(&mut self, name: &Value) -> Result<&mut Stack, Limit> {
        let index = match self.index_of(name)? {
            Some(index) => index,
            None => self.create(ExactKey::new(name)?),
        };
        Ok(Rc::make_mut(&mut self.stacks[index].1))
    }

    #[inline(always)]
    fn index_of(&self, name: &Value) -> Result<Option<usize>, Limit> {
        let among_first = self.stacks.iter().take(FEW_STACKS).position(|(own, _)| own.is_plainly(name));
        if among_first.is_some() { Ok(among_first) } else { self.look_up(name) }
    }

    #[inline(never)]
    fn look_up(&self, name: &Value) -> Result<Option<usize>, Limit> {
        Ok(self.indices.get(&ExactKey::new(name)?).copied())
    }

    #[cold]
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

    #[inline(always)]
    pub fn push(&mut self, value: Value) -> Result<(), Limit> {
        if self.items.len() >= MAX_STACK_LENGTH {
            return Err(Limit::StackLength);
        }
        if self.items.len() == self.items.capacity() {
            self.items.reserve(1);
            self.charge.set(Self::OVERHEAD + self.items.capacity() * size_of::<Value>());
        }
        value.charge_with(&self.charge);
        self.items.push(value);
        Ok(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Value> {
        self.items.pop()
    }
}
