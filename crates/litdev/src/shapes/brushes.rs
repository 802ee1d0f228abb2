//! The gradients and picture brushes that a program has made.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::value::Value;
use engine::world::World;
use engine::world::graphics::Brush;
use paint::Picture;

#[derive(Clone, Default)]
pub struct Brushes {
    by_name: Rc<BTreeMap<String, Brush>>,
}

/// The brush with this name. One that paints nothing is [`Brush::CLEAR`].
pub fn named_brush(world: &World, name: &Value) -> Option<Brush> {
    world.extension.get::<Brushes>()?.by_name.get(&name.to_text().ok()?).cloned()
}

/// The same as a picture of the unit square, or none if it paints nothing.
pub fn find_brush(world: &World, name: &Value) -> Option<Option<Rc<Picture>>> {
    Some(match named_brush(world, name)? {
        Brush::Pattern(pattern) => Some(pattern.to_picture()),
        Brush::Solid(_) => None,
    })
}
