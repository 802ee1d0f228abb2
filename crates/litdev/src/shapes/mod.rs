//! Shapes, brushes and effects.

mod blur;
mod brushes;
mod effect;
mod effects;
pub mod events;
mod fast_shapes;
mod looks;
mod overlap;
mod placing;
mod polygons;
mod records;
mod sprites;
mod table;
mod turtle;

use std::rc::Rc;
use std::task::{Poll, ready};

pub use brushes::{find_brush, named_brush, usable_brush};
use engine::library::graphics::{NamedShape, PictureResult, find_picture};
use engine::value::Value;
use engine::world::graphics::Shape;
use paint::Picture;

use crate::errors::known_shape;
use crate::library::{Context, Object};

pub fn objects() -> Vec<Object> {
    vec![effect::LDEffect::OBJECT, fast_shapes::LDFastShapes::OBJECT, table::LDShapes::OBJECT]
}

/// The picture with this name. A path or a web address uses up a number of the image list.
pub fn find_image(cx: &mut Context, name: &Value) -> PictureResult<Option<Rc<Picture>>> {
    let picture = ready!(find_picture(cx, name))?;
    if !name.is_empty() && !is_listed(cx, name) {
        cx.world.graphics.images.add(None, &cx.world.memory);
    }
    Poll::Ready(Ok(picture))
}

fn is_listed(cx: &Context, name: &Value) -> bool {
    name.units().is_ok_and(|units| cx.world.graphics.images.named(&units).is_some())
}

/// The shape with this name, for a call that changes it. An unknown one is reported.
fn changed<'a>(cx: &'a mut Context, shape: NamedShape) -> Option<&'a mut Shape> {
    cx.changed_window();
    let id = known_shape(cx, shape)?;
    cx.world.graphics.scene.get_mut(id)
}

/// The same for a call that only looks at it.
fn measured<'a>(cx: &'a mut Context, shape: NamedShape) -> Option<&'a Shape> {
    let id = known_shape(cx, shape)?;
    cx.world.graphics.scene.get(id)
}
