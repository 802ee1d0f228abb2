//! Reads a replay script. Every command here is a promise: scripts that people keep must go on working.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::Answer;
use engine::world::Input;
use engine::world::clock::Pace;
use engine::world::color::Color;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use syntax::source::{excerpt, lines};
use thiserror::Error;

use super::script::{Command, Expectation, FORMAT, Line, Moment, Script};
use super::words::{Problem, Words};

/// The commands that people write, for suggesting one.
const COMMON: [&str; 20] = [
    "program",
    "seed",
    "random",
    "click",
    "move",
    "mousedown",
    "mouseup",
    "key",
    "keydown",
    "keyup",
    "type",
    "enter",
    "dismiss",
    "resize",
    "close",
    "wait",
    "screenshot",
    "expect",
    "explain",
    "paste",
];
const SETTINGS: [&str; 5] = ["seed", "arguments", "clock", "pace", "closing-pause"];
/// A year, which keeps every sum of times far from overflowing.
const LONGEST_WAIT: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub(super) const CONSOLE_KEYS: [(&str, ConsoleKey); 8] = [
    ("enter", ConsoleKey::Enter),
    ("backspace", ConsoleKey::Backspace),
    ("delete", ConsoleKey::Delete),
    ("left", ConsoleKey::Left),
    ("right", ConsoleKey::Right),
    ("home", ConsoleKey::Home),
    ("end", ConsoleKey::End),
    ("other", ConsoleKey::Other),
];
pub(super) const BUTTONS: [(&str, MouseButton); 3] =
    [("left", MouseButton::Left), ("middle", MouseButton::Middle), ("right", MouseButton::Right)];

#[derive(Debug, PartialEq, Error)]
#[error("{line}: {problem}")]
pub struct Malformed {
    pub line: usize,
    pub problem: Problem,
}

impl Script {
    pub fn read(text: &str) -> Result<Self, Malformed> {
        let mut script = Self::default();
        for (number, line) in (1..).zip(lines(text)) {
            let mut words = Words::new(line.of(text));
            if !words.is_done() {
                let read = script.read_line(number, &mut words).and_then(|()| words.finish());
                read.map_err(|problem| Malformed { line: number, problem })?;
            }
        }
        Ok(script)
    }

    fn read_line(&mut self, number: usize, words: &mut Words) -> Result<(), Problem> {
        let name = words.word("a command")?.to_ascii_lowercase();
        if SETTINGS.contains(&name.as_str()) && self.lines.iter().any(|line| line.command.is_input()) {
            return Err(Problem::LateSetting(name));
        }
        match name.as_str() {
            "format" => match words.number()? {
                0..=FORMAT => {}
                newer => return Err(Problem::NewerFormat(newer)),
            },
            "program" => self.program = Some(words.text()?),
            "seed" => self.setup.seed = words.parse::<Seed>("a whole number")?.0,
            "arguments" => self.setup.arguments = words.rest(Words::text)?,
            "clock" => self.setup.start = words.parse("a time like 2020-01-01T12:00:00")?,
            "pace" => self.setup.pace = Pace { statement: cost(words)?, window_change: cost(words)? },
            "closing-pause" => self.setup.closing_pause = true,
            _ => self.lines.push(Line { number, command: command(&name, words)? }),
        }
        Ok(())
    }
}

/// Any whole number that fits 64 bits, with or without a sign.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl std::str::FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().or_else(|_| text.parse().map(i64::cast_unsigned)).map(Self)
    }
}

impl Command {
    fn is_input(&self) -> bool {
        use Command::{At, ClickAt, ClickButton, Input, Key, Type};
        matches!(self, ClickAt(..) | ClickButton(_) | Key(_) | Type(_) | Input(_) | At(_))
    }
}

/// If running took no time, a `wait` on a busy program would never end.
fn cost(words: &mut Words) -> Result<u32, Problem> {
    words.parse("a number of nanoseconds above 0").map(std::num::NonZeroU32::get)
}

fn command(name: &str, words: &mut Words) -> Result<Command, Problem> {
    Ok(match name {
        "random" => Command::Random([vec![words.number()?], words.rest(Words::number)?].concat()),
        "click" if words.is_at_text() => Command::ClickButton(words.text()?),
        "click" => Command::ClickAt(words.parse("a whole number, or a caption in double quotes")?, words.number()?),
        "key" => Command::Key(key(words)?),
        "type" => Command::Type(words.text()?),
        "wait" if words.take("idle") => Command::WaitIdle,
        "wait" => {
            const WANTED: &str = "a number of milliseconds, or the word idle";
            let milliseconds = words.parse(WANTED)?;
            let time = Some(Duration::from_millis(milliseconds)).filter(|&time| time <= LONGEST_WAIT);
            Command::Wait(time.ok_or(Problem::Wrong("at most a year", milliseconds.to_string()))?)
        }
        "screenshot" => Command::Screenshot(words.text()?),
        "expect" => Command::Expect(expectation(words)?),
        "explain" => Command::Explain(words.text()?),
        "answer" => Command::Answer(answer(words)?),
        "at" => {
            let (steps, time) = (words.number()?, Duration::from_nanos(words.number()?));
            let input = words.word("").ok().map(|name| input(name, words)).transpose()?;
            Command::At(Moment { steps, time, input })
        }
        _ => Command::Input(input(name, words)?),
    })
}

fn input(name: &str, words: &mut Words) -> Result<Input, Problem> {
    Ok(Input::Graphics(match name {
        "close" => return Ok(Input::Close),
        "enter" => return Ok(Input::Console(ConsoleInput::Line(words.text()?))),
        "console" => return Ok(Input::Console(console_input(words)?)),
        "move" => GraphicsInput::MouseMove { x: words.number()?, y: words.number()? },
        "mousedown" => GraphicsInput::MouseDown(named(words, "left or right", &BUTTONS)?),
        "mouseup" => GraphicsInput::MouseUp(named(words, "left or right", &BUTTONS)?),
        "wheel" => GraphicsInput::Wheel(words.number()?),
        "keydown" => GraphicsInput::KeyDown(key(words)?),
        "keyup" => GraphicsInput::KeyUp(key(words)?),
        "character" => GraphicsInput::Text(character(words)?),
        "paste" => GraphicsInput::Paste(words.text()?),
        "resize" => GraphicsInput::Resize { width: words.number()?, height: words.number()? },
        "dismiss" => GraphicsInput::Dismiss,
        "moved" => GraphicsInput::Moved {
            left: words.number()?,
            top: words.number()?,
            border: (words.number()?, words.number()?),
        },
        "desktop" => GraphicsInput::Screen { width: words.number()?, height: words.number()? },
        "pointer" => GraphicsInput::Pointer {
            x: words.number()?,
            y: words.number()?,
            left: words.take("left"),
            right: words.take("right"),
        },
        _ => {
            let close = COMMON.iter().map(|known| (strsim::damerau_levenshtein(known, name), known)).min();
            let suggestion =
                close.filter(|&(distance, _)| distance <= 2).map(|(_, known)| format!(" Did you mean {known}?"));
            return Err(Problem::UnknownCommand(excerpt(name), suggestion.unwrap_or_default()));
        }
    }))
}

fn console_input(words: &mut Words) -> Result<ConsoleInput, Problem> {
    Ok(if words.take("closed") {
        ConsoleInput::End
    } else if words.take("character") {
        ConsoleInput::Key(ConsoleKey::Character(character(words)?))
    } else {
        ConsoleInput::Key(named(words, "a key such as enter", &CONSOLE_KEYS)?)
    })
}

fn character(words: &mut Words) -> Result<char, Problem> {
    const WANTED: &str = "a character's code";
    let code = words.parse(WANTED)?;
    char::from_u32(code).ok_or(Problem::Wrong(WANTED, code.to_string()))
}

fn key(words: &mut Words) -> Result<Key, Problem> {
    words.parse("a key as GraphicsWindow.LastKey names it, such as A, D1, Space or Return")
}

fn named<Thing: Copy>(words: &mut Words, wanted: &'static str, names: &[(&str, Thing)]) -> Result<Thing, Problem> {
    let word = words.word(wanted)?;
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, thing)| thing).ok_or_else(|| Words::wrong(wanted, word))
}

fn expectation(words: &mut Words) -> Result<Expectation, Problem> {
    const WANTED: &str = "text, no text, title, pixel, screen, output, no output, sound or ended";
    let word = words.word(WANTED)?;
    Ok(match word.to_ascii_lowercase().as_str() {
        "text" => Expectation::Text(words.text()?),
        "no" if words.take("text") => Expectation::NoText(words.text()?),
        "no" if words.take("output") => Expectation::NoOutput(words.text()?),
        "title" => Expectation::Title(words.text()?),
        "pixel" => Expectation::Pixel(words.number()?, words.number()?, color(words)?),
        "screen" => Expectation::Screen(words.text()?),
        "output" => Expectation::Output(words.text()?),
        "sound" => Expectation::Sound(words.text()?),
        "ended" => Expectation::Ended,
        _ => return Err(Words::wrong(WANTED, word)),
    })
}

fn color(words: &mut Words) -> Result<Color, Problem> {
    const WANTED: &str = "a color's name or #RRGGBB";
    let name = if words.is_at_text() { words.text()? } else { words.word_with_hash(WANTED)?.to_owned() };
    Color::parse(&name).ok_or_else(|| Words::wrong(WANTED, &name))
}

fn answer(words: &mut Words) -> Result<Answer, Problem> {
    const WANTED: &str = "done, text, list, bytes, milliseconds, missing, failed or pending";
    Ok(match words.word(WANTED)? {
        "done" => Answer::Done,
        "text" => Answer::Text(words.text()?),
        "list" => Answer::List(words.rest(Words::text)?),
        "bytes" => {
            let encoded = words.text()?;
            Answer::Bytes(BASE64_STANDARD.decode(&encoded).map_err(|_| Words::wrong("Base64", &encoded))?.into())
        }
        "milliseconds" => Answer::Milliseconds(words.number::<u32>()?.into()),
        "missing" => Answer::Missing,
        "failed" => Answer::Failed(words.text()?),
        "pending" => Answer::Pending,
        other => return Err(Words::wrong(WANTED, other)),
    })
}
