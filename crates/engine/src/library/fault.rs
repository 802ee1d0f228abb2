//! Why a statement could not be finished.

use std::error::Error;
use std::fmt;

/// Any error, boxed twice so that a `Result<Value, Fault>` is no larger than a value.
#[derive(Debug)]
pub struct Fault(Box<Box<dyn Error>>);

impl Fault {
    pub fn is<Cause: Error + 'static>(&self) -> bool {
        self.0.is::<Cause>()
    }
}

impl<Cause: Error + 'static> From<Cause> for Fault {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Box::new(Box::new(cause)))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
