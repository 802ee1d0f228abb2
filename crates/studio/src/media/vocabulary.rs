//! The names of a program's own that completion offers.

use ide::Definition;

/// What a program defines, and the pictures and sounds that lie beside it.
#[derive(Default)]
pub struct Vocabulary {
    pub definitions: Vec<Definition>,
    pub files: Vec<String>,
}

impl std::ops::Deref for Vocabulary {
    type Target = [Definition];

    fn deref(&self) -> &[Definition] {
        &self.definitions
    }
}

/// Where completion gets a program's own names from.
pub trait Names {
    fn definitions(&self) -> &[Definition];

    fn files(&self) -> &[String] {
        &[]
    }
}

impl Names for Vocabulary {
    fn definitions(&self) -> &[Definition] {
        &self.definitions
    }

    fn files(&self) -> &[String] {
        &self.files
    }
}

impl<const COUNT: usize> Names for [Definition; COUNT] {
    fn definitions(&self) -> &[Definition] {
        self
    }
}
