//! Choosing a language, and whether each fits the window.

use egui::{Rect, Shape};
use paint::Face;
use syntax::{Message, message};

use super::*;
use crate::Side;
use crate::command::StudioCommand;
use crate::teaching::TeacherCommand;
use crate::view::SMALLEST_WINDOW;

const FRENCH: &str = "language-name = Français\nbutton-run = Lancer";

impl Pupil {
    fn word(&self, message: Message) -> String {
        self.studio().catalogue().word(&message)
    }

    /// The words that are cut short, run out of their pane at a side, or lie over others. Code may scroll sideways.
    fn clipped_words(&self) -> Vec<String> {
        let mut seen: Vec<(Rect, &str)> = Vec::new();
        let mut faults = Vec::new();
        for clipped in &self.0.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let (rect, words) = (text.visual_bounding_rect(), text.galley.text());
            let is_code =
                text.galley.job.sections.iter().all(|part| part.format.font_id.family == egui::FontFamily::Monospace);
            if is_code || !rect.intersects(clipped.clip_rect.expand2(vec2(f32::INFINITY, 0.0))) {
                continue;
            }
            let room = clipped.clip_rect.intersect(self.0.ctx.content_rect()).expand(1.0);
            let shown = rect.intersect(clipped.clip_rect).shrink(1.0);
            let is_covered = self.studio().dialog.is_none()
                && seen.iter().any(|(other, _)| shown.is_positive() && other.intersects(shown));
            if text.galley.elided || rect.left() < room.left() || rect.right() > room.right() || is_covered {
                faults.push(words.to_owned());
            }
            seen.extend(shown.is_positive().then_some((shown, words)));
        }
        assert!(seen.len() > 5);
        faults
    }
}

#[test]
fn the_language_follows_the_computer_until_one_is_chosen_which_is_remembered() {
    let computer = Computer::with_browser();
    computer.0.preferred_languages.replace(vec!["fr".into(), "es-MX".into()]);
    let mut pupil = computer.start();
    assert!(pupil.sees("Ejecutar") && computer.0.page_language.take() == "es");
    pupil.click("Español");
    pupil.click("Русский");
    assert!(pupil.sees("Пуск") && computer.0.page_language.take() == "ru");

    let mut next_day = computer.start();
    next_day.click("Русский");
    next_day.click("Как на этом компьютере");
    assert!(next_day.sees("Ejecutar") && computer.start().sees("Ejecutar"));
}

#[test]
fn the_commands_language_is_for_one_time_only() {
    let computer = Computer::new();
    computer.start().studio_mut().choose_language(Some("es"));
    assert!(computer.start_with(None, Catalogue::built_in().last().unwrap()).sees("Пуск"));
    assert!(computer.start().sees("Ejecutar"));
}

#[test]
fn a_lesson_changes_its_language_and_keeps_the_pupils_work() {
    let mut pupil = Computer::new().start();
    pupil.studio_mut().open_lesson(5);
    let english = pupil.text().to_owned();
    pupil.studio_mut().choose_language(Some("de"));
    pupil.settle();
    let lesson = &pupil.studio().course.units[5].lesson;
    assert!(
        pupil.text() != english
            && pupil.text() == lesson.start
            && pupil.sees(&lesson.title)
            && !pupil.sees("Making choices")
    );

    pupil.type_keys("x = 1");
    let typed = pupil.text().to_owned();
    pupil.studio_mut().choose_language(Some("ja"));
    assert_eq!(pupil.text(), typed);
}

#[test]
fn a_translator_sees_each_change_on_coming_back_to_the_window() {
    let computer = Computer::new();
    computer.write("fr/studio.ftl", FRENCH);
    computer.write("fr/lessons/01-hello/lesson.md", "# Dis bonjour");
    let mut teacher = computer.open("fr");
    teacher.click("Lessons");
    assert!(teacher.sees("Lancer") && teacher.sees("Dis bonjour") && teacher.sees("Meet the turtle"));

    for (words, seen, unseen) in
        [("button-run Go", "I can't understand line 1", "Lancer"), ("button-run = Allez", "Allez", "line 1")]
    {
        computer.write("fr/studio.ftl", words);
        teacher.0.event(Event::WindowFocused(true));
        teacher.settle();
        assert!(teacher.sees(seen) && !teacher.sees(unseen), "{words}");
    }
    assert!(computer.start().sees("Allez"));

    computer.0.files.remove_folder(&computer.path("fr")).unwrap();
    let mut without_drive = computer.start();
    without_drive.0.event(Event::WindowFocused(true));
    without_drive.settle();
    assert!(without_drive.sees("I don't have the language") && without_drive.sees("Run"));
}

#[test]
fn a_browser_keeps_an_uploaded_language_but_takes_none_from_a_link() {
    let computer = Computer::with_browser();
    let (mut teacher, mut files) = (computer.start(), Bundle::default());
    files.add("fr/studio.ftl", FRENCH.as_bytes()).unwrap();
    teacher.studio_mut().open_link(&session::share::Link::Files(files).to_fragment().unwrap());
    assert_eq!(teacher.studio().catalogue().code(), "en");

    teacher.upload("studio.ftl", FRENCH.as_bytes());
    assert!(teacher.sees("in a folder that is named by its code"));
    teacher.upload("fr/studio.ftl", FRENCH.as_bytes());
    let mut next_day = computer.start();
    next_day.click("Français");
    next_day.click("English");
    next_day.click("English");
    next_day.click("Français");
    assert!(next_day.sees("Lancer"));
}

#[test]
fn help_and_pictures_are_found_by_the_childs_own_words() {
    for (code, turtle, cat) in
        [("de", "Schildkröte", "katze"), ("ja", "カメ", "ねこ"), ("ru", "черепаш", "Кошка"), ("es", "tortuga", "gato")]
    {
        let mut pupil = Computer::new().start();
        pupil.studio_mut().choose_language(Some(code));
        let found = ide::reference::search(turtle, pupil.studio().catalogue());
        assert!(found.iter().any(|topic| topic.name() == "Turtle.Move"), "{code}");
        pupil.perform(StudioCommand::Show(Side::Media));
        pupil.click(&pupil.word(message!("media-search")));
        pupil.type_keys(cat);
        let shows = |name: &str| pupil.sees(&pupil.word(message!("media-add", name)));
        assert!(shows("cat") && !shows("dog"), "{code}");
    }
}

#[test]
fn a_program_in_a_browser_waits_for_its_font() {
    let computer = Computer::with_browser();
    computer.0.slow_face.set(Some(Face::CJK));
    let mut pupil = computer.edit("TextWindow.Write(1)\nGraphicsWindow.DrawText(0, 0, \"山\")");
    pupil.click("Run");
    pupil.wait(1.0);
    assert!(pupil.output().is_empty() && pupil.sees("as soon as the font"));
    computer.0.slow_face.set(None);
    pupil.wait_until(|pupil| pupil.output().contains('1'));
    assert!(!pupil.sees("as soon as the font"));
}

#[test]
fn no_language_is_clipped_on_the_main_screens() {
    let mut faults = std::collections::BTreeSet::new();
    for catalogue in Catalogue::built_in() {
        let computer = Computer::new();
        computer.write("game.sb", "Turtle.Move(9)\nTextWindow.Write(1)\nx = TextWindow.Read()");
        computer.write("5b/Ada.sb", "x = 1 / 0");
        let mut pupil = computer.start_with(Some(&computer.path("game.sb")), catalogue);
        let mut look = |pupil: &mut Pupil| {
            pupil.settle();
            faults.extend(pupil.clipped_words().into_iter().map(|words| format!("{}: {words}", catalogue.code())));
        };
        let sides =
            [Side::Examples, Side::Lessons, Side::Media, Side::Reference, Side::Portfolio].map(StudioCommand::Show);
        let running = [
            StudioCommand::Find,
            StudioCommand::Run,
            StudioCommand::Debug,
            StudioCommand::Pause,
            StudioCommand::StepBack,
            StudioCommand::Debug,
        ];
        let teaching = [TeacherCommand::MarkClass, TeacherCommand::MakeCheck].map(StudioCommand::Teach);
        for command in sides.into_iter().chain(running).chain(teaching).chain([StudioCommand::Run]) {
            pupil.perform(command);
            pupil.wait(0.3);
            look(&mut pupil);
        }
        pupil.perform(StudioCommand::Teach(TeacherCommand::AddCase));
        pupil.wait_until(|teacher| teacher.studio().can_mark());
        look(&mut pupil);
        pupil.studio_mut().open_class(&computer.path("5b"));
        pupil.wait_until(|teacher| teacher.studio().can_teach(TeacherCommand::SaveSheet));
        look(&mut pupil);
        for number in 0..pupil.studio().course.units.len() {
            pupil.studio_mut().open_lesson(number);
            look(&mut pupil);
        }
        pupil.type_keys("\nTurtle.Mvoe(1)\n");
        for command in [StudioCommand::Run, StudioCommand::Debug, StudioCommand::HandIn, StudioCommand::Shortcuts] {
            pupil.perform(command);
            look(&mut pupil);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_toolbar_fits_the_smallest_window_and_a_sentence_too_long_would_be_noticed() {
    let computer = Computer::new();
    for catalogue in Catalogue::built_in() {
        let mut pupil = computer.start_with(None, catalogue);
        pupil.0.set_size(SMALLEST_WINDOW + 2.0 * vec2(MARGIN, MARGIN));
        pupil.perform(StudioCommand::Show(Side::Output));
        assert_eq!(pupil.clipped_words(), [""; 0], "{}", catalogue.code());
    }
    computer.write("fr/a.ftl", format!("button-stop = {}", "Arrêter".repeat(30)));
    assert!(computer.open("fr").clipped_words().iter().any(|words| words.contains("Arrêter")));
}
