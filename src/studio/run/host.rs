//! The host of a program that runs in the studio. It keeps messages for the editor to show.

use crate::host::outside::Outside;
use crate::host::speaker::Speaker;
use crate::host::{Answer, Effect, Host, Request};
use crate::source::Diagnostic;

/// After this many, more messages would only bury the first ones.
const MOST_MESSAGES: usize = 20;

pub struct StudioHost {
    outside: Outside,
    speaker: Speaker,
    pub hints: Vec<Diagnostic>,
    pub notices: Vec<String>,
}

impl StudioHost {
    pub fn new(outside: Outside) -> Self {
        Self {
            outside,
            speaker: Speaker::default(),
            hints: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn hush(&mut self) {
        self.speaker = Speaker::default();
    }

    fn collect_notices(&mut self) {
        self.notices.extend(self.outside.take_notices());
        self.notices.truncate(MOST_MESSAGES);
    }
}

impl Host for StudioHost {
    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.outside.answer(request);
        self.collect_notices();
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Sound(effect) => self.speaker.play(effect, &mut self.outside),
            Effect::Notice(message) => self.outside.notice(message),
            Effect::Hint { place, message } if self.hints.len() < MOST_MESSAGES => {
                self.hints.push(Diagnostic::hint(place, message))
            }
            Effect::Hint { .. } | Effect::Console(_) => {}
        }
        self.collect_notices();
    }
}
