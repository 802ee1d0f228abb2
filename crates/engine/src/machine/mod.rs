//! The interpreter: walks a resolved program, a bounded number of statements at a time.
//!
//! A [`Machine`] owns no thread and never blocks. Its call stacks are data, so it can stop after
//! any statement, be cloned, and go on. Given the same inputs at the same statement counts, and the
//! same answers from its host, it does the same thing on every computer.

mod code;
mod compiler;
mod evaluate;
mod execute;
mod failure;
mod inspect;
mod lane;
mod layout;
mod lower;
mod resolve;
mod runner;
mod suspend;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

pub use code::Code;
pub use compiler::OptLevel;
pub use failure::Failure;
pub use inspect::CodePosition;
use lane::Lanes;
use runner::Runner;
use syntax::message;
use syntax::source::{Diagnostic, Source, Span};

use crate::check;
use crate::host::{Effect, Host};
use crate::library::{Context, Fault};
use crate::value::Value;
use crate::world::{Input, Setup, World};

/// A program's mistakes and warnings, and its code if it may run.
pub struct Compiled {
    pub code: Option<Rc<Code>>,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn compile(source: &Source) -> Compiled {
    compile_with(source, OptLevel::Full)
}

pub fn compile_with(source: &Source, level: OptLevel) -> Compiled {
    let checked = check::check(source);
    let code = (!checked.has_errors()).then(|| Code::lower(source, &checked, level)).flatten();
    Compiled { code: code.map(Rc::new), diagnostics: checked.diagnostics }
}

/// Why [`Machine::run`] came back.
#[derive(Debug, Clone)]
pub enum Stop {
    /// There is more to do at once.
    BudgetSpent,
    /// Every lane is sleeping, waiting for input or finished.
    Idle,
    Ended(Ending),
}

#[derive(Debug, Clone)]
pub enum Ending {
    /// It finished, called `Program.End`, or had its window closed.
    Normal,
    Failed(Rc<Failure>),
}

#[derive(Clone)]
pub struct Machine {
    code: Rc<Code>,
    variables: Vec<Value>,
    lanes: Lanes,
    world: World,
    ending: Option<Ending>,
}

impl Machine {
    pub fn new(code: Rc<Code>, setup: Setup) -> Self {
        let variables = vec![Value::UNSET; code.variables.len()];
        let mut world = World::new(setup);
        world.compat = world.setup.compat.or(code.compat).unwrap_or_default();
        world.hints.intent = code.intent.clone();
        Self { code, variables, lanes: Lanes::new(), world, ending: None }
    }

    pub fn code(&self) -> &Rc<Code> {
        &self.code
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// How many statements have run.
    pub fn steps(&self) -> u64 {
        self.world.clock.steps()
    }

    /// Program time since the start.
    pub fn now(&self) -> Duration {
        self.world.clock.now()
    }

    /// Moves program time on to `time`, if that is later.
    pub fn skip_to(&mut self, time: Duration) {
        self.world.clock.skip_to(time);
    }

    /// How many plain statements would bring program time up to `time`.
    pub fn statements_until(&self, time: Duration) -> u64 {
        let cost = self.world.clock.pace().statement.max(1);
        u64::try_from(time.saturating_sub(self.now()).as_nanos().div_ceil(cost.into())).unwrap_or(u64::MAX)
    }

    /// When a sleeping lane next wakes.
    pub fn next_waking(&self) -> Option<Duration> {
        self.lanes.next_waking()
    }

    /// When an idle program next has something to do, if no input comes.
    pub fn next_activity(&self) -> Option<Duration> {
        self.next_waking()
            .into_iter()
            .chain(self.lanes.next_tick(&self.world))
            .chain(self.world.extension.next_due())
            .min()
    }

    /// Whether no lane is in the middle of anything, so that only an event could run more code.
    pub fn is_between_events(&self) -> bool {
        self.lanes.all.iter().all(lane::Lane::is_free)
    }

    /// Whether the main program has reached its end. Events may still come.
    pub fn is_main_over(&self) -> bool {
        self.ending.is_some() || self.lanes.all[lane::MAIN].is_free()
    }

    /// Whether nothing will happen until an input comes.
    pub fn is_at_rest(&self) -> bool {
        self.ending.is_some() || (!self.is_busy() && self.next_activity().is_none())
    }

    /// Whether some lane could run on at once.
    pub fn is_busy(&self) -> bool {
        self.lanes.all.iter().any(lane::Lane::is_ready)
    }

    /// About how much memory a clone takes that the meter does not count.
    pub fn unmetered_bytes(&self) -> usize {
        let frames: usize = self.lanes.all.iter().map(|lane| size_of_val(&*lane.frames)).sum();
        size_of::<Self>() + size_of_val(&*self.variables) + frames + self.world.graphics.drawing().table_bytes()
    }

    /// Sets the next results of `Math.GetRandomNumber`.
    pub fn choose_random_numbers(&mut self, rolls: &[i64]) {
        self.world.random.choose(rolls);
    }

    /// Makes the graphics window remember the words that are drawn on it.
    pub fn keep_drawn_texts(&mut self) {
        self.world.graphics.keep_drawn_texts();
    }

    pub fn accept(&mut self, input: &Input) {
        if self.ending.is_none() {
            self.code.extension.map_or(World::accept as fn(&mut World, &Input), |extension| extension.accept)(
                &mut self.world,
                input,
            );
            self.ending = self.world.is_closed.then_some(Ending::Normal);
        }
        self.lanes.notice_input();
    }

    /// Runs at most `budget` statements. One that changes a window counts as many.
    /// It comes back early after statements that may have been slow, which [`Self::has_worked_hard`] then tells.
    pub fn run(&mut self, host: &mut dyn Host, mut budget: u64) -> Stop {
        self.world.memory.clear_heavy_traffic();
        if let Some(notice) = self.world.graphics.take_overflow_notice() {
            host.emit(Effect::Notice(&notice));
        }
        loop {
            if let Some(ending) = &self.ending {
                return Stop::Ended(ending.clone());
            }
            if budget == 0 || self.has_worked_hard() {
                return Stop::BudgetSpent;
            }
            if !self.choose_lane() {
                let world = &self.world;
                if !world.graphics.window.is_closed() || world.timer.is_in_use() || !self.is_between_events() {
                    return Stop::Idle;
                }
                self.ending = Some(Ending::Normal);
                continue;
            }
            let effort_before = self.world.clock.effort();
            if let Err((fault, span)) = self.run_lane(host, budget) {
                // A new turn keeps the failed lane in view while its failure is explained.
                self.world.clock.start_turn(1);
                self.ending = Some(Ending::Failed(Rc::new(Failure::new(self, &fault, span))));
            }
            budget = budget.saturating_sub(self.world.clock.effort() - effort_before);
        }
    }

    /// Whether the last run worked through much memory or waited for its host, so that real time has passed.
    pub fn has_worked_hard(&self) -> bool {
        self.world.memory.has_heavy_traffic()
    }

    /// For a copy that repeats a run. It shares the meter, and would else pass a limit that the run did not.
    pub fn lift_memory_limit(&mut self) {
        self.world.memory_limit = usize::MAX;
    }

    /// Makes sure that it is some lane's turn, if any can run.
    fn choose_lane(&mut self) -> bool {
        if !self.world.clock.is_turn_over() {
            return true;
        }
        if self.code.extension.is_some() {
            self.lanes.serve_extension(&mut self.world);
        }
        let Some(lane) = self.lanes.start_turn(&mut self.world) else {
            return false;
        };
        let previous = std::mem::replace(&mut self.lanes.current, lane);
        if previous != lane {
            self.swap_temporaries(previous);
            self.swap_temporaries(lane);
        }
        true
    }

    fn swap_temporaries(&mut self, lane: usize) {
        let kept = &mut self.lanes.all[lane].temporaries;
        kept.resize(self.code.temporaries.len(), Value::UNSET);
        for (value, &slot) in kept.iter_mut().zip(&self.code.temporaries) {
            std::mem::swap(value, &mut self.variables[slot]);
        }
    }

    fn run_lane(&mut self, host: &mut dyn Host, budget: u64) -> Result<(), (Fault, Span)> {
        let Lanes { all, current, handlers } = &mut self.lanes;
        let busy_lanes = self.code.extension.map_or(0, |_| all.iter().filter(|lane| !lane.is_free()).count());
        let lane = &mut all[*current];
        let step = &self.code.steps[lane.at];
        let steps_left = match self.world.setup.max_steps {
            // Reaching the end is not a statement.
            _ if matches!(step.action, code::Action::Finish) => 1,
            Some(limit) if self.world.clock.steps() >= limit => {
                return Err((message!("limit-steps", limit).into(), step.span));
            }
            Some(limit) => limit - self.world.clock.steps(),
            None => u64::MAX,
        };
        self.world.clock.allow(budget.min(steps_left));
        let cx = Context::new(&mut self.world, host);
        let mut runner = Runner::new(&self.code, &mut self.variables, lane, handlers, cx);
        runner.busy_lanes = busy_lanes;
        runner.run().or_else(|fault| runner.unwind(fault)).map_err(|fault| (fault, runner.cx.span))?;
        if let Some(failure) = runner.cx.pause.failure.take() {
            return Err(failure);
        }
        runner.lane.pause(&runner.cx.pause);
        if !runner.lane.is_ready() {
            runner.cx.world.motion.rest();
        }
        if runner.cx.pause.end_program {
            self.ending = Some(Ending::Normal);
        }
        if let Some(fork) = runner.fork {
            self.lanes.add(*fork);
        }
        Ok(())
    }
}
