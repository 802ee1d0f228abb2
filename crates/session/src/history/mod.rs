//! A live run that can be looked back into.
//!
//! Only snapshots and the journal are kept. Every earlier moment is made again from the snapshot
//! before it, with a host that drops all effects, so looking back never repeats a write or a sound.

mod commands;
mod cursor;
mod origin;
mod retention;
mod retiming;
mod review;
#[cfg(test)]
mod tests;
mod timeline;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use commands::{Move, Transcriber};
use cursor::JournalCursor;
use engine::host::Host;
use engine::machine::{CodePosition, Machine};
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::GraphicsInput;
use engine::world::{Input, Setup};
pub use origin::Origin;
use retention::{FIRST_SPACING, Snapshot};
pub use timeline::Timeline;

use crate::pacing::{RunState, Session};
use crate::replay::{Journal, Moment};

/// A moment of a run. Time alone would not do: it stands still between two inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub steps: u64,
    pub time: Duration,
}

impl Point {
    pub fn of(machine: &Machine) -> Self {
        Self { steps: machine.steps(), time: machine.now() }
    }
}

impl From<&Moment> for Point {
    fn from(moment: &Moment) -> Self {
        Self { steps: moment.steps, time: moment.time }
    }
}

pub struct History {
    session: Session,
    /// In order. The journal begins at the first or before it. There are none while the program is too large to copy.
    snapshots: Vec<Snapshot>,
    /// Work is measured in real time, which is what looking back will take to do it again.
    spacing: Duration,
    work: Duration,
    /// What the meter showed at the last snapshot.
    bytes_at_snapshot: usize,
    is_journal_cut: bool,
    is_timeline_cut: bool,
    /// An earlier run's inputs that are still to be given, with their times.
    repeating: VecDeque<(Duration, Input)>,
    /// The statement count at which `advance_until` last stopped, so that it can go on from there.
    stopped_at: Option<u64>,
}

impl History {
    pub fn new(machine: Machine) -> Self {
        let journal = Journal::default();
        Self {
            snapshots: vec![Snapshot { cursor: JournalCursor::at_end(&machine, &journal), work: Duration::ZERO }],
            session: Session { machine, journal: Some(journal) },
            spacing: FIRST_SPACING,
            work: Duration::ZERO,
            bytes_at_snapshot: 0,
            is_journal_cut: false,
            is_timeline_cut: false,
            repeating: VecDeque::new(),
            stopped_at: None,
        }
    }

    /// A run of `machine` that gets this run's random numbers, clock and inputs.
    pub fn play_again(&self, machine: Machine) -> Self {
        let Setup { seed, start, .. } = *self.present().world().setup;
        let setup = Setup { seed, start, ..Setup::clone(&machine.world().setup) };
        let inputs = self.inputs().chain(self.repeating.iter().map(|(time, input)| (*time, input)));
        let repeating = inputs
            .filter(|(_, input)| !matches!(input, Input::Close | Input::Quit))
            .map(|(time, input)| (time, input.clone()))
            .collect();
        Self { repeating, ..Self::new(Machine::new(machine.code().clone(), setup)) }
    }

    /// Whether the journal still goes back to the start, which playing again and making a check need.
    pub fn is_whole(&self) -> bool {
        !self.is_journal_cut
    }

    /// The earliest moment that can be looked at.
    pub fn start(&self) -> Point {
        Point::of(self.snapshots.first().map_or(self.present(), |first| &first.cursor.machine))
    }

    pub fn is_playing_again(&self) -> bool {
        !self.repeating.is_empty() && self.present().ending().is_none()
    }

    pub fn present(&self) -> &Machine {
        &self.session.machine
    }

    /// While an earlier run's inputs are being repeated, only closing gets through.
    pub fn accept(&mut self, input: Input) {
        if !self.is_playing_again() || matches!(input, Input::Close | Input::Quit) {
            self.session.accept(input);
        }
    }

    pub fn catch_up(&mut self, now: Duration) {
        self.session.catch_up(self.held_back(now));
    }

    /// Runs at most `budget` statements of what is due by the real time `now`. [`Self::note_work`] should follow.
    pub fn advance(&mut self, host: &mut dyn Host, now: Duration, budget: u64) -> RunState {
        self.make_room(host);
        let state = self.session.advance(host, self.held_back(now), budget);
        let present = self.present().now();
        if let Some((_, input)) = self.repeating.pop_front_if(|(time, _)| *time <= present) {
            self.session.accept(input);
            return RunState::Ready;
        }
        match (state, self.repeating.front()) {
            (RunState::SleepUntil(until), Some(&(next, _))) => {
                RunState::SleepUntil(Some(until.map_or(next, |until| until.min(next))))
            }
            (state, _) => state,
        }
    }

    /// Like [`Self::advance`], but gives `None` before a statement for which `stop` holds.
    /// It does not stop twice in the same place.
    pub fn advance_until(
        &mut self,
        host: &mut dyn Host,
        now: Duration,
        budget: u64,
        mut stop: impl FnMut(CodePosition) -> bool,
    ) -> Option<RunState> {
        let end = self.effort().saturating_add(budget);
        for _ in 0..budget {
            let steps = Some(self.present().steps());
            if steps != self.stopped_at
                && self.present().position().is_some_and(|next| next.starts_statement && stop(next))
            {
                self.stopped_at = steps;
                return None;
            }
            match self.advance(host, now, 1) {
                RunState::Ready if self.effort() < end && !self.present().has_worked_hard() => {}
                state => return Some(state),
            }
        }
        Some(RunState::Ready)
    }

    /// When the user clicked, pressed a key or entered a line.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.journal().moments.iter().filter(|moment| moment.input.as_ref().is_some_and(is_deliberate)).map(Point::from)
    }

    pub fn at_time(&self, time: Duration) -> Machine {
        if time >= self.present().now() {
            return self.present().clone();
        }
        self.seek(|point| point.time <= time, |machine| (machine.statements_until(time), time))
    }

    /// Goes to the last moment that `is_before` a goal. `way` gives how many statements, or else what time, would reach it.
    fn seek(&self, is_before: impl Fn(Point) -> bool, way: impl Fn(&Machine) -> (u64, Duration)) -> Machine {
        let mut cursor = self.last_snapshot(|machine| is_before(Point::of(machine)));
        cursor.go_towards(self.journal(), is_before, way, self.present().steps());
        cursor.machine
    }

    /// The machine just before the last statement that `seen` has run.
    pub fn step_back(&self, seen: &Machine) -> Option<Machine> {
        (self.start().steps..seen.steps()).rev().find_map(|steps| {
            let mut cursor = self.cursor_before(steps);
            self.before_statement(&mut cursor, steps).and(Some(cursor.machine))
        })
    }

    /// The machine just before the first statement after `seen`'s that `is_far_enough`, or the present if there is none yet.
    pub fn step_forward(&self, seen: &Machine, mut is_far_enough: impl FnMut(CodePosition) -> bool) -> Machine {
        let first = seen.steps() + u64::from(seen.position().is_some());
        let mut cursor = self.cursor_before(seen.steps());
        let has_found = (first..self.present().steps())
            .any(|steps| self.before_statement(&mut cursor, steps).is_some_and(&mut is_far_enough));
        if has_found { cursor.machine } else { self.present().clone() }
    }

    fn before_statement(&self, cursor: &mut JournalCursor, steps: u64) -> Option<CodePosition> {
        cursor.go_before_next(self.journal(), steps);
        cursor.machine.position().filter(|next| next.starts_statement)
    }

    fn cursor_before(&self, steps: u64) -> JournalCursor {
        self.last_snapshot(|machine| machine.steps() <= steps)
    }

    fn last_snapshot(&self, is_early_enough: impl Fn(&Machine) -> bool) -> JournalCursor {
        let count = self.snapshots.partition_point(|snapshot| is_early_enough(&snapshot.cursor.machine));
        let found = self.snapshots.get(count.saturating_sub(1)).map(|snapshot| snapshot.cursor.clone());
        found.unwrap_or_else(|| JournalCursor::at_end(self.present(), self.journal()))
    }

    fn journal(&self) -> &Journal {
        self.session.journal.as_ref().expect("a history's session is always recorded")
    }

    fn inputs(&self) -> impl Iterator<Item = (Duration, &Input)> {
        self.journal().moments.iter().filter_map(|moment| Some((moment.time, moment.input.as_ref()?)))
    }

    /// Time must not jump past an input that is still to be repeated.
    fn held_back(&self, now: Duration) -> Duration {
        self.repeating.front().map_or(now, |(next, _)| now.min(*next))
    }

    fn effort(&self) -> u64 {
        self.present().world().clock.effort()
    }
}

fn is_deliberate(input: &Input) -> bool {
    matches!(
        input,
        Input::Graphics(GraphicsInput::MouseDown(_) | GraphicsInput::KeyDown(_))
            | Input::Console(ConsoleInput::Line(_) | ConsoleInput::Key(ConsoleKey::Enter))
    )
}
