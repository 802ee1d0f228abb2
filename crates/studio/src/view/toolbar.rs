//! The row of buttons along the top.

use egui::{Align, Button, Color32, Key, Layout, Modifiers, RichText, ScrollArea, Ui, vec2};
use syntax::message;

use super::controls::{button, caption, custom_button, menu_item, space_as_menu};
use super::theme::{RUN_GREEN, bold};
use super::{code, stage};
use crate::command::StudioCommand;
use crate::disk::file_name;
use crate::teaching::TeacherCommand;
use crate::view::words::Wording;
use crate::{Focus, Studio};

/// With less room than this, Play it again shows only its sign.
const ROOM_FOR_WORDS: f32 = 130.0;
/// In a narrower window, Classic speed is in the menu.
const WIDTH_WITH_SPEED: f32 = 880.0;
const BIG_BUTTON_HEIGHT: f32 = 40.0;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    ui.horizontal(|ui| {
        let caption_of_run = RichText::new(caption(ui, StudioCommand::Run)).font(bold(20.0)).color(Color32::WHITE);
        let run = custom_button(
            ui,
            studio,
            StudioCommand::Run,
            Button::new(caption_of_run).fill(RUN_GREEN).min_size(vec2(130.0, BIG_BUTTON_HEIGHT)),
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
            Button::new(caption(ui, StudioCommand::Stop)).min_size(vec2(84.0, BIG_BUTTON_HEIGHT)),
        );
        if has_room_for_speed(ui) {
            classic_speed(ui, studio);
        }
        ui.add_space(14.0);
        for command in [StudioCommand::New, StudioCommand::Open, StudioCommand::Save, StudioCommand::Share] {
            button(ui, studio, command);
        }
        ui.menu_button(ui.word(message!("menu-more")), |ui| {
            let room = ui.content_rect().height() - 2.0 * BIG_BUTTON_HEIGHT;
            ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, |ui| menu(ui, studio))
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            custom_button(
                ui,
                studio,
                StudioCommand::Debug,
                Button::new(caption(ui, StudioCommand::Debug)).selected(studio.is_debugging),
            );
            if studio.can(StudioCommand::PlayAgain) {
                let caption = caption(ui, StudioCommand::PlayAgain);
                let sign = caption.split(' ').next().filter(|_| ui.available_width() < ROOM_FOR_WORDS);
                custom_button(ui, studio, StudioCommand::PlayAgain, Button::new(sign.unwrap_or(&caption)));
            }
        });
    });
}

fn has_room_for_speed(ui: &Ui) -> bool {
    ui.content_rect().width() >= WIDTH_WITH_SPEED
}

fn classic_speed(ui: &mut Ui, studio: &mut Studio) {
    let button = Button::new(caption(ui, StudioCommand::ClassicSpeed)).selected(studio.options.conditions.is_classic);
    custom_button(ui, studio, StudioCommand::ClassicSpeed, button)
        .on_hover_text(ui.word(message!("classic-speed-help")));
}

fn menu(ui: &mut Ui, studio: &mut Studio) {
    use StudioCommand::*;
    space_as_menu(ui);
    if !has_room_for_speed(ui) {
        classic_speed(ui, studio);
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
