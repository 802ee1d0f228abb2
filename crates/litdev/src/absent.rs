//! The members of the original that public programs use, and that we lack.

use crate::library::Absence;

/// Each line has an object, `missing` or `left-out`, and members.
const LIST: &str = include_str!("absent.txt");

pub fn absences() -> Vec<Absence> {
    let of_line = |line: &'static str| {
        let mut words = line.split(' ');
        let (object, is_on_purpose) = (words.next().unwrap_or_default(), words.next() == Some("left-out"));
        words.map(move |member| Absence { object, member, is_on_purpose })
    };
    LIST.lines().flat_map(of_line).collect()
}
