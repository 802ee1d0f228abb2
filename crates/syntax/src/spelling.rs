//! Finds the word that a misspelled one was meant to be.

/// Longer words are not compared, since the work grows with the square of their length.
const LONGEST_WORD: usize = 64;

/// The one candidate that is a slip of the fingers away from `typed`, whatever the letter case.
///
/// A child will trust a wrong guess, so a tie gives nothing.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > LONGEST_WORD {
        return None;
    }
    let typed = typed.to_lowercase();
    let letters = letter_set(&typed);
    let mut best: Option<(usize, &str)> = None;
    let mut is_tie = false;
    for candidate in candidates {
        let allowed = allowed_edits(typed.len().max(candidate.len()));
        // Two cheap tests rule out nearly every candidate.
        if typed.len().abs_diff(candidate.len()) > allowed
            || (letters ^ letter_set(candidate)).count_ones() as usize > 2 * allowed
        {
            continue;
        }
        let distance = strsim::osa_distance(&typed, &candidate.to_lowercase());
        match best {
            _ if distance > allowed => {}
            Some((least, _)) if distance > least => {}
            Some((least, other)) if distance == least => is_tie |= other != candidate,
            _ => (best, is_tie) = (Some((distance, candidate)), false),
        }
    }
    best.filter(|_| !is_tie).map(|(_, candidate)| candidate)
}

fn allowed_edits(length: usize) -> usize {
    match length {
        0..=2 => 0,
        3..=7 => 1,
        _ => 2,
    }
}

/// One bit for each letter, in either case. Other characters share the bits.
fn letter_set(word: &str) -> u32 {
    let ascii = word.bytes().filter(u8::is_ascii);
    ascii.fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_winner_is_offered() {
        assert_eq!(closest("mvoe", ["Move", "MoveTo"]), Some("Move"));
        assert_eq!(closest("cat", ["car", "cap"]), None);
        assert_eq!(closest("x", ["y"]), None);
        assert_eq!(closest("Jump", ["Move", "Turn"]), None);
    }
}
