//! The class's table, and the strip above the program of a pupil who was picked from it.

use egui::{Button, Frame, Id, Label, ProgressBar, RichText, Role, ScrollArea, Ui, vec2};
use session::marking::{Mark, MarkKind};
use syntax::source::safe;
use syntax::{Message, message};

use super::{Pictures, buttons};
use crate::command::StudioCommand;
use crate::teaching::{Class, TeacherCommand};
use crate::view::controls::{custom_button, name};
use crate::view::scrolling;
use crate::view::text::small_code_font;
use crate::view::theme::palette;
use crate::view::words::Wording;
use crate::{Side, Studio};

const PICTURE_SIZE: egui::Vec2 = vec2(130.0, 84.0);
const LINES_SHOWN: usize = 5;

#[derive(Default)]
pub struct ClassTable {
    pictures: Pictures,
}

impl ClassTable {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        let Some(draft) = studio.teaching.draft.as_ref().filter(|_| studio.can_mark()) else {
            ui.label(ui.word(message!("class-needs-check")));
            ui.horizontal_wrapped(|ui| buttons(ui, studio, [TeacherCommand::MakeCheck, TeacherCommand::OpenCheck]));
            return;
        };
        let invitation = ui.word(message!("class-invitation", name = &draft.name));
        ui.horizontal_wrapped(|ui| {
            buttons(ui, studio, [TeacherCommand::ChooseFolder, TeacherCommand::ChooseZip]);
            if studio.teaching.class.is_some() {
                buttons(ui, studio, [TeacherCommand::SaveSheet, TeacherCommand::SavePage]);
            }
        });
        let Some(class) = &studio.teaching.class else { return drop(ui.weak(invitation)) };
        let (done, total) = (class.rows.iter().filter(|(_, mark)| mark.is_some()).count(), class.rows.len());
        match class.report(ui.catalogue()) {
            Some(report) => {
                ui.label(ui.word(message!("class-total", name = &class.name, passed = report.count_passed(), total)))
            }
            None => ui.add(ProgressBar::new(done as f32 / total as f32).text(ui.word(message!(
                "class-progress",
                done,
                total
            )))),
        };
        let mut picked = None;
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-class"), |ui| picked = self.rows(ui, class)));
        picked.into_iter().for_each(|row| studio.visit_pupil(row));
    }

    fn rows(&mut self, ui: &mut Ui, class: &Class) -> Option<usize> {
        let mut picked = None;
        for (row, (hand_in, mark)) in class.rows.iter().enumerate() {
            let Some(mark) = mark else { continue };
            Frame::new().fill(palette(ui).paper).corner_radius(6).inner_margin(6).show(ui, |ui| {
                ui.take_available_width();
                ui.horizontal_top(|ui| {
                    ui.allocate_ui(vec2(ui.available_width() - PICTURE_SIZE.x - 8.0, 0.0), |ui| {
                        ui.take_available_width();
                        ui.vertical(|ui| {
                            picked = words(ui, &hand_in.pupil, mark, class.out_of()).then_some(row).or(picked)
                        });
                    });
                    if mark.has_picture() {
                        self.pictures
                            .show(ui, Id::unique((&hand_in.path, class.generation)), PICTURE_SIZE, || mark.picture());
                    } else {
                        ui.vertical(|ui| last_lines(ui, &mark.output));
                    }
                });
            });
        }
        picked
    }
}

/// Tells whether the pupil was picked.
fn words(ui: &mut Ui, pupil: &str, mark: &Mark, out_of: Option<u32>) -> bool {
    ui.spacing_mut().item_spacing.y = 3.0;
    let button =
        Button::new(safe(pupil)).right_text(result(ui, mark, out_of)).min_size(vec2(ui.available_width(), 0.0));
    let button = ui.add_enabled(mark.kind != MarkKind::Unreadable, button.truncate());
    name(&button, Role::Button, Message::verbatim(format!("{pupil}: {}", result(ui, mark, out_of).text())));
    if !mark.comment().is_empty() {
        ui.add(Label::new(RichText::new(safe(&mark.comment())).small()).wrap());
    }
    let cover = mark.cover.clone().unwrap_or_default();
    let progress = cover.progress().map(|progress| ui.word(progress));
    let facts = [mark.file.clone(), cover.name.clone()].into_iter().chain(progress).filter(|fact| !fact.is_empty());
    let facts = ui.add(Label::new(RichText::new(safe(&Vec::from_iter(facts).join("  ·  "))).small().weak()).wrap());
    if !cover.lessons.is_empty() {
        facts.on_hover_ui(|ui| cover.lessons().for_each(|lesson| drop(ui.label(ui.word(lesson)))));
    }
    button.clicked()
}

fn last_lines(ui: &mut Ui, output: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let lines: Vec<_> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let font = egui::FontId { size: 10.0, ..small_code_font(ui) };
    for line in &lines[lines.len().saturating_sub(LINES_SHOWN)..] {
        ui.add(Label::new(RichText::new(safe(line)).font(font.clone()).weak()).truncate());
    }
}

fn result(ui: &Ui, mark: &Mark, out_of: Option<u32>) -> RichText {
    let (palette, kind) = (palette(ui), ui.word(mark.kind.label()));
    let marks = out_of.map(|out_of| ui.word(message!("marks-out-of", marks = mark.marks, out_of)));
    let (words, color) = match (mark.kind, marks) {
        (MarkKind::Passed, marks) => (format!("✔ {}", marks.unwrap_or(kind)), palette.good),
        (MarkKind::Failed, Some(marks)) => (marks, if mark.marks > 0 { palette.warning } else { palette.error }),
        (_, Some(marks)) => (format!("{kind}, {marks}"), palette.error),
        (_, None) => (kind, palette.error),
    };
    RichText::new(words).color(color)
}

pub fn visit(ui: &mut Ui, studio: &mut Studio) {
    let Some(visit) = studio.visit() else { return };
    let (pupil, result, summary) =
        (safe(&visit.pupil), result(ui, &visit.mark, visit.out_of), safe(&visit.mark.summary));
    let typed = (!visit.mark.typed.is_empty())
        .then(|| safe(&ui.word(message!("what-was-typed", typed = visit.mark.typed.clone()))));
    Frame::new().fill(palette(ui).paper).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            let back = Button::new(format!("◀ {}", ui.word(message!("button-show-class"))));
            custom_button(ui, studio, StudioCommand::Show(Side::Class), back);
            ui.label(pupil);
            ui.label(result);
        });
        for line in [summary].into_iter().chain(typed).filter(|line| !line.is_empty()) {
            ui.add(Label::new(RichText::new(line).small()).wrap());
        }
    });
}
