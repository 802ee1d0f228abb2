//! Tries programs out with no window, on files in memory: a pupil's answer, or an example for its picture.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use engine::render::{ConsoleRenderer, Frame};
use syntax::source::{Diagnostic, Source};
use syntax::{Message, message};

use super::{Example, Lesson};
use crate::RunError;
use crate::bundle::Bundle;
use crate::files::{FileSystem, FileTree, MemoryFileSystem, cause};
use crate::history::History;
use crate::load::{Conditions, LoadedProgram};
use crate::marking::{Check, Scratch, Trial, Work};
use crate::replay::{Replay, ReplayError, Script, ScriptCommand};
use crate::task::{Budget, Coroutine, Task, TaskState};

const SECONDS_ALLOWED: u64 = 5;
const PREVIEW_TIME: Duration = Duration::from_secs(2);
const FOLDER: &str = "/program";

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Passed,
    /// With what to tell the pupil.
    NotYet(Message),
}

/// The task of playing a lesson's check.
pub type Grading = Coroutine<Grade, SECONDS_ALLOWED>;

pub struct Grade {
    pub verdict: Verdict,
    /// The run that failed, or else the last. There is none if the program could not start.
    pub run: Option<History>,
}

/// The task of finding what an example shows after two seconds.
pub struct Preview(Option<Replay>);

impl Lesson {
    /// Grades a pupil's program. `files` are those that the lesson was read from, and are not changed.
    pub fn grade(&self, files: &dyn FileSystem, text: &str) -> Grading {
        let trial = self.trial(files, text).map_err(|error| message!("grade-not-run", cause = cause(&error)).into());
        Grading::new(async move |budget| {
            let mut run = None;
            let played = async { play(&trial.flatten().map_err(explain_refusal)?, &budget, &mut run).await };
            Grade { verdict: played.await.map_or_else(Verdict::NotYet, |()| Verdict::Passed), run }
        })
    }

    fn trial(&self, files: &dyn FileSystem, text: &str) -> io::Result<Result<Trial, RunError>> {
        let (copy, folder) = (MemoryFileSystem::default(), Path::new(FOLDER));
        copy.create_folders(folder).and_then(|()| self.copy_files(files, &copy, folder))?;
        let work = Work { files: Arc::new(Bundle::read_folder(&copy, folder)?), program: "start.sb".into() };
        let check = Check { files: Arc::new(copy), folder: folder.into(), ..Check::of(self.check.clone()) };
        Ok(Trial::new(check, work.with_text(text)?, Scratch::in_memory()))
    }
}

async fn play(trial: &Trial, budget: &Budget, last_run: &mut Option<History>) -> Result<(), Message> {
    for run in trial.check.script.runs() {
        let (played, history) = History::of_replay(&mut trial.replay(run)?, budget).await;
        *last_run = Some(history);
        played.map_err(|error| explain(error, trial.program.code.source()))?;
    }
    Ok(())
}

fn explain_refusal(error: RunError) -> Message {
    match &error {
        RunError::Mistakes(source, diagnostics)
            if let Some(first) = diagnostics.iter().find(|found| found.is_error()) =>
        {
            message!("grade-mistake", line = source.line_number(first.span.start), problem = first.message.clone())
        }
        _ => error.summary(),
    }
}

fn explain(error: ReplayError, source: &Source) -> Message {
    match error {
        ReplayError::Program(failure) => {
            let Diagnostic { span, message, .. } = &failure.diagnostic;
            message!("grade-failure", line = source.line_number(span.start), problem = message.clone())
        }
        ReplayError::Unmet { problem, explanation, .. } => explanation.map_or(problem, Message::verbatim),
        ReplayError::File { problem, .. } => problem,
        ReplayError::OutOfTime => message!("grade-endless"),
    }
}

impl Example {
    pub fn preview(&self) -> Preview {
        let scratch = MemoryFileSystem::default();
        let script = Script::new(None, &Default::default(), vec![ScriptCommand::Wait(PREVIEW_TIME)]);
        let copied = self.copy_to(&scratch, Path::new(FOLDER)).ok();
        let source = Source::new(&self.file_name(), self.text);
        let program = copied.and_then(|path| LoadedProgram::compile(Arc::new(scratch), &source, &path).ok());
        Preview(program.map(|program| program.replay(script, Path::new(FOLDER), &Conditions::default(), None)))
    }
}

impl Task for Preview {
    type Output = Option<Frame>;
    const TIME_LIMIT: Option<Duration> = Some(Duration::from_secs(SECONDS_ALLOWED));

    fn run(&mut self, budget: u64) -> TaskState<Option<Frame>> {
        let state =
            self.0.as_mut().map_or(TaskState::Done(false), |replay| replay.run(budget).map(|played| played.is_ok()));
        state.map(|has_played| self.give_up().filter(|_| has_played))
    }

    /// What the program shows by now.
    fn give_up(&mut self) -> Option<Frame> {
        let player = &mut self.0.as_mut()?.player;
        Some(if player.machine.world().graphics.is_visible() {
            player.frame().clone()
        } else {
            ConsoleRenderer::default().render(&player.machine.world().console, 0).clone()
        })
    }
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "tests read the project's files")]
mod tests {
    use messages::Catalogue;
    use proptest::prelude::*;

    use super::*;
    use crate::content::prose::BlockKind;
    use crate::task::Timed;
    use crate::testing::{self, finish_in_slices, folder_with, seeded, ticking, worded};

    fn answer(lesson: &Lesson, file: &str) -> String {
        let answers = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/lessons"));
        std::fs::read_to_string(answers.join(&lesson.key).join(file)).unwrap()
    }

    fn grading(lesson: &Lesson, text: &str) -> Grading {
        lesson.grade(&MemoryFileSystem::default(), text)
    }

    /// What the pupil is told, unless they have passed.
    fn advice(Grade { verdict, .. }: Grade) -> Option<String> {
        if let Verdict::NotYet(why) = verdict { Some(worded(&why)) } else { None }
    }

    #[test]
    fn each_lesson_tells_right_answers_from_wrong_ones() {
        let lessons = Lesson::built_in(Catalogue::english());
        assert_eq!(lessons.len(), 13);
        for lesson in &lessons {
            let (key, grade) = (&lesson.key, |text: &str| advice(grading(lesson, text).finish()));
            assert!(lesson.hints.len() >= 2, "{key}");
            assert_ne!(grade(&lesson.start), None, "{key}");
            for solution in ["solution-1.sb", "solution-2.sb"] {
                assert_eq!(grade(&answer(lesson, solution)), None, "{key}/{solution}");
            }
            assert_eq!(grade(&answer(lesson, "wrong.sb")).unwrap(), answer(lesson, "wrong.txt").trim(), "{key}");
        }
    }

    #[test]
    fn each_language_has_every_lesson_with_the_same_code_and_judges_alike() {
        let code = |text: &str| {
            let tokens = syntax::tokenize(text).into_iter().filter(|token| token.kind != syntax::TokenKind::Comment);
            tokens.map(|token| token.span.of(text).to_owned()).collect::<Vec<_>>()
        };
        let listings = |lesson: &Lesson| {
            let listings = lesson.body.iter().filter(|block| block.kind == BlockKind::Code);
            listings.flat_map(|block| code(&block.text())).collect::<Vec<_>>()
        };
        let commands = |lesson: &Lesson| {
            let script = lesson.check.to_string();
            script
                .lines()
                .map(|line| if line.starts_with("explain") { "explain" } else { line }.to_owned())
                .collect::<Vec<_>>()
        };
        let english = Lesson::built_in(Catalogue::english());
        for catalogue in Catalogue::built_in().skip(1) {
            let lessons = Lesson::built_in(catalogue);
            assert_eq!(lessons.len(), english.len());
            for (lesson, english) in lessons.iter().zip(&english) {
                let place = format!("{}/{}", catalogue.code(), lesson.key);
                let all_text =
                    || lesson.body.iter().chain(lesson.hints.iter().flatten()).flat_map(|block| &block.pieces);
                assert!(lesson.title != english.title && lesson.hints.len() == english.hints.len(), "{place}");
                assert!(all_text().all(|(_, text)| !text.contains("**")), "{place}");
                assert_eq!(
                    (code(&lesson.start), listings(lesson)),
                    (code(&english.start), listings(english)),
                    "{place}"
                );
                assert_eq!(commands(lesson), commands(english), "{place}");

                let grade = |file| advice(grading(lesson, &answer(lesson, file)).finish());
                assert_eq!([grade("solution-1.sb"), grade("solution-2.sb")], [None, None], "{place}");
                assert_ne!(grade("wrong.sb").unwrap(), answer(lesson, "wrong.txt").trim(), "{place}");
            }
        }
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let why = advice(grading(&Lesson::built_in(Catalogue::english())[0], "\nTurtle.Mvoe(1)").finish()).unwrap();
        assert!(why.starts_with("There is a mistake on line 2. I can't find Mvoe"), "{why}");
    }

    #[test]
    fn a_teachers_lesson_is_graded_on_a_copy_of_its_files_and_only_for_so_long() {
        let files = folder_with(&[
            ("lesson.md", b"# Cats"),
            ("start.sb", b""),
            ("check.replay", b"wait idle\nexpect output \"Tom\""),
            ("cat.txt", b"Tom"),
        ]);
        let lesson = Lesson::all_in(&files, Path::new(testing::FOLDER)).unwrap().remove(0);
        let grade = |text| advice(Timed::new(lesson.grade(&files, text)).finish(&ticking(Duration::from_millis(100))));
        assert_eq!(grade("TextWindow.Write(File.ReadContents(\"cat.txt\"))\nFile.DeleteFile(\"cat.txt\")"), None);
        assert!(files.exists(&testing::path("cat.txt")));
        assert!(grade("While 1 = 1\nEndWhile").unwrap().contains("went on and on"));
    }

    #[test]
    fn a_lesson_may_be_saved_in_another_code_page() {
        let saved = |text: &str| encoding_rs::WINDOWS_1251.encode(text).0.into_owned();
        let files = folder_with(&[
            ("lesson.md", &saved("# Первый урок")),
            ("start.sb", &saved("TextWindow.Write(\"Привет, мир!\")")),
            ("check.replay", &saved("expect output \"Привет, мир!\"")),
        ]);
        let lesson = Lesson::all_in(&files, Path::new(testing::FOLDER)).unwrap().remove(0);
        assert_eq!((&*lesson.title, &*lesson.start), ("Первый урок", "TextWindow.Write(\"Привет, мир!\")"));
        assert_eq!(lesson.grade(&files, &lesson.start).finish().verdict, Verdict::Passed);
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn slicing_changes_no_verdict(number in 0..13_usize, budgets in prop::collection::vec(1..500_u64, 1..8)) {
            let lesson = &Lesson::built_in(Catalogue::english())[number];
            for text in ["solution-1.sb", "wrong.sb"].map(|file| answer(lesson, file)) {
                prop_assert_eq!(finish_in_slices(&mut grading(lesson, &text), &budgets).0.verdict, grading(lesson, &text).finish().verdict);
            }
        }
    }

    #[test]
    fn slicing_changes_no_preview() {
        for example in ["Paddle", "Adventure"].map(|name| Example::find(name).unwrap()) {
            let (sliced, slices) = finish_in_slices(&mut example.preview(), &[7, 130]);
            assert!(slices > 1 && sliced.unwrap().data() == example.preview().finish().unwrap().data());
        }
    }
}
