//! Keeps LDList's lists, and makes new ones from them.

use std::collections::HashSet;
use std::rc::Rc;

use engine::limits::Limit;
use engine::value::{ExactKey, Number, Value};
use engine::world::World;
use foldhash::fast::FixedState;

use super::items::{Items, place_of};
use super::names::Named;
use crate::errors::fail;
use crate::library::Context;

#[derive(Clone, Default)]
struct Lists {
    named: Named<Items>,
    last_number: u64,
}

pub fn find(world: &World, name: &Value) -> Option<Rc<Items>> {
    world.extension.get::<Lists>()?.named.get(name).cloned()
}

pub fn find_or_create<'a>(cx: &'a mut Context, name: &Value) -> Result<&'a mut Items, Limit> {
    let meter = &cx.world.memory;
    cx.world.extension.get_mut::<Lists>().named.get_or_insert(name, meter, || Items::new([], meter))
}

/// The place in a list that exists, or up to `spare` past its end. A bad index is reported.
pub fn known_place(cx: &mut Context, name: &Value, index: Number, spare: usize) -> Option<usize> {
    let length = find(cx.world, name)?.count();
    let place = place_of(index).filter(|place| *place < length + spare);
    place.or_else(|| fail(cx, format_args!("There is no place {index} in a list of {length}.")))
}

/// Gives the length.
pub fn replace(cx: &mut Context, name: &Value, values: impl IntoIterator<Item = Value>) -> Result<usize, Limit> {
    let items = Items::new(values, &cx.world.memory);
    let length = items.count();
    cx.world.extension.get_mut::<Lists>().named.insert(name, &cx.world.memory, items)?;
    Ok(length)
}

pub fn next_name(cx: &mut Context) -> Value {
    let lists = cx.world.extension.get_mut::<Lists>();
    lists.last_number += 1;
    format!("List{}", lists.last_number).into()
}

/// Gives the new list's name.
pub fn create(cx: &mut Context, values: impl IntoIterator<Item = Value>) -> Result<Value, Limit> {
    let name = next_name(cx);
    replace(cx, &name, values)?;
    Ok(name)
}

/// Values that are told apart by their text.
#[derive(Default)]
struct TextSet(HashSet<ExactKey, FixedState>);

/// The first appearance of each.
pub fn distinct<'a>(values: impl Iterator<Item = &'a Value>) -> Result<Vec<Value>, Limit> {
    let (mut seen, mut kept) = (TextSet::default(), Vec::new());
    for value in values {
        if seen.0.insert(ExactKey::new(value)?) {
            kept.push(value.clone());
        }
    }
    Ok(kept)
}

/// A new list of the first's distinct items that are in the second, or else of those that are not.
pub fn sift(cx: &mut Context, first: &Value, second: &Value, keeps_shared: bool) -> Result<Value, Limit> {
    let Some((first, second)) = find(cx.world, first).zip(find(cx.world, second)) else { return Ok(Value::EMPTY) };
    let others = TextSet(second.iter().map(ExactKey::new).collect::<Result<_, _>>()?);
    let is_kept = |item: &Value| ExactKey::new(item).is_ok_and(|key| others.0.contains(&key) == keeps_shared);
    create(cx, distinct(first.iter())?.into_iter().filter(is_kept))
}
