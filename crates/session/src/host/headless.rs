//! The host of a replay: no window and no speaker, only a memory of what was written and played.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::host::{Answer, Effect, Host, Request, file_name};
use engine::limits::MEGABYTE;
use engine::sound::SoundEffect;
use engine::world::console::ConsoleEffect;
use syntax::source::Span;

use super::{DiagnosticSink, Report, SessionHost};
use crate::replay::loose::LooseText;
use crate::sandbox::SandboxedIo;

/// Past these, the older half of what no `expect` has matched is forgotten.
const MOST_OUTPUT_KEPT: usize = 64 * MEGABYTE;
const MOST_SOUNDS_KEPT: usize = 100_000;

/// Shows a replay's output and reports as they come.
pub trait Echo {
    /// Tells whether anyone is still reading.
    fn write(&mut self, text: &str) -> bool;
    fn report(&mut self, report: &Report);
}

pub struct Headless {
    /// A recording's answers, which stand in for the disk and the network while they last.
    pub(crate) answers: VecDeque<Arc<Answer>>,
    inner: SessionHost,
    echo: Option<Box<dyn Echo>>,
    has_lost_reader: bool,
    output: String,
    /// How much of `output` is behind the last match.
    matched: usize,
    /// The places in `output` where the user typed or the cursor jumped.
    breaks: Vec<usize>,
    sounds: Vec<String>,
}

impl Headless {
    pub fn new(io: SandboxedIo, sink: DiagnosticSink) -> Self {
        Self {
            answers: VecDeque::new(),
            inner: SessionHost::new(io, sink, None),
            echo: None,
            has_lost_reader: false,
            output: String::new(),
            matched: 0,
            breaks: Vec::new(),
            sounds: Vec::new(),
        }
    }

    pub fn with_echo(self, echo: Box<dyn Echo>) -> Self {
        Self { echo: Some(echo), ..self }
    }

    /// The hints and notices, unless they went to an echo.
    pub fn reports(&self) -> &[Report] {
        self.inner.sink.reports()
    }

    pub(crate) fn has_lost_reader(&self) -> bool {
        self.has_lost_reader
    }

    /// All that the program wrote, or the latest of it if that is very much.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub(crate) fn unmatched_output(&self) -> &str {
        &self.output[self.matched..]
    }

    /// The output, and where its unmatched part starts.
    pub(crate) fn loose_output(&self) -> (LooseText<'_>, usize) {
        (LooseText { text: &self.output, breaks: &self.breaks }, self.matched)
    }

    pub(crate) fn match_up_to(&mut self, end: usize) {
        self.matched = end;
    }

    /// Looks for `text` after the last match.
    pub(crate) fn take_output(&mut self, text: &str) -> bool {
        self.unmatched_output().find(text).inspect(|start| self.matched += start + text.len()).is_some()
    }

    pub(crate) fn unmatched_sounds(&self) -> &[String] {
        &self.sounds
    }

    /// Looks for a sound after the last match, by its name in any letter case.
    pub(crate) fn take_sound(&mut self, name: &str) -> bool {
        let found = self.sounds.iter().position(|sound| sound.to_lowercase() == file_name(name).to_lowercase());
        found.inspect(|&place| drop(self.sounds.drain(..=place))).is_some()
    }

    fn write(&mut self, text: &str) {
        self.has_lost_reader |= self.echo.as_mut().is_some_and(|echo| !echo.write(text));
        if self.output.len() > MOST_OUTPUT_KEPT {
            let forgotten = self.output.floor_char_boundary(self.output.len() / 2);
            self.output.drain(..forgotten);
            self.matched = self.matched.saturating_sub(forgotten);
            self.breaks = self.breaks.iter().filter_map(|place| place.checked_sub(forgotten)).collect();
        }
        self.output.push_str(text);
    }

    fn echo_reports(&mut self) {
        if let Some(echo) = &mut self.echo {
            self.inner.sink.take_reports().iter().for_each(|report| echo.report(report));
        }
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
        self.inner.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.answers.pop_front().map_or_else(|| self.inner.ask(request), Arc::unwrap_or_clone);
        self.echo_reports();
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Console(ConsoleEffect::Output(text)) => self.write(text),
            Effect::Console(ConsoleEffect::NewLine | ConsoleEffect::Move { .. } | ConsoleEffect::Clear(_))
                if !self.output.ends_with('\n') && self.breaks.last() != Some(&self.output.len()) =>
            {
                self.breaks.push(self.output.len());
            }
            Effect::Console(_) | Effect::Sound(SoundEffect::Stop(_) | SoundEffect::Release(_)) => {}
            Effect::Sound(SoundEffect::Play { path, .. }) => self.hear(path),
            Effect::Sound(SoundEffect::BuiltIn(sound)) => self.hear(sound.name()),
            Effect::Sound(SoundEffect::Music(_) | SoundEffect::Part { .. }) => self.hear("Music"),
            Effect::Hint { .. } | Effect::Notice(_) => {
                self.inner.emit(effect);
                self.echo_reports();
            }
        }
    }
}
