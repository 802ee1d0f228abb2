//! In the pseudo-language, the only plain letters on any screen are the user's own, code and names of keys.

use egui::accesskit::Role;

use super::*;
use crate::Side;
use crate::chooser::Purpose;
use crate::command::StudioCommand;
use crate::opening::Closing;
use crate::teaching::TeacherCommand;

/// Its own words have no ASCII letters either.
const PROGRAM: &str = "é[1][1] = \"ü\"\nö = é[1][1] * 2\nSound.Play(\"ñ\")\nTurtle.Move(1)\nÇ()\nSub Ç\n  ö = Math.Remainder(1, 0)\nEndSub";
const CODE_AND_KEYS: &str = "sb documents Turtle Move distance Math Remainder Ctrl Shift Tab Enter Escape PNG GIF";

impl Pupil {
    pub(super) fn perform(&mut self, command: StudioCommand) {
        self.studio_mut().perform(command);
        self.settle();
    }

    /// The words in ASCII letters that are painted, or that a screen reader is told.
    fn plain_words(&self) -> Vec<String> {
        let painted = self.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            // Code is shown in a font of its own.
            egui::Shape::Text(text)
                if text
                    .galley
                    .job
                    .sections
                    .iter()
                    .any(|part| part.format.font_id.family != egui::FontFamily::Monospace) =>
            {
                Some(text.galley.text().to_owned())
            }
            _ => None,
        });
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        let told = nodes
            .filter(|node| node.role() != Role::TextRun)
            .flat_map(|node| [node.data().label(), node.data().description()].map(|text| text.map(str::to_owned)))
            .flatten();
        let texts: Vec<String> = painted.chain(told).collect();
        assert!(texts.len() > 20, "{texts:?}");
        // egui itself gives screen readers this name for the edge of a pane.
        let ours = texts.iter().filter(|text| *text != "Resize panel");
        let words = ours.flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphabetic()));
        words.filter(|word| word.len() > 1).map(str::to_owned).collect()
    }

    #[track_caller]
    fn assert_translated(&self, content: &str) {
        let allowed: Vec<&str> = [content, CODE_AND_KEYS]
            .iter()
            .flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()))
            .collect();
        let mut english = self.plain_words();
        english.retain(|word| !allowed.contains(&word.as_str()));
        assert_eq!(english, [""; 0]);
    }
}

fn start(computer: &Computer, name: &str) -> Pupil {
    computer.start_with(Some(&computer.path(name)), Catalogue::pseudo())
}

#[test]
fn english_would_be_noticed() {
    let words = Computer::new().edit("").plain_words();
    assert!(["Run", "Program"].iter().all(|word| words.iter().any(|found| found == word)), "{words:?}");
}

#[test]
fn the_editor_the_debugger_and_the_dialogs_are_translated() {
    let computer = Computer::new();
    computer.write("ü.sb", PROGRAM);
    let mut pupil = start(&computer, "ü.sb");
    for command in [
        StudioCommand::Find,
        StudioCommand::Debug,
        StudioCommand::Run,
        StudioCommand::StepBack,
        StudioCommand::WhoDrew,
        StudioCommand::Debug,
        StudioCommand::Shortcuts,
    ] {
        pupil.perform(command);
        pupil.wait(0.5);
        pupil.assert_translated("");
    }
    pupil.press(Key::Escape);
    pupil.click(&Catalogue::pseudo().word(&syntax::message!("menu-more")));
    pupil.assert_translated("");
    pupil.press(Key::Escape);
    pupil.studio_mut().edit(|buffer| buffer.rewrite("Turtle.Move(ß"));
    computer.write("ü.sb", "é = 1");
    for command in [StudioCommand::Run, StudioCommand::Save, StudioCommand::New] {
        pupil.perform(command);
        pupil.assert_translated("");
    }
    for purpose in [Purpose::Open, Purpose::Lessons, Purpose::Save] {
        pupil.studio_mut().choose(purpose);
        pupil.settle();
        pupil.assert_translated("");
    }
    pupil.studio_mut().close(Closing::Studio);
    pupil.settle();
    pupil.assert_translated("");
    start(&computer, "ñ/ñ.sb").assert_translated("");
}

#[test]
fn the_teachers_panes_are_translated() {
    let computer = Computer::new();
    computer.write("ü.sb", "Turtle.Move(9)\nTextWindow.Write(\"é\")");
    computer.write("ç/é.sb", "ö = 1 / 0");
    let mut teacher = start(&computer, "ü.sb");
    for command in [TeacherCommand::MarkClass, TeacherCommand::MakeCheck, TeacherCommand::AddCase] {
        teacher.perform(StudioCommand::Teach(command));
        teacher.assert_translated("");
        teacher.perform(StudioCommand::Run);
    }
    teacher.wait_until(|teacher| teacher.studio().can_mark());
    teacher.settle();
    teacher.assert_translated("");
    teacher.studio_mut().open_class(&computer.path("ç"));
    teacher.wait_until(|teacher| teacher.studio().can_teach(TeacherCommand::SaveSheet));
    teacher.settle();
    teacher.assert_translated("");
}

#[test]
fn all_but_the_lessons_own_words_are_translated() {
    let computer = Computer::new();
    computer.write("ç/é/lesson.md", "# É\n\nÜ.");
    computer.write("ç/é/start.sb", "");
    computer.write("ç/é/check.replay", "expect output \"ñ\"");
    let mut pupil = start(&computer, "ç");
    let titles: Vec<_> = pupil.studio().course.units.iter().map(|unit| unit.lesson.title.as_str()).collect();
    pupil.assert_translated(&titles.join(" "));
    pupil.studio_mut().open_lesson(13);
    pupil.perform(StudioCommand::CheckLesson);
    pupil.wait_until(|pupil| pupil.studio().course.units[13].verdict.is_some());
    pupil.settle();
    pupil.assert_translated("");
    pupil.perform(StudioCommand::Show(Side::Examples));
    pupil.assert_translated("");
}
