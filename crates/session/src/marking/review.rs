//! Plays a check again, so that its run can be shown and rewound.

use super::{Check, SECONDS_ALLOWED, Scratch, Trial, Work};
use crate::history::History;
use crate::task::Coroutine;

/// Gives nothing if the program can't start.
pub type Reviewing = Coroutine<Option<Review>, SECONDS_ALLOWED>;

pub struct Review {
    pub history: History,
    /// Whether an expectation failed, though the program did not.
    pub is_unmet: bool,
}

impl Check {
    pub fn review(self, work: Work, run: usize) -> Reviewing {
        Reviewing::new(async move |budget| {
            let run = self.script.runs().into_iter().nth(run)?;
            let mut replay = Trial::new(self, work, Scratch::in_memory()).ok()?.replay(run).ok()?;
            let (played, history) = History::of_replay(&mut replay, &budget).await;
            Some(Review { history, is_unmet: matches!(played, Err(crate::replay::ReplayError::Unmet { .. })) })
        })
    }
}
