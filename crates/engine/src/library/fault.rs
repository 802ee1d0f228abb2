//! Why a statement could not be finished.

use syntax::{Message, message};

use crate::world::random::ImpossibleRandom;

/// Boxed, so that a `Result<Value, Fault>` is no larger than a value.
#[derive(Debug)]
pub struct Fault(Box<FaultDetails>);

#[derive(Debug)]
struct FaultDetails {
    message: Message,
    blames_script: bool,
}

impl Fault {
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The program did nothing wrong: a script chose a random number that it could not have got.
    pub fn blames_script(&self) -> bool {
        self.0.blames_script
    }
}

impl<Error: Into<Message>> From<Error> for Fault {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Box::new(FaultDetails { message: error.into(), blames_script: false }))
    }
}

impl From<ImpossibleRandom> for Fault {
    fn from(ImpossibleRandom { chosen, sides }: ImpossibleRandom) -> Self {
        Self(Box::new(FaultDetails { message: message!("impossible-random", chosen, sides), blames_script: true }))
    }
}
