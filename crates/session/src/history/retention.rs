//! Decides what a history keeps, so that it stays small and never costs the program its own memory.

use engine::host::{Effect, Host};
use engine::limits::{MAX_MEMORY, MEGABYTE};
use syntax::message;

use super::cursor::JournalCursor;
use super::{FIRST_SPACING, History};
use crate::replay::{Journal, MAX_JOURNAL_BYTES};

/// What the program, its snapshots and the journal may take before snapshots thin out.
const MAX_HISTORY_BYTES: usize = 200 * MEGABYTE;
const MAX_SNAPSHOTS: usize = 1_000;
/// Snapshots share the program's meter. Up to here, not even copying all that they share passes its limit.
const MAX_SHARED_BYTES: usize = MAX_MEMORY / 2;
/// What a slice of slow statements counts as, since looking back has to run them again.
const HARD_WORK: u64 = 5_000;

impl History {
    /// Thins out evenly, so that the oldest moment is as quick to reach as the newest.
    pub(super) fn take_snapshot(&mut self, effort: u64) {
        self.work_since_snapshot += effort + if self.present().has_worked_hard() { HARD_WORK } else { 0 };
        if self.work_since_snapshot < self.spacing {
            return;
        }
        let is_full = self.metered_bytes() + self.journal().bytes() > MAX_HISTORY_BYTES;
        if self.snapshots.is_empty() {
            self.forget_all();
            if is_full {
                return;
            }
        } else if is_full || self.snapshots.len() >= MAX_SNAPSHOTS {
            self.thin_out();
        }
        self.work_since_snapshot = 0;
        self.snapshots.push(JournalCursor::at_end(self.present(), self.journal()));
    }

    /// Comes before the program runs on.
    pub(super) fn make_room(&mut self, host: &mut dyn Host) {
        while self.metered_bytes() > MAX_SHARED_BYTES && self.snapshots.len() > 1 {
            self.thin_out();
        }
        if self.metered_bytes() <= MAX_SHARED_BYTES && !self.journal().is_full() {
            return;
        }
        // The journal's larger part may be recent, so one cut is not always enough.
        while self.journal().bytes() > MAX_JOURNAL_BYTES / 2 && self.snapshots.len() > 1 {
            self.forget_older_half();
        }
        if self.metered_bytes() > MAX_SHARED_BYTES || self.journal().is_full() {
            self.forget_all();
        }
        if !std::mem::replace(&mut self.has_lost_start, true) {
            host.emit(Effect::Notice(&message!("notice-history-shortened")));
        }
    }

    fn metered_bytes(&self) -> usize {
        self.present().world().memory.bytes()
    }

    fn thin_out(&mut self) {
        let mut is_kept = false;
        self.snapshots.retain(|_| {
            is_kept = !is_kept;
            is_kept
        });
        self.spacing = self.spacing.saturating_mul(2);
    }

    fn forget_older_half(&mut self) {
        self.snapshots.drain(..self.snapshots.len() / 2);
        let JournalCursor { moments, answers, .. } = self.snapshots[0];
        self.session.journal = Some(self.journal().without_oldest(moments, answers));
        for snapshot in &mut self.snapshots {
            snapshot.moments = snapshot.moments.saturating_sub(moments);
            snapshot.answers -= answers;
        }
    }

    fn forget_all(&mut self) {
        self.snapshots.clear();
        (self.session.journal, self.spacing) = (Some(Journal::default()), FIRST_SPACING);
    }
}
