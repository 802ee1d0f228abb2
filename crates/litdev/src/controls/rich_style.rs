//! The six `RichTextBoxFont` properties, and the files of rich text boxes.

use std::rc::Rc;

use engine::host::{Answer, FileRequest, Request};
use engine::value::Value;
use engine::world::graphics::{MAX_FONT_SIZE, ShapeId};
use paint::{Font, Typeface};

use super::access::{self, MAX_TEXT_BYTES, TooMuch, text_of, within_limits};
use super::widgets::{RichText, TextStyle, rtf};
use crate::arrays::to_double;
use crate::errors::{ErrorKind, fail, known_color, quoted, report};
use crate::library::Context;
use crate::library::graphics::NamedShape;

/// They are not checked until they are used.
#[derive(Clone)]
pub struct FontSettings {
    pub family: Value,
    pub size: Value,
    pub bold: bool,
    pub italic: bool,
    pub foreground: Value,
    pub background: Value,
}

impl Default for FontSettings {
    fn default() -> Self {
        let (family, foreground, background) = ("Segoe UI".into(), "Black".into(), "White".into());
        Self { family, size: Value::int(12), bold: false, italic: false, foreground, background }
    }
}

pub fn settings<'a>(cx: &'a mut Context) -> &'a mut FontSettings {
    cx.world.extension.get_mut()
}

/// Lays the settings over `style`, as far as the first that is no good.
fn apply(cx: &mut Context, style: &mut TextStyle) -> Option<()> {
    let FontSettings { family, size, bold, italic, foreground, background } = settings(cx).clone();
    style.font = Font { bold, italic, ..style.font };
    let size = Some(to_double(&size)).filter(|&size| size > 0.0 && size <= MAX_FONT_SIZE);
    style.font.size =
        size.or_else(|| fail(cx, format_args!("A font size must be above 0, and at most {MAX_FONT_SIZE}.")))?;
    style.family = text_of(&family).into();
    style.font.typeface = Typeface::named(&style.family);
    style.foreground = known_color(cx, &foreground)?;
    style.highlight = Some(known_color(cx, &background)?);
    Some(())
}

fn base_style(cx: &Context, id: ShapeId) -> Option<TextStyle> {
    let control = access::control(cx.world, id)?;
    Some(control.widget::<RichText>()?.base_style(control.look()))
}

pub fn set_base(cx: &mut Context, id: ShapeId) -> Option<()> {
    let mut style = base_style(cx, id)?;
    apply(cx, &mut style);
    access::change_at(cx, id, |text: &mut RichText, _, _| text.family = style.family)?;
    access::control_mut(cx.world, id)?.restyle(|look| {
        (look.font, look.foreground) = (style.font, style.foreground);
        style.highlight.inspect(|&page| look.background = page.into());
    });
    Some(())
}

pub fn set_for_selection(cx: &mut Context, id: ShapeId) -> Option<()> {
    let mut style = base_style(cx, id)?;
    apply(cx, &mut style);
    access::change_at(cx, id, |text: &mut RichText, look, out| text.style_selection(style, look, out))
}

pub fn load(cx: &mut Context, shape: NamedShape, path: &Value, appends: bool) -> Option<()> {
    let Answer::Text(file) = cx.ask(&Request::File(FileRequest::Read(&text_of(path)))) else {
        report(cx, ErrorKind::NoFile, format_args!("File not found : {}", quoted(path)));
        return None;
    };
    let id = access::find::<RichText>(cx, shape)?;
    // Pictures make a file far longer than its text.
    within_limits(cx, if file.len() <= 8 * MAX_TEXT_BYTES { Ok(()) } else { Err(TooMuch) })?;
    let styled = rtf::read(&file, &base_style(cx, id)?);
    let pieces: Vec<(&str, Option<Rc<TextStyle>>)> = match &styled {
        Some(pieces) => pieces.iter().map(|(text, style)| (text.as_str(), Some(style.clone()))).collect(),
        None => vec![(file.strip_suffix('\n').map_or(&*file, |rest| rest.trim_end_matches('\r')), None)],
    };
    let added = access::change_at(cx, id, |text: &mut RichText, look, out| text.add(&pieces, appends, look, out))?;
    within_limits(cx, added)
}

pub fn save(cx: &mut Context, shape: NamedShape, path: &Value) -> Option<()> {
    let id = access::find::<RichText>(cx, shape)?;
    let control = access::control(cx.world, id)?;
    let file = control.widget::<RichText>()?.to_rtf(control.look());
    let answer = cx.ask(&Request::File(FileRequest::WriteBytes(&text_of(path), file.as_bytes())));
    (answer == Answer::Done).then_some(()).or_else(|| fail(cx, format_args!("I can't save {}.", quoted(path))))
}
