//! Objects that compute, and that keep texts and numbers.

mod angles;
mod array;
mod bases;
mod bits;
mod color_names;
mod colors;
mod date_time;
pub mod dates;
mod fast_array;
mod formula;
mod hash_table;
pub mod hsl;
mod items;
mod list;
mod list_store;
mod logic;
mod math;
mod names;
mod order;
mod patterns;
mod queue;
mod regex;
mod search;
mod sort;
mod statistics;
mod text;
mod tree;

use engine::value::Value;
use engine::world::World;
pub use order::text_order;

use crate::library::Object;

const FAILED: &str = "FAILED";

pub fn objects() -> Vec<Object> {
    vec![
        array::LDArray::OBJECT,
        bits::LDBits::OBJECT,
        color_names::added_to(colors::LDColours::OBJECT),
        date_time::LDDateTime::OBJECT,
        fast_array::LDFastArray::OBJECT,
        hash_table::LDHashTable::OBJECT,
        list::LDList::OBJECT,
        logic::LDLogic::OBJECT,
        math::LDMath::OBJECT,
        queue::LDQueue::OBJECT,
        regex::LDRegex::OBJECT,
        sort::LDSort::OBJECT,
        statistics::LDStatistics::OBJECT,
        text::LDText::OBJECT,
    ]
}

/// The places, from 1, and the items of the LDList with this name, or else the filled ones of the LDArray.
pub fn named_items(world: &World, name: &Value) -> Option<Vec<(usize, Value)>> {
    if let Some(list) = list_store::find(world, name) {
        return Some((1..).zip(list.iter().cloned()).collect());
    }
    let array = array::find(world, name)?;
    Some((1..).zip(array.iter().cloned()).filter(|(_, item)| !item.is_empty()).collect())
}
