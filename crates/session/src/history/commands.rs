//! Turns a journal's inputs into the commands that a person would have written.

use std::time::Duration;

use engine::library::Effects;
use engine::machine::Machine;
use engine::world::clock::Pace;
use engine::world::console::{ConsoleInput, ConsoleKey, ReadMode};
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use engine::world::{Input, Setup};

use super::cursor::JournalCursor;
use super::retiming::Retiming;
use super::{History, Point};
use crate::replay::{Journal, Moment, ScriptCommand, Template};
use crate::task::{Task, TaskState};

const BACKSPACE: &str = "\u{8}";

/// One thing that the user did, or with no command the end of the play.
pub(crate) struct Move {
    /// At the check's pace.
    pub time: Duration,
    pub command: Option<ScriptCommand>,
    /// Whether the program had nothing left to do, so that the time does not matter.
    pub is_at_rest: bool,
}

/// Goes through a run again, since what an input meant depends on what the program showed.
pub(crate) struct Transcriber {
    journal: Journal,
    cursor: JournalCursor,
    /// Where the run stood.
    end: Machine,
    /// The machine that the last input found.
    before: Option<Machine>,
    /// How many of the journal's moments have been looked at.
    done: usize,
    watches_mouse: bool,
    pointer: (i32, i32),
    retiming: Retiming,
    /// The TextWindow's keys that do not make a line yet.
    keys: Vec<ConsoleKey>,
    moves: Vec<Move>,
}

impl Task for Transcriber {
    type Output = Vec<Move>;

    fn run(&mut self, budget: u64) -> TaskState<Vec<Move>> {
        self.done += self.journal.moments[self.done..].iter().take_while(|moment| moment.input.is_none()).count();
        let Some(moment @ Moment { input: Some(input), .. }) = &self.journal.moments.get(self.done).cloned() else {
            return TaskState::Done(self.give_up());
        };
        let on_the_way = moment.steps.min(self.cursor.machine.steps().saturating_add(budget));
        self.cursor.go_after(&self.journal, on_the_way);
        if on_the_way < moment.steps && self.cursor.machine.steps() >= on_the_way {
            return TaskState::BudgetSpent;
        }
        // Inputs that come before the program has run on find it as the first of them did.
        let earlier = self.before.take().filter(|before| before.steps() == moment.steps);
        let before = self.before.insert(earlier.unwrap_or_else(|| self.cursor.machine.clone())).clone();
        self.retiming.note(&before);
        self.cursor.go_to(&self.journal, Point::from(moment));
        self.done += 1;
        let (time, is_at_rest) = (self.retiming.of(moment.time), before.is_at_rest());
        for command in self.commands(input.clone(), &before) {
            self.add(Move { time, command: Some(command), is_at_rest });
        }
        TaskState::BudgetSpent
    }

    fn give_up(&mut self) -> Vec<Move> {
        self.retiming.note(&self.end);
        self.add(Move { time: self.retiming.of(self.end.now()), command: None, is_at_rest: self.end.is_at_rest() });
        std::mem::take(&mut self.moves)
    }
}

impl Transcriber {
    pub fn new(history: &History, pace: Pace) -> Self {
        let (code, setup) = (history.present().code(), Setup::clone(&history.present().world().setup));
        Self {
            journal: history.journal().clone(),
            cursor: JournalCursor::at_end(&Machine::new(code.clone(), setup), &Journal::default()),
            end: history.present().clone(),
            before: None,
            done: 0,
            watches_mouse: code.has_any(Effects::TRACKS_MOUSE),
            pointer: (0, 0),
            retiming: Retiming::new(pace),
            keys: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// The letters that go into a text box one after the other make one command.
    fn add(&mut self, next: Move) {
        match (self.moves.last_mut().and_then(|last| last.command.as_mut()), &next.command) {
            (Some(ScriptCommand::Type(typed)), Some(ScriptCommand::Type(more))) => {
                let mut text = typed.plain_text().unwrap_or_default().to_owned();
                match more.plain_text().unwrap_or_default() {
                    BACKSPACE if !text.is_empty() && !text.ends_with(BACKSPACE) => drop(text.pop()),
                    more => text += more,
                }
                *typed = Template::of_text(&text);
            }
            _ => self.moves.push(next),
        }
    }

    fn commands(&mut self, input: Input, before: &Machine) -> Vec<ScriptCommand> {
        let (console, is_typing) = (&before.world().console, self.cursor.machine.world().graphics.has_text_focus());
        match input {
            Input::Graphics(GraphicsInput::Text(letter)) if is_typing && !matches!(letter, '\r' | '\t' | '\u{1b}') => {
                vec![ScriptCommand::Type(Template::of_text(&letter.to_string()))]
            }
            Input::Graphics(GraphicsInput::KeyDown(key) | GraphicsInput::KeyUp(key)) if is_typing && types(key) => {
                Vec::new()
            }
            // Waiting passes a pause, which a pupil's program may not have.
            Input::Console(_) if console.is_paused() && before.is_at_rest() => Vec::new(),
            Input::Graphics(GraphicsInput::MouseMove { x, y }) => {
                self.pointer = (x, y);
                self.watches_mouse.then_some(ScriptCommand::Input(input)).into_iter().collect()
            }
            Input::Graphics(GraphicsInput::MouseDown(MouseButton::Left)) if !self.watches_mouse => {
                vec![click(&self.cursor.machine, self.pointer)]
            }
            Input::Graphics(GraphicsInput::MouseUp(MouseButton::Left)) if !self.watches_mouse => Vec::new(),
            Input::Graphics(GraphicsInput::MouseDown(_) | GraphicsInput::MouseUp(_)) => {
                let (x, y) = self.pointer;
                vec![
                    ScriptCommand::Input(Input::Graphics(GraphicsInput::MouseMove { x, y })),
                    ScriptCommand::Input(input),
                ]
            }
            // A script's key makes its character by itself.
            Input::Graphics(GraphicsInput::Text(character)) if character.is_ascii() => Vec::new(),
            Input::Graphics(
                GraphicsInput::Moved { .. } | GraphicsInput::Screen { .. } | GraphicsInput::Pointer { .. },
            )
            | Input::Close
            | Input::Quit => Vec::new(),
            Input::Console(ConsoleInput::Key(key)) => {
                self.keys.push(key);
                if key != ConsoleKey::Enter && console.wanted() != Some(ReadMode::Key) {
                    return Vec::new();
                }
                typed(std::mem::take(&mut self.keys))
            }
            Input::Console(ConsoleInput::Line(line)) => vec![ScriptCommand::Enter(Template::of_text(&line))],
            _ => vec![ScriptCommand::Input(input)],
        }
    }
}

/// Whether it is a key of plain typing.
fn types(key: Key) -> bool {
    matches!(key, Key::LeftShift | Key::RightShift | Key::Back)
        || key.character(false).is_some_and(|letter| !letter.is_control())
}

/// Names the button if there is one, since a pupil's may stand somewhere else.
fn click(pressed: &Machine, (x, y): (i32, i32)) -> ScriptCommand {
    let (graphics, now) = (&pressed.world().graphics, pressed.now());
    let clicked = graphics.probe(x, y, now);
    let is_clicked = |caption: &String| {
        graphics.find_button(caption, now).is_some_and(|(x, y)| graphics.probe(x, y, now) == clicked)
    };
    graphics
        .visible_texts()
        .into_iter()
        .find(is_clicked)
        .filter(|_| !graphics.is_overlaid(x, y))
        .map_or(ScriptCommand::ClickAt(x, y), ScriptCommand::ClickButton)
}

/// The keys as one line, unless the caret was moved about.
fn typed(keys: Vec<ConsoleKey>) -> Vec<ScriptCommand> {
    let mut line = String::new();
    for key in &keys {
        match key {
            ConsoleKey::Character(character) => line.push(*character),
            ConsoleKey::Backspace => drop(line.pop()),
            ConsoleKey::Enter => {}
            _ => {
                return keys
                    .into_iter()
                    .map(|key| ScriptCommand::Input(Input::Console(ConsoleInput::Key(key))))
                    .collect();
            }
        }
    }
    vec![ScriptCommand::Enter(Template::of_text(&line))]
}
