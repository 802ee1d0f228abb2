//! Runs a program for real: in real time, with windows, a speaker and a keyboard.

mod consent;

use std::io;
use std::task::Poll;
use std::time::Duration;

use consent::Consent;
use engine::host::{Answer, Effect, Host, Request};
use engine::library::Effects;
use engine::machine::{Ending, Machine};
use engine::world::console::ReadMode;
use engine::world::graphics::GraphicsInput;
use engine::world::{Input, World};
use session::host::SessionHost;
use session::pacing::{Due, Paced, Pacer, Prospect, RunState, Session};
use syntax::source::Span;
use syntax::{Message, message};

use super::console_backend::ConsoleBackend;
use super::stderr::ReportPrinter;
use super::{interrupt, stopwatch};

/// How long a busy program runs between two looks at the windows.
const WORK_TIME: Duration = Duration::from_millis(4);
/// A program that draws a frame and then rests is given this long to finish it unseen.
const DRAWING_TIME: Duration = Duration::from_millis(25);
/// How long to rest when only Ctrl-C could end the rest.
const LONGEST_REST: Duration = Duration::from_millis(100);
/// How long to wait for a line while a window needs attention too.
const READING_TIME: Duration = Duration::from_millis(15);

pub enum RunOutcome {
    Ended(Ending),
    /// The program needs a window, and this is why it can't have one.
    NoWindow(Message),
    Interrupted,
    /// The TextWindow's terminal or pipe can't be used.
    Cut(io::Error),
}

/// The windows that show a world. They follow it, and never change it.
pub(crate) trait Windows {
    /// From now on, the TextWindow is one of them.
    fn add_text_window(&mut self);
    /// Makes the windows match the world at program time `now`, unless the last frame is too recent.
    fn show(&mut self, world: &World, now: Duration) -> Result<(), NoDisplay>;
    /// Shows the question until it is answered, and then says whether that was a yes.
    fn ask_about_network(&mut self, question: &Message) -> Result<Poll<bool>, NoDisplay>;
    /// Whether a slow frame needs more calls of [`Self::show`].
    fn is_painting(&self) -> bool;
    /// Adds what has happened since the last call. The first call tells of the screen and pointer.
    fn collect_input(&mut self, world: &World, inputs: &mut Vec<Input>);
    /// Sleeps until `timeout` has passed, the user may have done something, or a frame may be due.
    fn wait(&self, timeout: Duration);
    /// Keeps a wallpaper preview up after the program has ended, until the user closes it.
    fn linger(self: Box<Self>, world: &World) -> Result<(), NoDisplay>;
    /// Shows a message box with no program behind it, until the user dismisses it.
    fn alert(&self, title: &str, text: &str);
}

#[derive(Debug)]
pub(crate) struct NoDisplay;

impl From<NoDisplay> for RunOutcome {
    fn from(_: NoDisplay) -> Self {
        Self::NoWindow(message!("run-without-display"))
    }
}

pub struct DesktopRunner {
    host: SessionHost,
    printer: ReportPrinter,
    console: ConsoleBackend,
    console_error: Option<io::Error>,
    consent: Option<Consent>,
}

/// A session with its host, for the pacer.
struct HostedSession<'a>(&'a mut Session, &'a mut DesktopRunner);

impl DesktopRunner {
    pub fn new(host: SessionHost, printer: ReportPrinter, console: ConsoleBackend) -> Self {
        Self { host: host.in_language(printer.catalogue), printer, console, console_error: None, consent: None }
    }

    pub fn run(&mut self, session: &mut Session) -> RunOutcome {
        interrupt::catch();
        let outcome = self.run_until_over(session).unwrap_or_else(|outcome| outcome);
        match self.console.stop_reading().and(self.console.flush()) {
            Err(error) if matches!(outcome, RunOutcome::Ended(Ending::Normal)) => RunOutcome::Cut(error),
            _ => outcome,
        }
    }

    fn run_until_over(&mut self, session: &mut Session) -> Result<RunOutcome, RunOutcome> {
        let has_text_window = self.has_text_window();
        let mut windows = super::windows(self.printer.catalogue);
        windows.iter_mut().filter(|_| has_text_window).for_each(|windows| windows.add_text_window());
        let code = session.machine.code();
        let uses_desktop = has_text_window || code.has_any(Effects::GRAPHICS_WINDOW | Effects::SCREEN);
        let (elapsed, mut pacer, mut inputs) = (stopwatch(), Pacer::default(), Vec::new());
        let mut next_busy_frame = DRAWING_TIME;
        while !interrupt::is_raised() {
            if let Some(windows) = windows.as_mut().filter(|_| uses_desktop) {
                windows.collect_input(session.machine.world(), &mut inputs);
            }
            let is_closed = inputs.iter().any(|input| matches!(input, Input::Close | Input::Quit));
            if !inputs.is_empty() {
                session.catch_up(elapsed());
                inputs.drain(..).for_each(|input| session.accept(input));
            }
            if !is_closed && windows.as_ref().is_some_and(|windows| windows.is_painting()) {
                self.show(&mut windows, &session.machine)?;
                continue;
            }
            let state = pacer.work(&mut HostedSession(session, self), Due::Continuously, WORK_TIME, &elapsed);
            self.ask_about_network(&mut windows);
            let (machine, world) = (&session.machine, session.machine.world());
            let wake_at = match state {
                Some(RunState::Ended(Ending::Normal)) if !is_closed => {
                    self.make_room();
                    self.show(&mut windows, machine)?;
                    windows.map_or(Ok(()), |windows| windows.linger(world))?;
                    return Ok(RunOutcome::Ended(Ending::Normal));
                }
                Some(RunState::Ended(ending)) => return Ok(RunOutcome::Ended(ending)),
                Some(RunState::SleepUntil(until)) => until,
                Some(RunState::Ready) | None => Some(Duration::ZERO),
            };
            self.console_error.take().map_or(Ok(()), Err).map_err(RunOutcome::Cut)?;
            let is_resting = wake_at != Some(Duration::ZERO);
            let frame_start = elapsed();
            if is_resting || frame_start > next_busy_frame {
                match self.show(&mut windows, machine) {
                    // With nowhere to ask, a dialog counts as cancelled.
                    Err(_) if world.graphics.window.is_borrowed() && !has_text_window => {
                        inputs.push(Input::Graphics(GraphicsInput::Dismiss));
                        continue;
                    }
                    shown => shown?,
                }
                // However slow the frames are, a busy program keeps half of the time.
                next_busy_frame = frame_start + 2 * (elapsed() - frame_start);
            }

            if wake_at.is_none() && Prospect::of(machine, has_text_window) == Prospect::Nothing {
                return Ok(RunOutcome::Ended(Ending::Normal));
            }
            let rest = wake_at.map_or(LONGEST_REST, |time| time.saturating_sub(elapsed()).min(LONGEST_REST));
            let overheard =
                (machine.code().has_any(Effects::OVERHEARS_KEYS) && self.console.has_reader()).then_some(ReadMode::Key);
            if let Some(wanted) = world.console.wanted().or(overheard).filter(|_| !has_text_window) {
                let patience = if self.needs_window(world) { rest.min(READING_TIME) } else { rest };
                inputs.extend(self.console.read(wanted, patience).map_err(RunOutcome::Cut)?.map(Input::Console));
            } else {
                self.console.stop_reading().and(self.console.flush()).map_err(RunOutcome::Cut)?;
                match &windows {
                    _ if rest.is_zero() => {}
                    Some(windows) if uses_desktop => windows.wait(rest),
                    _ => std::thread::sleep(rest),
                }
            }
            if is_resting {
                next_busy_frame = elapsed() + DRAWING_TIME;
            }
        }
        Ok(RunOutcome::Interrupted)
    }

    fn ask_about_network(&mut self, windows: &mut Option<Box<dyn Windows>>) {
        let Some(question) = self.host.network_question() else { return };
        self.make_room();
        let (catalogue, console) = (self.printer.catalogue, &self.console);
        let consent = self.consent.get_or_insert_with(|| Consent::ask(catalogue, &question, console));
        if let Poll::Ready(permission) = consent.answer(catalogue, &question, console, windows) {
            self.host.answer_network_question(permission);
        }
    }

    fn has_text_window(&self) -> bool {
        matches!(self.console, ConsoleBackend::Window)
    }

    fn needs_window(&self, world: &World) -> bool {
        world.graphics.is_visible() || (self.has_text_window() && world.console.visible)
    }

    fn show(&self, windows: &mut Option<Box<dyn Windows>>, machine: &Machine) -> Result<(), RunOutcome> {
        match windows {
            Some(windows) => Ok(windows.show(machine.world(), machine.now())?),
            None if self.needs_window(machine.world()) => Err(RunOutcome::NoWindow(message!("built-without-windows"))),
            None => Ok(()),
        }
    }

    /// Gets the TextWindow out of the way of a message, so that the two come out in order.
    fn make_room(&mut self) {
        self.console_error = self.console_error.take().or(self.console.stop_reading().and(self.console.flush()).err());
    }

    fn print_reports(&mut self) {
        for report in self.host.sink.take_reports() {
            self.make_room();
            self.printer.report(&report);
        }
    }
}

impl Paced for HostedSession<'_> {
    fn machine(&self) -> &Machine {
        &self.0.machine
    }

    fn advance(&mut self, now: Duration, budget: u64) -> Option<RunState> {
        Some(self.0.advance(self.1, now, budget))
    }

    fn catch_up(&mut self, now: Duration) {
        self.0.catch_up(now);
    }
}

impl Host for DesktopRunner {
    fn locate(&mut self, place: Span) {
        self.host.locate(place);
    }

    fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.host.ask(request);
        self.print_reports();
        answer
    }

    fn emit(&mut self, effect: Effect<'_>) {
        if let Effect::Console(effect) = effect {
            if let Err(error) = self.console.show(effect) {
                self.console_error = Some(error);
            }
        } else {
            self.host.emit(effect);
            self.print_reports();
        }
    }
}
