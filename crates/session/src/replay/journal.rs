//! What came into a run from outside, which is enough to run it again exactly.
//!
//! An idle program skips to its next activity by itself, so only other jumps in time are kept.

use engine::host::{Answer, Effect, Host, Request};
use engine::machine::{Machine, Stop};
use engine::world::Setup;
use syntax::source::Span;

use super::script::{Moment, Script, ScriptCommand, ScriptLine};

#[derive(Debug, Clone, Default)]
pub struct Journal {
    pub moments: Vec<Moment>,
    /// Each answer, with how many moments came before it.
    pub answers: Vec<(usize, Answer)>,
}

impl Journal {
    pub fn note(&mut self, moment: Moment) {
        self.forget_skip_at(moment.steps);
        self.moments.push(moment);
    }

    /// A skip in time that no statement saw is not worth keeping once a later one follows.
    pub fn forget_skip_at(&mut self, steps: u64) {
        self.moments.pop_if(|last| last.steps == steps && last.input.is_none());
    }

    /// The script that repeats the run up to where `machine` stands.
    pub fn to_script(&self, machine: &Machine, program: Option<String>) -> Script {
        let end = Moment { steps: machine.steps(), time: machine.now(), input: None };
        let mut answers = self.answers.iter().peekable();
        let mut commands = Vec::new();
        for (place, moment) in self.moments.iter().chain([&end]).enumerate() {
            let earlier = std::iter::from_fn(|| answers.next_if(|(moments_before, _)| *moments_before <= place));
            commands.extend(earlier.map(|(_, answer)| ScriptCommand::Answer(answer.clone())));
            commands.push(ScriptCommand::At(moment.clone()));
        }
        Script::new(program, &machine.world().setup, commands)
    }
}

impl Script {
    pub fn new(program: Option<String>, setup: &Setup, commands: Vec<ScriptCommand>) -> Self {
        let setup = Setup {
            program: String::new(),
            folder: String::new(),
            max_steps: None,
            font_fallback: Default::default(),
            ..setup.clone()
        };
        Self {
            program,
            setup,
            lines: (1..).zip(commands).map(|(number, command)| ScriptLine { number, command }).collect(),
        }
    }
}

/// Passes everything on to a host, and keeps its answers.
pub struct RecordingHost<'a> {
    pub host: &'a mut dyn Host,
    pub journal: &'a mut Journal,
}

impl Host for RecordingHost<'_> {
    fn locate(&mut self, place: Span) {
        self.host.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.host.ask(request);
        self.journal.answers.push((self.journal.moments.len(), answer.clone()));
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        self.host.emit(effect);
    }
}

/// Runs until `steps` statements have been run in all, skipping over sleeps. It stops short only if
/// the program ends or needs an input.
pub fn run_to(machine: &mut Machine, host: &mut dyn Host, steps: u64) {
    while machine.steps() < steps {
        match (machine.run(host, steps - machine.steps()), machine.next_activity()) {
            (Stop::BudgetSpent, _) => {}
            (Stop::Idle, Some(time)) => machine.skip_to(time),
            (Stop::Idle | Stop::Ended(_), _) => break,
        }
    }
}

impl Moment {
    /// Brings `machine` to this moment.
    pub fn reach(&self, machine: &mut Machine, host: &mut dyn Host) {
        run_to(machine, host, self.steps);
        machine.skip_to(self.time);
        self.input.iter().for_each(|input| machine.accept(input));
    }
}
