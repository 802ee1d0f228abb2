//! Notices a program that animates with no pause, and so relies on the original being slow.

use paint::Point;

use crate::value::Value;

/// More moves of one thing in a row than any single frame would need.
const BUSY_MOVES: u32 = 50;

/// Watches one moving thing at a time, and picks another whenever the count of all moves doubles.
#[derive(Debug, Clone, Default)]
pub struct BusyAnimationDetector {
    watched: Value,
    place_of_watched: Option<Point>,
    moves_of_watched: u32,
    moves: u64,
    pub has_warned: bool,
}

impl BusyAnimationDetector {
    /// Notes that `thing` moved, and tells whether it keeps doing so with no pause.
    #[inline]
    pub fn note_move(&mut self, thing: &Value, place: Option<Point>) -> bool {
        self.moves += 1;
        if self.watched.is_identical(thing) {
            // What waits for the mouse or a key is put in the same place again and again.
            let has_moved = std::mem::replace(&mut self.place_of_watched, place) != place || place.is_none();
            self.moves_of_watched = self.moves_of_watched.saturating_add(has_moved.into());
        } else if self.moves.is_power_of_two() {
            (self.watched, self.moves_of_watched) = (thing.clone(), 0);
        }
        self.moves_of_watched >= BUSY_MOVES
    }

    /// The program has slept, waited or looked at the clock.
    pub fn rest(&mut self) {
        (self.moves, self.moves_of_watched) = (0, 0);
    }
}
