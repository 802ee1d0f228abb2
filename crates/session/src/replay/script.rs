//! A replay script, as data.

use std::sync::Arc;
use std::time::Duration;

use engine::host::Answer;
use engine::world::color::Color;
use engine::world::graphics::Key;
use engine::world::{Input, Setup};

/// The newest script format that this release reads. A script with no `format` line is of format 1.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Script {
    /// The program that `sbrun test` runs.
    pub program: Option<String>,
    /// How the run starts. Its paths are left empty.
    pub setup: Setup,
    pub lines: Vec<ScriptLine>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ScriptLine {
    pub number: usize,
    pub command: ScriptCommand,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ScriptCommand {
    Random(Vec<i64>),
    ClickAt(i32, i32),
    ClickButton(String),
    /// Presses a key and lets it go.
    Key(Key),
    Type(String),
    Input(Input),
    Wait(Duration),
    WaitIdle,
    Screenshot(String),
    Expect(Expectation),
    /// What to tell a pupil if a later command fails.
    Explain(String),
    At(Moment),
    /// What the host answers to the program's next request.
    Answer(Arc<Answer>),
}

/// A point in a recorded run: after this many statements, time stood here and this came in.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment {
    pub steps: u64,
    pub time: Duration,
    pub input: Option<Input>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Expectation {
    Text(String),
    NoText(String),
    Title(String),
    Pixel(i32, i32, Color),
    Screen(String),
    Output(String),
    NoOutput(String),
    Sound(String),
    Ended,
}
