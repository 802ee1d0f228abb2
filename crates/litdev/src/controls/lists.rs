//! How members fill list boxes, combo boxes and tree views, and reach their items.

use engine::value::Value;
use engine::world::graphics::ShapeId;

use super::access::{change_at, find, text_of, widget, within_limits};
use super::control::{Look, Reaction};
use super::items::{Item, Items};
use super::widgets::ItemList;
use crate::data::named_items;
use crate::library::Context;
use crate::library::graphics::NamedShape;

pub fn array_items(cx: &mut Context, array: &Value) -> Option<Items> {
    let items = Items::of_array(array, &cx.world.memory);
    within_limits(cx, items)
}

/// It also takes the name of an LDList or an LDArray.
pub fn list_items(cx: &mut Context, list: &Value) -> Option<Items> {
    let Some(named) = named_items(cx.world, list) else { return array_items(cx, list) };
    let items = named.iter().map(|(place, value)| Item::new(place.to_string(), text_of(value)));
    let items = Items::flat(items, &cx.world.memory);
    within_limits(cx, items)
}

pub fn tree_items(cx: &mut Context, tree: &Value) -> Option<Items> {
    let items = Items::of_tree(tree, &cx.world.memory);
    within_limits(cx, items)
}

pub fn find_list(cx: &mut Context, shape: NamedShape, is_tree: bool) -> Option<ShapeId> {
    find::<ItemList>(cx, shape).filter(|&id| widget::<ItemList>(cx.world, id).is_some_and(|own| own.is_tree == is_tree))
}

/// Works on the item with this key, and gives the control if there is one.
pub fn change_item(
    cx: &mut Context,
    shape: NamedShape,
    is_tree: bool,
    key: &str,
    work: impl FnOnce(&mut ItemList, usize, &Look, &mut Reaction),
) -> Option<ShapeId> {
    let id = find_list(cx, shape, is_tree)?;
    let place = widget::<ItemList>(cx.world, id)?.items().with_key(key)?;
    change_at(cx, id, |list, look, out| work(list, place, look, out)).map(|()| id)
}
