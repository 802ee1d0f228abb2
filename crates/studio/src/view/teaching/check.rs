//! The check's pane, where the teacher ticks, edits and gives marks.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Button, DragValue, Id, Label, Layout, Response, RichText, Role, ScrollArea, Sides, Ui, vec2};
use session::replay::{Expectation, MOST_MARKS, ScriptCommand};
use syntax::message;

use super::{Pictures, buttons, steps};
use crate::Studio;
use crate::command::StudioCommand;
use crate::dialog::Dialog;
use crate::teaching::{CheckDraft, TeacherCommand, text_of};
use crate::view::controls::{caption, custom_button, name};
use crate::view::field::field;
use crate::view::footer::footer;
use crate::view::scrolling;
use crate::view::theme::palette;
use crate::view::words::Wording;

/// Of one case. A recording may have a million.
const MOST_STEPS_SHOWN: usize = 200;
/// As a share of the pane.
const TALLEST_WARNINGS: f32 = 0.3;
const ROOM_BESIDE_NAME: f32 = 135.0;

#[derive(Default)]
pub struct CheckPane {
    pictures: Pictures,
    /// The field that has the keyboard, and its text, which may not make sense yet.
    typing: Option<(Id, String)>,
    cases_shown: usize,
}

impl CheckPane {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        let room = ui.available_height() * TALLEST_WARNINGS;
        footer(ui, "check buttons", |ui| {
            studio.teaching.draft.iter().for_each(|draft| warnings(ui, draft, room));
            let commands = [TeacherCommand::SaveCheck, TeacherCommand::MarkClass, TeacherCommand::MakeLesson];
            ui.horizontal_wrapped(|ui| buttons(ui, studio, commands));
        });
        heading(ui, studio);
        let Some(draft) = &mut studio.teaching.draft else { return };
        ui.separator();
        let mut removed = None;
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-check"), |ui| removed = self.cases(ui, draft)));
        if let Some(case) = removed {
            studio.dialog = Some(Dialog::RemoveCase(case, draft.script().cases[case].name.clone()));
        }
    }

    /// Gives the case that is to go.
    fn cases(&mut self, ui: &mut Ui, draft: &mut CheckDraft) -> Option<usize> {
        let count = draft.script().cases.len();
        let has_grown = std::mem::replace(&mut self.cases_shown, count) < count;
        let mut removed = None;
        for case in 0..count {
            let id = Id::unique(("case", case));
            let mut state = CollapsingState::load_with_default_open(ui, id, true);
            if has_grown {
                state.set_open(case + 1 == count);
            }
            let header = state.show_header(ui, |ui| removed = self.header(ui, draft, case).then_some(case).or(removed));
            let (toggle, ..) = header.body_unindented(|ui| self.steps(ui, draft, case));
            if has_grown && case + 1 == count {
                toggle.scroll_to_me(Some(Align::Min));
            }
            name(&toggle, Role::Button, message!("case-steps", name = &draft.script().cases[case].name));
            ui.separator();
        }
        ui.weak(ui.word(if count == 0 { message!("check-invitation") } else { message!("check-legend") }));
        removed
    }

    /// Tells whether the case is to go.
    fn header(&mut self, ui: &mut Ui, draft: &mut CheckDraft, case: usize) -> bool {
        let own = &draft.script().cases[case];
        let (mut text, mut marks) = (own.name.clone(), own.marks);
        let width = ui.available_width() - ROOM_BESIDE_NAME;
        let field = field(ui, &mut text, |edit| edit.desired_width(width).margin(5));
        label(&field, ui.word(message!("case-name-field", number = case + 1)));
        let suffix = format!(" {}", ui.word(message!("case-marks", marks)));
        let value = ui.add(DragValue::new(&mut marks).range(0..=MOST_MARKS).speed(0.05).suffix(suffix));
        label(&value, ui.word(message!("case-marks-field", number = case + 1)));
        let remove = ui.add(Button::new("×").frame_when_inactive(false));
        name(&remove, Role::Button, message!("case-remove", name = &text));
        if field.changed() || value.changed() {
            draft.change(|script| (script.cases[case].name, script.cases[case].marks) = (text, marks));
        }
        remove.on_hover_text(ui.word(message!("case-remove", name = &draft.script().cases[case].name))).clicked()
    }

    fn steps(&mut self, ui: &mut Ui, draft: &mut CheckDraft, case: usize) {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 22.0;
        let lines = draft.script().cases[case].lines.iter().enumerate();
        let mut steps =
            lines.filter_map(|(line, own)| Some((line, steps::describe(&own.command)?, own.command.clone())));
        let shown: Vec<_> = steps.by_ref().take(MOST_STEPS_SHOWN).collect();
        let has_more = steps.next().is_some();
        for (line, words, command) in shown {
            let (words, text) = (ui.word(words), text_of(&command));
            let whole = format!("{words} {}", text.as_deref().unwrap_or_default());
            ui.horizontal(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                if let ScriptCommand::Expect(_) | ScriptCommand::Skip(_) = command {
                    let mut is_ticked = matches!(command, ScriptCommand::Expect(_));
                    let tick = ui.checkbox(&mut is_ticked, &words);
                    label(&tick, whole.trim().to_owned());
                    if tick.changed() {
                        draft.tick(case, line, is_ticked);
                    }
                } else {
                    ui.label(RichText::new(format!("▸ {words}")).color(palette(ui).accent));
                }
                let Some(text) = text else { return };
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let loosened = draft.numbers_only(case, line).filter(|_| numbers_button(ui, &text));
                    let typed = self.field(ui, Id::unique(("step", case, line)), text, &words);
                    loosened
                        .map(|pattern| pattern.written())
                        .or(typed)
                        .iter()
                        .for_each(|text| draft.reword(case, line, text));
                });
            });
            if let ScriptCommand::Expect(Expectation::PictureLike(_, name)) = &command {
                let file = || draft.script().pictures.get(name).map(|file| file.to_vec());
                ui.indent(line, |ui| self.pictures.show(ui, Id::unique(name), vec2(180.0, 130.0), file));
            }
        }
        if has_more {
            ui.weak(ui.word(message!("case-has-more")));
        }
    }

    /// Gives the text if it has just been changed.
    fn field(&mut self, ui: &mut Ui, id: Id, text: String, name: &str) -> Option<String> {
        let mut text = self.typing.take_if(|(typed_in, _)| *typed_in == id).map_or(text, |(_, typed)| typed);
        let field = field(ui, &mut text, |edit| edit.id(id).desired_width(f32::INFINITY).margin(3));
        label(&field, name.to_owned());
        if field.has_focus() {
            self.typing = Some((id, text.clone()));
        }
        field.changed().then_some(text)
    }
}

/// Tells whether it was clicked.
fn numbers_button(ui: &mut Ui, pattern: &str) -> bool {
    let button = ui.add(Button::new(RichText::new("123").small()).small());
    name(&button, Role::Button, message!("step-numbers-only-of", pattern));
    button.on_hover_text(ui.word(message!("step-numbers-only"))).clicked()
}

fn heading(ui: &mut Ui, studio: &mut Studio) {
    let Some(draft) = &studio.teaching.draft else { return };
    let title = ui.word(message!("check-title", name = &draft.name, marks = draft.script().full_marks().unwrap_or(0)));
    let title = RichText::new(if draft.is_saved { title } else { title + " ●" }).heading();
    let is_proposing = draft.proposing.is_busy();
    let close = StudioCommand::Teach(TeacherCommand::CloseCheck);
    Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(title),
        |ui| custom_button(ui, studio, close, Button::new("×").frame_when_inactive(false)),
    );
    ui.horizontal_wrapped(|ui| {
        let add = StudioCommand::Teach(TeacherCommand::AddCase);
        custom_button(ui, studio, add, Button::new(caption(ui, add)).fill(palette(ui).selection));
        if is_proposing {
            ui.weak(ui.word(message!("check-proposing")));
        }
    });
}

fn warnings(ui: &mut Ui, draft: &CheckDraft, room: f32) {
    ScrollArea::vertical().id_salt("warnings").max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for warning in draft.remark.iter().chain(&draft.warnings) {
            ui.add(Label::new(RichText::new(format!("⚠ {}", ui.word(warning))).color(palette(ui).warning)).wrap());
        }
        if draft.probing.is_busy() {
            ui.weak(ui.word(message!("check-probing")));
        } else if draft.is_sound() {
            ui.colored_label(palette(ui).good, format!("✔ {}", ui.word(message!("check-sound"))));
        }
    });
}

fn label(response: &Response, words: String) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(words));
}
