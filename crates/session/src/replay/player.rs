//! Carries out a script's commands on a program, with no window and no real waiting.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use engine::host::Host;
use engine::machine::Machine;
use engine::render::{Frame, Renderer};
use engine::world::Input;
use engine::world::console::ConsoleInput;
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use syntax::Message;

use super::journal::{Journal, RecordingHost};
use super::pictures::Pictures;
use super::script::{Moment, OwnPictures, ScriptCommand, Target};
use super::template::{KeptNumbers, Template};
use super::time::{Agenda, Passage, SETTLING_TIME};
use crate::files::FileSystem;
use crate::host::Headless;

/// What went wrong with one command.
pub(crate) enum CommandError {
    Unmet(Message),
    File(Message),
}

impl From<Message> for CommandError {
    fn from(problem: Message) -> Self {
        Self::Unmet(problem)
    }
}

pub struct Player {
    pub machine: Machine,
    pub host: Headless,
    pub pictures: Pictures,
    /// If given, pictures are written only inside these.
    pub writable_folders: Option<Vec<PathBuf>>,
    /// Whether its messages are for a class, and so have no `\n` or `#000000` in them.
    pub(crate) speaks_plainly: bool,
    /// Only a run that is to be looked back into has one.
    pub(crate) journal: Option<Journal>,
    /// What each `enter` and `type` came to.
    pub(crate) typed: Vec<String>,
    /// Where a picture was found to have something that it should not.
    pub(crate) stray_pixel: Option<(i32, i32)>,
    pub(crate) numbers: KeptNumbers,
    pub(crate) own_pictures: OwnPictures,
    pub(super) agenda: Agenda,
    pub(super) files: Arc<dyn FileSystem>,
    /// Where the script's paths start.
    folder: PathBuf,
    renderer: Renderer,
    is_shift_held: bool,
}

impl Player {
    /// The script's pictures are in `files`, by paths from `script_folder`.
    pub fn new(machine: Machine, host: Headless, files: Arc<dyn FileSystem>, script_folder: &Path) -> Self {
        Self {
            machine,
            host,
            pictures: Pictures::Save,
            writable_folders: None,
            speaks_plainly: false,
            journal: None,
            typed: Vec::new(),
            stray_pixel: None,
            numbers: KeptNumbers::default(),
            own_pictures: OwnPictures::new(),
            agenda: Agenda::default(),
            files,
            folder: script_folder.to_owned(),
            renderer: Renderer::default(),
            is_shift_held: false,
        }
    }

    /// The graphics window's client area.
    pub fn frame(&mut self) -> &Frame {
        self.renderer.render(&self.machine.world().graphics, self.machine.now())
    }

    pub(super) fn path(&self, written: &str) -> PathBuf {
        self.folder.join(written.replace('\\', "/"))
    }

    /// Does what can be done of a command at once, and leaves the running to [`Self::work`].
    pub(crate) fn begin(&mut self, command: &ScriptCommand) -> Result<(), CommandError> {
        let world = self.machine.world();
        let has_window = world.graphics.is_visible() && self.machine.ending().is_none();
        match command {
            ScriptCommand::Random(rolls) => {
                self.machine.choose_random_numbers(rolls);
                // No journal can hold this, so a history starts again from here.
                self.journal = None;
            }
            ScriptCommand::Answer(answer) => self.host.answers.push_back(answer.clone()),
            ScriptCommand::Explain(_) | ScriptCommand::Skip(_) => {}
            ScriptCommand::At(moment) => self.agenda.push(Passage::Reach(moment.clone())),
            ScriptCommand::Wait(time) => self.agenda.push(Passage::Wait(self.machine.now() + *time)),
            ScriptCommand::WaitIdle => self.agenda.push(Passage::until_idle(self.machine.now())),
            ScriptCommand::WaitQuiet => self.agenda.push(Passage::until_quiet(&self.machine)),
            ScriptCommand::Enter(line) => {
                let line = self.fill(line)?;
                self.enter(&ConsoleInput::Line(line));
            }
            ScriptCommand::Screenshot(path) => self.save_screenshot(path)?,
            ScriptCommand::Expect(expectation) => self.expect(expectation)?,
            ScriptCommand::Input(Input::Console(input)) => self.enter(input),
            ScriptCommand::Input(
                input @ Input::Graphics(
                    GraphicsInput::Screen { .. } | GraphicsInput::Pointer { .. } | GraphicsInput::Dismiss,
                ),
            ) => {
                self.give(std::slice::from_ref(input));
            }
            ScriptCommand::ClickLike(pattern) if self.machine.ending().is_none() => {
                return self.begin(&ScriptCommand::ClickButton(self.button_like(pattern)?));
            }
            ScriptCommand::ClickLike(_) => {}
            _ if !has_window => self.settle(),
            ScriptCommand::ClickAt(x, y) => self.click(&Target::Pixel(*x, *y), MouseButton::Left, 1)?,
            ScriptCommand::ClickButton(caption) => self.click(&Target::Words(caption.clone()), MouseButton::Left, 1)?,
            ScriptCommand::RightClick(target) => self.click(target, MouseButton::Right, 1)?,
            ScriptCommand::DoubleClick(target) => self.click(target, MouseButton::Left, 2)?,
            ScriptCommand::Input(Input::Graphics(GraphicsInput::Intent(intent)))
                if world.graphics.taker(intent).is_none() =>
            {
                return Err(self.no_taker(intent));
            }
            ScriptCommand::Key(key) => {
                let inputs = [self.press(*key), self.release(*key)].concat();
                self.give(&inputs);
            }
            ScriptCommand::Input(Input::Graphics(GraphicsInput::KeyDown(key))) => {
                let inputs = self.press(*key);
                self.give(&inputs);
            }
            ScriptCommand::Input(Input::Graphics(GraphicsInput::KeyUp(key))) => {
                let inputs = self.release(*key);
                self.give(&inputs);
            }
            ScriptCommand::Type(text) => {
                let text = self.fill(text)?;
                self.give(&text.chars().flat_map(strokes).map(Input::Graphics).collect::<Vec<_>>())
            }
            ScriptCommand::Input(input) => self.give(std::slice::from_ref(input)),
        }
        Ok(())
    }

    fn fill(&mut self, template: &Template) -> Result<String, Message> {
        template.fill(&self.numbers).inspect(|text| self.typed.push(text.clone()))
    }

    fn click(&mut self, target: &Target, button: MouseButton, times: usize) -> Result<(), CommandError> {
        let (x, y) = match target {
            Target::Pixel(x, y) => (*x, *y),
            Target::Words(words) => {
                let place = self.machine.world().graphics.find_target(words, self.machine.now());
                place.ok_or_else(|| self.no_such_button(words))?
            }
        };
        let [arrive, press, release] =
            [GraphicsInput::MouseMove { x, y }, GraphicsInput::MouseDown(button), GraphicsInput::MouseUp(button)]
                .map(Input::Graphics);
        let mut parts = vec![arrive];
        (0..times).for_each(|_| parts.extend([press.clone(), release.clone()]));
        self.give(&parts);
        Ok(())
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
        self.accept(Input::Console(input.clone()));
        if is_asking {
            self.settle();
        }
    }

    pub(super) fn accept(&mut self, input: Input) {
        self.machine.accept(&input);
        self.note(Some(input));
    }

    pub(super) fn skip_to(&mut self, time: Duration) {
        self.machine.skip_to(time);
        self.note(None);
    }

    pub(super) fn note(&mut self, input: Option<Input>) {
        if let Some(journal) = &mut self.journal {
            journal.note(Moment::of(&self.machine, input));
        }
    }

    /// Lets `work` run the machine on a host that keeps the journal, if there is one.
    pub(super) fn drive<Output>(&mut self, work: impl FnOnce(&mut Machine, &mut dyn Host) -> Output) -> Output {
        match &mut self.journal {
            Some(journal) => work(&mut self.machine, &mut RecordingHost { host: &mut self.host, journal }),
            None => work(&mut self.machine, &mut self.host),
        }
    }

    /// Gives the parts of one input. The program sees each of them, and they share its settling time.
    fn give(&mut self, parts: &[Input]) {
        let start = self.machine.now();
        for (count, part) in (1..).zip(parts) {
            self.agenda.push(Passage::Accept(part.clone()));
            self.agenda.push(Passage::Run(start + SETTLING_TIME * count / parts.len() as u32));
        }
    }

    /// Lets the program run, as at the start and after an input.
    pub(crate) fn settle(&mut self) {
        self.agenda.push(Passage::Run(self.machine.now() + SETTLING_TIME));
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
