//! The host under every front end: a sandbox, a speaker, and one place for hints and notices.

mod headless;
mod sink;

use std::ops::Deref;
use std::sync::Arc;

use engine::host::{Answer, Effect, Host, Request};
use engine::sound::SoundEffect;
pub use headless::{Echo, Headless};
use messages::Catalogue;
pub use sink::{DiagnosticSink, Report};
use syntax::source::Span;
use syntax::{Message, message};

use crate::sandbox::{Permission, SandboxedIo};

pub trait Speaker {
    /// `file` holds the bytes of the file that `effect` starts, if it starts one that can be played.
    fn play(&mut self, effect: SoundEffect, file: Option<Arc<[u8]>>) -> Result<(), NoSoundDevice>;
    /// Stops every sound.
    fn hush(&mut self);
}

pub struct NoSoundDevice;

/// It leaves the TextWindow to its front end, which also takes the reports from `sink`.
pub struct SessionHost {
    pub sink: DiagnosticSink,
    io: SandboxedIo,
    /// Empty in a build without sound.
    speaker: Option<Box<dyn Speaker>>,
    /// Without one, a program's dialogs are in English.
    catalogue: Option<Box<dyn Deref<Target = Catalogue>>>,
}

impl SessionHost {
    pub fn new(io: SandboxedIo, sink: DiagnosticSink, speaker: Option<Box<dyn Speaker>>) -> Self {
        Self { sink, io, speaker, catalogue: None }
    }

    pub fn in_language(self, catalogue: impl Deref<Target = Catalogue> + 'static) -> Self {
        Self { catalogue: Some(Box::new(catalogue)), ..self }
    }

    /// What the user must be asked before the program can go on.
    pub fn network_question(&self) -> Option<Message> {
        self.io.permission.question()
    }

    pub fn answer_network_question(&mut self, permission: Permission) {
        self.io.permission = permission;
    }

    pub fn hush(&mut self) {
        self.speaker.iter_mut().for_each(|speaker| speaker.hush());
    }

    fn play(&mut self, effect: SoundEffect) -> Result<(), Message> {
        let speaker = self.speaker.as_mut().ok_or_else(|| message!("notice-built-without-sound"))?;
        let file = if let SoundEffect::Play { path, .. } = effect { self.io.sound(path) } else { None };
        speaker.play(effect, file).map_err(|NoSoundDevice| message!("notice-no-speaker"))
    }
}

impl Host for SessionHost {
    fn locate(&mut self, place: Span) {
        self.sink.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        if let (Request::Words(messages), Some(catalogue)) = (request, &self.catalogue) {
            return Answer::List(messages.iter().map(|message| catalogue.word(message)).collect());
        }
        let answer = self.io.answer(request);
        self.io.take_notices().for_each(|notice| self.sink.notice(notice));
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Console(_) => {}
            Effect::Sound(effect) => self.play(effect).unwrap_or_else(|notice| self.sink.notice(notice)),
            Effect::Notice(message) => self.sink.notice(message.clone()),
            Effect::Hint { place, message } => self.sink.hint(place, message.clone()),
        }
    }
}
