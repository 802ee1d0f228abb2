//! A replay script, as data.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use engine::host::Answer;
use engine::world::color::Color;
use engine::world::graphics::Key;
use engine::world::{Input, Setup};

use super::likeness::Layers;
use super::template::Template;

/// The newest script format that this release reads. A script with no `format` line is of format 1.
pub const FORMAT: u32 = 2;

/// Picture files that a script holds itself, by name.
pub type OwnPictures = BTreeMap<String, Arc<[u8]>>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Script {
    pub is_format_two: bool,
    /// The program that `sbrun test` runs.
    pub program: Option<String>,
    /// How the run starts. Its paths are left empty.
    pub setup: Setup,
    /// Those before the first case.
    pub lines: Vec<ScriptLine>,
    pub cases: Vec<Case>,
    pub pictures: OwnPictures,
}

/// One run of the program, which earns its marks if every command holds.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Case {
    pub name: String,
    pub marks: u32,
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
    ClickLike(Template),
    RightClick(Target),
    DoubleClick(Target),
    /// Presses a key and lets it go.
    Key(Key),
    Type(Template),
    Enter(Template),
    Input(Input),
    Wait(Duration),
    WaitIdle,
    WaitQuiet,
    Screenshot(String),
    Expect(Expectation),
    /// An expectation that a teacher has unticked.
    Skip(Expectation),
    /// What to tell a pupil if a later command fails.
    Explain(String),
    At(Moment),
    /// What the host answers to the program's next request.
    Answer(Arc<Answer>),
}

/// Where to click.
#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Pixel(i32, i32),
    Words(String),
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
    Like(TextPlace, Template),
    NotLike(TextPlace, Template),
    PictureLike(Layers, String),
    Size(u32, u32),
    Chance,
    /// These are not all the same.
    Different(Vec<Template>),
    Finished,
}

/// Where a pattern is looked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextPlace {
    /// Anywhere in the new output.
    Output,
    /// A whole line of it.
    Line,
    /// A whole text of the graphics window.
    Window,
}

impl Script {
    /// Each run that it makes. The lines before any case are one with no name and no marks.
    pub fn runs(&self) -> Vec<Case> {
        let opening = Case { setup: self.setup.clone(), lines: self.lines.clone(), ..Case::default() };
        let is_played = self.cases.is_empty() || !self.lines.is_empty();
        is_played.then_some(opening).into_iter().chain(self.cases.iter().cloned()).collect()
    }

    /// A script of one of its runs.
    pub fn only(&self, run: Case) -> Self {
        let Self { is_format_two, program, pictures, .. } = self;
        let (setup, lines, cases) = (run.setup, run.lines, Vec::new());
        Self {
            is_format_two: *is_format_two,
            program: program.clone(),
            setup,
            lines,
            cases,
            pictures: pictures.clone(),
        }
    }

    /// What all its cases are worth, if it has any.
    pub fn full_marks(&self) -> Option<u32> {
        self.cases.iter().map(|case| case.marks).reduce(u32::saturating_add)
    }
}

impl From<ScriptCommand> for ScriptLine {
    fn from(command: ScriptCommand) -> Self {
        Self { number: 0, command }
    }
}

impl ScriptCommand {
    pub fn is_input(&self) -> bool {
        use ScriptCommand::{At, ClickAt, ClickButton, ClickLike, DoubleClick, Enter, Input, Key, RightClick, Type};
        matches!(
            self,
            ClickAt(..)
                | ClickButton(_)
                | ClickLike(_)
                | RightClick(_)
                | DoubleClick(_)
                | Key(_)
                | Type(_)
                | Enter(_)
                | Input(_)
                | At(_)
        )
    }
}
