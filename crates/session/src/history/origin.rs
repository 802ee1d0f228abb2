//! Finds the statement that drew a pixel or changed a variable, by running the past again.

use engine::machine::Machine;
use syntax::source::Span;

use super::History;

/// The latest statements are looked at one by one. Before them, a change that was undone within
/// one stride or between two snapshots can be missed, and an earlier one is found instead.
const CLOSELY_WATCHED: u64 = 50_000;
/// Snapshots lie close where statements are slow, so this bounds the time that it takes.
const SNAPSHOTS_CLOSELY_WATCHED: usize = 32;
const STRIDE: u64 = 500;

pub struct Origin {
    pub span: Span,
    /// The machine just after that statement.
    pub machine: Machine,
}

impl History {
    /// The statement that made what `seen` shows on this pixel.
    pub fn who_drew(&self, x: i32, y: i32, seen: &Machine) -> Option<Origin> {
        let probe = seen.world().graphics.probe(x, y, seen.now());
        self.origin(seen, CLOSELY_WATCHED, |machine| !machine.world().graphics.shows(&probe, x, y))
    }

    /// The statement that gave a variable the value that it has in `seen`.
    pub fn last_change(&self, variable: &str, seen: &Machine) -> Option<Origin> {
        let (place, (_, value)) = seen.variables().enumerate().find(|(_, (name, _))| *name == variable)?;
        // Comparing a large array after every statement would take too long.
        let size = value.own_array().map_or(0, |array| array.len() as u64);
        let differs =
            |machine: &Machine| machine.variables().nth(place).is_none_or(|(_, then)| !then.is_identical(value));
        self.origin(seen, CLOSELY_WATCHED / (1 + size / 100), differs)
    }

    fn origin(&self, seen: &Machine, closely_watched: u64, differs: impl Fn(&Machine) -> bool) -> Option<Origin> {
        let before = self.snapshots.partition_point(|snapshot| snapshot.machine.steps() <= seen.steps());
        let farthest = self.snapshots.get(before.saturating_sub(SNAPSHOTS_CLOSELY_WATCHED))?.machine.steps();
        let recent = seen.steps().saturating_sub(closely_watched).max(farthest);
        let steps = self.last_differing(recent, seen.steps(), 1, &differs).or_else(|| {
            let earlier =
                self.snapshots.iter().map(|snapshot| &snapshot.machine).filter(|machine| machine.steps() <= recent);
            let (mut from, mut to) = (None, recent);
            for snapshot in earlier.rev() {
                if differs(snapshot) {
                    from = Some(snapshot.steps());
                    break;
                }
                to = snapshot.steps();
            }
            let rough = self.last_differing(from?, to, STRIDE, &differs)?;
            self.last_differing(rough, to.min(rough + STRIDE), 1, &differs)
        })?;
        let mut cursor = self.cursor_before(steps);
        cursor.go_before_next(self.journal(), steps);
        let span = cursor.machine.position()?.span;
        cursor.go_after(self.journal(), steps + 1);
        Some(Origin { span, machine: cursor.machine })
    }

    /// The last statement count in `from..to`, among those `stride` apart, at which `differs` holds.
    fn last_differing(&self, from: u64, to: u64, stride: u64, differs: &impl Fn(&Machine) -> bool) -> Option<u64> {
        let mut cursor = self.cursor_before(from);
        (from..to).step_by(stride as usize).fold(None, |last, steps| {
            cursor.go_after(self.journal(), steps);
            if differs(&cursor.machine) { Some(steps) } else { last }
        })
    }
}
