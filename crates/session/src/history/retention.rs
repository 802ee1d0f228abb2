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

pub(super) struct Snapshot {
    pub cursor: JournalCursor,
    /// All that had been done by then.
    pub work: Duration,
}

impl History {
    /// Notes how long the last advance took, and takes a snapshot if one is due.
    pub fn note_work(&mut self, took: Duration) {
        self.work += took;
        let copied = self.metered_bytes().saturating_sub(self.bytes_at_snapshot);
        let spacing = self.spacing.max(WORK_PER_COPIED_BYTE * copied as u32).min(LONGEST_SPACING);
        if self.snapshots.last().is_some_and(|last| self.work - last.work < spacing) {
            return;
        }
        if self.snapshots.is_empty() {
            self.forget_all();
            if self.bytes() > MAX_HISTORY_BYTES {
                return;
            }
        }
        let is_crowded =
            |history: &Self| history.snapshots.len() >= MANY_SNAPSHOTS && history.spacing < UNNOTICED_SPACING;
        while (self.bytes() > MAX_HISTORY_BYTES || is_crowded(self)) && self.snapshots.len() > 1 {
            self.thin_out();
        }
        self.bytes_at_snapshot = self.metered_bytes();
        self.snapshots
            .push(Snapshot { cursor: JournalCursor::at_end(self.present(), self.journal()), work: self.work });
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

    /// Evenly, so that the oldest moment is as quick to reach as the newest.
    fn thin_out(&mut self) {
        if self.spacing >= LONGEST_SPACING {
            self.snapshots.remove(0);
            return;
        }
        self.spacing *= 2;
        for next in std::mem::take(&mut self.snapshots) {
            // One goes if the gap that it leaves is not much more than the spacing.
            if let [.., before, _] = &self.snapshots[..]
                && next.work - before.work <= self.spacing * 5 / 4
            {
                self.snapshots.pop();
            }
            self.snapshots.push(next);
        }
    }

    fn forget_older_half(&mut self) {
        self.snapshots.drain(..self.snapshots.len() / 2);
        let JournalCursor { moments, answers, .. } = self.snapshots[0].cursor;
        self.session.journal = Some(self.journal().without_oldest(moments, answers));
        for Snapshot { cursor, .. } in &mut self.snapshots {
            cursor.moments = cursor.moments.saturating_sub(moments);
            cursor.answers -= answers;
        }
    }

    fn forget_all(&mut self) {
        self.snapshots.clear();
        (self.session.journal, self.spacing) = (Some(Journal::default()), FIRST_SPACING);
    }
}
