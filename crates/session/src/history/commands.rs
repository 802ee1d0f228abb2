//! Turns a journal's inputs into the commands that a person would have written.

use std::time::Duration;

use engine::library::Effects;
use engine::machine::Machine;
use engine::world::clock::Pace;
use engine::world::console::{ConsoleInput, ConsoleKey, ReadMode};
use engine::world::graphics::{GraphicsInput, MouseButton};
use engine::world::{Input, Setup};

use super::cursor::JournalCursor;
use super::retiming::Retiming;
use super::{History, Point};
use crate::replay::{Journal, ScriptCommand};
use crate::task::TaskState;

/// Goes through a run again, since what an input meant depends on what the program showed.
pub(super) struct Transcriber {
    journal: Journal,
    cursor: JournalCursor,
    /// How many of the journal's moments have been looked at.
    done: usize,
    watches_mouse: bool,
    pointer: (i32, i32),
    pub retiming: Retiming,
    /// The TextWindow's keys that do not make a line yet.
    keys: Vec<ConsoleKey>,
}

impl Transcriber {
    pub fn new(history: &History, pace: Pace) -> Self {
        let (code, setup) = (history.present().code(), Setup::clone(&history.present().world().setup));
        Self {
            journal: history.journal().clone(),
            cursor: JournalCursor::at_end(&Machine::new(code.clone(), setup), &Journal::default()),
            done: 0,
            watches_mouse: code.has_any(Effects::TRACKS_MOUSE),
            pointer: (0, 0),
            retiming: Retiming::new(pace),
            keys: Vec::new(),
        }
    }

    /// The next input's time at the check's pace, and its commands, or `None` after the last. The work is counted off `budget`.
    pub fn next(&mut self, budget: &mut u64) -> TaskState<Option<(Duration, Vec<ScriptCommand>)>> {
        self.done += self.journal.moments[self.done..].iter().take_while(|moment| moment.input.is_none()).count();
        let Some(moment) = self.journal.moments.get(self.done).cloned() else {
            return TaskState::Done(None);
        };
        let before = self.cursor.machine.steps();
        let on_the_way = moment.steps.min(before.saturating_add(*budget));
        self.cursor.go_after(&self.journal, on_the_way);
        *budget = budget.saturating_sub(self.cursor.machine.steps() - before);
        if on_the_way < moment.steps && self.cursor.machine.steps() >= on_the_way {
            return TaskState::BudgetSpent;
        }
        let wanted = self.cursor.machine.world().console.wanted();
        self.retiming.note(&self.cursor.machine);
        self.cursor.go_to(&self.journal, Point::from(&moment));
        self.done += 1;
        TaskState::Done(moment.input.map(|input| (self.retiming.of(moment.time), self.commands(input, wanted))))
    }

    fn commands(&mut self, input: Input, wanted: Option<ReadMode>) -> Vec<ScriptCommand> {
        match input {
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
            | Input::Close => Vec::new(),
            Input::Console(ConsoleInput::Key(key)) => {
                self.keys.push(key);
                if key != ConsoleKey::Enter && wanted != Some(ReadMode::Key) {
                    return Vec::new();
                }
                typed(std::mem::take(&mut self.keys))
                    .into_iter()
                    .map(Input::Console)
                    .map(ScriptCommand::Input)
                    .collect()
            }
            _ => vec![ScriptCommand::Input(input)],
        }
    }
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
        .map_or(ScriptCommand::ClickAt(x, y), ScriptCommand::ClickButton)
}

/// The keys as one line, unless the caret was moved about.
fn typed(keys: Vec<ConsoleKey>) -> Vec<ConsoleInput> {
    let mut line = String::new();
    for key in &keys {
        match key {
            ConsoleKey::Character(character) => line.push(*character),
            ConsoleKey::Backspace => drop(line.pop()),
            ConsoleKey::Enter => {}
            _ => return keys.into_iter().map(ConsoleInput::Key).collect(),
        }
    }
    vec![ConsoleInput::Line(line)]
}
