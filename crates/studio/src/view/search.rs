//! The find and replace bar.

use egui::{Key, Response, Ui};
use syntax::{Message, message};

use crate::view::field::field;
use crate::view::words::Wording;
use crate::{Focus, Studio};

const FIELD_WIDTH: f32 = 170.0;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    let Some(search) = &mut studio.search else {
        return;
    };
    let buffer = &mut studio.documents[studio.current].buffer;
    let is_pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
    let mut closes = false;
    ui.horizontal_wrapped(|ui| {
        let field = text_field(ui, &mut search.wanted, message!("search-wanted"));
        let is_entered = field.lost_focus() && is_pressed(ui, Key::Enter);
        if is_entered || studio.focus.take_if(|focus| *focus == Focus::Search).is_some() {
            field.request_focus();
        }
        if field.changed() {
            search.find_from(buffer, buffer.selection().start);
        }
        let is_backward = ui.input(|input| input.modifiers.shift);
        if ui.button(ui.word(message!("search-next"))).clicked() || (is_entered && !is_backward) {
            search.find_next(buffer);
        }
        if ui.button(ui.word(message!("search-previous"))).clicked() || (is_entered && is_backward) {
            search.find_previous(buffer);
        }
        closes = ui.button(ui.word(message!("search-done"))).clicked()
            || (field.lost_focus() && is_pressed(ui, Key::Escape));
        if !search.wanted.is_empty() {
            ui.weak(ui.word(message!("search-count", count = search.matches(buffer.text()).len())));
        }
    });
    ui.horizontal_wrapped(|ui| {
        closes |= text_field(ui, &mut search.replacement, message!("search-replacement")).lost_focus()
            && is_pressed(ui, Key::Escape);
        if ui.button(ui.word(message!("search-replace"))).clicked() {
            search.replace(buffer);
        }
        if ui.button(ui.word(message!("search-replace-all"))).clicked() {
            search.replace_all(buffer);
        }
    });
    if closes {
        studio.search = None;
        studio.focus_editor();
    }
}

fn text_field(ui: &mut Ui, text: &mut String, name: Message) -> Response {
    let name = ui.word(name);
    let response = field(ui, text, |edit| edit.hint_text(&name).desired_width(FIELD_WIDTH).margin(5));
    ui.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}
