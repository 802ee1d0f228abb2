//! The list of mistakes under the editor, and the notices above it.

use egui::{Button, Frame, Id, Label, RichText, ScrollArea, Ui};
use syntax::source::{Fix, Severity};
use syntax::{Message, message};

use super::scrolling;
use super::theme::palette;
use crate::Studio;
use crate::media::{MissingFile, Remedy};
use crate::running::EditorDiagnostic;
use crate::view::words::Wording;

const MOST_SHOWN: usize = 30;
const MARGINS: f32 = 18.0;

enum Choice {
    GoTo(usize),
    Apply(Fix),
    ApplyAndRun(Fix),
    Mend(MissingFile, Remedy),
}

/// How tall the list would like to be, going by the last frame.
pub fn height(ui: &Ui, studio: &Studio) -> f32 {
    if studio.diagnostics().is_empty() {
        0.0
    } else {
        ui.data(|data| data.get_temp(height_id())).unwrap_or(ui.spacing().interact_size.y) + MARGINS
    }
}

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    if studio.diagnostics().iter().any(|entry| MissingFile::named_by(&entry.diagnostic.message).is_some()) {
        studio.list_own_files();
    }
    let mut choice = None;
    let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        scrolling::by_keyboard(ui, message!("pane-mistakes"), |ui| {
            if studio.is_refusing_to_run {
                ui.colored_label(palette(ui).error, ui.word(message!("refusing-to-run")));
            }
            for (place, entry) in studio.diagnostics().iter().take(MOST_SHOWN).enumerate() {
                let has_notes = place == 0 || entry.line == studio.document().buffer.caret_line();
                choice = row(ui, studio, entry, has_notes).or(choice.take());
            }
        });
    });
    let height = list.content_size.y;
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(height_id(), 0.0), height)) != height {
        ui.request_repaint();
    }
    match choice {
        Some(Choice::GoTo(line)) => studio.edit(|buffer| buffer.go_to_line(line)),
        Some(Choice::Apply(fix)) => studio.edit(|buffer| buffer.apply(&fix)),
        Some(Choice::ApplyAndRun(fix)) => studio.fix_and_run(&fix),
        Some(Choice::Mend(missing, remedy)) => studio.apply_remedy(missing, remedy),
        None => {}
    }
}

pub fn notices(ui: &mut Ui, studio: &mut Studio) {
    if !studio.notices.is_empty() && banner(ui, &studio.notices, &[message!("reply-ok")]).is_some() {
        studio.notices.clear();
        studio.focus_editor();
    }
    if studio.document().text_on_disk.is_some() {
        let news = match &studio.document().name {
            name if studio.is_in_browser() => message!("changed-in-other-tab", name),
            name => message!("changed-on-disk", name),
        };
        if let Some(answer) = banner(ui, &[news], &[message!("reply-reload"), message!("reply-keep-mine")]) {
            studio.settle_change(answer == 1);
            studio.focus_editor();
        }
    }
}

/// Gives the number of the answer that was clicked.
fn banner(ui: &mut Ui, news: &[Message], answers: &[Message]) -> Option<usize> {
    let mut clicked = None;
    Frame::new().fill(palette(ui).marker).corner_radius(6).inner_margin(6).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            ui.label(news.iter().map(|news| ui.word(news)).collect::<Vec<_>>().join("\n"));
            for (number, answer) in answers.iter().enumerate() {
                if ui.button(ui.word(answer)).clicked() {
                    clicked = Some(number);
                }
            }
        });
    });
    clicked
}

fn row(ui: &mut Ui, studio: &Studio, entry: &EditorDiagnostic, has_notes: bool) -> Option<Choice> {
    let (diagnostic, mut choice) = (entry.diagnostic, None);
    let sign = if diagnostic.severity == Severity::Error { "✖" } else { "⚠" };
    let place = RichText::new(format!("{sign} {}", ui.word(message!("mistake-line", line = entry.line + 1))))
        .color(palette(ui).severity(diagnostic.severity));
    ui.horizontal_top(|ui| {
        if ui.add(Button::new(place).frame_when_inactive(false)).clicked() {
            choice = Some(Choice::GoTo(entry.line));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add_space(5.0);
            ui.add(Label::new(ui.word(&diagnostic.message)).wrap());
            if let Some(fix) = &diagnostic.fix
                && ui.add(Button::new(ui.word(&fix.title)).fill(palette(ui).selection)).clicked()
            {
                choice = Some(if entry.is_from_run { Choice::ApplyAndRun } else { Choice::Apply }(fix.clone()));
            }
            if let Some(missing) = MissingFile::named_by(&diagnostic.message) {
                choice = remedies(ui, studio, missing).or(choice.take());
            }
            // Here the button does what that option does.
            for note in diagnostic.notes.iter().filter(|note| has_notes && note.id != "old-division-option-note") {
                ui.add(Label::new(RichText::new(ui.word(note)).weak()).wrap());
            }
        });
    });
    choice
}

fn remedies(ui: &mut Ui, studio: &Studio, missing: MissingFile) -> Option<Choice> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (place, remedy) in studio.remedies(&missing).into_iter().enumerate() {
            let button = Button::new(ui.word(remedy.title(&missing)));
            if ui.add(if place == 0 { button.fill(palette(ui).selection) } else { button }).clicked() {
                chosen = Some(remedy);
            }
        }
    });
    Some(Choice::Mend(missing, chosen?))
}

fn height_id() -> Id {
    Id::unique("diagnostics-height")
}
