//! Finds one text in another, in time that grows only with their lengths.

/// Up to this length, trying a part at every place is quicker than preparing for it.
const SHORT_PART: usize = 32;

/// How many units stand before the first `part`. An empty part is never found.
pub fn find(text: &[u16], part: &[u16]) -> Option<usize> {
    let (first, rest) = part.split_first()?;
    if part.len() > SHORT_PART {
        return find_long(text, part);
    }
    let starts = text.get(..=text.len().checked_sub(part.len())?)?;
    let mut from = 0;
    loop {
        let at = from + starts[from..].iter().position(|unit| unit == first)?;
        from = at + 1;
        if text[from..].iter().zip(rest).all(|(own, wanted)| own == wanted) {
            return Some(at);
        }
    }
}

/// Knuth, Morris and Pratt's search. The libraries' own are for bytes, and would match across two units.
fn find_long(text: &[u16], part: &[u16]) -> Option<usize> {
    if part.len() > text.len() {
        return None;
    }
    // For each start of the part, the length of the longest shorter start that also ends it.
    let mut borders = vec![0_u32; part.len()];
    let extend = |borders: &[u32], mut matched: usize, unit: u16| {
        while matched > 0 && part[matched] != unit {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(part[matched] == unit)
    };
    for end in 1..part.len() {
        borders[end] = extend(&borders, borders[end - 1] as usize, part[end]) as u32;
    }
    let mut matched = 0;
    let last = text.iter().position(|&unit| {
        matched = extend(&borders, matched, unit);
        matched == part.len()
    })?;
    Some(last + 1 - part.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn it_finds_what_trying_every_place_would(
            text in prop::collection::vec(0..2_u16, 0..60),
            part in prop::collection::vec(0..2_u16, 1..7),
        ) {
            prop_assert_eq!(find_long(&text, &part), text.windows(part.len()).position(|here| here == part));
        }
    }

    /// Trying every place would compare a million million units.
    #[test]
    fn a_part_that_almost_matches_everywhere_is_found_at_the_end() {
        let ending_in_one = |length| [vec![0; length], vec![1]].concat();
        assert_eq!(find(&ending_in_one(3 << 20), &ending_in_one(1 << 20)), Some(2 << 20));
    }
}
