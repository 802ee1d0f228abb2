//! The only door out of the core.
//!
//! A program learns about the outside through [`Host::ask`] and through inputs, and touches it
//! through [`Host::emit`]. So the answers and inputs of a run are enough to repeat it, and a host
//! that drops the effects can do so without writing a file or making a sound.

mod console;
mod request;

pub use console::{CellPosition, Colors, ConsoleColor, ConsoleEffect, Palette};
pub use request::{Answer, FileRequest, Request};
use syntax::Message;
use syntax::source::Span;

use crate::sound::SoundEffect;

/// How the addresses of Flickr's stand-in pictures start. No such host can exist.
pub const PHOTO_ADDRESS: &str = "http://flickr.invalid/";

/// The last part of a path or web address that a program wrote, with either kind of slash.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['\\', '/']).next().unwrap_or(path)
}

pub trait Host {
    /// Says which code the next requests and effects come from, for any notice about them.
    fn locate(&mut self, _place: Span) {}
    fn ask(&mut self, request: &Request) -> Answer;
    fn emit(&mut self, effect: Effect<'_>);
}

/// Something that the program does and needs no answer to.
#[derive(Debug, Clone, Copy)]
pub enum Effect<'a> {
    Console(ConsoleEffect<'a>),
    Sound(SoundEffect<'a>),
    /// Something that the user should be told once.
    Notice(&'a Message),
    Hint {
        place: Span,
        message: &'a Message,
    },
}

/// A host with nothing behind it.
pub struct NullHost;

impl Host for NullHost {
    fn ask(&mut self, _: &Request) -> Answer {
        Answer::Missing
    }

    fn emit(&mut self, _: Effect<'_>) {}
}
