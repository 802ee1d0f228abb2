//! The host of a replay: no window and no speaker, only a memory of what was written and played.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use engine::limits::MEGABYTE;
use engine::sound::SoundEffect;
use engine::world::console::ConsoleEffect;
use syntax::source::Span;

use super::pipe::Pipe;
use super::sandboxed_io::SandboxedIo;
use super::sink::DiagnosticSink;
use super::{Answer, Effect, Host, Request, file_name};

/// Past these, the older half of what no `expect` has matched is forgotten.
const MOST_OUTPUT_KEPT: usize = 64 * MEGABYTE;
const MOST_SOUNDS_KEPT: usize = 100_000;

pub struct Headless {
    pub sink: DiagnosticSink,
    /// A recording's answers, which stand in for the disk and the network while they last.
    pub answers: VecDeque<Answer>,
    outside: SandboxedIo,
    /// Where the output is printed too.
    pipe: Option<Pipe>,
    is_pipe_closed: bool,
    deadline: Option<Instant>,
    output: String,
    /// How much of `output` is behind the last match.
    matched: usize,
    sounds: Vec<String>,
}

impl Headless {
    pub fn new(outside: SandboxedIo, sink: DiagnosticSink) -> Self {
        Self {
            sink,
            answers: VecDeque::new(),
            outside: outside.patient(),
            pipe: None,
            is_pipe_closed: false,
            deadline: None,
            output: String::new(),
            matched: 0,
            sounds: Vec::new(),
        }
    }

    /// Also prints the TextWindow's output on standard output.
    pub fn printing(self) -> Self {
        Self { pipe: Some(Pipe::new()), ..self }
    }

    /// Asks to stop after this much real time.
    pub fn limit_to(&mut self, time: Duration) {
        self.deadline = Some(Instant::now() + time);
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    pub fn wants_to_stop(&self) -> bool {
        self.is_pipe_closed || self.is_out_of_time()
    }

    pub fn flush(&mut self) {
        self.is_pipe_closed |= self.pipe.as_mut().is_some_and(|pipe| pipe.flush().is_err());
    }

    /// All that the program wrote, or the latest of it if that is very much.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub fn unmatched_output(&self) -> &str {
        &self.output[self.matched..]
    }

    /// Looks for `text` after the last match.
    pub fn take_output(&mut self, text: &str) -> bool {
        self.unmatched_output().find(text).inspect(|start| self.matched += start + text.len()).is_some()
    }

    pub fn unmatched_sounds(&self) -> &[String] {
        &self.sounds
    }

    /// Looks for a sound after the last match, by its name in any letter case.
    pub fn take_sound(&mut self, name: &str) -> bool {
        let found = self.sounds.iter().position(|sound| sound.to_lowercase() == file_name(name).to_lowercase());
        found.inspect(|&place| drop(self.sounds.drain(..=place))).is_some()
    }

    fn write(&mut self, text: &str) {
        self.is_pipe_closed |= self.pipe.as_mut().is_some_and(|pipe| pipe.write(text).is_err());
        if self.output.len() > MOST_OUTPUT_KEPT {
            let forgotten = self.output.floor_char_boundary(self.output.len() / 2);
            self.output.drain(..forgotten);
            self.matched = self.matched.saturating_sub(forgotten);
        }
        self.output.push_str(text);
    }

    fn hear(&mut self, name: &str) {
        if self.sounds.len() > MOST_SOUNDS_KEPT {
            self.sounds.drain(..MOST_SOUNDS_KEPT / 2);
        }
        self.sounds.push(file_name(name).to_owned());
    }
}

impl Host for Headless {
    fn locate(&mut self, place: Span) {
        self.sink.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.answers.pop_front().unwrap_or_else(|| self.outside.answer(request));
        self.sink.notices(self.outside.take_notices());
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Console(ConsoleEffect::Output(text)) => self.write(text),
            Effect::Console(_) | Effect::Sound(SoundEffect::Stop(_)) => {}
            Effect::Sound(SoundEffect::Play { path, .. }) => self.hear(path),
            Effect::Sound(SoundEffect::BuiltIn(sound)) => self.hear(sound.name()),
            Effect::Sound(SoundEffect::Music(_)) => self.hear("Music"),
            Effect::Hint { place, message } => {
                self.flush();
                self.sink.hint(place, &messages::Catalogue::english().word(message));
            }
            Effect::Notice(message) => {
                self.outside.notice(&messages::Catalogue::english().word(message));
                self.sink.notices(self.outside.take_notices());
            }
        }
    }
}
