//! Plays a script against a program, with no window and no real waiting.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use engine::machine::{Ending, Failure, Machine, Stop};
use engine::render::{Frame, Renderer};
use engine::world::Input;
use engine::world::console::ConsoleInput;
use engine::world::graphics::{GraphicsInput, Key, MouseButton};

use super::script::{Command, Script};
use crate::system::headless::Headless;

/// How long a busy program runs at the start and after each input.
const SETTLING_TIME: Duration = Duration::from_secs(1);
/// `wait idle` gives up after this much program time, or this much of it spent running.
const LONGEST_IDLE_WAIT: Duration = Duration::from_secs(4 * 60 * 60);
const LONGEST_BUSY_WAIT: Duration = Duration::from_secs(300);
/// The most statements run between two looks at whether to go on.
const SLICE: u64 = 1_000;

/// Why a script did not finish.
#[derive(Debug)]
pub enum ReplayError {
    /// The program failed while running.
    Program(Rc<Failure>),
    /// An `expect` did not hold, or the script could not do as it was told.
    Unmet { line: usize, problem: String, explanation: Option<String> },
    /// A picture could not be read or saved.
    File { line: usize, problem: String },
}

/// What went wrong with one command.
pub(super) enum CommandError {
    Unmet(String),
    File(String),
}

/// Which pictures a player writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    /// Screenshots, and what a failed `expect screen` saw.
    Save,
    /// Screenshots, and what is seen in place of each `expect screen`'s picture.
    Update,
    /// For checking many programs with one script at once.
    SaveNone,
}

pub struct Player {
    pub machine: Machine,
    pub host: Headless,
    pub pictures: Pictures,
    /// Where the script's paths start.
    folder: PathBuf,
    renderer: Renderer,
    is_shift_held: bool,
}

impl Player {
    pub fn new(machine: Machine, host: Headless, script_folder: &Path) -> Self {
        let folder = script_folder.to_owned();
        Self { machine, host, pictures: Pictures::Save, folder, renderer: Renderer::default(), is_shift_held: false }
    }

    pub fn play(&mut self, script: &Script) -> Result<(), ReplayError> {
        let (mut has_started, mut explanation, mut random_line) = (false, None, 0);
        for line in &script.lines {
            match &line.command {
                Command::Explain(text) => explanation = Some(text.clone()),
                Command::Random(_) => random_line = line.number,
                Command::Answer(_) => {}
                // A recording says exactly how far to run.
                Command::At(_) => has_started = true,
                _ if !std::mem::replace(&mut has_started, true) => self.settle(),
                _ => {}
            }
            self.check_program(random_line, &explanation)?;
            self.obey(&line.command).map_err(|miss| match miss {
                CommandError::Unmet(problem) => {
                    ReplayError::Unmet { line: line.number, problem, explanation: explanation.clone() }
                }
                CommandError::File(problem) => ReplayError::File { line: line.number, problem },
            })?;
        }
        if !has_started {
            self.settle();
        }
        self.check_program(random_line, &explanation)
    }

    /// The graphics window's client area.
    pub fn frame(&mut self) -> &Frame {
        self.renderer.render(&self.machine.world().graphics, self.machine.now())
    }

    pub(super) fn path(&self, written: &str) -> PathBuf {
        self.folder.join(written.replace('\\', "/"))
    }

    fn check_program(&self, random_line: usize, explanation: &Option<String>) -> Result<(), ReplayError> {
        match self.machine.ending() {
            Some(Ending::Failed(failure)) if failure.blames_script => {
                let problem = messages::Catalogue::english().word(&failure.diagnostic.message);
                Err(ReplayError::Unmet { line: random_line, problem, explanation: explanation.clone() })
            }
            Some(Ending::Failed(failure)) => Err(ReplayError::Program(failure.clone())),
            _ => Ok(()),
        }
    }

    /// Does one command, and tells whether that worked.
    pub fn obeys(&mut self, command: &Command) -> bool {
        self.obey(command).is_ok()
    }

    fn obey(&mut self, command: &Command) -> Result<(), CommandError> {
        let world = self.machine.world();
        let has_window = world.graphics.is_visible() && self.machine.ending().is_none();
        match command {
            Command::Random(rolls) => self.machine.choose_random_numbers(rolls),
            Command::Answer(answer) => self.host.answers.push_back(answer.clone()),
            Command::Explain(_) => {}
            Command::At(moment) => moment.reach(&mut self.machine, &mut self.host),
            Command::Wait(time) => self.wait_until(self.machine.now() + *time),
            Command::WaitIdle => self.wait_until_idle()?,
            Command::Screenshot(path) => self.save_screenshot(path)?,
            Command::Expect(expectation) => self.expect(expectation)?,
            Command::Input(Input::Console(input)) => self.enter(input),
            Command::Input(
                input @ Input::Graphics(
                    GraphicsInput::Screen { .. } | GraphicsInput::Pointer { .. } | GraphicsInput::Dismiss,
                ),
            ) => {
                self.give(std::slice::from_ref(input));
            }
            _ if !has_window => self.settle(),
            Command::ClickAt(x, y) => self.click(*x, *y),
            Command::ClickButton(caption) => {
                let place = world.graphics.find_button(caption, self.machine.now());
                let (x, y) = place.ok_or_else(|| self.no_such_button(caption))?;
                self.click(x, y);
            }
            Command::Key(key) => {
                let inputs = [self.press(*key), self.release(*key)].concat();
                self.give(&inputs);
            }
            Command::Input(Input::Graphics(GraphicsInput::KeyDown(key))) => {
                let inputs = self.press(*key);
                self.give(&inputs);
            }
            Command::Input(Input::Graphics(GraphicsInput::KeyUp(key))) => {
                let inputs = self.release(*key);
                self.give(&inputs);
            }
            Command::Type(text) => self.give(&text.chars().flat_map(strokes).map(Input::Graphics).collect::<Vec<_>>()),
            Command::Input(input) => self.give(std::slice::from_ref(input)),
        }
        Ok(())
    }

    fn click(&mut self, x: i32, y: i32) {
        let button = MouseButton::Left;
        let parts =
            [GraphicsInput::MouseMove { x, y }, GraphicsInput::MouseDown(button), GraphicsInput::MouseUp(button)];
        self.give(&parts.map(Input::Graphics));
    }

    fn press(&mut self, key: Key) -> Vec<Input> {
        self.is_shift_held |= matches!(key, Key::LeftShift | Key::RightShift);
        let text = key.character(self.is_shift_held).map(GraphicsInput::Text);
        [GraphicsInput::KeyDown(key)].into_iter().chain(text).map(Input::Graphics).collect()
    }

    fn release(&mut self, key: Key) -> Vec<Input> {
        self.is_shift_held &= !matches!(key, Key::LeftShift | Key::RightShift);
        vec![Input::Graphics(GraphicsInput::KeyUp(key))]
    }

    fn enter(&mut self, input: &ConsoleInput) {
        let is_asking = self.machine.world().console.wanted().is_some();
        self.machine.accept(&Input::Console(input.clone()));
        if is_asking {
            self.settle();
        }
    }

    /// Gives the parts of one input. The program sees each of them, and they share its settling time.
    fn give(&mut self, parts: &[Input]) {
        let start = self.machine.now();
        for (count, part) in (1..).zip(parts) {
            self.machine.accept(part);
            self.run_until(start + SETTLING_TIME * count / parts.len() as u32);
        }
    }

    /// Lets the program run, as at the start and after an input.
    pub fn settle(&mut self) {
        self.run_until(self.machine.now() + SETTLING_TIME);
    }

    /// Runs without skipping, and tells whether the program became idle before `deadline`.
    fn run_until(&mut self, deadline: Duration) -> bool {
        while self.machine.now() < deadline {
            let budget = self.machine.statements_until(deadline).min(SLICE);
            let stop = self.machine.run(&mut self.host, budget);
            if self.host.wants_to_stop() {
                self.machine.accept(&Input::Close);
            }
            if !matches!(stop, Stop::BudgetSpent) {
                return true;
            }
        }
        false
    }

    fn wait_until(&mut self, deadline: Duration) {
        while self.run_until(deadline) && self.machine.ending().is_none() {
            self.machine.skip_to(self.machine.next_activity().map_or(deadline, |time| time.min(deadline)));
        }
        // What falls due at the very end belongs to this wait, but a busy program gets no more time.
        if self.machine.world().clock.is_turn_over()
            && self.machine.next_activity().is_some_and(|time| time <= self.machine.now())
        {
            self.settle();
        }
    }

    fn wait_until_idle(&mut self) -> Result<(), CommandError> {
        let (start, mut busy_time_left) = (self.machine.now(), LONGEST_BUSY_WAIT);
        while self.machine.now() - start < LONGEST_IDLE_WAIT {
            let before = self.machine.now();
            if !self.run_until(before + busy_time_left) {
                break;
            }
            busy_time_left = busy_time_left.saturating_sub(self.machine.now() - before);
            match self.machine.next_waking().and(self.machine.next_activity()) {
                Some(time) if self.machine.ending().is_none() => self.machine.skip_to(time),
                _ => return Ok(()),
            }
        }
        let seconds = (self.machine.now() - start).as_secs();
        Err(CommandError::Unmet(format!(
            "I expected the program to become idle, but it was still going after {seconds} seconds of program time."
        )))
    }
}

/// The inputs that type `character`. One that a US keyboard lacks comes with no key.
fn strokes(character: char) -> Vec<GraphicsInput> {
    let Some((key, shift)) = Key::for_char(character) else {
        return vec![GraphicsInput::Text(character)];
    };
    let text = GraphicsInput::Text(key.character(shift).unwrap_or(character));
    vec![GraphicsInput::KeyDown(key), text, GraphicsInput::KeyUp(key)]
}
