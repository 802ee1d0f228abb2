//! The menu of languages. Each stands under its own name, so that a child who can read no other finds it.

use egui::{Button, Id, Ui};
use syntax::message;

use super::controls::space_as_menu;
use super::words::Wording;
use crate::Studio;
use crate::chooser::Purpose;

pub fn menu(ui: &mut Ui, studio: &mut Studio, title: String) {
    // Listing them reads their files, so that is done once each time that the menu opens.
    let key = Id::unique("language names");
    let shown = ui.menu_button(title, |ui| {
        space_as_menu(ui);
        let names = ui.data_mut(|data| {
            data.get_temp_mut_or_insert_with(key, || session::language::names(&*studio.files)).clone()
        });
        let follows_computer = studio.language.choice.is_none();
        for (code, name) in names {
            if ui.add(Button::selectable(!follows_computer && code == studio.catalogue().code(), name)).clicked() {
                studio.choose_language(Some(&code));
            }
        }
        ui.separator();
        if ui.add(Button::selectable(follows_computer, ui.word(message!("language-automatic")))).clicked() {
            studio.choose_language(None);
        }
        if ui.button(ui.word(message!("language-add"))).clicked() {
            studio.choose(Purpose::Language);
        }
    });
    if shown.inner.is_none() {
        ui.data_mut(|data| data.remove::<Vec<(String, String)>>(key));
    }
    shown.response.on_hover_text(ui.word(message!("menu-language")));
}
