//! Makes a history of a replay, so that a check's run can be looked into as one's own can.

use std::mem::swap;
use std::time::Duration;

use engine::host::NullHost;
use engine::machine::Machine;

use super::History;
use crate::replay::{Replay, ReplayError};
use crate::task::{Budget, Task};

/// No clock is read here, so snapshots are spaced by this guess.
const STATEMENT_TIME: Duration = Duration::from_nanos(50);

impl History {
    pub(crate) async fn of_replay(replay: &mut Replay, budget: &Budget) -> (Result<(), ReplayError>, Self) {
        let mut history = Self::new(replay.player.machine.clone());
        let slice = |statements| {
            let effort = replay.player.machine.world().clock.effort();
            replay.player.journal = history.session.journal.take();
            let state = replay.run(statements);
            history.session.journal = replay.player.journal.take();
            if history.session.journal.is_none() {
                history = Self { is_journal_cut: true, ..Self::new(replay.player.machine.clone()) };
            }
            // The machine is only lent, since a copy would make it copy each array that it next writes.
            swap(&mut history.session.machine, &mut replay.player.machine);
            history.make_room(&mut NullHost);
            history.note_work(STATEMENT_TIME * u32::try_from(history.effort() - effort).unwrap_or(u32::MAX));
            swap(&mut history.session.machine, &mut replay.player.machine);
            state
        };
        let played = budget.repeat(slice).await.unwrap_or(Err(ReplayError::OutOfTime));
        history.session.machine = replay.player.machine.clone();
        (played, history)
    }

    /// The machine just before it answered the last input on a window. With no input, before its last change to one.
    pub(crate) fn last_response(&self) -> Option<Machine> {
        let changes = |machine: &Machine| machine.world().clock.window_changes();
        let after = |steps| {
            let mut cursor = self.cursor_before(steps);
            cursor.go_after(self.journal(), steps);
            changes(&cursor.machine)
        };
        let (mut before, mut past) = (self.start().steps, self.present().steps());
        let last_move = self.moves().next_back().filter(|last| last.steps >= before);
        let count = last_move.map_or(changes(self.present()), |last| after(last.steps) + 1);
        if !(after(before) + 1..=changes(self.present())).contains(&count) {
            return None;
        }
        while past - before > 1 {
            let middle = before.midpoint(past);
            if after(middle) < count { before = middle } else { past = middle }
        }
        let mut cursor = self.cursor_before(past);
        cursor.go_after(self.journal(), past);
        self.step_back(&cursor.machine)
    }
}
