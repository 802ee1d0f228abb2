//! Writes a script as text that reads back the same.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::Answer;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Intent};
use engine::world::{Input, Setup};

use super::journal::content_bytes;
use super::read::{BUTTONS, CONSOLE_KEYS};
use super::read_checks::{LAYERS, PLACES};
use super::script::{Expectation, FORMAT, Moment, Script, ScriptCommand, ScriptLine, Target};
use super::template::Template;
use super::words::quoted;

/// An answer that holds more is written only once.
const LONGEST_REPEATED: usize = 16;

impl Display for Script {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "format {}", if self.is_format_two { FORMAT } else { 1 })?;
        if let Some(program) = &self.program {
            writeln!(out, "program {}", quoted(program))?;
        }
        let mut answers = AnswerPlaces::default();
        write_setup(out, &self.setup, &Setup::default())?;
        self.write_lines(out, &self.lines, &mut answers)?;
        for case in &self.cases {
            writeln!(out, "\ncase {} {}", quoted(&case.name), case.marks)?;
            write_setup(out, &case.setup, &self.setup)?;
            self.write_lines(out, &case.lines, &mut answers)?;
        }
        let mut pictures = self.pictures.iter();
        pictures.try_for_each(|(name, file)| {
            writeln!(out, "\npicture {} \"{}\"", quoted(name), BASE64_STANDARD.encode(file))
        })
    }
}

/// How many answers have been written, and where each stood first.
#[derive(Default)]
struct AnswerPlaces(usize, HashMap<*const Answer, usize>);

impl Script {
    fn write_lines(&self, out: &mut Formatter, lines: &[ScriptLine], answers: &mut AnswerPlaces) -> fmt::Result {
        let AnswerPlaces(count, first_places) = answers;
        lines.iter().try_for_each(|ScriptLine { command, .. }| {
            *count += usize::from(matches!(command, ScriptCommand::Answer(_)));
            match command {
                ScriptCommand::Answer(given)
                    if content_bytes(given) > LONGEST_REPEATED
                        && let first = *first_places.entry(Arc::as_ptr(given)).or_insert(*count)
                        && first < *count =>
                {
                    writeln!(out, "answer again {first}")
                }
                // In format 1 a brace is only a brace.
                ScriptCommand::Type(text) if !self.is_format_two => {
                    writeln!(out, "type {}", quoted(text.plain_text().unwrap_or_default()))
                }
                ScriptCommand::Enter(text) if !self.is_format_two => {
                    writeln!(out, "enter {}", quoted(text.plain_text().unwrap_or_default()))
                }
                _ => writeln!(out, "{command}"),
            }
        })
    }
}

/// The seed, and whatever else differs from `usual`.
fn write_setup(out: &mut Formatter, setup: &Setup, usual: &Setup) -> fmt::Result {
    writeln!(out, "seed {}", setup.seed)?;
    if let Some(version) = setup.compat.filter(|_| setup.compat != usual.compat) {
        writeln!(out, "compat {version}")?;
    }
    if setup.start != usual.start {
        writeln!(out, "clock {}", setup.start.format("%Y-%m-%dT%H:%M:%S%.f"))?;
    }
    if setup.pace != usual.pace {
        writeln!(out, "pace {} {}", setup.pace.statement, setup.pace.window_change)?;
    }
    if setup.arguments != usual.arguments {
        writeln!(out, "arguments{}", each_quoted(&setup.arguments))?;
    }
    if setup.closing_pause && !usual.closing_pause {
        writeln!(out, "closing-pause")?;
    }
    Ok(())
}

impl Display for ScriptCommand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Random(rolls) => {
                write!(out, "random{}", rolls.iter().map(|roll| format!(" {roll}")).collect::<String>())
            }
            Self::ClickAt(x, y) => write!(out, "click {x} {y}"),
            Self::ClickButton(caption) => write!(out, "click {}", quoted(caption)),
            Self::RightClick(target) => write!(out, "rightclick {target}"),
            Self::DoubleClick(target) => write!(out, "doubleclick {target}"),
            Self::Key(key) => write!(out, "key {key}"),
            Self::ClickLike(pattern) => write!(out, "click like {}", template(pattern)),
            Self::Type(text) => write!(out, "type {}", template(text)),
            Self::Enter(text) => write!(out, "enter {}", template(text)),
            Self::WaitQuiet => out.write_str("wait quiet"),
            Self::Skip(expected) => write!(out, "skip expect {}", expectation(expected)),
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

impl Display for Target {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Pixel(x, y) => write!(out, "{x} {y}"),
            Self::Words(words) => out.write_str(&quoted(words)),
        }
    }
}

fn template(template: &Template) -> String {
    quoted(&template.written())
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
        Input::Quit => return "quit".to_owned(),
        Input::Console(ConsoleInput::Line(line)) => return format!("enter {}", quoted(line)),
        Input::Console(ConsoleInput::End) => return "console closed".to_owned(),
        Input::Console(ConsoleInput::Key(ConsoleKey::Character(typed))) => {
            return format!("console character {}", u32::from(*typed));
        }
        Input::Console(ConsoleInput::Key(ConsoleKey::Silent(key))) => return format!("console key {key}"),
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
        GraphicsInput::Intent(Intent::Choose(words)) => format!("choose {}", quoted(words)),
        GraphicsInput::Intent(Intent::Slide { slider, value }) => format!("slide {slider} {value}"),
        GraphicsInput::Intent(Intent::Reply(text)) => format!("reply {}", quoted(text)),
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
        Expectation::Like(place, pattern) => format!("{} like {}", name_of(place, &PLACES), template(pattern)),
        Expectation::NotLike(place, pattern) => format!("no {} like {}", name_of(place, &PLACES), template(pattern)),
        Expectation::PictureLike(layers, path) => format!("{} like {}", name_of(layers, &LAYERS), quoted(path)),
        Expectation::Size(width, height) => format!("size {width} {height}"),
        Expectation::Chance => "chance".to_owned(),
        Expectation::Different(texts) => {
            format!("different{}", each_quoted(&texts.iter().map(Template::written).collect::<Vec<_>>()))
        }
        Expectation::Finished => "finished".to_owned(),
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
