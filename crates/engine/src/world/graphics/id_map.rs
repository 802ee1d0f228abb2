//! An ordered map from numbers that are handed out in sequence.
//!
//! Clones share chunks of neighbouring entries until they are changed. So cloning is cheap, and
//! the differences between two maps are found without looking at what they share.

use std::collections::VecDeque;
use std::rc::Rc;

const CHUNK: u64 = 64;

type Chunk<T> = [Option<T>; CHUNK as usize];

#[derive(Clone)]
pub struct IdMap<T> {
    /// Each with its number, `id / CHUNK`, and in that order. None is empty.
    chunks: Rc<VecDeque<(u64, Rc<Chunk<T>>)>>,
}

impl<T> Default for IdMap<T> {
    fn default() -> Self {
        Self { chunks: Rc::default() }
    }
}

impl<T: Clone> IdMap<T> {
    pub fn iter(&self) -> impl Iterator<Item = (u64, &T)> {
        self.iter_from(0)
    }

    pub fn get(&self, id: u64) -> Option<&T> {
        self.chunks[self.place_of(id).ok()?].1[slot(id)].as_ref()
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut T> {
        self.chunk_mut(self.place_of(id).ok()?)[slot(id)].as_mut()
    }

    pub fn insert(&mut self, id: u64, value: T) -> &mut T {
        let place = self.place_of(id).unwrap_or_else(|place| {
            Rc::make_mut(&mut self.chunks).insert(place, (id / CHUNK, Rc::new([const { None }; CHUNK as usize])));
            place
        });
        self.chunk_mut(place)[slot(id)].insert(value)
    }

    pub fn remove(&mut self, id: u64) -> Option<T> {
        let place = self.place_of(id).ok()?;
        let chunk = self.chunk_mut(place);
        let value = chunk[slot(id)].take();
        if chunk.iter().all(Option::is_none) {
            Rc::make_mut(&mut self.chunks).remove(place);
        }
        value
    }

    /// The entries from `first` on, in order.
    pub fn iter_from(&self, first: u64) -> impl DoubleEndedIterator<Item = (u64, &T)> {
        let (Ok(start) | Err(start)) = self.place_of(first);
        let entries = self.chunks.range(start..).flat_map(|(number, chunk)| {
            let slots = chunk.iter().enumerate();
            slots.filter_map(move |(slot, value)| Some((number * CHUNK + slot as u64, value.as_ref()?)))
        });
        entries.filter(move |&(id, _)| id >= first)
    }

    /// Where the chunk for `id` is, or else where it belongs.
    fn place_of(&self, id: u64) -> Result<usize, usize> {
        let (wanted, first) = (id / CHUNK, self.chunks.front().ok_or(0_usize)?.0);
        // This is right for the last chunk, and for any other unless one before it has been emptied.
        let guess = wanted.wrapping_sub(first).min(self.chunks.len() as u64 - 1) as usize;
        if self.chunks[guess].0 == wanted {
            Ok(guess)
        } else {
            self.chunks.binary_search_by_key(&wanted, |chunk| chunk.0)
        }
    }

    fn chunk_mut(&mut self, place: usize) -> &mut Chunk<T> {
        Rc::make_mut(&mut Rc::make_mut(&mut self.chunks)[place].1)
    }
}

impl<T> IdMap<Rc<T>> {
    /// The ids at which the two maps do not share one value, in order.
    pub fn differences(&self, other: &Self) -> Vec<u64> {
        if Rc::ptr_eq(&self.chunks, &other.chunks) {
            return Vec::new();
        }
        let mut ids = Vec::new();
        let (mut ours, mut theirs) = (self.chunks.iter().peekable(), other.chunks.iter().peekable());
        while let Some(number) = [ours.peek(), theirs.peek()].into_iter().flatten().map(|chunk| chunk.0).min() {
            let [ours, theirs] =
                [&mut ours, &mut theirs].map(|chunks| Some(&chunks.next_if(|chunk| chunk.0 == number)?.1));
            if ours.map(Rc::as_ptr) != theirs.map(Rc::as_ptr) {
                let address = |chunk: Option<&Rc<Chunk<Rc<T>>>>, id| chunk?[slot(id)].as_ref().map(Rc::as_ptr);
                let chunk_ids = (0..CHUNK).map(|slot| number * CHUNK + slot);
                ids.extend(chunk_ids.filter(|&id| address(ours, id) != address(theirs, id)));
            }
        }
        ids
    }
}

fn slot(id: u64) -> usize {
    (id % CHUNK) as usize
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn differences_are_what_was_added_changed_or_removed() {
        let mut before = IdMap::default();
        for id in 0..300 {
            before.insert(id, Rc::new(id));
        }
        let mut after = before.clone();
        after.remove(7);
        *Rc::make_mut(after.get_mut(200).unwrap()) = 0;
        after.insert(u64::MAX, Rc::new(1));
        assert_eq!(after.differences(&before), [7, 200, u64::MAX]);
        assert_eq!(before.differences(&after), [7, 200, u64::MAX]);
        assert_eq!(before.get(200), Some(&Rc::new(200)));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_holds_what_an_ordered_map_would(steps in prop::collection::vec((0..12_u64, any::<bool>()), 0..40)) {
            let (mut map, mut plain) = (IdMap::default(), BTreeMap::new());
            for (id, is_added) in steps.into_iter().map(|(step, is_added)| (step * 50, is_added)) {
                if is_added {
                    map.insert(id, id);
                    plain.insert(id, id);
                } else {
                    prop_assert_eq!(map.remove(id), plain.remove(&id));
                }
                prop_assert_eq!(map.get(id), plain.get(&id));
                prop_assert!(map.iter_from(id).eq(plain.range(id..).map(|(id, value)| (*id, value))));
            }
        }
    }

    #[test]
    fn removed_entries_leave_nothing_behind() {
        let mut map = IdMap::default();
        for id in 0..1000 {
            map.insert(id + 1, ());
            map.remove(id);
        }
        assert_eq!(map.chunks.len(), 1);
    }
}
