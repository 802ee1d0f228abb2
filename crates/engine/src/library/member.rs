//! The table's types: what the checker, completion, help and manual know about a member.

use syntax::Message;

use super::{CallSite, Context};
use crate::value::{Number, Scalar, Value};
use crate::world::Event;

const EXAMPLE_FENCE: &str = "~~~smallbasic\n";

pub struct Object {
    pub name: &'static str,
    pub members: &'static [Member],
    pub docs: &'static str,
}

#[derive(Clone, Copy)]
pub struct Member {
    pub object: &'static str,
    pub name: &'static str,
    pub kind: MemberKind,
    /// Old programs may use it, but completion does not offer it.
    pub hidden: bool,
    /// It does less than the original, and its help says what.
    pub is_stand_in: bool,
    pub effects: Effects,
    /// What else to tell someone who gave it this wrong number of arguments.
    pub advice: Option<fn(usize) -> Message>,
    /// The help, then an example between `~~~smallbasic` and `~~~`.
    pub docs: &'static str,
}

#[derive(Clone, Copy)]
pub enum MemberKind {
    Method {
        parameters: &'static [Parameter],
        has_result: bool,
        call: Callable,
    },
    /// `takes` is what it may be set to.
    Property {
        get: Callable,
        set: Option<Callable>,
        takes: ValueType,
    },
    Event(Event),
}

pub struct Parameter {
    pub name: &'static str,
    pub takes: ValueType,
    pub help: &'static str,
}

/// What a value is meant to be. Small Basic converts any other, so this guides help and warnings and refuses nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueType {
    Any,
    Number,
    Text,
    Boolean,
    Array,
    Color,
    /// One of the TextWindow's sixteen.
    ConsoleColor,
    /// A font's name.
    Font,
    /// The number of a character.
    CharacterCode,
    /// The name of a shape or control.
    Shape,
    /// A picture's path or web address, or its name in the image list.
    Picture,
    /// A sound's path or web address.
    Sound,
    /// Of a file or folder.
    Path,
}

bitflags::bitflags! {
    /// What a front end must be ready for when a program uses a member.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Effects: u16 {
        /// It belongs to the graphics window.
        const GRAPHICS_WINDOW = 1;
        /// It needs to know the screen, even with no window open.
        const SCREEN = 1 << 1;
        /// It listens to the keyboard or the mouse.
        const READS_INPUT = 1 << 2;
        /// It notices the pointer between clicks too.
        const TRACKS_MOUSE = 1 << 3;
        /// Something can still happen after the main program has ended. Every event has this.
        const REACTS = 1 << 4;
        /// It listens to the keys in the graphics window.
        const READS_KEYS = 1 << 5;
        /// It needs a font for the graphics window.
        const SHOWS_TEXT = 1 << 6;
        /// It can make that font italic.
        const SLANTS_TEXT = 1 << 7;
        /// It makes the file that it names, if that is missing.
        const WRITES_FILE = 1 << 8;
        /// It hears keys in the TextWindow while the program is not reading.
        const OVERHEARS_KEYS = 1 << 9;
    }
}

/// A member's code. The checker has made sure that it gets the right number of arguments.
#[derive(Debug, Clone, Copy)]
pub struct Callable {
    pub run: Run,
    pub shortcut: Option<Shortcut>,
    /// Its result depends on its arguments alone, and it changes nothing.
    pub is_pure: bool,
    /// It may ask to be called again later, with the same arguments.
    pub may_wait: bool,
}

/// Gives its result as [`Context::give`] does.
#[derive(Debug, Clone, Copy)]
pub enum Run {
    Few(RunFew),
    Many(fn(&mut Context, &CallSite, &[&Value]) -> Option<Scalar>),
}

/// Up to four arguments fit the registers. Those past the member's own are ignored.
pub type RunFew = fn(&mut Context, &CallSite, &Value, &Value, &Value, &Value) -> Option<Scalar>;

/// Keeps a member's code out of the function of its [`Shortcut::Inline`].
#[inline(never)]
pub(super) fn run_apart(
    run: impl FnOnce(&mut Context, &CallSite, &Value, &Value, &Value, &Value) -> Option<Scalar>,
    cx: &mut Context,
    site: &CallSite,
    first: &Value,
    second: &Value,
    third: &Value,
    fourth: &Value,
) -> Option<Scalar> {
    run(cx, site, first, second, third, fourth)
}

impl Run {
    #[inline(always)]
    pub fn call(self, cx: &mut Context, site: &CallSite, arguments: &[&Value]) -> Option<Scalar> {
        let at = |place: usize| arguments.get(place).copied().unwrap_or(&Value::UNSET);
        match self {
            Self::Few(run) => run(cx, site, at(0), at(1), at(2), at(3)),
            Self::Many(run) => run(cx, site, arguments),
        }
    }
}

/// What the compiler may do in place of a call. The result must be the member's own, or else `None`.
#[derive(Debug, Clone, Copy)]
pub enum Shortcut {
    OnNumber(fn(Number) -> Option<Number>),
    OnNumbers(fn(Number, Number) -> Option<Number>),
    /// The member rounds its argument, and this rounds a dividend over a divisor that is above zero.
    Rounds(fn(i64, i64) -> i64),
    /// The member behind a function of its arguments that gives the commonest results, and saves no registers.
    Inline(RunFew),
    /// The member joins its two arguments as texts.
    Joins,
}

impl Object {
    pub fn find_member(&self, name: &str) -> Option<&'static Member> {
        self.members.iter().find(|member| member.name.eq_ignore_ascii_case(name))
    }

    /// Whether it is only an `alias` of another member.
    pub fn is_old_name(&self, member: &Member) -> bool {
        member.hidden && self.members.iter().any(|other| !other.hidden && other.docs == member.docs)
    }

    pub fn help(&self) -> String {
        unwrap_lines(self.docs)
    }
}

impl Member {
    /// What it does, in paragraphs with a blank line between them.
    pub fn help(&self) -> String {
        unwrap_lines(self.docs.split(EXAMPLE_FENCE).next().unwrap_or_default())
    }

    /// A complete program that uses it.
    pub fn example(&self) -> &'static str {
        let fenced = self.docs.split(EXAMPLE_FENCE).nth(1).unwrap_or_default();
        fenced.split("~~~").next().unwrap_or_default()
    }

    /// What each argument of a method, or the one value given to a property, is meant to be.
    pub fn value_types(&self) -> Vec<ValueType> {
        match self.kind {
            MemberKind::Method { parameters, .. } => parameters.iter().map(|parameter| parameter.takes).collect(),
            MemberKind::Property { set: Some(_), takes, .. } => vec![takes],
            MemberKind::Property { set: None, .. } | MemberKind::Event(_) => Vec::new(),
        }
    }

    /// How it is written, such as `Turtle.Move(distance)` or `Turtle.Speed`.
    pub fn signature(&self) -> String {
        let Self { object, name, .. } = self;
        match self.kind {
            MemberKind::Method { parameters, .. } => {
                let names: Vec<_> = parameters.iter().map(|parameter| parameter.name).collect();
                format!("{object}.{name}({})", names.join(", "))
            }
            MemberKind::Property { .. } | MemberKind::Event(_) => format!("{object}.{name}"),
        }
    }
}

fn unwrap_lines(docs: &str) -> String {
    let paragraphs: Vec<_> = docs.trim().split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect();
    paragraphs.join("\n\n")
}
