//! Plays the same commands on several runs of the solution, each with other random numbers.
//!
//! The first run has the teacher's own. What differs in the others came by chance.

use std::path::Path;
use std::sync::Arc;

use crate::files::MemoryFileSystem;
use crate::host::{DiagnosticSink, Headless};
use crate::replay::{Expectation, Player, ScriptCommand};
use crate::sandbox::{Access, SandboxedIo};
use crate::task::Budget;

pub struct Rehearsal {
    /// Never empty.
    pub players: Vec<Player>,
    pub commands: Vec<ScriptCommand>,
    /// How many expectations held only with the teacher's own random numbers.
    pub lucky: usize,
    pub budget: Budget,
}

impl Rehearsal {
    pub fn lead(&self) -> &Player {
        &self.players[0]
    }

    /// A command is kept only if it works, as a click on a button that has not appeared would not.
    pub async fn perform(&mut self, command: ScriptCommand) -> bool {
        for (place, player) in self.players.iter_mut().enumerate() {
            if !carry_out(player, &command, &self.budget).await && place == 0 {
                return false;
            }
        }
        self.commands.push(command);
        true
    }

    /// It is ticked only if it `is_wanted` and holds in every run. Tells whether it was.
    pub fn expect(&mut self, expectation: Expectation, is_wanted: bool) -> bool {
        let command = ScriptCommand::Expect(expectation.clone());
        let held: Vec<_> = self.players.iter_mut().map(|player| player.begin(&command).is_ok()).collect();
        let is_ticked = is_wanted && !held.contains(&false);
        if held[0] {
            self.lucky += usize::from(is_wanted && !is_ticked);
            self.commands.push(if is_ticked { command } else { ScriptCommand::Skip(expectation) });
        }
        is_ticked
    }

    /// What one run would write and show after `commands`. It goes on as if they had not been tried.
    pub async fn try_out(&self, run: usize, commands: &[ScriptCommand]) -> Vec<String> {
        let (files, nowhere) = (Arc::new(MemoryFileSystem::default()), Path::new(""));
        let host = Headless::new(
            SandboxedIo::new(files.clone(), nowhere, &Access::default()),
            DiagnosticSink::without_hints(),
        );
        let mut copy = Player::new(self.players[run].machine.clone(), host, files, nowhere);
        for command in commands.iter().chain([&ScriptCommand::WaitQuiet]) {
            carry_out(&mut copy, command, &self.budget).await;
        }
        let lines = copy.host.loose_output().0.lines(0).map(str::to_owned);
        lines.chain(copy.window_texts(true)).chain(copy.host.unmatched_sounds().iter().cloned()).collect()
    }
}

async fn carry_out(player: &mut Player, command: &ScriptCommand, budget: &Budget) -> bool {
    player.begin(command).is_ok() && finish(player, budget).await
}

pub async fn finish(player: &mut Player, budget: &Budget) -> bool {
    budget.repeat(|mut statements| player.work(&mut statements)).await.is_some_and(|worked| worked.is_ok())
}
