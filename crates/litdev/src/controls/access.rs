//! How members make controls and reach them by name.

use engine::value::Value;
use engine::world::World;
use engine::world::graphics::{Figure, GraphicsError, Shape, ShapeId, ShapeKind, ShapeName, TextBox, checked_size};
use paint::TextLayout;

use super::control::{Control, Look, Reaction, Widget};
use super::routing;
use super::widgets::{MenuBar, Toggle};
use crate::errors::{fail, known_shape, quoted};
use crate::library::Context;
use crate::library::graphics::{NamedShape, changing};

/// The most text that one control holds, in bytes.
pub const MAX_TEXT_BYTES: usize = 4 << 20;
/// The most items or rows that one control holds.
pub const MAX_ITEMS: usize = 100_000;

/// A new control's name, unless making it has failed.
pub type Added = Result<Option<ShapeName>, GraphicsError>;

/// Past one of the limits above.
#[derive(Debug)]
pub struct TooMuch;

pub fn within_limits<T>(cx: &mut Context, result: Result<T, TooMuch>) -> Option<T> {
    result.ok().or_else(|| fail(cx, "That is more than one control can hold."))
}

pub fn text_of(value: &Value) -> String {
    value.to_text().unwrap_or_default()
}

/// Adds a control in the window's present font and brush. `build` may change that look.
pub fn add<W: Widget>(
    cx: &mut Context,
    (width, height): (f64, f64),
    build: impl FnOnce(&mut Context, &mut Look) -> Option<W>,
) -> Added {
    let Ok(size) = checked_size(width, height) else {
        return Ok(fail(cx, "A width or a height can't be less than 0."));
    };
    let graphics = changing(cx);
    let (font, foreground) = (graphics.style.usable_font()?, graphics.style.brush);
    let mut look = Look { font, foreground, ..Look::of_system(size, graphics.fonts()) };
    let Some(widget) = build(cx, &mut look) else { return Ok(None) };
    let control = Control::new(look, widget);
    control.charge.attach(&cx.world.memory);
    let figure = Figure::custom(control);
    Ok(Some(cx.world.graphics.scene.add(ShapeKind::Control, figure)?.name))
}

/// A radio button has a group, and a check box has none.
pub fn add_toggle(cx: &mut Context, title: String, group: Option<String>) -> Added {
    add(cx, (0.0, 0.0), |cx, look| {
        within_limits(cx, if title.len() <= MAX_TEXT_BYTES { Ok(()) } else { Err(TooMuch) })?;
        let title = TextLayout::new(title, look.font, &look.fonts);
        title.charge_to(&cx.world.memory);
        Some(Toggle::new(title, group.map(Into::into)))
    })
}

pub fn find_menu(cx: &mut Context, shape: NamedShape) -> Option<ShapeId> {
    let id = Some(known_shape(cx, shape)?).filter(|&id| widget::<MenuBar>(cx.world, id).is_some());
    id.or_else(|| wrong_kind(cx, shape, "menu"))
}

pub fn control(world: &World, id: ShapeId) -> Option<&Control> {
    world.graphics.scene.get(id)?.figure.as_custom()
}

pub fn control_mut(world: &mut World, id: ShapeId) -> Option<&mut Control> {
    // Looking first keeps other shapes from being repainted.
    control(world, id)?;
    world.graphics.scene.get_mut(id)?.figure.as_custom_mut()
}

/// The control with this name, if it is of this kind. An unknown name is reported.
pub fn find<W: Widget>(cx: &mut Context, shape: NamedShape) -> Option<ShapeId> {
    known_shape(cx, shape).filter(|&id| widget::<W>(cx.world, id).is_some())
}

pub fn widget<W: Widget>(world: &World, id: ShapeId) -> Option<&W> {
    control(world, id)?.widget()
}

pub fn wrong_kind<T>(cx: &mut Context, shape: NamedShape, kind: &str) -> Option<T> {
    fail(cx, format_args!("{} is not a {kind}.", quoted(shape.value)))
}

pub fn read<'a, W: Widget>(cx: &'a mut Context, shape: NamedShape) -> Option<&'a W> {
    let id = known_shape(cx, shape)?;
    widget(cx.world, id)
}

pub fn change<W: Widget, T>(
    cx: &mut Context,
    shape: NamedShape,
    work: impl FnOnce(&mut W, &Look, &mut Reaction) -> T,
) -> Option<T> {
    let id = find::<W>(cx, shape)?;
    change_at(cx, id, work)
}

/// The events that `work` raises are handled before the member returns.
pub fn change_at<W: Widget, T>(
    cx: &mut Context,
    id: ShapeId,
    work: impl FnOnce(&mut W, &Look, &mut Reaction) -> T,
) -> Option<T> {
    cx.changed_window();
    let mut out = routing::reaction(cx.world, id);
    let (widget, look) = control_mut(cx.world, id)?.parts_mut()?;
    let result = work(widget, look, &mut out);
    routing::carry_out(cx.world, id, out).into_iter().for_each(|raised| cx.raise_now(raised));
    Some(result)
}

/// The standard text box with this name.
pub fn text_box<'a>(cx: &'a mut Context, shape: NamedShape) -> Option<&'a mut TextBox> {
    let id = known_shape(cx, shape)?;
    cx.changed_window();
    match cx.world.graphics.scene.get_mut(id)? {
        Shape { figure: Figure::TextBox(text_box), .. } => Some(text_box),
        _ => None,
    }
}

pub fn outcome(done: Option<()>) -> &'static str {
    if done.is_some() { "SUCCESS" } else { "FAILED" }
}
