//! The lanes that share a program's variables, and the choice of which runs next.
//!
//! The choice depends only on the statement count, program time and the inputs so far. It never
//! depends on how a host slices the run, so a recording replays the same handlers in the same order.

use std::time::Duration;

use super::code::{Address, Slot};
use crate::library::{MachineAnswer, Pause};
use crate::limits::{MAX_CALL_DEPTH, MemoryCharge};
use crate::value::Value;
use crate::world::{Event, Raised, World};

pub const MAIN: usize = 0;
const WINDOW_EVENTS: usize = 1;
const TIMER: usize = 2;
/// Any more are an extension's.
const STANDARD_LANES: usize = 3;

const MAIN_TURN: u64 = 1_000;
/// Long enough for most handlers to finish before the main program can change the pen under them.
const HANDLER_TURN: u64 = 20_000;

/// Where each event's sub starts.
#[derive(Debug, Clone, Default)]
pub struct Handlers(Vec<(Event, Address)>);

impl Handlers {
    pub fn get(&self, event: Event) -> Option<Address> {
        self.0.iter().find(|(known, _)| *known == event).map(|(_, entry)| *entry)
    }

    pub fn set(&mut self, event: Event, entry: Address) {
        self.0.retain(|(known, _)| *known != event);
        self.0.push((event, entry));
    }
}

#[derive(Debug, Clone, Default)]
pub struct Lane {
    state: LaneState,
    role: Role,
    /// The step that runs next.
    pub at: Address,
    /// The sub calls that have not returned.
    pub frames: Vec<CallFrame>,
    pub retry: Option<Retry>,
    /// Its values for the temporary slots, while another lane runs.
    pub temporaries: Vec<Value>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Standard,
    /// It runs the sub of an event that waits for no other.
    Serves(Event),
    /// It runs one sub for a member, and then that member's call.
    Fork,
}

#[derive(Debug, Clone)]
pub struct CallFrame {
    /// The step that made the call.
    pub caller: Address,
    /// Only a member calls a sub in the middle of a statement, so only its frame has work to keep.
    pub suspended: Option<Box<SuspendedCall>>,
}

/// A statement that waits for a sub.
#[derive(Debug, Clone)]
pub struct SuspendedCall {
    /// The caller's values for the temporary slots, which the sub's statements use too.
    pub temporaries: Vec<Value>,
    pub then: Resumption,
    pub _charge: MemoryCharge,
}

#[derive(Debug, Clone)]
pub enum Resumption {
    /// The member is called again, with the value of the output.
    Retry { arguments: Vec<Value>, input: Option<Slot>, output: Option<Slot> },
    /// The member is done, and the rest of the events that it raised come next.
    Raise(Vec<Raised>),
}

/// A member's call that has to be tried again.
#[derive(Debug, Clone)]
pub struct Retry {
    pub arguments: Vec<Value>,
    pub answer: Option<MachineAnswer>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum LaneState {
    /// It has nothing to do until an event comes.
    #[default]
    Free,
    Ready,
    SleepingUntil(Duration),
    WaitingForInput,
}

impl Lane {
    pub fn forked(frame: CallFrame, entry: Address) -> Self {
        Self { state: LaneState::Ready, role: Role::Fork, at: entry, frames: vec![frame], ..Self::default() }
    }

    /// Whether it has come back to the call that started it.
    pub fn is_at_its_fork(&self) -> bool {
        self.role == Role::Fork && self.frames.is_empty()
    }

    pub fn finish(&mut self) {
        self.state = LaneState::Free;
    }

    /// Notes a call of a sub from `caller`, if that needs no new memory and passes no limit.
    #[inline(always)]
    pub fn enter_with_room(&mut self, caller: Address) -> bool {
        let has_room = self.frames.len() < self.frames.capacity() && self.frames.len() < MAX_CALL_DEPTH;
        if has_room {
            self.frames.push(CallFrame { caller, suspended: None });
        }
        has_room
    }

    /// Leaves a sub that a statement called, and gives that statement.
    #[inline(always)]
    pub fn leave_plain_call(&mut self) -> Option<Address> {
        self.frames.pop_if(|frame| frame.suspended.is_none()).map(|frame| frame.caller)
    }

    pub fn is_free(&self) -> bool {
        self.state == LaneState::Free
    }

    pub fn is_ready(&self) -> bool {
        self.state == LaneState::Ready
    }

    pub fn pause(&mut self, pause: &Pause) {
        match pause.until {
            Some(time) => self.state = LaneState::SleepingUntil(time),
            None if pause.retry => self.state = LaneState::WaitingForInput,
            None => {}
        }
    }

    fn start(&mut self, entry: Address) {
        (self.state, self.at) = (LaneState::Ready, entry);
    }
}

#[derive(Debug, Clone)]
pub struct Lanes {
    pub all: Vec<Lane>,
    /// The lane whose turn it is, or was last.
    pub current: usize,
    pub handlers: Handlers,
}

impl Lanes {
    pub fn new() -> Self {
        let mut all = vec![Lane::default(); STANDARD_LANES];
        all[MAIN].start(0);
        Self { all, current: MAIN, handlers: Default::default() }
    }

    /// Starts the turn of the next lane that can run, and gives that lane.
    pub fn start_turn(&mut self, world: &mut World) -> Option<usize> {
        self.wake(world);
        let (so_far, next) = self.all.split_at(self.current + 1);
        let later = next.iter().position(Lane::is_ready).map(|place| so_far.len() + place);
        let lane = later.or_else(|| so_far.iter().position(Lane::is_ready))?;
        world.clock.start_turn(if lane == MAIN { MAIN_TURN } else { HANDLER_TURN });
        Some(lane)
    }

    fn wake(&mut self, world: &mut World) {
        let now = world.clock.now();
        for lane in &mut self.all {
            if matches!(lane.state, LaneState::SleepingUntil(time) if time <= now) {
                lane.state = LaneState::Ready;
            }
        }
        while self.all[WINDOW_EVENTS].is_free()
            && let Some(raised) = world.graphics.next_event()
        {
            self.handle(raised.take_turn(world), WINDOW_EVENTS);
        }
        if self.all[TIMER].is_free() && world.timer.take_tick(now) {
            self.handle(Event::Tick, TIMER);
        }
    }

    /// Makes the extension's changes that are due, and starts the subs of its events that have lanes of their own.
    #[inline(never)]
    pub fn serve_extension(&mut self, world: &mut World) {
        world.catch_up();
        while let Some(raised) = world.extension.take_apart(|event| self.is_free_for(event)) {
            let role = Role::Serves(raised.event);
            let lane = self.add(Lane { role, ..Lane::default() });
            self.handle(raised.take_turn(world), lane);
        }
    }

    fn is_free_for(&self, event: Event) -> bool {
        self.all.iter().all(|lane| lane.role != Role::Serves(event) || lane.is_free())
    }

    /// Puts it in the place of a free one of the extension's, or else last, and gives its number.
    pub fn add(&mut self, lane: Lane) -> usize {
        let free = (STANDARD_LANES..self.all.len()).find(|&place| self.all[place].is_free());
        let place = free.unwrap_or(self.all.len());
        self.all.splice(place..self.all.len().min(place + 1), [lane]);
        place
    }

    fn handle(&mut self, event: Event, lane: usize) {
        if let Some(entry) = self.handlers.get(event) {
            self.all[lane].start(entry);
        }
    }

    /// Lets the lanes that were waiting for the TextWindow look again.
    pub fn notice_input(&mut self) {
        for lane in self.all.iter_mut().filter(|lane| lane.state == LaneState::WaitingForInput) {
            lane.state = LaneState::Ready;
        }
    }

    /// When the first sleeping lane wakes.
    pub fn next_waking(&self) -> Option<Duration> {
        let times = self.all.iter().filter_map(|lane| match lane.state {
            LaneState::SleepingUntil(time) if time != Duration::MAX => Some(time),
            _ => None,
        });
        times.min()
    }

    /// When a tick will next start its sub.
    pub fn next_tick(&self, world: &World) -> Option<Duration> {
        let can_tick = self.handlers.get(Event::Tick).is_some() && self.all[TIMER].is_free();
        world.timer.next_tick().filter(|_| can_tick)
    }
}
