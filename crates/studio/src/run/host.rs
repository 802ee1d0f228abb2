//! The host of a program that runs in the studio. It keeps messages for the editor to show.

use engine::host::{Answer, Effect, Host, Request};
use session::system::sandboxed_io::SandboxedIo;
use session::system::speaker::Speaker;
use syntax::source::Diagnostic;

/// After this many, more hints would only bury the first ones.
const MOST_HINTS: usize = 20;

pub struct StudioHost {
    pub outside: SandboxedIo,
    speaker: Speaker,
    pub hints: Vec<Diagnostic>,
}

impl StudioHost {
    pub fn new(outside: SandboxedIo) -> Self {
        Self { outside, speaker: Speaker::default(), hints: Vec::new() }
    }

    pub fn hush(&mut self) {
        self.speaker = Speaker::default();
    }
}

impl Host for StudioHost {
    fn ask(&mut self, request: &Request) -> Answer {
        self.outside.answer(request)
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Sound(effect) => self.speaker.play(effect, &mut self.outside),
            Effect::Notice(message) => self.outside.notice(&messages::Catalogue::english().word(message)),
            Effect::Hint { place, message } if self.hints.len() < MOST_HINTS => {
                self.hints.push(Diagnostic::hint(place, message.clone()))
            }
            Effect::Hint { .. } | Effect::Console(_) => {}
        }
    }
}
