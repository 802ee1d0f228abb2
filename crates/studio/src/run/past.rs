//! Looking back into a run. The program is paused meanwhile, and goes on from where it had got to.

use std::time::Duration;

use engine::machine::Machine;
use session::history::{Origin, Point};

use super::{Finding, Mode, Run, StepKind};

/// Stepping over a long sub in the past gives up after this, so that the window stays alive.
const LONGEST_STEP: Duration = Duration::from_millis(500);

impl Run {
    pub fn is_in_past(&self) -> bool {
        self.past.is_some()
    }

    pub fn return_to_present(&mut self) {
        (self.past, self.finding) = (None, None);
    }

    /// Goes to this place of the timeline.
    pub fn rewind(&mut self, place: f64) {
        self.pause();
        self.look_at(self.history.at_place(place));
    }

    fn rewind_to(&mut self, time: Duration) {
        self.pause();
        self.look_at(self.history.at_time(time));
    }

    /// Goes to just before the last click, key or line that has had its effect.
    pub fn previous_move(&mut self) {
        let now = self.seen().now();
        let last = self.history.moves().rfind(|earlier| earlier.time < now);
        self.rewind_to(last.map_or(Duration::ZERO, |last| last.time));
    }

    pub fn next_move(&mut self) {
        let now = self.seen().now();
        let next = self.history.moves().find(|later| later.time > now + Duration::from_millis(1));
        self.rewind_to(next.map_or(Duration::MAX, |next| next.time));
    }

    pub fn step_back(&mut self) {
        self.pause();
        if let Some(earlier) = self.history.step_back(self.seen()) {
            self.look_at(earlier);
        }
    }

    pub fn find_who_drew(&mut self, x: i32, y: i32) {
        self.pause();
        let origin = self.history.who_drew(x, y, self.seen());
        self.show_origin(origin, None);
    }

    pub fn find_last_change(&mut self, variable: &str) {
        self.pause();
        let origin = self.history.last_change(variable, self.seen());
        self.show_origin(origin, Some(variable.to_owned()));
    }

    pub(super) fn step_forward(&mut self, step: StepKind) {
        let (goal, began) = (self.goal_of(step), self.platform.stopwatch());
        let is_far_enough =
            |next| goal.is_reached_at(next) || self.platform.stopwatch().saturating_sub(began) > LONGEST_STEP;
        self.look_at(self.history.step_forward(self.seen(), is_far_enough));
    }

    fn show_origin(&mut self, origin: Option<Origin>, variable: Option<String>) {
        let span = origin.map(|Origin { span, machine }| {
            self.look_at(machine);
            span
        });
        self.finding = Some(Finding { span, variable });
    }

    /// For a history that a check has made, which can't go on.
    pub fn conclude(&mut self) {
        self.mode = if self.history.present().is_main_over() { Mode::Finished } else { Mode::Stopped };
    }

    pub fn look_at(&mut self, machine: Machine) {
        self.seen_before = Some(self.seen().clone());
        self.past = (Point::of(&machine) < Point::of(self.history.present())).then_some(machine);
        self.finding = None;
    }
}
