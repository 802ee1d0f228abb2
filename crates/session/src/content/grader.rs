//! Tries programs out with no window, each in a scratch folder and for a limited time.

use std::io;
use std::path::Path;
use std::time::Duration;

use engine::machine::{self, Machine};
use engine::render::{ConsoleRenderer, Frame};
use syntax::source::{Diagnostic, Source};

use super::{Example, Lesson};
use crate::replay::{Pictures, Player, ReplayError, Script};
use crate::system::full_path;
use crate::system::headless::Headless;
use crate::system::sandboxed_io::{Access, SandboxedIo};
use crate::system::sink::DiagnosticSink;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const PREVIEW_SCRIPT: &str = "wait 2000";

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Passed,
    /// With what to tell the pupil.
    NotYet(String),
}

impl Lesson {
    /// Plays the lesson's check on a pupil's program.
    pub fn judge(&self, text: &str) -> Verdict {
        self.play_check(text).unwrap_or_else(|error| Verdict::NotYet(format!("I couldn't run the check: {error}.")))
    }

    fn play_check(&self, text: &str) -> io::Result<Verdict> {
        let scratch = tempfile::tempdir()?;
        self.copy_files_to(scratch.path())?;
        let script = Script::read(&self.check).map_err(|malformed| io::Error::other(malformed.to_string()))?;
        let source = Source::new("start.sb", text);
        let at_line = |mistake: &Diagnostic| {
            format!(
                "line {}. {}",
                source.line_number(mistake.span.start),
                messages::Catalogue::english().word(&mistake.message)
            )
        };
        let mut player = match player(&source, scratch.path(), &script) {
            Ok(player) => player,
            Err(mistake) => {
                return Ok(Verdict::NotYet(format!(
                    "There is a mistake on {}",
                    mistake.as_deref().map(at_line).unwrap_or_default()
                )));
            }
        };
        let played = player.play(&script);
        Ok(Verdict::NotYet(match played {
            _ if player.host.is_out_of_time() => {
                "Your program went on and on, so I stopped it. Is there a loop that never ends?".to_owned()
            }
            Ok(()) => return Ok(Verdict::Passed),
            Err(ReplayError::Program(failure)) => {
                format!("Your program stopped on {}", at_line(&failure.diagnostic))
            }
            Err(ReplayError::Unmet { problem, explanation, .. }) => explanation.unwrap_or(problem),
            Err(ReplayError::File { problem, .. }) => problem,
        }))
    }
}

impl Example {
    /// What the program shows after two seconds.
    pub fn preview(&self) -> Option<Frame> {
        let scratch = tempfile::tempdir().ok()?;
        self.copy_to(scratch.path()).ok()?;
        let script = Script::read(PREVIEW_SCRIPT).ok()?;
        let mut player = player(&Source::new(&self.file_name(), self.text), scratch.path(), &script).ok()?;
        player.play(&script).ok()?;
        Some(if player.machine.world().graphics.is_visible() {
            player.frame().clone()
        } else {
            ConsoleRenderer::default().render(&player.machine.world().console, 0).clone()
        })
    }
}

/// Fails with the program's first mistake.
fn player(source: &Source, folder: &Path, script: &Script) -> Result<Player, Option<Box<Diagnostic>>> {
    let compiled = machine::compile(source);
    let code =
        compiled.code.ok_or_else(|| compiled.diagnostics.into_iter().find(Diagnostic::is_error).map(Box::new))?;
    let path = full_path(&folder.join(source.name()));
    let mut host = Headless::new(SandboxedIo::new(&path, &Access::default()), DiagnosticSink::keeping(source));
    host.limit_to(TIME_LIMIT);
    let mut player = Player::new(Machine::new(code, script.setup.clone().for_program(&path)), host, folder);
    player.pictures = Pictures::SaveNone;
    Ok(player)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(lesson: &Lesson, file: &str) -> String {
        std::fs::read_to_string(
            Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join("tests/lessons").join(&lesson.key).join(file),
        )
        .unwrap()
    }

    #[test]
    fn each_lesson_tells_right_answers_from_wrong_ones() {
        let lessons = Lesson::built_in();
        assert_eq!(lessons.len(), 12);
        for lesson in &lessons {
            let key = &lesson.key;
            assert!(lesson.hints.len() >= 2, "{key}");
            assert_ne!(lesson.judge(&lesson.start), Verdict::Passed, "{key}");
            for solution in ["solution-1.sb", "solution-2.sb"] {
                assert_eq!(lesson.judge(&answer(lesson, solution)), Verdict::Passed, "{key}/{solution}");
            }
            let message = answer(lesson, "wrong.txt").trim().to_owned();
            assert_eq!(lesson.judge(&answer(lesson, "wrong.sb")), Verdict::NotYet(message), "{key}");
        }
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let verdict = Lesson::built_in()[0].judge("\nTurtle.Mvoe(1)");
        assert!(
            matches!(&verdict, Verdict::NotYet(why) if why.starts_with("There is a mistake on line 2.")),
            "{verdict:?}"
        );
    }
}
