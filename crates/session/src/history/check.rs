//! Turns a play-through into a script that can check other people's programs.
//!
//! The inputs become the commands that a person would write. The expectations come from playing
//! those commands, so the script always passes on the program that it was made from.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use engine::machine::Machine;
use engine::world::clock::Pace;
use engine::world::color::Color;
use engine::world::graphics::GraphicsInput;
use engine::world::{Input, Setup};

use super::History;
use super::commands::Transcriber;
use crate::files::MemoryFileSystem;
use crate::host::{DiagnosticSink, Headless};
use crate::replay::{COMMAND_COST, Expectation, Player, Script, ScriptCommand, to_image};
use crate::sandbox::{Access, SandboxedIo};
use crate::task::{Task, TaskState};

const MOST_TEXTS_EXPECTED: usize = 6;
const MOST_LINES_EXPECTED: usize = 10;
const PIXELS_EXPECTED: usize = 8;

/// The task of "Save as a check". It owns what it needs, so the run may go on meanwhile.
pub struct CheckWriter {
    program: String,
    setup: Setup,
    /// Empty once every input has been planned.
    inputs: Option<Transcriber>,
    /// Where the run stood.
    end: Machine,
    plan: VecDeque<CheckPart>,
    player: Player,
    /// The command that the player is busy with.
    begun: Option<ScriptCommand>,
    commands: Vec<ScriptCommand>,
    /// What the window showed at the last look.
    texts: Vec<String>,
    title: String,
}

enum CheckPart {
    WaitUntil(Duration),
    Command(ScriptCommand),
    ExpectNews,
    ExpectEnding,
}

impl History {
    /// `program` is how the script is to name the program.
    pub fn to_check(&self, program: &str) -> CheckWriter {
        let first = Setup::clone(&self.present().world().setup);
        let pace = if first.pace == Pace::CLASSIC { first.pace } else { Pace::REPLAY };
        let setup = Setup { seed: first.seed, start: first.start, compat: first.compat, pace, ..Setup::default() };
        // A file that the journal does not answer for is missing.
        let (files, nowhere) = (Arc::new(MemoryFileSystem::default()), Path::new(""));
        let io = SandboxedIo::new(files.clone(), nowhere, &Access::default());
        let mut host = Headless::new(io, DiagnosticSink::without_hints());
        host.answers = self.journal().answers.iter().map(|(_, answer)| answer.clone()).collect();
        let machine = Machine::new(
            self.present().code().clone(),
            Setup { closing_pause: false, font_fallback: Default::default(), pace, ..first },
        );
        let title = machine.world().graphics.title().to_owned();
        let mut player = Player::new(machine, host, files, nowhere);
        player.settle();
        CheckWriter {
            program: program.to_owned(),
            setup,
            inputs: Some(Transcriber::new(self, pace)),
            end: self.present().clone(),
            plan: VecDeque::new(),
            player,
            begun: None,
            commands: Vec::new(),
            texts: Vec::new(),
            title,
        }
    }
}

impl Task for CheckWriter {
    type Output = Script;

    fn run(&mut self, mut budget: u64) -> TaskState<Script> {
        while budget > 0 {
            let TaskState::Done(worked) = self.player.work(&mut budget) else {
                break;
            };
            self.commands.extend(self.begun.take().filter(|_| worked.is_ok()));
            if let Some(part) = self.plan.pop_front() {
                self.begin(part);
            } else if let Some(inputs) = &mut self.inputs {
                match inputs.next(&mut budget) {
                    TaskState::BudgetSpent => break,
                    TaskState::Done(Some((time, commands))) => self.plan_input(time, commands),
                    TaskState::Done(None) => {
                        inputs.retiming.note(&self.end);
                        let end = inputs.retiming.of(self.end.now());
                        self.inputs = None;
                        self.plan.extend([CheckPart::WaitUntil(end), CheckPart::ExpectNews, CheckPart::ExpectEnding]);
                    }
                }
            } else {
                return TaskState::Done(self.give_up());
            }
            budget = budget.saturating_sub(COMMAND_COST);
        }
        TaskState::BudgetSpent
    }

    /// The script as far as it has got.
    fn give_up(&mut self) -> Script {
        Script::new(Some(self.program.clone()), &self.setup, std::mem::take(&mut self.commands))
    }
}

impl CheckWriter {
    fn plan_input(&mut self, time: Duration, commands: Vec<ScriptCommand>) {
        for command in commands {
            self.plan.push_back(CheckPart::WaitUntil(time));
            if !matches!(command, ScriptCommand::Input(Input::Graphics(GraphicsInput::MouseMove { .. }))) {
                self.plan.push_back(CheckPart::ExpectNews);
            }
            self.plan.push_back(CheckPart::Command(command));
        }
    }

    fn begin(&mut self, part: CheckPart) {
        match part {
            CheckPart::WaitUntil(time) => {
                let machine = &self.player.machine;
                let milliseconds = time.saturating_sub(machine.now()).as_millis() as u64;
                if milliseconds > 0 && machine.ending().is_none() {
                    self.begin(CheckPart::Command(ScriptCommand::Wait(Duration::from_millis(milliseconds))));
                }
            }
            // A command is kept only if it works, as a click on a button that has not appeared would not.
            CheckPart::Command(command) => self.begun = self.player.begin(&command).is_ok().then_some(command),
            CheckPart::ExpectNews => self.expect_news(),
            CheckPart::ExpectEnding => self.expect_ending(),
        }
    }

    /// An expectation takes no program time, so it is over as soon as it is begun.
    fn expect(&mut self, expectation: Expectation) {
        let command = ScriptCommand::Expect(expectation);
        if self.player.begin(&command).is_ok() {
            self.commands.push(command);
        }
    }

    fn expect_news(&mut self) {
        let graphics = &self.player.machine.world().graphics;
        let (texts, title) = (graphics.visible_texts(), graphics.title().to_owned());
        let is_news = |text: &&String| !text.trim().is_empty() && !self.texts.contains(text);
        let mut news: Vec<_> =
            texts.iter().filter(is_news).take(MOST_TEXTS_EXPECTED).cloned().map(Expectation::Text).collect();
        news.dedup();
        news.extend((title != self.title).then(|| Expectation::Title(title.clone())));
        let lines: Vec<_> =
            self.player.host.unmatched_output().lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        news.extend(
            lines[lines.len().saturating_sub(MOST_LINES_EXPECTED)..]
                .iter()
                .map(|&line| Expectation::Output(line.to_owned())),
        );
        news.extend(self.player.host.unmatched_sounds().last().cloned().map(Expectation::Sound));
        (self.texts, self.title) = (texts, title);
        news.into_iter().for_each(|expectation| self.expect(expectation));
    }

    fn expect_ending(&mut self) {
        if self.player.machine.ending().is_some() {
            self.expect(Expectation::Ended);
        } else if self.player.machine.world().graphics.is_visible() && self.texts.is_empty() {
            self.expect_pixels();
        }
    }

    /// A picture with no words in it is checked at a few solidly colored places.
    fn expect_pixels(&mut self) {
        let picture = to_image(self.player.frame());
        let corner = picture[(0, 0)];
        let is_solid = |&(x, y, color): &(u32, u32, _)| {
            color != &corner
                && [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
                    .iter()
                    .all(|&(x, y)| picture.get_pixel_checked(x, y) == Some(color))
        };
        let solid: Vec<_> = picture.enumerate_pixels().filter(is_solid).collect();
        for part in solid.chunks(solid.len().div_ceil(PIXELS_EXPECTED).max(1)) {
            let (x, y, &image::Rgb([red, green, blue])) = part[part.len() / 2];
            self.expect(Expectation::Pixel(x as i32, y as i32, Color { red, green, blue, alpha: 255 }));
        }
    }
}
