//! One run of a program, in real time, a few milliseconds at a go.

use std::rc::Rc;
use std::time::Duration;

use engine::machine::Machine;
use engine::render::Renderer;
use messages::Catalogue;
use session::host::SessionHost;
use session::pacing::{Due, Paced, Pacer, Prospect, RunState, Session};
use wasm_bindgen::prelude::*;
use web::clock::stopwatch;

/// How long a program that never rests runs before the page has its turn.
const WORK_TIME: Duration = Duration::from_millis(10);
/// A program that draws a frame and then rests is given this long to finish it unseen.
const DRAWING_TIME: Duration = Duration::from_millis(25);
/// How often time moves on for shapes that move by themselves.
const ANIMATION_STEP: Duration = Duration::from_millis(5);

#[wasm_bindgen]
pub struct Run {
    pub(crate) live: Live,
    pub(crate) renderer: Renderer,
    pub(crate) catalogue: Rc<Catalogue>,
    /// The revision of the frame that the page has.
    pub(crate) shown: Option<u64>,
    pub(crate) is_finished: bool,
    pacer: Pacer,
    started: Duration,
    is_busy: bool,
}

pub(crate) struct Live {
    pub session: Session,
    pub host: SessionHost,
}

impl Run {
    pub fn new(machine: Machine, host: SessionHost, catalogue: Rc<Catalogue>) -> Self {
        Self {
            live: Live { session: Session { machine, journal: None }, host },
            renderer: Renderer::default(),
            catalogue,
            shown: None,
            is_finished: false,
            pacer: Pacer::default(),
            started: stopwatch(),
            is_busy: false,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.live.session.machine
    }

    pub fn elapsed(&self) -> Duration {
        stopwatch().saturating_sub(self.started)
    }
}

#[wasm_bindgen]
impl Run {
    /// Runs what is due, and gives the milliseconds until more is, unless that takes an input.
    pub fn work(&mut self) -> Option<f64> {
        if self.is_painting() {
            return Some(ANIMATION_STEP.as_secs_f64() * 1000.0);
        }
        let (started, allowed) = (self.started, if self.is_busy { WORK_TIME } else { DRAWING_TIME });
        let state =
            self.pacer.work(&mut self.live, Due::Continuously, allowed, &|| stopwatch().saturating_sub(started));
        self.is_busy = matches!(state, Some(RunState::Ready));
        let machine = self.machine();
        let is_animating = machine.world().graphics.is_animating(machine.now());
        let rest = match state {
            None | Some(RunState::Ready) => Some(Duration::ZERO),
            Some(RunState::Ended(_)) => None,
            Some(RunState::SleepUntil(until)) => {
                let rest = until.map(|until| until.saturating_sub(self.elapsed()));
                rest.into_iter().chain(is_animating.then_some(ANIMATION_STEP)).min()
            }
        };
        self.is_finished =
            rest.is_none() && (machine.ending().is_some() || Prospect::of(machine, false) != Prospect::CanReact);
        rest.map(|rest| rest.as_secs_f64() * 1000.0)
    }
}

impl Paced for Live {
    fn machine(&self) -> &Machine {
        &self.session.machine
    }

    fn advance(&mut self, now: Duration, budget: u64) -> Option<RunState> {
        Some(self.session.advance(&mut self.host, now, budget))
    }

    fn catch_up(&mut self, now: Duration) {
        self.session.catch_up(now);
    }
}
