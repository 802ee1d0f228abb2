//! Which places have had their hint, and what the program's text says about where one would be wrong.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashSet;
use syntax::source::Span;

/// What the checker has read from a program about its author's aims.
#[derive(Debug, Default)]
pub struct Intent {
    /// Code that means a word to count as 0, such as the test `x * 1 = x`. In order, and not overlapping.
    pub number_tests: Vec<Span>,
    /// Calls that run once at most. What does nothing there never will, whereas a loop may just be early.
    pub run_once: HashSet<Span>,
    /// Calls that take their shape or color from an array, where gaps are usual.
    pub from_table: HashSet<Span>,
    /// Calls that name their shape by a variable which gets a value only further down.
    pub too_early: HashSet<Span>,
    /// Calls that read a file which the program writes too, so that it is missing on the first run.
    pub own_file_reads: HashSet<Span>,
}

#[derive(Clone, Default)]
pub struct Hints {
    pub intent: Rc<Intent>,
    /// The others are most likely missing for the same reason.
    pub has_missed_picture: bool,
    given: Rc<BTreeSet<Span>>,
}

impl Intent {
    pub fn is_in_number_test(&self, place: Span) -> bool {
        let next = self.number_tests.partition_point(|test| test.end < place.end);
        self.number_tests.get(next).is_some_and(|test| test.start <= place.start)
    }
}

impl Hints {
    /// Notes that `place` has had its hint, and tells whether that is news.
    pub fn is_first_at(&mut self, place: Span) -> bool {
        !self.given.contains(&place) && Rc::make_mut(&mut self.given).insert(place)
    }
}
