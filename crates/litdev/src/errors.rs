//! LitDev's errors, which are written in the TextWindow and let the program go on.
//!
//! A program can read them, so they are in English in every language.

use std::fmt::Display;

use engine::library::graphics::{NamedShape, look_up};
use engine::library::{Context, text_window};
use engine::value::Value;
use engine::world::Event;
use engine::world::color::Color;
use engine::world::graphics::ShapeId;
use syntax::source::excerpt;

pub const ERROR: Event = Event::named("error");

/// Each has a switch of its own.
#[derive(Clone, Copy)]
pub enum ErrorKind {
    General,
    NoShape,
    NoFile,
}

#[derive(Clone, Default)]
pub struct Errors {
    pub last: String,
    /// By [`ErrorKind`].
    pub is_silenced: [bool; 3],
}

/// Reports an error of the running member. It gives `None`, so that `fail(cx, "...")?` leaves the member.
pub fn fail<T>(cx: &mut Context, wording: impl Display) -> Option<T> {
    report(cx, ErrorKind::General, wording);
    None
}

pub fn report(cx: &mut Context, kind: ErrorKind, wording: impl Display) {
    let member = cx.member.map(|member| format!("{}.{}", member.object, member.name));
    report_as(cx, &member.unwrap_or_default(), kind, wording);
}

/// Reports it under another name than the running member's.
pub fn report_as(cx: &mut Context, member: &str, kind: ErrorKind, wording: impl Display) {
    let message = format!("{member} : {wording}");
    if !cx.world.extension.get_mut::<Errors>().is_silenced[kind as usize] {
        text_window::write(cx, &format!("{message}\n"));
    }
    cx.raise_now(ERROR.with(move |world| world.extension.get_mut::<Errors>().last.clone_from(&message)));
}

/// The shape with this name. An unknown one is reported.
pub fn known_shape(cx: &mut Context, shape: NamedShape) -> Option<ShapeId> {
    let id = look_up(cx, shape);
    if id.is_none() {
        report(cx, ErrorKind::NoShape, format_args!("Shape not found : {}", quoted(shape.value)));
    }
    id
}

/// The color with this name or code. Anything else is reported.
pub fn known_color(cx: &mut Context, color: &Value) -> Option<Color> {
    let known = color.with_units(Color::read).ok().flatten();
    known.or_else(|| fail(cx, format_args!("\"{}\" is not a color.", quoted(color))))
}

/// A value as an error shows it, cut short if it is long.
pub fn quoted(value: &Value) -> String {
    excerpt(&value.to_text().unwrap_or_default()).to_string()
}
