//! Plays a whole script, line by line.

use std::rc::Rc;

use engine::machine::{Ending, Failure};
use syntax::Message;

use super::player::{CommandError, Player};
use super::script::{Script, ScriptCommand, ScriptLine};
use crate::task::{Task, TaskState};

/// What a command takes of a budget, apart from the statements that it runs. It may draw a frame.
const COMMAND_COST: u64 = 100;

/// Why a script did not finish.
#[derive(Debug)]
pub enum ReplayError {
    /// The program failed while running.
    Program(Rc<Failure>),
    /// An `expect` did not hold, or the script could not do as it was told.
    Unmet { line: usize, problem: Message, explanation: Option<String> },
    /// A picture could not be saved.
    File { line: usize, problem: Message },
    /// It was given up.
    OutOfTime,
}

pub struct Replay {
    pub player: Player,
    script: Script,
    /// How many of the script's commands have been begun.
    begun: usize,
    /// The number of the line that is being played.
    line: usize,
    /// Whether the program has had its first run.
    has_started: bool,
    explanation: Option<String>,
    /// The line that is to blame for an impossible random number.
    random_line: usize,
}

impl Replay {
    /// Plays the lines before any case: see [`Script::runs`].
    pub fn new(mut player: Player, mut script: Script) -> Self {
        if script.is_format_two {
            player.machine.keep_drawn_texts();
        }
        player.own_pictures = std::mem::take(&mut script.pictures);
        Self { player, script, begun: 0, line: 0, has_started: false, explanation: None, random_line: 0 }
    }

    /// The lines that it has come to.
    pub(crate) fn lines_begun(&self) -> &[ScriptLine] {
        &self.script.lines[..self.begun]
    }

    /// Begins the next piece of work, and tells whether there was one.
    fn begin_next(&mut self) -> Result<bool, ReplayError> {
        let next = self.script.lines.get(self.begun);
        match next.map(|line| (line.number, &line.command)) {
            Some((_, ScriptCommand::Explain(text))) => self.explanation = Some(text.clone()),
            Some((number, ScriptCommand::Random(_))) => self.random_line = number,
            Some((_, ScriptCommand::Answer(_))) => {}
            // A recording says exactly how far to run.
            Some((_, ScriptCommand::At(_))) => self.has_started = true,
            _ if !self.has_started => {
                self.has_started = true;
                self.player.settle();
                return Ok(true);
            }
            _ => {}
        }
        self.check_program()?;
        let Some(line) = next else {
            return Ok(false);
        };
        (self.begun, self.line) = (self.begun + 1, line.number);
        self.player.begin(&line.command).map(|()| true).map_err(|error| self.blame_line(error))
    }

    fn check_program(&self) -> Result<(), ReplayError> {
        match self.player.machine.ending() {
            Some(Ending::Failed(failure)) if failure.blames_script => Err(ReplayError::Unmet {
                line: self.random_line,
                problem: failure.diagnostic.message.clone(),
                explanation: self.explanation.clone(),
            }),
            Some(Ending::Failed(failure)) => Err(ReplayError::Program(failure.clone())),
            _ => Ok(()),
        }
    }

    fn blame_line(&self, error: CommandError) -> ReplayError {
        let line = self.line;
        match error {
            CommandError::Unmet(problem) => ReplayError::Unmet { line, problem, explanation: self.explanation.clone() },
            CommandError::File(problem) => ReplayError::File { line, problem },
        }
    }
}

impl Task for Replay {
    type Output = Result<(), ReplayError>;

    fn run(&mut self, mut budget: u64) -> TaskState<Self::Output> {
        let has_journal = self.player.journal.is_some();
        while budget > 0 && self.player.journal.is_some() == has_journal {
            let TaskState::Done(worked) = self.player.work(&mut budget) else {
                break;
            };
            match worked.map_err(|error| self.blame_line(error)).and_then(|()| self.begin_next()) {
                Ok(true) => budget = budget.saturating_sub(COMMAND_COST),
                over => return TaskState::Done(over.map(drop)),
            }
        }
        TaskState::BudgetSpent
    }

    fn give_up(&mut self) -> Self::Output {
        Err(ReplayError::OutOfTime)
    }
}
