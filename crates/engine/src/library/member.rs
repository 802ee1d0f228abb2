//! The table's types: what the checker, completion, help and manual know about a member.

use super::{Context, Fault};
use crate::value::Value;
use crate::world::Event;

const EXAMPLE_FENCE: &str = "~~~smallbasic\n";

pub struct Object {
    pub name: &'static str,
    pub members: &'static [Member],
    pub(super) docs: &'static str,
}

pub struct Member {
    pub object: &'static str,
    pub name: &'static str,
    pub kind: MemberKind,
    /// Old programs may use it, but completion does not offer it.
    pub hidden: bool,
    /// The help, then an example between `~~~smallbasic` and `~~~`.
    pub(super) docs: &'static str,
}

pub enum MemberKind {
    Method { parameters: &'static [&'static str], has_result: bool, call: Callable },
    Property { get: Callable, set: Option<Callable> },
    Event(Event),
}

/// A member's code. The checker has made sure that it gets the right number of arguments.
#[derive(Debug, Clone, Copy)]
pub struct Callable {
    pub run: fn(&mut Context, &[&Value]) -> Result<Value, Fault>,
    /// Its result depends on its arguments alone, and it changes nothing.
    pub is_pure: bool,
    /// It may ask to be called again later, with the same arguments.
    pub may_wait: bool,
}

impl Object {
    pub fn find_member(&self, name: &str) -> Option<&'static Member> {
        self.members.iter().find(|member| member.name.eq_ignore_ascii_case(name))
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

    /// How it is written, such as `Turtle.Move(distance)` or `Turtle.Speed`.
    pub fn signature(&self) -> String {
        let Self { object, name, .. } = self;
        match self.kind {
            MemberKind::Method { parameters, .. } => {
                format!("{object}.{name}({})", parameters.join(", "))
            }
            MemberKind::Property { .. } | MemberKind::Event(_) => format!("{object}.{name}"),
        }
    }
}

fn unwrap_lines(docs: &str) -> String {
    let paragraphs: Vec<_> = docs.trim().split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect();
    paragraphs.join("\n\n")
}
