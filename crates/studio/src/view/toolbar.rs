//! The row of buttons along the top.

use egui::{Align, Button, Color32, FontId, Key, Layout, Modifiers, RichText, ScrollArea, TextStyle, Ui, vec2};
use syntax::message;

use super::controls::{button, caption, custom_button, menu_item, space_as_menu};
use super::theme::{RUN_GREEN, bold};
use super::{code, languages, stage};
use crate::command::StudioCommand;
use crate::disk::file_name;
use crate::teaching::TeacherCommand;
use crate::view::words::Wording;
use crate::{Focus, Studio};

const BIG_BUTTON_HEIGHT: f32 = 40.0;
const RUN_WIDTH: f32 = 130.0;
const STOP_WIDTH: f32 = 84.0;
const RUN_FONT_SIZE: f32 = 20.0;
const GAP_AFTER_RUNNING: f32 = 14.0;
const FILE_COMMANDS: [StudioCommand; 4] =
    [StudioCommand::New, StudioCommand::Open, StudioCommand::Save, StudioCommand::Share];

/// What the row has room for, in this window and language. The rest is in the menu.
#[derive(Clone, Copy)]
struct Room {
    file_commands: usize,
    has_speed: bool,
    has_language: bool,
}

impl Room {
    fn in_row(ui: &Ui) -> Self {
        let width = |caption: String| button_width(ui, &caption);
        let mut left = ui.available_width()
            - width_in(ui, &caption(ui, StudioCommand::Run), bold(RUN_FONT_SIZE), RUN_WIDTH)
            - width_in(ui, &caption(ui, StudioCommand::Stop), TextStyle::Button.resolve(ui.style()), STOP_WIDTH)
            - GAP_AFTER_RUNNING
            - width(ui.word(message!("menu-more")))
            - width(sign(&caption(ui, StudioCommand::PlayAgain)).to_owned())
            - width(caption(ui, StudioCommand::Debug));
        let mut fits = |text| {
            left -= width(text);
            left >= 0.0
        };
        Self {
            file_commands: FILE_COMMANDS.iter().filter(|&&command| fits(caption(ui, command))).count(),
            has_speed: fits(caption(ui, StudioCommand::ClassicSpeed)),
            has_language: fits(ui.catalogue().name()),
        }
    }
}

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    ui.horizontal(|ui| {
        let room = Room::in_row(ui);
        let caption_of_run =
            RichText::new(caption(ui, StudioCommand::Run)).font(bold(RUN_FONT_SIZE)).color(Color32::WHITE);
        let run = custom_button(
            ui,
            studio,
            StudioCommand::Run,
            Button::new(caption_of_run).fill(RUN_GREEN).min_size(vec2(RUN_WIDTH, BIG_BUTTON_HEIGHT)),
        );
        if studio.dialog.is_none() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F6)) {
            match ui.memory(|memory| memory.focused()) {
                Some(id) if id == code::id() && studio.staged().is_some() => studio.focus = Some(Focus::Program),
                Some(id) if id == code::id() || id == stage::id() => run.request_focus(),
                _ => studio.focus_editor(),
            }
        }
        custom_button(
            ui,
            studio,
            StudioCommand::Stop,
            Button::new(caption(ui, StudioCommand::Stop)).min_size(vec2(STOP_WIDTH, BIG_BUTTON_HEIGHT)),
        );
        if room.has_speed {
            classic_speed(ui, studio);
        }
        ui.add_space(GAP_AFTER_RUNNING);
        for &command in &FILE_COMMANDS[..room.file_commands] {
            button(ui, studio, command);
        }
        ui.menu_button(ui.word(message!("menu-more")), |ui| {
            let height = ui.content_rect().height() - 2.0 * BIG_BUTTON_HEIGHT;
            ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| menu(ui, studio, room))
        });
        if room.has_language {
            languages::menu(ui, studio, ui.catalogue().name());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            custom_button(
                ui,
                studio,
                StudioCommand::Debug,
                Button::new(caption(ui, StudioCommand::Debug)).selected(studio.is_debugging),
            );
            if studio.can(StudioCommand::PlayAgain) {
                let caption = caption(ui, StudioCommand::PlayAgain);
                let shown = if button_width(ui, &caption) <= ui.available_width() { &caption } else { sign(&caption) };
                custom_button(ui, studio, StudioCommand::PlayAgain, Button::new(shown));
            }
        });
    });
}

fn sign(caption: &str) -> &str {
    caption.split(' ').next().unwrap_or(caption)
}

/// With the gap beside it.
fn button_width(ui: &Ui, caption: &str) -> f32 {
    width_in(ui, caption, TextStyle::Button.resolve(ui.style()), 0.0)
}

fn width_in(ui: &Ui, caption: &str, font: FontId, least: f32) -> f32 {
    let text = ui.painter().layout_no_wrap(caption.to_owned(), font, Color32::PLACEHOLDER).size().x;
    least.max(text + 2.0 * ui.spacing().button_padding.x) + ui.spacing().item_spacing.x
}

fn classic_speed(ui: &mut Ui, studio: &mut Studio) {
    let button = Button::new(caption(ui, StudioCommand::ClassicSpeed)).selected(studio.options.conditions.is_classic);
    custom_button(ui, studio, StudioCommand::ClassicSpeed, button)
        .on_hover_text(ui.word(message!("classic-speed-help")));
}

fn menu(ui: &mut Ui, studio: &mut Studio, room: Room) {
    use StudioCommand::*;
    space_as_menu(ui);
    FILE_COMMANDS[room.file_commands..].iter().for_each(|&command| menu_item(ui, studio, command));
    if !room.has_speed {
        classic_speed(ui, studio);
    }
    if !room.has_language {
        languages::menu(ui, studio, ui.word(message!("menu-language")));
    }
    let recent = studio.settings.recent_files.clone();
    if !studio.is_in_browser() {
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button(ui.word(message!("menu-recent")), |ui| {
                for path in &recent {
                    if ui.button(file_name(path)).on_hover_text(path.to_string_lossy()).clicked() {
                        studio.open(path);
                    }
                }
            });
        });
    }
    let saving: &[_] = if studio.is_in_browser() { &[Rename, SaveAs, Download] } else { &[SaveAs, PackWork] };
    let naming: &[_] = if studio.settings.pupil_name.is_empty() { &[] } else { &[ChangePupilName] };
    let groups: [&[StudioCommand]; 4] = [
        &[saving, &[AddAsset, HandIn], naming].concat(),
        &[Teach(TeacherCommand::MakeCheck), Teach(TeacherCommand::MarkClass)],
        &[Undo, Redo, Find, RenameSymbol, Format, Breakpoint],
        &[Bigger, Smaller, Dark(!ui.visuals().dark_mode), Shortcuts],
    ];
    for (place, group) in groups.into_iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        group.iter().for_each(|&command| menu_item(ui, studio, command));
    }
}
