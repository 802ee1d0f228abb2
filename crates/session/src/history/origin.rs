//! Finds the statement that drew a pixel or changed a variable, by running the past again.

use std::time::Duration;

use engine::machine::Machine;
use syntax::source::Span;

use super::History;

/// The latest statements are looked at one by one. Before them, a change that was undone within
/// one stride or between two snapshots can be missed, and an earlier one is found instead.
const CLOSELY_WATCHED: u64 = 50_000;
/// Where statements are slow, only about this much of their work is.
const WORK_CLOSELY_WATCHED: Duration = Duration::from_millis(130);
/// A longer stretch is looked at in this many strides, and then the stride that was found.
const STRIDES: u64 = 200;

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
        let before = self.snapshots.partition_point(|snapshot| snapshot.cursor.machine.steps() <= seen.steps());
        let watched = 1 + WORK_CLOSELY_WATCHED.div_duration_f64(self.spacing) as usize;
        let farthest = self.snapshots.get(before.saturating_sub(watched))?.cursor.machine.steps();
        let recent = seen.steps().saturating_sub(closely_watched).max(farthest);
        let steps = self.last_differing(recent, seen.steps(), 1, &differs).or_else(|| {
            let earlier = self
                .snapshots
                .iter()
                .map(|snapshot| &snapshot.cursor.machine)
                .filter(|machine| machine.steps() <= recent);
            let (mut from, mut to) = (None, recent);
            for snapshot in earlier.rev() {
                if differs(snapshot) {
                    from = Some(snapshot.steps());
                    break;
                }
                to = snapshot.steps();
            }
            let mut from = from?;
            loop {
                let stride = (to - from).div_ceil(STRIDES).max(1);
                from = self.last_differing(from, to, stride, &differs)?;
                to = to.min(from + stride);
                if stride == 1 {
                    return Some(from);
                }
            }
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
