//! The three lanes that share a program's variables, and the choice of which runs next.
//!
//! The choice depends only on the statement count, program time and the inputs so far. It never
//! depends on how a host slices the run, so a recording replays the same handlers in the same order.

use std::time::Duration;

use super::code::Address;
use crate::library::Pause;
use crate::limits::MAX_CALL_DEPTH;
use crate::value::Value;
use crate::world::Event;
use crate::world::World;

pub const MAIN: usize = 0;
const WINDOW_EVENTS: usize = 1;
const TIMER: usize = 2;
const LANES: usize = 3;

const MAIN_TURN: u64 = 1_000;
/// Long enough for most handlers to finish before the main program can change the pen under them.
const HANDLER_TURN: u64 = 20_000;

/// Where each event's sub starts.
pub type Handlers = [Option<Address>; Event::COUNT];

#[derive(Debug, Clone, Default)]
pub struct Lane {
    state: State,
    /// The step that runs next.
    pub at: Address,
    /// The sub calls that have not returned.
    pub calls: Vec<Address>,
    /// The arguments of a call that has to be tried again.
    pub waiting_arguments: Option<Vec<Value>>,
    /// Its values for the temporary slots, while another lane runs.
    pub temporaries: Vec<Value>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum State {
    /// It has nothing to do until an event comes.
    #[default]
    Free,
    Ready,
    SleepingUntil(Duration),
    WaitingForInput,
}

impl Lane {
    pub fn finish(&mut self) {
        self.state = State::Free;
    }

    /// Notes a call of a sub from `caller`, if that needs no new memory and passes no limit.
    #[inline(always)]
    pub fn enter_with_room(&mut self, caller: Address) -> bool {
        let has_room = self.calls.len() < self.calls.capacity() && self.calls.len() < MAX_CALL_DEPTH;
        if has_room {
            self.calls.push(caller);
        }
        has_room
    }

    pub fn is_free(&self) -> bool {
        self.state == State::Free
    }

    pub fn is_ready(&self) -> bool {
        self.state == State::Ready
    }

    pub fn pause(&mut self, pause: &Pause) {
        match pause.until {
            Some(time) => self.state = State::SleepingUntil(time),
            None if pause.retry => self.state = State::WaitingForInput,
            None => {}
        }
    }

    fn start(&mut self, entry: Address) {
        (self.state, self.at) = (State::Ready, entry);
    }
}

#[derive(Debug, Clone)]
pub struct Lanes {
    pub all: [Lane; LANES],
    /// The lane whose turn it is, or was last.
    pub current: usize,
    pub handlers: Handlers,
}

impl Lanes {
    pub fn new() -> Self {
        let mut all: [Lane; LANES] = Default::default();
        all[MAIN].start(0);
        Self { all, current: MAIN, handlers: Default::default() }
    }

    /// Starts the turn of the next lane that can run, and gives that lane.
    pub fn start_turn(&mut self, world: &mut World) -> Option<usize> {
        self.wake(world);
        let mut in_order = (1..=LANES).map(|ahead| (self.current + ahead) % LANES);
        let lane = in_order.find(|&lane| self.all[lane].is_ready())?;
        world.clock.start_turn(if lane == MAIN { MAIN_TURN } else { HANDLER_TURN });
        Some(lane)
    }

    fn wake(&mut self, world: &mut World) {
        let now = world.clock.now();
        for lane in &mut self.all {
            if matches!(lane.state, State::SleepingUntil(time) if time <= now) {
                lane.state = State::Ready;
            }
        }
        while self.all[WINDOW_EVENTS].is_free()
            && let Some(event) = world.graphics.next_event()
        {
            self.handle(event, WINDOW_EVENTS);
        }
        if self.all[TIMER].is_free() && world.timer.take_tick(now) {
            self.handle(Event::Tick, TIMER);
        }
    }

    fn handle(&mut self, event: Event, lane: usize) {
        if let Some(entry) = self.handlers[event as usize] {
            self.all[lane].start(entry);
        }
    }

    /// Lets the lanes that were waiting for the TextWindow look again.
    pub fn notice_input(&mut self) {
        for lane in self.all.iter_mut().filter(|lane| lane.state == State::WaitingForInput) {
            lane.state = State::Ready;
        }
    }

    /// When the first sleeping lane wakes.
    pub fn next_waking(&self) -> Option<Duration> {
        let times = self.all.iter().filter_map(|lane| match lane.state {
            State::SleepingUntil(time) if time != Duration::MAX => Some(time),
            _ => None,
        });
        times.min()
    }

    /// When a tick will next start its sub.
    pub fn next_tick(&self, world: &World) -> Option<Duration> {
        let can_tick = self.handlers[Event::Tick as usize].is_some() && self.all[TIMER].is_free();
        world.timer.next_tick().filter(|_| can_tick)
    }
}
