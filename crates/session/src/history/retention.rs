//! Decides what a history keeps, so that it stays small and never costs the program its own memory.

use std::time::Duration;

use engine::host::{Effect, Host};
use engine::limits::{MAX_MEMORY, MEGABYTE};
use syntax::message;

use super::History;
use super::cursor::JournalCursor;
use crate::replay::{Journal, MAX_JOURNAL_BYTES};

/// What the program, its snapshots and the journal may take before snapshots thin out.
const MAX_HISTORY_BYTES: usize = 200 * MEGABYTE;
/// The work between two snapshots at first. It doubles when they are thinned out.
pub(super) const FIRST_SPACING: Duration = Duration::from_millis(4);
/// Nobody notices a look back that takes this long. Up to here, snapshots thin out once there are many.
const UNNOTICED_SPACING: Duration = Duration::from_millis(32);
const MANY_SNAPSHOTS: usize = 1_000;
/// With more, looking back would hang the window. So from here on the oldest snapshots go.
const LONGEST_SPACING: Duration = Duration::from_millis(256);
/// A snapshot makes the program copy what it next writes. This much work for each byte keeps that a small part.
const WORK_PER_COPIED_BYTE: Duration = Duration::from_nanos(2);
/// Snapshots share the program's meter. Up to here, not even copying all that they share passes its limit.
const MAX_SHARED_BYTES: usize = MAX_MEMORY / 2;

impl History {
    /// Notes how long the last advance took, and takes a snapshot if one is due.
    /// They thin out evenly, so that the oldest moment is as quick to reach as the newest.
    pub fn note_work(&mut self, took: Duration) {
        self.work_since_snapshot += took;
        let copied = self.metered_bytes().saturating_sub(self.bytes_at_snapshot);
        if self.work_since_snapshot < self.spacing.max(WORK_PER_COPIED_BYTE * copied as u32).min(LONGEST_SPACING) {
            return;
        }
        let is_full = self.bytes() > MAX_HISTORY_BYTES;
        if self.snapshots.is_empty() {
            self.forget_all();
            if is_full {
                return;
            }
        } else if is_full && self.spacing >= LONGEST_SPACING {
            self.snapshots.drain(..self.snapshots.len().div_ceil(8));
        } else if is_full || (self.snapshots.len() >= MANY_SNAPSHOTS && self.spacing < UNNOTICED_SPACING) {
            self.thin_out();
        }
        (self.work_since_snapshot, self.bytes_at_snapshot) = (Duration::ZERO, self.metered_bytes());
        self.snapshots.push(JournalCursor::at_end(self.present(), self.journal()));
    }

    /// Comes before the program runs on.
    pub(super) fn make_room(&mut self, host: &mut dyn Host) {
        while self.metered_bytes() > MAX_SHARED_BYTES && self.snapshots.len() > 1 {
            self.thin_out();
        }
        if self.metered_bytes() > MAX_SHARED_BYTES || self.journal().is_full() {
            self.cut_journal();
        }
        if !self.is_timeline_cut && (self.is_journal_cut || self.start().steps > 0) {
            self.is_timeline_cut = true;
            host.emit(Effect::Notice(&message!("notice-history-shortened")));
        }
    }

    fn cut_journal(&mut self) {
        // The journal's larger part may be recent, so one cut is not always enough.
        while self.journal().bytes() > MAX_JOURNAL_BYTES / 2 && self.snapshots.len() > 1 {
            self.forget_older_half();
        }
        if self.metered_bytes() > MAX_SHARED_BYTES || self.journal().is_full() {
            self.forget_all();
        }
        self.is_journal_cut = true;
    }

    /// What the program, its snapshots and the journal take.
    pub fn bytes(&self) -> usize {
        self.metered_bytes() + self.snapshots.len() * self.present().unmetered_bytes() + self.journal().bytes()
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
        self.spacing = (self.spacing * 2).min(LONGEST_SPACING);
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
