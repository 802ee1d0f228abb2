//! What the objects that draw have in common: colors, shape names and pictures, with their hints.

use std::rc::Rc;
use std::task::{Poll, ready};

use paint::{Picture, PictureError};
use syntax::message;

use super::{Argument, Context, Fault, IntoResult, ValueType};
use crate::host::{Answer, Request, file_name};
use crate::value::Value;
use crate::world::color::Color;
use crate::world::graphics::{Graphics, GraphicsError, Images, MAX_IMAGE_PIXELS, Shape, ShapeId, ShapeKind, ShapeName};

/// The result of a member that may have to wait for a picture to arrive.
pub(super) type PictureResult<T> = Poll<Result<T, GraphicsError>>;

/// The graphics window, opened if this is its first use.
pub(super) fn opened<'a>(cx: &'a mut Context) -> &'a mut Graphics {
    cx.world.graphics.window.open();
    &mut cx.world.graphics
}

/// The graphics window, for a call that changes what it shows.
pub(super) fn changing<'a>(cx: &'a mut Context) -> &'a mut Graphics {
    cx.changed_window();
    opened(cx)
}

/// The shape or control with this name. A missing one gets a hint.
pub(super) fn find_shape(cx: &mut Context, name: &Value) -> Option<ShapeId> {
    let id = parse_name(name).and_then(|name| cx.world.graphics.scene.find(name));
    // A picture that could not be loaded has had its own hint.
    let may_lack_picture =
        |name: ShapeName| name.kind == ShapeKind::Image && cx.world.graphics.images.has_left_shape_unmade;
    if id.is_none() && !parse_name(name).is_some_and(may_lack_picture) {
        if was_issued(cx, name) {
            cx.hint(|| message!("hint-shape-gone", name));
        } else if name.is_empty() {
            cx.hint(|| message!("hint-empty-shape-name"));
        } else {
            cx.hint(|| message!("hint-no-shape", name));
        }
    }
    id
}

/// Works on the shape or control with this name, if there is one.
pub(super) fn change<T>(cx: &mut Context, name: &Value, work: impl FnOnce(&mut Shape) -> T) -> Option<T> {
    cx.changed_window();
    let id = find_shape(cx, name)?;
    cx.world.graphics.scene.get_mut(id).map(work)
}

pub(super) fn set_hidden(cx: &mut Context, name: &Value, hidden: bool) {
    cx.changed_window();
    if let Some(id) = find_shape(cx, name) {
        cx.world.graphics.set_hidden(id, hidden);
    }
}

pub(super) fn remove(cx: &mut Context, name: &Value) {
    cx.changed_window();
    match parse_name(name).and_then(|name| cx.world.graphics.scene.find(name)) {
        Some(id) => cx.world.graphics.scene.remove(id),
        // Programs often make sure that a shape is gone without knowing whether it is there.
        None if name.is_empty() || was_issued(cx, name) => {}
        None => cx.hint(|| message!("hint-no-shape-to-remove", name)),
    }
}

/// The picture with this name, path or web address. A missing one gets a hint.
pub(super) fn find_picture(cx: &mut Context, name: &Value) -> PictureResult<Option<Rc<Picture>>> {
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
            cx.hint(|| message!("hint-no-picture", name));
            // It is not remembered, since the program may yet make the file.
            return Poll::Ready(Ok(None));
        }
        _ => None,
    };
    let picture = picture.or_else(|| is_on_the_web.then(Images::placeholder));
    let picture = picture.map(|picture| Rc::new(picture.charged_to(&cx.world.memory)));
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

fn parse_name(name: &Value) -> Option<ShapeName> {
    ShapeName::parse(&name.units().ok()?)
}

fn was_issued(cx: &Context, name: &Value) -> bool {
    parse_name(name).is_some_and(|name| cx.world.graphics.scene.has_issued(name))
}

/// What is not a color counts as black, and gets a hint.
impl Argument<'_> for Color {
    const TYPE: ValueType = ValueType::Color;

    #[inline]
    fn convert(value: &Value, cx: &mut Context) -> Result<Self, Fault> {
        Ok(Self::read(&value.units()?).unwrap_or_else(|| {
            cx.hint(|| message!("hint-needs-color", value));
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

impl IntoResult for Option<ShapeName> {
    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        self.map_or(Ok(Value::EMPTY), |name| name.deliver(cx))
    }
}
