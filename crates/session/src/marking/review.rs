//! Plays a check again, so that its run can be shown and rewound.

use engine::machine::Machine;

use super::{Check, SECONDS_ALLOWED, Scratch, Trial, Work};
use crate::history::History;
use crate::replay::ReplayError;
use crate::task::Coroutine;

/// Gives nothing if the program can't start.
pub type Reviewing = Coroutine<Option<Review>, SECONDS_ALLOWED>;

pub struct Review {
    pub history: History,
    /// When it went wrong, if an expectation failed.
    pub moment: Option<Machine>,
}

impl Check {
    pub fn review(self, work: Work, run: usize) -> Reviewing {
        Reviewing::new(async move |budget| {
            let run = self.script.runs().into_iter().nth(run)?;
            let mut replay = Trial::new(self, work, Scratch::in_memory()).ok()?.replay(run).ok()?;
            let (played, history) = History::of_replay(&mut replay, &budget).await;
            let drawing = replay.player.stray_pixel.and_then(|(x, y)| history.who_drew(x, y, history.present()));
            let moment =
                drawing.and_then(|origin| history.step_back(&origin.machine)).or_else(|| history.last_response());
            Some(Review { history, moment: moment.filter(|_| matches!(played, Err(ReplayError::Unmet { .. }))) })
        })
    }
}
