//! Reads a replay script. Every command here is a promise: scripts that people keep must go on working.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::Answer;
use engine::world::Input;
use engine::world::clock::Pace;
use engine::world::color::Color;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Intent, Key, MouseButton};
use syntax::source::{excerpt, lines};
use syntax::{Message, message};

use super::read_checks;
use super::script::{Case, Expectation, FORMAT, Moment, Script, ScriptCommand, ScriptLine, Target};
use super::template::{KeptNumbers, Template};
use super::words::{ScriptPart, ScriptWords};

/// The commands that people write, for suggesting one.
const COMMON: [&str; 27] = [
    "case",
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
    "wheel",
    "rightclick",
    "doubleclick",
    "choose",
    "slide",
    "reply",
];
const SETTINGS: [&str; 6] = ["seed", "compat", "arguments", "clock", "pace", "closing-pause"];
pub const MOST_MARKS: u32 = 1_000;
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

#[derive(Debug, PartialEq)]
pub struct ScriptError {
    pub line: usize,
    pub problem: Message,
}

impl ScriptError {
    /// The problem after its place, in the script at `path`.
    pub fn in_file(self, path: &Path) -> Message {
        message!("problem-at-line", path, line = self.line, problem = self.problem)
    }
}

/// A script as far as it has been read.
#[derive(Default)]
struct ScriptReader {
    script: Script,
    answers: Vec<Arc<Answer>>,
    /// The names that the present run has kept.
    names: KeptNumbers,
}

impl Script {
    pub fn read(text: &str) -> Result<Self, ScriptError> {
        let mut reader = ScriptReader::default();
        for (number, line) in (1..).zip(lines(text)) {
            let mut words = ScriptWords::new(line.of(text));
            if !words.is_done() {
                let read = reader.read_line(number, &mut words).and_then(|()| words.finish());
                read.map_err(|problem| ScriptError { line: number, problem })?;
            }
        }
        Ok(reader.script)
    }
}

impl ScriptReader {
    fn read_line(&mut self, number: usize, words: &mut ScriptWords) -> Result<(), Message> {
        let Self { script, answers, names } = self;
        let name = words.word(ScriptPart::Command)?.to_ascii_lowercase();
        let (setup, lines) = match script.cases.last_mut() {
            Some(case) => (&mut case.setup, &mut case.lines),
            None => (&mut script.setup, &mut script.lines),
        };
        if SETTINGS.contains(&name.as_str()) && lines.iter().any(|line| line.command.is_input()) {
            return Err(message!("script-late-setting", name));
        }
        match name.as_str() {
            "format" => match words.number()? {
                FORMAT => script.is_format_two = true,
                0..FORMAT => {}
                newer => return Err(message!("script-newer-format", format = newer)),
            },
            "program" => script.program = Some(words.text()?),
            "seed" => setup.seed = words.parse::<Seed>(ScriptPart::Number)?.0,
            "compat" => setup.compat = Some(words.parse(ScriptPart::Version)?),
            "arguments" => setup.arguments = words.rest(ScriptWords::text)?,
            "clock" => setup.start = words.parse(ScriptPart::Time)?,
            "pace" => setup.pace = Pace { statement: cost(words)?, window_change: cost(words)? },
            "answer" => {
                let given =
                    if words.take("again") { earlier(answers, words.number()?)? } else { answer(words)?.into() };
                answers.push(given.clone());
                lines.push(ScriptLine { number, command: ScriptCommand::Answer(given) });
            }
            "closing-pause" => setup.closing_pause = true,
            "case" | "picture" if !script.is_format_two => return Err(message!("script-needs-format-two")),
            "case" => {
                let (name, marks) = (words.text()?, words.number()?);
                if marks > MOST_MARKS {
                    return Err(message!("script-too-many-marks", limit = MOST_MARKS));
                }
                script.cases.push(Case { name, marks, setup: script.setup.clone(), lines: Vec::new() });
                *names = KeptNumbers::default();
            }
            "picture" => drop(script.pictures.insert(words.text()?, bytes(words)?)),
            _ => {
                let command = match read_checks::command(&name, words)? {
                    Some(_) if !script.is_format_two => return Err(message!("script-needs-format-two")),
                    Some(command) => command,
                    None => command(&name, words, script.is_format_two)?,
                };
                command.check(names)?;
                lines.push(ScriptLine { number, command });
            }
        }
        Ok(())
    }
}

/// Any whole number that fits 64 bits, with or without a sign.
#[derive(Debug, Clone, Copy)]
pub struct Seed(pub u64);

impl std::str::FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().or_else(|_| text.parse().map(i64::cast_unsigned)).map(Self)
    }
}

/// If running took no time, a `wait` on a busy program would never end.
fn cost(words: &mut ScriptWords) -> Result<u32, Message> {
    words.parse(ScriptPart::Cost).map(std::num::NonZeroU32::get)
}

fn command(name: &str, words: &mut ScriptWords, has_braces: bool) -> Result<ScriptCommand, Message> {
    let typed = |text: String| if has_braces { Template::read(&text) } else { Ok(Template::of_text(&text)) };
    Ok(match name {
        "random" => ScriptCommand::Random([vec![words.number()?], words.rest(ScriptWords::number)?].concat()),
        "click" if words.is_at_text() => ScriptCommand::ClickButton(words.text()?),
        "click" => ScriptCommand::ClickAt(words.parse(ScriptPart::ClickTarget)?, words.number()?),
        "rightclick" => ScriptCommand::RightClick(target(words)?),
        "doubleclick" => ScriptCommand::DoubleClick(target(words)?),
        "key" => ScriptCommand::Key(key(words)?),
        "type" => ScriptCommand::Type(typed(words.text()?)?),
        "enter" => ScriptCommand::Enter(typed(words.text()?)?),
        "wait" if words.take("idle") => ScriptCommand::WaitIdle,
        "wait" => {
            const WANTED: ScriptPart = ScriptPart::Wait;
            let milliseconds = words.parse(WANTED)?;
            let time = Some(Duration::from_millis(milliseconds)).filter(|&time| time <= LONGEST_WAIT);
            ScriptCommand::Wait(time.ok_or_else(|| ScriptPart::ShorterWait.wrong(&milliseconds.to_string()))?)
        }
        "screenshot" => ScriptCommand::Screenshot(words.text()?),
        "expect" => ScriptCommand::Expect(expectation(words)?),
        "explain" => ScriptCommand::Explain(words.text()?),
        "at" => {
            let (steps, time) = (words.number()?, Duration::from_nanos(words.number()?));
            let input = words.word(ScriptPart::Command).ok().map(|name| input(name, words)).transpose()?;
            ScriptCommand::At(Moment { steps, time, input })
        }
        _ => ScriptCommand::Input(input(name, words)?),
    })
}

fn target(words: &mut ScriptWords) -> Result<Target, Message> {
    Ok(if words.is_at_text() {
        Target::Words(words.text()?)
    } else {
        Target::Pixel(words.parse(ScriptPart::ClickTarget)?, words.number()?)
    })
}

fn input(name: &str, words: &mut ScriptWords) -> Result<Input, Message> {
    Ok(Input::Graphics(match name {
        "close" => return Ok(Input::Close),
        "quit" => return Ok(Input::Quit),
        "enter" => return Ok(Input::Console(ConsoleInput::Line(words.text()?))),
        "console" => return Ok(Input::Console(console_input(words)?)),
        "move" => GraphicsInput::MouseMove { x: words.number()?, y: words.number()? },
        "mousedown" => GraphicsInput::MouseDown(named(words, ScriptPart::Button, &BUTTONS)?),
        "mouseup" => GraphicsInput::MouseUp(named(words, ScriptPart::Button, &BUTTONS)?),
        "wheel" => GraphicsInput::Wheel(words.number()?),
        "keydown" => GraphicsInput::KeyDown(key(words)?),
        "keyup" => GraphicsInput::KeyUp(key(words)?),
        "character" => GraphicsInput::Text(character(words)?),
        "paste" => GraphicsInput::Paste(words.text()?),
        "resize" => GraphicsInput::Resize { width: words.number()?, height: words.number()? },
        "choose" => GraphicsInput::Intent(Intent::Choose(words.text()?)),
        "slide" => GraphicsInput::Intent(Intent::Slide { slider: words.number()?, value: fraction(words)? }),
        "reply" => GraphicsInput::Intent(Intent::Reply(words.text()?)),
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
            return Err(match close.filter(|&(distance, _)| distance <= 2) {
                Some((_, &closest)) => message!("script-misspelled-command", name = excerpt(name), closest),
                None => message!("script-unknown-command", name = excerpt(name)),
            });
        }
    }))
}

fn console_input(words: &mut ScriptWords) -> Result<ConsoleInput, Message> {
    Ok(if words.take("closed") {
        ConsoleInput::End
    } else if words.take("key") {
        ConsoleInput::Key(ConsoleKey::Silent(key(words)?))
    } else if words.take("character") {
        ConsoleInput::Key(ConsoleKey::Character(character(words)?))
    } else {
        ConsoleInput::Key(named(words, ScriptPart::ConsoleKey, &CONSOLE_KEYS)?)
    })
}

fn character(words: &mut ScriptWords) -> Result<char, Message> {
    const WANTED: ScriptPart = ScriptPart::Character;
    let code = words.parse(WANTED)?;
    char::from_u32(code).ok_or_else(|| WANTED.wrong(&code.to_string()))
}

fn fraction(words: &mut ScriptWords) -> Result<f64, Message> {
    let number: f64 = words.parse(ScriptPart::Number)?;
    if number.is_finite() { Ok(number) } else { Err(ScriptPart::Number.wrong(&number.to_string())) }
}

fn key(words: &mut ScriptWords) -> Result<Key, Message> {
    words.parse(ScriptPart::Key)
}

fn named<Thing: Copy>(words: &mut ScriptWords, wanted: ScriptPart, names: &[(&str, Thing)]) -> Result<Thing, Message> {
    let word = words.word(wanted)?;
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, thing)| thing).ok_or_else(|| wanted.wrong(word))
}

pub(super) fn expectation(words: &mut ScriptWords) -> Result<Expectation, Message> {
    const WANTED: ScriptPart = ScriptPart::Expectation;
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
        _ => return Err(WANTED.wrong(word)),
    })
}

fn color(words: &mut ScriptWords) -> Result<Color, Message> {
    const WANTED: ScriptPart = ScriptPart::Color;
    let name = if words.is_at_text() { words.text()? } else { words.word_with_hash(WANTED)?.to_owned() };
    Color::parse(&name).ok_or_else(|| WANTED.wrong(&name))
}

/// Answers count from 1.
fn earlier(answers: &[Arc<Answer>], number: usize) -> Result<Arc<Answer>, Message> {
    answers.get(number.wrapping_sub(1)).cloned().ok_or_else(|| message!("script-no-earlier-answer", number))
}

fn bytes(words: &mut ScriptWords) -> Result<Arc<[u8]>, Message> {
    let encoded = words.text()?;
    Ok(BASE64_STANDARD.decode(&encoded).map_err(|_| ScriptPart::Base64.wrong(&encoded))?.into())
}

fn answer(words: &mut ScriptWords) -> Result<Answer, Message> {
    const WANTED: ScriptPart = ScriptPart::Answer;
    Ok(match words.word(WANTED)? {
        "done" => Answer::Done,
        "text" => Answer::Text(words.text()?),
        "list" => Answer::List(words.rest(ScriptWords::text)?),
        "bytes" => Answer::Bytes(bytes(words)?),
        "milliseconds" => Answer::Milliseconds(words.number::<u32>()?.into()),
        "missing" => Answer::Missing,
        "failed" => Answer::Failed(words.text()?),
        "limit" => Answer::DiskLimit(words.number()?),
        "pending" => Answer::Pending,
        other => return Err(WANTED.wrong(other)),
    })
}
