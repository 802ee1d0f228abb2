//! The tabs of the open programs, and the list of subs beside them.

use egui::style::ScrollAnimation;
use egui::{Button, Id, RichText, Role, ScrollArea, Sides, Ui};
use ide::DefinitionKind;
use syntax::message;

use super::controls::{name, space_as_menu};
use crate::Studio;
use crate::command::StudioCommand;
use crate::view::words::Wording;

/// As a share of the window's height.
const LONGEST_LIST: f32 = 0.7;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    let (chosen, jump) = Sides::new().shrink_left().show(ui, |ui| strip(ui, studio), |ui| subs(ui, studio));
    if let Some(offset) = jump {
        studio.edit(|buffer| buffer.go_to_line(buffer.line_of(offset)));
    }
    if let Some((place, closes)) = chosen {
        studio.switch_to(place);
        if closes {
            studio.perform(StudioCommand::Close);
        }
    }
}

/// Gives the tab that was clicked, and whether that was on its cross.
fn strip(ui: &mut Ui, studio: &Studio) -> Option<(usize, bool)> {
    let mut chosen = None;
    let in_view = Some((studio.document().id, studio.documents.len(), ui.available_width()));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("tabs"), None), in_view)) != in_view;
    // A plain wheel scrolls it too.
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (place, document) in studio.documents.iter().enumerate() {
                let mark = if document.is_unsaved() && document.lesson().is_none() { " ●" } else { "" };
                let tab = ui.add(Button::selectable(place == studio.current, format!("{}{mark}", document.name)));
                let place_kept = document.path().map(|path| path.display().to_string());
                let tab = if studio.is_in_browser() {
                    tab
                } else {
                    tab.on_hover_text(place_kept.unwrap_or(ui.word(message!("tab-without-file"))))
                };
                let close = ui.add(Button::new("×").frame_when_inactive(false));
                name(&close, Role::Button, message!("close-tab", name = &document.name));
                if (has_moved && place == studio.current) || tab.gained_focus() || close.gained_focus() {
                    ui.scroll_to_rect_animation(tab.rect.union(close.rect), None, ScrollAnimation::none());
                    ui.request_repaint();
                }
                if tab.clicked() || close.clicked() {
                    chosen = Some((place, close.clicked()));
                }
            }
        });
    });
    chosen
}

/// Gives the offset to go to.
fn subs(ui: &mut Ui, studio: &Studio) -> Option<usize> {
    let subs = studio.document().outline().iter().filter(|definition| definition.kind == DefinitionKind::Sub);
    subs.clone().next()?;
    let mut chosen = None;
    let menu = ui.menu_button(format!("{} ▾", ui.word(message!("menu-subs"))), |ui| {
        space_as_menu(ui);
        let room = ui.content_rect().height() * LONGEST_LIST;
        ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, |ui| {
            let top = RichText::new(ui.word(message!("menu-main-program")));
            let names = subs.map(|sub| (RichText::new(&sub.name).monospace(), sub.span.range().start));
            for (name, offset) in [(top, 0)].into_iter().chain(names) {
                let row = ui.button(name);
                if row.gained_focus() {
                    row.scroll_to_me(None);
                }
                chosen = row.clicked().then_some(offset).or(chosen);
            }
        });
    });
    name(&menu.response, Role::Button, message!("menu-subs"));
    chosen
}
