//! Writes a script as text that reads back the same.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::Answer;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::GraphicsInput;
use engine::world::{Input, Setup};

use super::journal::content_bytes;
use super::read::{BUTTONS, CONSOLE_KEYS};
use super::script::{Expectation, FORMAT, Moment, Script, ScriptCommand};
use super::words::quoted;

/// An answer that holds more is written only once.
const LONGEST_REPEATED: usize = 16;

impl Display for Script {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (setup, usual) = (&self.setup, Setup::default());
        writeln!(out, "format {FORMAT}")?;
        if let Some(program) = &self.program {
            writeln!(out, "program {}", quoted(program))?;
        }
        writeln!(out, "seed {}", setup.seed)?;
        if let Some(version) = setup.compat {
            writeln!(out, "compat {version}")?;
        }
        if setup.start != usual.start {
            writeln!(out, "clock {}", setup.start.format("%Y-%m-%dT%H:%M:%S%.f"))?;
        }
        if setup.pace != usual.pace {
            writeln!(out, "pace {} {}", setup.pace.statement, setup.pace.window_change)?;
        }
        if !setup.arguments.is_empty() {
            writeln!(out, "arguments{}", each_quoted(&setup.arguments))?;
        }
        if setup.closing_pause {
            writeln!(out, "closing-pause")?;
        }
        let (mut first_places, mut places) = (HashMap::new(), 1..);
        self.lines.iter().try_for_each(|line| {
            if let ScriptCommand::Answer(given) = &line.command
                && let Some(place) = places.next().filter(|_| content_bytes(given) > LONGEST_REPEATED)
                && let first = *first_places.entry(Arc::as_ptr(given)).or_insert(place)
                && first < place
            {
                return writeln!(out, "answer again {first}");
            }
            writeln!(out, "{}", line.command)
        })
    }
}

impl Display for ScriptCommand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Random(rolls) => {
                write!(out, "random{}", rolls.iter().map(|roll| format!(" {roll}")).collect::<String>())
            }
            Self::ClickAt(x, y) => write!(out, "click {x} {y}"),
            Self::ClickButton(caption) => write!(out, "click {}", quoted(caption)),
            Self::Key(key) => write!(out, "key {key}"),
            Self::Type(text) => write!(out, "type {}", quoted(text)),
            Self::Input(given) => out.write_str(&input(given)),
            Self::Wait(time) => write!(out, "wait {}", time.as_millis()),
            Self::WaitIdle => out.write_str("wait idle"),
            Self::Screenshot(path) => write!(out, "screenshot {}", quoted(path)),
            Self::Expect(expected) => write!(out, "expect {}", expectation(expected)),
            Self::Explain(text) => write!(out, "explain {}", quoted(text)),
            Self::At(Moment { steps, time, input: None }) => write!(out, "at {steps} {}", time.as_nanos()),
            Self::At(Moment { steps, time, input: Some(given) }) => {
                write!(out, "at {steps} {} {}", time.as_nanos(), input(given))
            }
            Self::Answer(given) => write!(out, "answer {}", answer(given)),
        }
    }
}

fn each_quoted(texts: &[String]) -> String {
    texts.iter().map(|text| format!(" {}", quoted(text))).collect()
}

fn name_of<Thing: PartialEq>(thing: &Thing, names: &[(&'static str, Thing)]) -> &'static str {
    names.iter().find(|(_, named)| named == thing).map_or("", |(name, _)| name)
}

fn input(input: &Input) -> String {
    let graphics = match input {
        Input::Graphics(graphics) => graphics,
        Input::Close => return "close".to_owned(),
        Input::Console(ConsoleInput::Line(line)) => return format!("enter {}", quoted(line)),
        Input::Console(ConsoleInput::End) => return "console closed".to_owned(),
        Input::Console(ConsoleInput::Key(ConsoleKey::Character(typed))) => {
            return format!("console character {}", u32::from(*typed));
        }
        Input::Console(ConsoleInput::Key(key)) => {
            return format!("console {}", name_of(key, &CONSOLE_KEYS));
        }
    };
    match graphics {
        GraphicsInput::MouseMove { x, y } => format!("move {x} {y}"),
        GraphicsInput::MouseDown(button) => format!("mousedown {}", name_of(button, &BUTTONS)),
        GraphicsInput::MouseUp(button) => format!("mouseup {}", name_of(button, &BUTTONS)),
        GraphicsInput::Wheel(notches) => format!("wheel {notches}"),
        GraphicsInput::KeyDown(key) => format!("keydown {key}"),
        GraphicsInput::KeyUp(key) => format!("keyup {key}"),
        GraphicsInput::Text(typed) => format!("character {}", u32::from(*typed)),
        GraphicsInput::Paste(text) => format!("paste {}", quoted(text)),
        GraphicsInput::Resize { width, height } => format!("resize {width} {height}"),
        GraphicsInput::Dismiss => "dismiss".to_owned(),
        GraphicsInput::Moved { left, top, border: (x, y) } => format!("moved {left} {top} {x} {y}"),
        GraphicsInput::Screen { width, height } => format!("desktop {width} {height}"),
        GraphicsInput::Pointer { x, y, left, right } => {
            format!("pointer {x} {y}{}{}", if *left { " left" } else { "" }, if *right { " right" } else { "" })
        }
    }
}

fn expectation(expectation: &Expectation) -> String {
    match expectation {
        Expectation::Text(text) => format!("text {}", quoted(text)),
        Expectation::NoText(text) => format!("no text {}", quoted(text)),
        Expectation::Title(text) => format!("title {}", quoted(text)),
        Expectation::Pixel(x, y, color) => format!("pixel {x} {y} {color}"),
        Expectation::Screen(path) => format!("screen {}", quoted(path)),
        Expectation::Output(text) => format!("output {}", quoted(text)),
        Expectation::NoOutput(text) => format!("no output {}", quoted(text)),
        Expectation::Sound(name) => format!("sound {}", quoted(name)),
        Expectation::Ended => "ended".to_owned(),
    }
}

fn answer(answer: &Answer) -> String {
    match answer {
        Answer::Done => "done".to_owned(),
        Answer::Text(text) => format!("text {}", quoted(text)),
        Answer::List(texts) => format!("list{}", each_quoted(texts)),
        Answer::Bytes(bytes) => format!("bytes \"{}\"", BASE64_STANDARD.encode(bytes)),
        Answer::Milliseconds(count) => format!("milliseconds {count}"),
        Answer::Missing => "missing".to_owned(),
        Answer::Failed(cause) => format!("failed {}", quoted(cause)),
        Answer::DiskLimit(megabytes) => format!("limit {megabytes}"),
        Answer::Pending => "pending".to_owned(),
    }
}
