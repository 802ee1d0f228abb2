//! The tree behind a fast array, where each place holds a value and a row of more places.

use std::rc::Rc;

use engine::limits::{Limit, MAX_ARRAY_DEPTH, MAX_ARRAY_LENGTH, MAX_MEMORY, MemoryCharge, MemoryMeter};
use engine::value::Value;

use super::items::OVERHEAD;
use crate::arrays;

#[derive(Clone, Default)]
pub struct Node {
    pub value: Value,
    row: Option<Rc<Row>>,
}

#[derive(Clone)]
struct Row {
    nodes: Vec<Node>,
    charge: MemoryCharge,
}

impl Node {
    /// Arrays become rows at every level, without their keys.
    pub fn from_value(value: &Value, depth: u8, meter: &MemoryMeter) -> Result<Self, Limit> {
        let mut node = Self::default();
        match value.as_array() {
            Some(_) if depth >= MAX_ARRAY_DEPTH => return Err(Limit::ArrayDepth),
            Some(array) => {
                for (child, element) in node.grown(array.len(), meter)?.iter_mut().zip(arrays::values(value)) {
                    *child = Self::from_value(element, depth + 1, meter)?;
                }
            }
            None => {
                value.charge_to(meter);
                node.value = value.clone();
            }
        }
        Ok(node)
    }

    pub fn children(&self) -> &[Self] {
        self.row.as_ref().map_or(&[][..], |row| &row.nodes[..])
    }

    pub fn at(&self, indices: &[i32]) -> Option<&Self> {
        indices.iter().try_fold(self, |node, &index| node.children().get(place_at(index)?))
    }

    /// Lengthens each row on the way, up to an index below 1.
    pub fn set(&mut self, indices: &[i32], value: &Value, meter: &MemoryMeter) -> Result<(), Limit> {
        let Some((&index, deeper)) = indices.split_first() else {
            value.charge_to(meter);
            self.value = value.clone();
            return Ok(());
        };
        let Some(place) = place_at(index) else { return Ok(()) };
        self.grown(place + 1, meter)?[place].set(deeper, value, meter)
    }

    /// Its row, with at least this many places.
    fn grown(&mut self, length: usize, meter: &MemoryMeter) -> Result<&mut [Self], Limit> {
        let row =
            Rc::make_mut(self.row.get_or_insert_with(|| Rc::new(Row { nodes: Vec::new(), charge: meter.charge(0) })));
        if length > MAX_ARRAY_LENGTH {
            return Err(Limit::ArrayLength);
        }
        if length > row.nodes.len() {
            if meter.bytes() + (length - row.nodes.len()) * size_of::<Self>() > MAX_MEMORY {
                return Err(Limit::Memory);
            }
            row.nodes.resize_with(length, Self::default);
            row.charge.set(OVERHEAD + row.nodes.capacity() * size_of::<Self>());
        }
        Ok(&mut row.nodes[..])
    }

    /// Its children, for work that goes through them all.
    fn visit(&self) -> std::slice::Iter<'_, Self> {
        if let Some(row) = &self.row {
            row.charge.add_traffic(size_of_val(self.children()));
        }
        self.children().iter()
    }

    pub fn depth(&self) -> usize {
        self.visit().map(|child| child.depth() + 1).max().unwrap_or(0)
    }

    pub fn to_value(&self) -> Result<Value, Limit> {
        if self.children().is_empty() {
            return Ok(if self.value.is_empty() { Value::EMPTY } else { self.value.clone() });
        }
        arrays::numbered(self.visit().map(Self::to_value).collect::<Result<Vec<_>, _>>()?)
    }

    /// A place whose row is emptied by this stays until the next time.
    pub fn collapse(&mut self) {
        if let Some(row) = self.row.as_mut().map(Rc::make_mut) {
            row.charge.add_traffic(size_of_val(&row.nodes[..]));
            row.nodes.retain(|node| !node.value.is_empty() || !node.children().is_empty());
            row.nodes.iter_mut().for_each(Self::collapse);
        }
    }
}

fn place_at(index: i32) -> Option<usize> {
    usize::try_from(index).ok()?.checked_sub(1)
}
