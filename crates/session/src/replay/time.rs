//! Lets program time pass for a script's commands, a budget at a time.

use std::collections::VecDeque;
use std::time::Duration;

use engine::machine::{Machine, Stop};
use engine::world::Input;
use syntax::message;

use super::journal::run_once_to;
use super::player::{CommandError, Player};
use super::resemble::ANY_KEY;
use super::script::Moment;
use crate::task::TaskState;

/// How long a busy program runs at the start and after each input.
pub(super) const SETTLING_TIME: Duration = Duration::from_secs(1);
/// `wait idle` gives up after this much program time, or this much of it spent running.
const LONGEST_IDLE_WAIT: Duration = Duration::from_secs(4 * 60 * 60);
const LONGEST_BUSY_WAIT: Duration = Duration::from_secs(300);
/// `wait quiet` ends after this many sleeps or this much running, and sooner if no window changes meanwhile.
const MOST_QUIET_WAKINGS: u32 = 10_000;
const MOST_UNSEEN_WAKINGS: u32 = 200;
const LONGEST_QUIET_WORK: Duration = Duration::from_secs(3);
/// The most statements run between two looks at a deadline. At some paces a stretch runs past the
/// deadline, so a budget may interrupt one but must not move its end.
const STRETCH: u64 = 1_000;

/// What is left of the command that is being carried out.
#[derive(Default)]
pub(super) struct Agenda {
    passages: VecDeque<Passage>,
    /// The statements left of a stretch that a budget interrupted.
    stretch: u64,
}

pub(super) enum Passage {
    Accept(Input),
    /// Runs until the program is idle, but not past this time.
    Run(Duration),
    /// Runs and skips until this time.
    Wait(Duration),
    /// Runs and skips until only an input or the Timer could wake the program.
    UntilIdle {
        start: Duration,
        woke: Duration,
        busy_time_left: Duration,
    },
    UntilQuiet(Lull),
    Reach(Moment),
}

/// How long `wait quiet` has waited.
#[derive(Clone, Copy)]
pub(super) struct Lull {
    woke: Duration,
    work: Duration,
    wakings: u32,
    /// The count of the windows' changes, and the waking at which it last went up.
    changes: u64,
    last_change: u32,
}

/// Why running without skipping came to an end.
#[derive(PartialEq)]
enum RunEnd {
    Idle,
    Deadline,
}

impl Agenda {
    pub fn push(&mut self, passage: Passage) {
        self.passages.push_back(passage);
    }
}

impl Passage {
    pub fn until_quiet(machine: &Machine) -> Self {
        let changes = machine.world().clock.window_changes();
        Self::UntilQuiet(Lull { woke: machine.now(), work: Duration::ZERO, wakings: 0, changes, last_change: 0 })
    }

    pub fn until_idle(now: Duration) -> Self {
        Self::UntilIdle { start: now, woke: now, busy_time_left: LONGEST_BUSY_WAIT }
    }
}

impl Player {
    /// Goes on with the command that was begun, and counts the work off `budget`.
    pub(crate) fn work(&mut self, budget: &mut u64) -> TaskState<Result<(), CommandError>> {
        while let Some(passage) = self.agenda.passages.pop_front_if(|_| *budget > 0) {
            let effort = self.machine.world().clock.effort();
            let rest = self.pass(passage, *budget);
            *budget = budget.saturating_sub((self.machine.world().clock.effort() - effort).max(1));
            if self.machine.has_worked_hard() && self.machine.world().clock.effort() > effort {
                *budget = 0;
            }
            match rest {
                Ok(Some(rest)) => self.agenda.passages.push_front(rest),
                Ok(None) => {}
                Err(error) => return TaskState::Done(Err(error)),
            }
        }
        if self.agenda.passages.is_empty() { TaskState::Done(Ok(())) } else { TaskState::BudgetSpent }
    }

    /// Does a part of `passage`, and gives what is left of it.
    fn pass(&mut self, passage: Passage, budget: u64) -> Result<Option<Passage>, CommandError> {
        Ok(match passage {
            Passage::Accept(input) => {
                self.accept(input);
                None
            }
            Passage::Run(deadline) => self.run_towards(deadline, budget).is_none().then_some(passage),
            Passage::Wait(deadline) => self.wait(deadline, budget),
            Passage::UntilIdle { start, woke, busy_time_left } => match self.run_towards(woke + busy_time_left, budget)
            {
                None => Some(passage),
                Some(RunEnd::Idle) => self.sleep_on(start, busy_time_left.saturating_sub(self.machine.now() - woke))?,
                Some(RunEnd::Deadline) => return Err(self.never_idle(start)),
            },
            Passage::UntilQuiet(lull) => match self.run_towards(lull.woke + SETTLING_TIME, budget) {
                None => Some(passage),
                Some(end) => self.lull_on(lull, end).map(Passage::UntilQuiet),
            },
            Passage::Reach(moment) => self.reach(moment, budget),
        })
    }

    /// Runs one stretch at most, without skipping. Gives `None` if there is more to run.
    fn run_towards(&mut self, deadline: Duration, budget: u64) -> Option<RunEnd> {
        if self.agenda.stretch == 0 {
            if self.machine.now() >= deadline {
                return Some(RunEnd::Deadline);
            }
            self.agenda.stretch = self.machine.statements_until(deadline).min(STRETCH);
        }
        let effort = self.machine.world().clock.effort();
        let statements = self.agenda.stretch.min(budget);
        let stop = self.drive(|machine, host| machine.run(host, statements));
        if self.host.has_lost_reader() {
            self.accept(Input::Quit);
        }
        if let Stop::BudgetSpent = stop {
            self.agenda.stretch = self.agenda.stretch.saturating_sub(self.machine.world().clock.effort() - effort);
            return None;
        }
        self.agenda.stretch = 0;
        Some(RunEnd::Idle)
    }

    fn wait(&mut self, deadline: Duration, budget: u64) -> Option<Passage> {
        match self.run_towards(deadline, budget) {
            None => Some(Passage::Wait(deadline)),
            Some(RunEnd::Idle) if self.machine.ending().is_none() => {
                self.skip_to(self.machine.next_activity().map_or(deadline, |time| time.min(deadline)));
                Some(Passage::Wait(deadline))
            }
            // What falls due at the very end belongs to this wait, but a busy program gets no more time.
            Some(_) => {
                let is_due = self.machine.next_activity().is_some_and(|time| time <= self.machine.now());
                (is_due && self.machine.world().clock.is_turn_over())
                    .then(|| Passage::Run(self.machine.now() + SETTLING_TIME))
            }
        }
    }

    /// Skips to when an idle program wakes, if one of its lanes will.
    fn sleep_on(&mut self, start: Duration, busy_time_left: Duration) -> Result<Option<Passage>, CommandError> {
        let waking = self.machine.next_waking().and(self.machine.next_activity());
        let Some(time) = waking.filter(|_| self.machine.ending().is_none()) else {
            return Ok(None);
        };
        self.skip_to(time);
        if self.machine.now() - start >= LONGEST_IDLE_WAIT {
            return Err(self.never_idle(start));
        }
        Ok(Some(Passage::UntilIdle { start, woke: self.machine.now(), busy_time_left }))
    }

    /// Passes the next sleep or `Pause`, unless the program seems to have nothing more to show.
    fn lull_on(&mut self, mut lull: Lull, end: RunEnd) -> Option<Lull> {
        let changes = self.machine.world().clock.window_changes();
        let has_changed = std::mem::replace(&mut lull.changes, changes) != changes;
        (lull.wakings, lull.work) = (lull.wakings + 1, lull.work + (self.machine.now() - lull.woke));
        if has_changed {
            lull.last_change = lull.wakings;
        }
        let is_long = lull.wakings > MOST_QUIET_WAKINGS.min(lull.last_change + MOST_UNSEEN_WAKINGS);
        let (now, gliding_until) = (self.machine.now(), self.machine.world().graphics.animating_until());
        match self.machine.next_waking().and(self.machine.next_activity()) {
            _ if is_long || lull.work > LONGEST_QUIET_WORK || self.machine.ending().is_some() => return None,
            _ if end == RunEnd::Deadline => has_changed.then_some(())?,
            Some(time) => self.skip_to(time),
            None if self.machine.world().console.is_paused() => self.accept(ANY_KEY),
            None if gliding_until > now => {
                self.skip_to(self.machine.next_activity().map_or(gliding_until, |time| time.min(gliding_until)))
            }
            None => return None,
        }
        Some(Lull { woke: self.machine.now(), ..lull })
    }

    fn never_idle(&self, start: Duration) -> CommandError {
        CommandError::Unmet(message!("expect-idle", seconds = (self.machine.now() - start).as_secs()))
    }

    fn reach(&mut self, moment: Moment, budget: u64) -> Option<Passage> {
        let on_the_way = moment.steps.min(self.machine.steps().saturating_add(budget));
        let can_go_on =
            self.machine.steps() >= on_the_way || self.drive(|machine, host| run_once_to(machine, host, on_the_way));
        if can_go_on && self.machine.steps() < moment.steps {
            return Some(Passage::Reach(moment));
        }
        self.drive(|machine, host| moment.reach(machine, host));
        self.note(moment.input);
        None
    }
}
