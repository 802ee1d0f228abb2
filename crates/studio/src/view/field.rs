//! A text field whose caret and clicks are right in any script.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{Response, TextBuffer, TextEdit, TextStyle, Ui};

use super::layout::{self, TextLayout};

/// A field of one line. `dress` may give it a width, a hint and so on.
pub fn field(ui: &mut Ui, text: &mut String, dress: impl FnOnce(TextEdit) -> TextEdit) -> Response {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        let mut line = lay_out(ui, text.as_str());
        if !layout::is_simple(text.as_str()) {
            // egui puts the last caret at the row's width.
            let end = line.caret_x(text.as_str().len());
            Arc::make_mut(&mut Arc::make_mut(&mut line.galley).rows[0].row).size.x = end;
        }
        line.galley
    };
    let mut shown = dress(TextEdit::singleline(text)).layouter(&mut layouter).show(ui);
    let response = shown.response.response;

    // egui looks for a click from left to right.
    let is_by_word = response.double_clicked() || response.triple_clicked();
    let (is_pressed, extends) = ui.input(|input| (input.pointer.any_pressed(), input.modifiers.shift));
    if let (Some(pointer), Some(mut range)) = (response.interact_pointer_pos(), shown.state.cursor.char_range())
        && (is_pressed || response.dragged())
        && !is_by_word
        && !layout::is_simple(text)
    {
        let offset = lay_out(ui, text).offset_at(pointer.x - shown.galley_pos.x);
        range.primary = CCursor::new(text[..offset].chars().count());
        let range = if is_pressed && !extends { CCursorRange::one(range.primary) } else { range };
        shown.state.cursor.set_char_range(Some(range));
        shown.state.store(ui, response.id);
        ui.request_repaint();
    }
    response
}

fn lay_out(ui: &Ui, text: &str) -> TextLayout {
    let (font, color) = (TextStyle::Body.resolve(ui.style()), ui.visuals().widgets.inactive.text_color());
    let job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    layout::lay_out(ui, LayoutJob { keep_trailing_whitespace: true, ..job })
}
