//! What came into a run from outside, which is enough to run it again exactly.
//!
//! An idle program skips to its next activity by itself, so only other jumps in time are kept.

use std::collections::HashSet;
use std::sync::Arc;

use engine::host::{Answer, Effect, Host, Request};
use engine::limits::MEGABYTE;
use engine::machine::{Machine, Stop};
use engine::world::console::ConsoleInput;
use engine::world::graphics::GraphicsInput;
use engine::world::{Input, Setup};
use syntax::source::Span;

use super::script::{Moment, Script, ScriptCommand, ScriptLine};

/// With one more file past this, and every character escaped, a recording is still small enough to be read.
pub const MAX_JOURNAL_BYTES: usize = 64 * MEGABYTE;

#[derive(Debug, Clone, Default)]
pub struct Journal {
    pub moments: Vec<Moment>,
    /// Each answer, with how many moments came before it.
    pub answers: Vec<(usize, Arc<Answer>)>,
    /// Equal answers are stored once.
    distinct: HashSet<Arc<Answer>>,
    /// What the distinct answers and the inputs hold outside the two lists.
    content_bytes: usize,
    end: Option<Moment>,
}

impl Journal {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.moments) + size_of_val(&*self.answers) + self.content_bytes
    }

    pub fn is_full(&self) -> bool {
        self.bytes() > MAX_JOURNAL_BYTES
    }

    /// What is left after this many moments and answers.
    pub fn without_oldest(&self, moments: usize, answers: usize) -> Self {
        let mut rest = Self { moments: self.moments[moments..].to_vec(), ..Self::default() };
        rest.content_bytes = rest.moments.iter().map(typed_bytes).sum();
        let mut seen = HashSet::new();
        for (moments_before, answer) in &self.answers[answers..] {
            rest.answers.push((moments_before.saturating_sub(moments), answer.clone()));
            if seen.insert(Arc::as_ptr(answer)) {
                rest.add_distinct(answer.clone());
            }
        }
        rest
    }

    fn note_answer(&mut self, answer: &Answer) {
        let shared = self.distinct.get(answer).cloned().unwrap_or_else(|| self.add_distinct(Arc::new(answer.clone())));
        self.answers.push((self.moments.len(), shared));
    }

    fn add_distinct(&mut self, answer: Arc<Answer>) -> Arc<Answer> {
        self.content_bytes += 2 * size_of::<Answer>() + content_bytes(&answer);
        self.distinct.insert(answer.clone());
        answer
    }

    pub fn note(&mut self, moment: Moment) {
        self.forget_skip_at(moment.steps);
        self.content_bytes += typed_bytes(&moment);
        self.moments.push(moment);
    }

    /// A skip in time that no statement saw is not worth keeping once a later one follows.
    pub fn forget_skip_at(&mut self, steps: u64) {
        self.moments.pop_if(|last| last.steps == steps && last.input.is_none());
    }

    /// Makes this the end of the run, as far as a script of it goes.
    pub fn close(&mut self, machine: &Machine) {
        self.end = Some(Moment::of(machine, None));
    }

    pub fn is_closed(&self) -> bool {
        self.end.is_some()
    }

    /// The script that repeats the run up to where it was closed, or else where `machine` stands.
    pub fn to_script(&self, machine: &Machine, program: Option<String>) -> Script {
        let end = self.end.clone().unwrap_or_else(|| Moment::of(machine, None));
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

pub(super) fn content_bytes(answer: &Answer) -> usize {
    match answer {
        Answer::Text(text) | Answer::Failed(text) => text.len(),
        Answer::List(texts) => texts.iter().map(|text| size_of::<String>() + text.len()).sum(),
        Answer::Bytes(bytes) => bytes.len(),
        _ => 0,
    }
}

fn typed_bytes(moment: &Moment) -> usize {
    match &moment.input {
        Some(Input::Console(ConsoleInput::Line(text)) | Input::Graphics(GraphicsInput::Paste(text))) => text.len(),
        _ => 0,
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
            ..Self::default()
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
        self.journal.note_answer(&answer);
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        self.host.emit(effect);
    }
}

/// Runs until `steps` statements have been run in all, skipping over sleeps. It stops short only if
/// the program ends or needs an input.
pub fn run_to(machine: &mut Machine, host: &mut dyn Host, steps: u64) {
    while machine.steps() < steps && run_once_to(machine, host, steps) {}
}

/// One leg of [`run_to`]. Tells whether the program can go on.
pub fn run_once_to(machine: &mut Machine, host: &mut dyn Host, steps: u64) -> bool {
    match (machine.run(host, steps - machine.steps()), machine.next_activity()) {
        (Stop::BudgetSpent, _) => {}
        (Stop::Idle, Some(time)) => machine.skip_to(time),
        (Stop::Idle | Stop::Ended(_), _) => return false,
    }
    true
}

impl Moment {
    pub fn of(machine: &Machine, input: Option<Input>) -> Self {
        Self { steps: machine.steps(), time: machine.now(), input }
    }

    /// Brings `machine` to this moment.
    pub fn reach(&self, machine: &mut Machine, host: &mut dyn Host) {
        run_to(machine, host, self.steps);
        machine.skip_to(self.time);
        self.input.iter().for_each(|input| machine.accept(input));
    }
}
