//! The door for objects from another crate.
//!
//! A front end installs its extension before it checks a program. One that never does so carries none of its code.

use std::sync::OnceLock;

use super::Object;
use crate::world::{Input, World};

static INSTALLED: OnceLock<Extension> = OnceLock::new();

pub struct Extension {
    pub objects: Vec<Object>,
    /// Takes each input in place of [`World::accept`], in programs that use any of the objects.
    pub accept: fn(&mut World, &Input),
}

impl Extension {
    /// Only the first call counts.
    pub fn install(make: fn() -> Self) {
        INSTALLED.get_or_init(make);
    }

    pub fn has_object(&self, name: &str) -> bool {
        self.objects.iter().any(|object| object.name == name)
    }
}

pub fn extension() -> Option<&'static Extension> {
    INSTALLED.get()
}
