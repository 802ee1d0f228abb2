//! The sounds that a program has asked for, so that a game reads each file once.

use std::collections::HashMap;

use engine::limits::MEGABYTE;

use crate::sound::SoundFile;

/// Past this, all are forgotten and read again when needed.
const MOST_BYTES: usize = 200 * MEGABYTE;
/// Each counts as at least this, which bounds their number.
const LEAST_BYTES: usize = 10_000;

#[derive(Default)]
pub struct SoundCache {
    /// By path or web address. One that is missing is empty.
    sounds: HashMap<String, Option<SoundFile>>,
    bytes: usize,
}

impl SoundCache {
    pub fn get(&self, location: &str) -> Option<&Option<SoundFile>> {
        self.sounds.get(location)
    }

    pub fn insert(&mut self, location: &str, sound: Option<SoundFile>) {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.bytes += LEAST_BYTES + location.len() + sound.as_ref().map_or(0, |sound| sound.bytes.len());
        self.sounds.insert(location.to_owned(), sound);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_new_names_take_bounded_room() {
        let mut cache = SoundCache::default();
        (0..50_000).for_each(|number| cache.insert(&number.to_string(), None));
        assert!(cache.get("49999").is_some() && cache.sounds.len() <= MOST_BYTES / LEAST_BYTES + 1);
    }
}
