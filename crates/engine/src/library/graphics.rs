//! What the objects that draw have in common: colors, shape names and pictures, with their hints.

use std::rc::Rc;
use std::task::{Poll, ready};

use paint::{Picture, PictureError};
use syntax::message;

use super::{Argument, CallSite, Context, Fault, IntoResult, ValueType};
use crate::host::{Answer, Request, file_name};
use crate::value::Value;
use crate::world::color::Color;
use crate::world::graphics::{Graphics, GraphicsError, MAX_IMAGE_PIXELS, Shape, ShapeId, ShapeKind, ShapeName};

/// The result of a member that may have to wait for a picture to arrive.
pub type PictureResult<T> = Poll<Result<T, GraphicsError>>;

/// A parameter that is meant to name a shape or a control.
#[derive(Clone, Copy)]
pub struct NamedShape<'v> {
    pub value: &'v Value,
    name: Option<ShapeName>,
}

/// The graphics window, opened if this is its first use.
pub fn opened<'a>(cx: &'a mut Context) -> &'a mut Graphics {
    cx.world.graphics.window.open();
    &mut cx.world.graphics
}

/// The graphics window, for a call that changes what it shows.
pub fn changing<'a>(cx: &'a mut Context) -> &'a mut Graphics {
    cx.changed_window();
    opened(cx)
}

/// The shape or control with this name. A missing one may get a hint.
pub fn find_shape(cx: &mut Context, shape: NamedShape) -> Option<ShapeId> {
    let id = look_up(cx, shape);
    if id.is_none() {
        hint_at_missing_shape(cx, shape);
    }
    id
}

/// The same without a hint.
pub fn look_up(cx: &Context, shape: NamedShape) -> Option<ShapeId> {
    shape.name.and_then(|name| cx.world.graphics.scene.find(name))
}

/// Games often go on moving what has not come yet or has gone, and run through tables that have gaps.
#[cold]
fn hint_at_missing_shape(cx: &mut Context, shape: NamedShape) {
    let (graphics, name) = (&cx.world.graphics, shape.value);
    // A picture that could not be loaded has had its own hint.
    let lacks_picture = |name: ShapeName| name.kind == ShapeKind::Image && graphics.images.has_left_shape_unmade;
    let is_window_bare = graphics.scene.is_empty() && !graphics.images.has_left_shape_unmade;
    let is_lost = cx.runs_once() || (is_window_bare && !cx.is_from_table());
    let is_early = cx.runs_once() || (is_window_bare && cx.world.hints.intent.too_early.contains(&cx.span));
    if shape.name.is_some_and(lacks_picture) {
        return;
    }
    match (was_issued(cx, shape), name.is_empty(), name.as_array().is_some()) {
        (true, ..) if is_lost => cx.hint(|| message!("hint-shape-gone", name)),
        (_, true, _) if is_early => cx.hint(|| message!("hint-empty-shape-name")),
        (.., true) if !cx.is_from_table() => cx.hint(|| message!("hint-array-as-shape", name)),
        (false, false, false) => cx.hint(|| message!("hint-no-shape", name)),
        _ => {}
    }
}

/// Programs often make sure that a shape is gone without knowing whether it is there.
fn is_merely_absent(cx: &Context, shape: NamedShape) -> bool {
    shape.value.is_empty() || was_issued(cx, shape)
}

/// Works on the shape or control with this name, if there is one.
pub fn change<T>(cx: &mut Context, shape: NamedShape, work: impl FnOnce(&mut Shape) -> T) -> Option<T> {
    cx.changed_window();
    let id = find_shape(cx, shape)?;
    cx.world.graphics.scene.get_mut(id).map(work)
}

pub fn set_hidden(cx: &mut Context, shape: NamedShape, hidden: bool) {
    cx.changed_window();
    match look_up(cx, shape) {
        Some(id) => cx.world.graphics.set_hidden(id, hidden),
        None if hidden && is_merely_absent(cx, shape) => {}
        None => hint_at_missing_shape(cx, shape),
    }
}

pub fn remove(cx: &mut Context, shape: NamedShape) {
    cx.changed_window();
    match look_up(cx, shape) {
        Some(id) => cx.world.graphics.scene.remove(id),
        None if is_merely_absent(cx, shape) => {}
        None if shape.value.as_array().is_some() => hint_at_missing_shape(cx, shape),
        None => cx.hint(|| message!("hint-no-shape-to-remove", name = shape.value)),
    }
}

/// The picture with this name, path or web address. A missing one gets a hint.
pub fn find_picture(cx: &mut Context, name: &Value) -> PictureResult<Option<Rc<Picture>>> {
    let images = &cx.world.graphics.images;
    let (Ok(units), false) = (name.units(), name.is_empty()) else {
        return Poll::Ready(Ok(None));
    };
    if let Some(picture) = images.named(&units) {
        return Poll::Ready(Ok(picture));
    }
    let address = String::from_utf16_lossy(&units);
    if let Some(picture) = images.recall(&address) {
        return Poll::Ready(Ok(picture));
    }

    let is_on_the_web = address.contains("://") && !address.starts_with("file:");
    // The end of a long path is the part that tells pictures apart.
    let name = &Value::from(file_name(&address));
    let picture = match ready!(cx.ask_patiently(&Request::Picture(&address))) {
        Answer::Bytes(bytes) => decode(cx, name, &bytes)?,
        Answer::Missing if !is_on_the_web => {
            if !std::mem::replace(&mut cx.world.hints.has_missed_picture, true) {
                cx.hint(|| message!("hint-no-picture", name));
            }
            // It is not remembered, since the program may yet make the file.
            return Poll::Ready(Ok(None));
        }
        _ => None,
    };
    let picture = picture.map(|picture| Rc::new(picture.charged_to(&cx.world.memory)));
    let picture = picture.or_else(|| is_on_the_web.then(|| cx.world.graphics.images.placeholder()));
    cx.world.graphics.images.remember(&address, picture.clone());
    Poll::Ready(Ok(picture))
}

fn decode(cx: &mut Context, name: &Value, bytes: &[u8]) -> Result<Option<Picture>, GraphicsError> {
    match Picture::decode(bytes, MAX_IMAGE_PIXELS) {
        Ok(picture) => Ok(Some(picture)),
        Err(PictureError::TooLarge { width, height }) => Err(GraphicsError::ImageTooLarge { width, height }),
        Err(PictureError::Unreadable) => {
            cx.hint(|| message!("hint-unreadable-picture", name));
            Ok(None)
        }
    }
}

fn was_issued(cx: &Context, shape: NamedShape) -> bool {
    shape.name.is_some_and(|name| cx.world.graphics.scene.has_issued(name))
}

impl<'v> Argument<'v> for NamedShape<'v> {
    const TYPE: ValueType = ValueType::Shape;

    #[inline(always)]
    fn convert(value: &'v Value, _: &mut Context, site: &CallSite) -> Result<Self, Fault> {
        Ok(Self { value, name: site.shape.read(value, ShapeName::parse) })
    }
}

impl Argument<'_> for Color {
    const TYPE: ValueType = ValueType::Color;

    #[inline(always)]
    fn convert(value: &Value, cx: &mut Context, site: &CallSite) -> Result<Self, Fault> {
        Ok(site.color.read(value, Self::read).unwrap_or_else(|| {
            // A table of shapes has no pen color for those with no outline.
            if !value.is_empty() || (cx.runs_once() && !cx.is_from_table()) {
                cx.hint(|| message!("hint-needs-color", value));
            }
            Self::BLACK
        }))
    }
}

impl IntoResult for Color {
    #[inline]
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(self.into())
    }
}

impl IntoResult for ShapeName {
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(self.to_string().into())
    }
}
