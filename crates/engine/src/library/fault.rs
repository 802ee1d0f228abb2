//! Why a statement could not be finished.

use syntax::{Message, message};

use crate::world::console::OutOfInput;
use crate::world::random::ImpossibleRandom;

/// Boxed, so that a `Result<Value, Fault>` is no larger than a value.
#[derive(Debug)]
pub struct Fault(Box<FaultDetails>);

#[derive(Debug)]
struct FaultDetails {
    message: Message,
    blames_script: bool,
    is_new_in_1_2: bool,
}

impl Fault {
    /// Something that Small Basic 1.0 let pass.
    pub fn new_in_1_2(message: Message) -> Self {
        Self(Box::new(FaultDetails { message, blames_script: false, is_new_in_1_2: true }))
    }

    pub fn is_new_in_1_2(&self) -> bool {
        self.0.is_new_in_1_2
    }

    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// Whether it stops the program even inside a sub that a member called, since going on could never end.
    pub fn is_fatal(&self) -> bool {
        let id = self.0.message.id;
        self.0.blames_script || id.starts_with("limit-") || id == Message::from(OutOfInput).id
    }

    /// The program did nothing wrong: a script chose a random number that it could not have got.
    pub fn blames_script(&self) -> bool {
        self.0.blames_script
    }
}

impl<Error: Into<Message>> From<Error> for Fault {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Box::new(FaultDetails { message: error.into(), blames_script: false, is_new_in_1_2: false }))
    }
}

impl From<ImpossibleRandom> for Fault {
    fn from(ImpossibleRandom { chosen, sides }: ImpossibleRandom) -> Self {
        Self(Box::new(FaultDetails {
            message: message!("impossible-random", chosen, sides),
            blames_script: true,
            is_new_in_1_2: false,
        }))
    }
}
