//! The list of lessons, and the lesson that stands beside its program.

use egui::{Atom, Button, Frame, Id, RichText, ScrollArea, TextureHandle, Ui, vec2};
use session::content::{Lesson, Verdict};
use session::files::FileSystem;
use syntax::message;

use super::controls::{button, caption, custom_button};
use super::footer::footer;
use super::media::texture;
use super::scrolling;
use super::text::{heading, illustrated_prose};
use super::theme::palette;
use crate::Studio;
use crate::command::StudioCommand;
use crate::view::words::Wording;

/// In pixels. A larger picture is made smaller.
const LONGEST_PICTURE_SIDE: u32 = 1024;

pub fn list(ui: &mut Ui, studio: &mut Studio) {
    let units = &studio.course.units;
    ui.weak(ui.word(message!(
        "lessons-passed",
        passed = units.iter().filter(|unit| unit.progress.passed).count(),
        count = units.len()
    )));
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-lessons"), |ui| rows(ui, studio)));
}

fn rows(ui: &mut Ui, studio: &mut Studio) {
    let mut chosen = None;
    for problem in studio.course.problems() {
        ui.colored_label(palette(ui).warning, ui.word(problem));
    }
    for (number, unit) in studio.course.units.iter().enumerate() {
        let mark = if unit.progress.passed {
            RichText::new(format!("✔ {}", ui.word(message!("lesson-passed-mark")))).color(palette(ui).good).into()
        } else {
            Atom::default()
        };
        let row = Button::new(format!("{}.  {}", number + 1, unit.lesson.title))
            .right_text(mark)
            .min_size(vec2(ui.available_width(), 32.0));
        if ui.add(row.truncate().selected(studio.current_unit() == Some(number))).clicked() {
            chosen = Some(number);
        }
    }
    chosen.into_iter().for_each(|number| studio.open_lesson(number));
    ui.add_space(6.0);
    button(ui, studio, StudioCommand::AddLessons);
}

pub fn lesson(ui: &mut Ui, studio: &mut Studio, number: usize) {
    footer(ui, "verdict", |ui| verdict(ui, studio, number));
    ScrollArea::vertical()
        .id_salt(number)
        .auto_shrink(false)
        .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-lesson"), |ui| page(ui, studio, number)));
}

fn page(ui: &mut Ui, studio: &mut Studio, number: usize) {
    let unit = &studio.course.units[number];
    heading(ui, format!("{}. {}", number + 1, unit.lesson.title));
    let pictures = |ui: &Ui, address: &str| picture(ui, &*studio.files, &unit.lesson, address);
    illustrated_prose(ui, &unit.lesson.body, &pictures);
    let shown = unit.progress.hints_shown.min(unit.lesson.hints.len());
    for hint in &unit.lesson.hints[..shown] {
        Frame::new().fill(palette(ui).marker).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.take_available_width();
            illustrated_prose(ui, hint, &pictures);
        });
    }
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id().with("hints"), shown), shown)) < shown {
        ui.scroll_to_cursor(None);
    }
    let start = unit.lesson.start.clone();
    if ui
        .add_enabled(studio.document().buffer.text() != start, Button::new(ui.word(message!("lesson-restart"))))
        .on_hover_text(ui.word(message!("lesson-restart-tip")))
        .clicked()
    {
        studio.edit(|buffer| buffer.rewrite(&start));
    }
    if studio.platform.site().is_some() {
        button(ui, studio, StudioCommand::ShareLesson);
    }
}

/// Each is read once.
fn picture(ui: &Ui, files: &dyn FileSystem, lesson: &Lesson, address: &str) -> Option<TextureHandle> {
    let id = Id::unique(("lesson-picture", &lesson.key, lesson.folder(), address));
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let picture = lesson.picture(files, address).and_then(|bytes| texture(ui, &bytes, LONGEST_PICTURE_SIDE));
        ui.data_mut(|data| data.insert_temp(id, picture.clone()));
        picture
    })
}

fn verdict(ui: &mut Ui, studio: &mut Studio, number: usize) {
    let unit = &studio.course.units[number];
    let (has_check, has_hint) = (unit.lesson.has_check(), unit.progress.hints_shown < unit.lesson.hints.len());
    let has_passed = if has_check { unit.verdict == Some(Verdict::Passed) } else { unit.progress.passed };
    match &unit.verdict {
        _ if has_passed && !has_check => {
            drop(ui.colored_label(palette(ui).good, ui.word(message!("lesson-marked-done"))))
        }
        Some(Verdict::Passed) => drop(ui.colored_label(palette(ui).good, ui.word(message!("lesson-well-done")))),
        Some(Verdict::NotYet(why)) => {
            drop(ui.colored_label(palette(ui).warning, ui.word(message!("lesson-not-yet", why = why.clone()))))
        }
        None if studio.course.checking.is_busy() => drop(ui.weak(ui.word(message!("lesson-checking")))),
        None => {}
    }
    ui.horizontal_wrapped(|ui| {
        let main = |text| Button::new(text).fill(palette(ui).selection);
        if has_check {
            let check = main(caption(ui, StudioCommand::CheckLesson));
            custom_button(ui, studio, StudioCommand::CheckLesson, check);
        } else if !has_passed && ui.add(main(ui.word(message!("lesson-mark-done")))).clicked() {
            studio.mark_lesson_done(number);
        }
        if !has_passed {
            if ui.add_enabled(has_hint, Button::new(ui.word(message!("lesson-hint")))).clicked() {
                studio.show_hint(number);
            }
        } else if number + 1 < studio.course.units.len() && ui.button(ui.word(message!("lesson-next"))).clicked() {
            studio.open_next_lesson(number);
        }
    });
}
