//! The door for objects from another crate.
//!
//! A front end installs its extension before it checks a program. One that never does so carries none of its code.

use std::sync::OnceLock;

use super::Object;
use crate::world::{Input, World};

static INSTALLED: OnceLock<Extension> = OnceLock::new();

pub struct Extension {
    pub name: &'static str,
    /// Each of its objects starts with one of these. Until that is typed, they are not suggested.
    pub prefixes: &'static [&'static str],
    pub objects: Vec<Object>,
    /// The members of the original that it is known to lack.
    pub absences: Vec<Absence>,
    /// Takes each input in place of [`World::accept`], in programs that use any of the objects.
    pub accept: fn(&mut World, &Input),
}

pub struct Absence {
    pub object: &'static str,
    pub member: &'static str,
    /// It would reach what a program may not, so it will never come.
    pub is_on_purpose: bool,
}

impl Extension {
    /// Only the first call counts.
    pub fn install(make: fn() -> Self) {
        INSTALLED.get_or_init(make);
    }

    /// Whether `word` starts as its objects do, in any letter case.
    pub fn claims(&self, word: &str) -> bool {
        self.prefixes
            .iter()
            .any(|prefix| word.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix)))
    }

    pub fn has_object(&self, name: &str) -> bool {
        self.objects.iter().any(|object| object.name == name)
    }
}

pub fn extension() -> Option<&'static Extension> {
    INSTALLED.get()
}
