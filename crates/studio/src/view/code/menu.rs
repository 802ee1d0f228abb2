//! The editor's right-click menu.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Role, Ui};
use syntax::message;

use crate::Studio;
use crate::command::StudioCommand;
use crate::view::controls::{menu_item, name, space_as_menu};
use crate::view::words::Wording;

/// Tells whether Paste was picked.
pub fn show(ui: &mut Ui, studio: &mut Studio) -> bool {
    use StudioCommand::*;
    space_as_menu(ui);
    [Cut, Copy].into_iter().for_each(|command| menu_item(ui, studio, command));
    let keys = ui.format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, Key::V));
    // A page gets the clipboard only when the user presses the keys.
    let paste =
        ui.add_enabled(!studio.is_in_browser(), Button::new(ui.word(message!("button-paste"))).shortcut_text(keys));
    name(&paste, Role::Button, message!("button-paste"));
    let wants_paste = paste.on_disabled_hover_text(ui.word(message!("paste-by-keys"))).clicked();
    menu_item(ui, studio, SelectAll);
    ui.separator();
    ui.add_enabled_ui(studio.is_at_own_name(), |ui| {
        [RenameSymbol, GoToDefinition].into_iter().for_each(|command| menu_item(ui, studio, command));
    });
    if studio.color_at_caret().is_some() {
        menu_item(ui, studio, ChooseColor);
    }
    menu_item(ui, studio, LookUp);
    ui.separator();
    [Undo, Redo, Format, Breakpoint].into_iter().for_each(|command| menu_item(ui, studio, command));
    wants_paste
}
