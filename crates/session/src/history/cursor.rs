//! A copy of the machine that is moved forward through a journal, touching nothing outside.

use std::time::Duration;

use engine::host::{Answer, Effect, Host, Request};
use engine::machine::{Machine, Stop};

use super::Point;
use crate::replay::{Journal, Moment, run_to};

#[derive(Clone)]
pub struct JournalCursor {
    pub machine: Machine,
    /// How many of the journal's moments and answers are behind it.
    pub moments: usize,
    pub answers: usize,
}

/// Gives the answers of the first time, and drops every effect.
struct Memory<'a> {
    journal: &'a Journal,
    used: &'a mut usize,
}

impl Host for Memory<'_> {
    fn ask(&mut self, _: &Request) -> Answer {
        *self.used += 1;
        self.journal.answers.get(*self.used - 1).map_or(Answer::Missing, |(_, answer)| Answer::clone(answer))
    }

    fn emit(&mut self, _: Effect<'_>) {}
}

impl JournalCursor {
    /// A cursor on `machine`, which has been through all of `journal`.
    pub fn at_end(machine: &Machine, journal: &Journal) -> Self {
        // A last moment that only skips may yet be replaced, and passing it twice does no harm.
        let is_unsettled = journal.moments.last().is_some_and(|last| last.input.is_none());
        let mut machine = machine.clone();
        machine.lift_memory_limit();
        Self { machine, moments: journal.moments.len() - usize::from(is_unsettled), answers: journal.answers.len() }
    }

    fn pass_moments(&mut self, journal: &Journal, is_due: impl Fn(&Moment) -> bool) {
        while let Some(moment) = journal.moments.get(self.moments).filter(|moment| is_due(moment)) {
            moment.reach(&mut self.machine, &mut Memory { journal, used: &mut self.answers });
            self.moments += 1;
        }
    }

    pub fn go_to(&mut self, journal: &Journal, point: Point) {
        self.pass_moments(journal, |moment| Point::from(moment) <= point);
        run_to(&mut self.machine, &mut Memory { journal, used: &mut self.answers }, point.steps);
        self.machine.skip_to(point.time);
    }

    /// Goes to just after the statement that makes `steps` in all.
    pub fn go_after(&mut self, journal: &Journal, steps: u64) {
        self.go_to(journal, Point { steps, time: Duration::ZERO });
    }

    /// Goes to just before the next statement after `steps`, which must have been run.
    pub fn go_before_next(&mut self, journal: &Journal, steps: u64) {
        self.pass_moments(journal, |moment| moment.steps <= steps);
        self.go_after(journal, steps);
        if self.machine.position().is_none()
            && let Some(time) = self.machine.next_activity()
        {
            self.machine.skip_to(time);
        }
    }

    /// Goes as far as `History::seek` says, but not past `last_step`.
    pub fn go_towards(
        &mut self,
        journal: &Journal,
        is_before: impl Fn(Point) -> bool,
        way: impl Fn(&Machine) -> (u64, Duration),
        last_step: u64,
    ) {
        self.pass_moments(journal, |moment| is_before(moment.into()));
        let last_step = journal.moments.get(self.moments).map_or(last_step, |next| next.steps);
        let Self { machine, answers, .. } = self;
        while let budget @ 1.. = way(machine).0.min(last_step.saturating_sub(machine.steps())) {
            match (machine.run(&mut Memory { journal, used: answers }, budget), machine.next_activity()) {
                (Stop::BudgetSpent, _) => {}
                (Stop::Idle, Some(next)) if next <= way(machine).1 => machine.skip_to(next),
                (Stop::Idle | Stop::Ended(_), _) => break,
            }
        }
        machine.skip_to(way(machine).1);
    }
}
