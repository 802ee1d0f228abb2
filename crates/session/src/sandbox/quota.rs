//! Counts how much room a run's files take on the disk, so that an endless loop can't fill it.
//!
//! It is growth that counts: a game may save its score again and again.

use std::{fmt, io};

use engine::limits::MEGABYTE;

use super::roots::Location;
use crate::files::{EntryKind, Metadata};

pub const USUAL_MEGABYTES: u32 = 200;
/// For work that is marked, many at a time and unwatched.
pub const MARKING_MEGABYTES: u32 = 20;
/// What even an empty file or folder takes.
pub const ENTRY_BYTES: u64 = 4096;

pub struct DiskQuota {
    megabytes: u32,
    used: u64,
}

#[derive(Debug)]
pub struct OverQuota(pub u32);

impl DiskQuota {
    pub fn new(megabytes: u32) -> Self {
        Self { megabytes, used: 0 }
    }

    /// Does `write`, which makes something of size `before` take `after`, if that stays within the limit.
    pub fn spend(&mut self, before: u64, after: u64, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let used = self.used.saturating_add(after).saturating_sub(before);
        if used > u64::from(self.megabytes) * MEGABYTE as u64 {
            return Err(io::Error::other(OverQuota(self.megabytes)));
        }
        write().inspect(|()| self.used = used)
    }
}

pub fn size_of_entry(entry: Option<Metadata>) -> u64 {
    entry.map_or(0, |entry| ENTRY_BYTES + if entry.kind == EntryKind::File { entry.length } else { 0 })
}

/// The size of `place` and all that is in it.
pub fn size_of_tree(place: &Location) -> u64 {
    let (mut size, mut to_visit) = (0, vec![place.inside.clone()]);
    while let Some(path) = to_visit.pop() {
        let entry = place.tree().link_metadata(&path).ok();
        size += size_of_entry(entry);
        if entry.is_some_and(|entry| entry.kind == EntryKind::Folder) {
            to_visit.extend(place.tree().list(&path).into_iter().flatten().map(|name| path.join(name)));
        }
    }
    size
}

impl std::error::Error for OverQuota {}

impl fmt::Display for OverQuota {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} MB", self.0)
    }
}
