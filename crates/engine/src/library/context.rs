//! What a library member may do besides compute: change the world, wait, hint and ask the host.
//!
//! A member never blocks. One with no result calls [`Context::sleep`] and returns. One that needs
//! something from outside returns `Poll::Pending`, and is called again with the same arguments:
//! after its sleep or its sub if it asked for one, else after the next input.

use std::task::Poll;
use std::time::Duration;

use paint::Point;
use syntax::source::Span;
use syntax::{Message, message, spelling};

use super::result::Spill;
use super::{Fault, MachineAnswer, MachineRequest, Member};
use crate::host::{Answer, Effect, Host, Request};
use crate::limits::HEAVY_TRAFFIC;
use crate::value::{Number, Value};
use crate::world::clock::Pace;
use crate::world::{Raised, World};

/// How often a lane looks for an answer that the host is still fetching.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Context<'a> {
    pub world: &'a mut World,
    pub host: &'a mut dyn Host,
    /// The code that is running, for hints and faults.
    pub span: Span,
    /// The member that is running, if its call is a step of its own.
    pub member: Option<&'static Member>,
    /// Whether this call returned `Poll::Pending` last time.
    pub is_retry: bool,
    /// What came of this call's request to the machine.
    pub answer: Option<MachineAnswer>,
    /// What the running statement has asked of the scheduler.
    pub pause: Pause,
    pub(super) spill: Spill,
}

#[derive(Debug, Default)]
pub struct Pause {
    /// The program time at which the lane goes on.
    pub until: Option<Duration>,
    /// The call is to be made again.
    pub retry: bool,
    /// What the machine is to do before that.
    pub request: Option<Box<MachineRequest>>,
    /// The events whose subs run on this lane before it goes on.
    pub raised: Vec<Raised>,
    pub end_program: bool,
    /// What stops the program once the statement is over, and where.
    pub failure: Option<(Fault, Span)>,
}

impl<'a> Context<'a> {
    pub fn new(world: &'a mut World, host: &'a mut dyn Host) -> Self {
        Self {
            world,
            host,
            span: Span::default(),
            member: None,
            is_retry: false,
            answer: None,
            pause: Pause::default(),
            spill: Spill::default(),
        }
    }

    /// Program time since the start.
    pub fn now(&self) -> Duration {
        self.world.clock.now()
    }

    /// Charges the program time of a call that changes a window.
    pub fn changed_window(&mut self) {
        self.world.clock.charge_window_change();
    }

    /// Holds this lane after the present statement. Other lanes go on.
    pub fn sleep(&mut self, duration: Duration) {
        self.pause.until = Some(self.now().saturating_add(duration));
        self.world.clock.end_turn();
    }

    pub fn retry(&mut self) {
        if self.pause.request.is_none() {
            self.pause.retry = true;
            self.world.clock.end_turn();
        }
    }

    /// Runs the event's sub, if it has one, on this lane: after this call, and before the rest of its statement.
    pub fn raise_now(&mut self, raised: Raised) {
        self.pause.raised.push(raised);
    }

    pub fn end_program(&mut self) {
        self.pause.end_program = true;
        self.world.clock.end_turn();
    }

    /// Points out a likely mistake that the original hides, once for each place.
    #[cold]
    pub fn hint(&mut self, message: impl FnOnce() -> Message) {
        if self.world.hints.is_first_at(self.span) {
            self.host.emit(Effect::Hint { place: self.span, message: &message() });
        }
    }

    /// Whether the running call is outside every loop and sub.
    pub fn runs_once(&self) -> bool {
        self.world.hints.intent.run_once.contains(&self.span)
    }

    /// Whether the running call has looked up its shape or color, rather than naming it.
    pub fn is_from_table(&self) -> bool {
        self.world.hints.intent.from_table.contains(&self.span)
    }

    /// Notes a frame of an animation, which shows `thing` anew, and at `place` if that is known.
    pub fn animates(&mut self, thing: &Value, place: Option<Point>) {
        if !self.world.motion.has_warned && self.world.motion.note_move(thing, place) {
            self.suggest_classic_speed(|| message!("hint-busy-animation"));
        }
    }

    pub fn suggest_classic_speed(&mut self, hint: impl FnOnce() -> Message) {
        let is_news = !std::mem::replace(&mut self.world.motion.has_warned, true);
        if is_news && self.world.clock.pace() != Pace::CLASSIC {
            self.hint(hint);
        }
    }

    /// The host, which is told that what comes next is from this place in the program.
    pub fn host_here(&mut self) -> &mut dyn Host {
        // A disk or a speaker may take any time.
        self.world.memory.add_traffic(HEAVY_TRAFFIC);
        self.host.locate(self.span);
        self.host
    }

    pub fn ask(&mut self, request: &Request) -> Answer {
        let answer = self.host_here().ask(request);
        if let Answer::DiskLimit(megabytes) = answer {
            self.pause.failure = Some((message!("limit-disk", megabytes).into(), self.span));
            self.world.clock.end_turn();
        }
        answer
    }

    /// Asks the host something that may take a while, such as a download.
    pub fn ask_patiently(&mut self, request: &Request) -> Poll<Answer> {
        match self.ask(request) {
            Answer::Pending => {
                self.sleep(POLL_INTERVAL);
                Poll::Pending
            }
            answer => Poll::Ready(answer),
        }
    }

    /// `value` where a number is needed. A word counts as 0, and gets a hint.
    #[inline(always)]
    pub fn number(&mut self, value: &Value) -> Number {
        value.as_number().unwrap_or_else(|| {
            if !value.is_empty() {
                self.hint_at_word(value);
            }
            Number::default()
        })
    }

    #[cold]
    fn hint_at_word(&mut self, value: &Value) {
        // An array can't hold an empty text, so a space stands for one.
        let is_blank = || short_text(value).is_some_and(|text| text.is_empty());
        if !self.world.hints.intent.is_in_number_test(self.span) && !is_blank() {
            self.hint(|| message!("hint-needs-number", value));
        }
    }

    /// `value` where yes or no is needed. Anything but `true` counts as no, and gets a hint unless it means no.
    #[inline]
    pub fn truth(&mut self, value: &Value) -> bool {
        if !value.is_true() && !value.is_empty() && !value.is_false() && !means_no(value) {
            self.hint(|| message!("hint-needs-truth", value));
        }
        value.is_true()
    }
}

/// Whether it is 0, blank, a word for no, or a try at spelling `false`.
#[cold]
fn means_no(value: &Value) -> bool {
    const WORDS: [&str; 7] = ["", "n", "no", "off", "f", "none", "untrue"];
    if let Some(number) = value.as_number() {
        return number.is_zero();
    }
    let Some(word) = short_text(value) else { return false };
    WORDS.contains(&&*word.to_lowercase()) || spelling::closest(&word, ["false"]).is_some()
}

/// Without the spaces around it.
fn short_text(value: &Value) -> Option<String> {
    const LONGEST: usize = 6;
    if value.own_array().is_some() || value.text_length().ok()? > LONGEST {
        return None;
    }
    Some(value.to_text().ok()?.trim().to_owned())
}
