//! Runs a program for real: in real time, with windows, a speaker and a keyboard.

use std::io;
use std::time::{Duration, Instant};

use engine::host::{Answer, Effect, Host, Request};
use engine::library::Effects;
use engine::machine::Ending;
use engine::world::Input;
use session::replay::{RunState, Session};
use session::system::sandboxed_io::SandboxedIo;
use session::system::sink::DiagnosticSink;
use session::system::speaker::Speaker;
use syntax::source::Span;

use super::console_backend::ConsoleBackend;
use super::interrupt;
use super::window::{Desktop, NoDisplay};

/// How long a busy program runs between two looks at the windows.
const WORK_TIME: Duration = Duration::from_millis(4);
/// A program that draws a frame and then rests is given this long to finish it unseen.
const DRAWING_TIME: Duration = Duration::from_millis(25);
/// The most statements run between two looks at the clock.
const LONGEST_SLICE: u64 = 2_000;
/// How long to rest when only Ctrl-C could end the rest.
const LONGEST_REST: Duration = Duration::from_millis(100);
/// How long to wait for a line while a window needs attention too.
const READING_TIME: Duration = Duration::from_millis(15);

pub enum Outcome {
    Ended(Ending),
    NoDisplay(NoDisplay),
    Interrupted,
    /// The TextWindow's terminal or pipe can't be used.
    Cut(io::Error),
}

pub struct DesktopRunner {
    pub sink: DiagnosticSink,
    outside: SandboxedIo,
    speaker: Speaker,
    text: ConsoleBackend,
    text_error: Option<io::Error>,
    /// How many statements to run at a time. It shrinks when they turn out to be slow.
    slice: u64,
}

impl DesktopRunner {
    pub fn new(outside: SandboxedIo, sink: DiagnosticSink, text: ConsoleBackend) -> Self {
        Self { sink, outside, speaker: Speaker::default(), text, text_error: None, slice: 1 }
    }

    pub fn run(&mut self, session: &mut Session) -> Outcome {
        interrupt::catch();
        let outcome = self.run_until_over(session).unwrap_or_else(|outcome| outcome);
        match self.text.stop_reading().and(self.text.flush()) {
            Err(error) if matches!(outcome, Outcome::Ended(Ending::Normal)) => Outcome::Cut(error),
            _ => outcome,
        }
    }

    fn run_until_over(&mut self, session: &mut Session) -> Result<Outcome, Outcome> {
        let has_own_text_window = matches!(self.text, ConsoleBackend::Window);
        let mut desktop = Desktop::new(has_own_text_window);
        let code = session.machine.code();
        let uses_desktop = has_own_text_window || code.has_any(Effects::GRAPHICS_WINDOW | Effects::SCREEN);
        let (start, mut inputs) = (Instant::now(), Vec::new());
        let mut next_busy_frame = start + DRAWING_TIME;
        while !interrupt::is_raised() {
            if uses_desktop {
                desktop.collect_input(session.machine.world(), &mut inputs);
            }
            let is_closed = inputs.contains(&Input::Close);
            if !inputs.is_empty() {
                session.catch_up(start.elapsed());
                inputs.drain(..).for_each(|input| session.accept(input));
            }
            let wake_at = match self.work(session, start) {
                RunState::Ended(Ending::Normal) if !is_closed => {
                    let (world, now) = (session.machine.world(), session.machine.now());
                    self.make_room();
                    desktop.show(world, now).and_then(|()| desktop.linger(world)).map_err(Outcome::NoDisplay)?;
                    return Ok(Outcome::Ended(Ending::Normal));
                }
                RunState::Ended(ending) => return Ok(Outcome::Ended(ending)),
                RunState::Ready => Some(Duration::ZERO),
                RunState::SleepUntil(until) => until,
            };
            self.text_error.take().map_or(Ok(()), Err).map_err(Outcome::Cut)?;
            let (machine, world) = (&session.machine, session.machine.world());
            let is_resting = wake_at != Some(Duration::ZERO);
            let frame_start = Instant::now();
            if is_resting || frame_start > next_busy_frame {
                desktop.show(world, machine.now()).map_err(Outcome::NoDisplay)?;
                // However slow the frames are, a busy program keeps half of the time.
                next_busy_frame = frame_start + 2 * frame_start.elapsed();
            }

            let has_window = world.graphics.is_visible() || (has_own_text_window && world.console.visible);
            if wake_at.is_none() && machine.is_between_events() && !has_window {
                // Nothing is left that could wake the program, or that the user could close.
                return Ok(Outcome::Ended(Ending::Normal));
            }
            let rest = wake_at.map_or(LONGEST_REST, |time| time.saturating_sub(start.elapsed()).min(LONGEST_REST));
            if let Some(wanted) = world.console.wanted().filter(|_| !has_own_text_window) {
                let patience = if has_window { rest.min(READING_TIME) } else { rest };
                inputs.extend(self.text.read(wanted, patience).map_err(Outcome::Cut)?.map(Input::Console));
            } else {
                self.text.stop_reading().and(self.text.flush()).map_err(Outcome::Cut)?;
                match rest {
                    Duration::ZERO => {}
                    _ if uses_desktop => desktop.wait(rest),
                    _ => std::thread::sleep(rest),
                }
            }
            if is_resting {
                next_busy_frame = Instant::now() + DRAWING_TIME;
            }
        }
        Ok(Outcome::Interrupted)
    }

    /// Runs the program until it rests, or until it is time to look at the windows again.
    fn work(&mut self, session: &mut Session, start: Instant) -> RunState {
        let began = start.elapsed();
        let mut now = began;
        loop {
            let budget = self.slice;
            let need = session.advance(self, now, budget);
            let before = std::mem::replace(&mut now, start.elapsed());
            self.slice =
                if now - before > WORK_TIME { self.slice.div_ceil(4) } else { LONGEST_SLICE.min(self.slice * 2) };
            if !matches!(need, RunState::Ready) || now - began > WORK_TIME {
                return need;
            }
        }
    }

    /// Gets the TextWindow out of the way of a message, so that the two come out in order.
    fn make_room(&mut self) {
        self.text_error = self.text_error.take().or(self.text.stop_reading().and(self.text.flush()).err());
    }

    fn give_notices(&mut self) {
        let notices = self.outside.take_notices();
        if !notices.is_empty() {
            self.make_room();
            self.sink.notices(notices);
        }
    }
}

impl Host for DesktopRunner {
    fn locate(&mut self, place: Span) {
        self.sink.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.outside.answer(request);
        self.give_notices();
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Console(effect) => {
                if let Err(error) = self.text.show(effect) {
                    self.text_error = Some(error);
                }
            }
            Effect::Sound(effect) => self.speaker.play(effect, &mut self.outside),
            Effect::Notice(message) => self.outside.notice(&messages::Catalogue::english().word(message)),
            Effect::Hint { place, message } => {
                self.make_room();
                self.sink.hint(place, &messages::Catalogue::english().word(message));
            }
        }
        self.give_notices();
    }
}
