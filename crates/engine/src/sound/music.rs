//! Reads `Sound.PlayMusic`'s notation.

use std::iter::Peekable;
use std::str::Chars;
use std::time::Duration;

use syntax::{Message, message};

use super::synth::{PIANO, Strike, Synth};
use crate::limits::MAX_NOTES;

const WHOLE_NOTE_MILLISECONDS: u64 = 1600;
const HIGHEST_OCTAVE: u8 = 8;

/// The octave and the note length, which carry over from one tune to the next.
#[derive(Debug, Clone, Copy)]
pub struct Musician {
    octave: u8,
    /// How many notes make a whole one, when a note does not say.
    division: u8,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tune {
    /// When each note starts, and its MIDI number.
    pub notes: Vec<(Duration, u8)>,
    /// How long each of them lasts, for an instrument that does not ring on.
    pub note_lengths: Vec<Duration>,
    pub length: Duration,
}

#[derive(Debug, PartialEq)]
pub enum MusicError {
    ZeroLengthNote,
    TooManyNotes,
}

impl Default for Musician {
    fn default() -> Self {
        Self { octave: 4, division: 4 }
    }
}

impl Musician {
    pub fn set_octave(&mut self, octave: u8) {
        self.octave = octave.min(HIGHEST_OCTAVE);
    }

    pub fn read(&mut self, notation: &str) -> Result<Tune, MusicError> {
        let mut tune = Tune::default();
        let mut characters = notation.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '>' => self.octave = HIGHEST_OCTAVE.min(self.octave + 1),
                '<' => self.octave = self.octave.saturating_sub(1),
                _ if character.is_alphabetic() => {
                    self.item(character.to_ascii_uppercase(), &mut characters, &mut tune)?
                }
                _ => {}
            }
            if tune.notes.len() > MAX_NOTES {
                return Err(MusicError::TooManyNotes);
            }
        }
        Ok(tune)
    }

    fn item(&mut self, letter: char, rest: &mut Peekable<Chars>, tune: &mut Tune) -> Result<(), MusicError> {
        let accidental = rest.next_if(|sign| matches!(sign, '#' | '+' | '-'));
        let mut digit = || rest.next_if(char::is_ascii_digit).map(|digit| digit as u8 - b'0');
        let number = digit().map(|first| digit().map_or(first, |second| first * 10 + second));
        let number = number.unwrap_or(self.division);
        match letter {
            'L' => self.division = number,
            'O' => self.octave = number.min(HIGHEST_OCTAVE),
            _ => {
                let milliseconds =
                    WHOLE_NOTE_MILLISECONDS.checked_div(number.into()).ok_or(MusicError::ZeroLengthNote)?;
                let length = Duration::from_millis(milliseconds);
                if !matches!(letter, 'P' | 'R') {
                    tune.notes.push((tune.length, 12 * self.octave + semitone(letter, accidental)));
                    tune.note_lengths.push(length);
                }
                tune.length += length;
            }
        }
        Ok(())
    }
}

/// The original knows only the piano's white and black keys, and plays C for anything else.
pub fn semitone(letter: char, accidental: Option<char>) -> u8 {
    let Some(natural) = "C D EF G A B".find(letter).map(|place| place as u8) else {
        return 0;
    };
    match (letter, accidental) {
        (_, None) => natural,
        ('C' | 'F', Some('-')) | ('E' | 'B', Some('#' | '+')) => 0,
        (_, Some('-')) => natural - 1,
        _ => natural + 1,
    }
}

impl Tune {
    pub fn synth(&self) -> Synth {
        let strikes = self.notes.iter().map(|&(start, key)| Strike { start, key: key.into(), voice: &PIANO });
        Synth::new(strikes.collect(), self.length + Duration::from_secs(2))
    }
}

impl From<MusicError> for Message {
    fn from(error: MusicError) -> Self {
        match error {
            MusicError::ZeroLengthNote => message!("zero-length-note"),
            MusicError::TooManyNotes => message!("limit-notes", limit = MAX_NOTES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(musician: &mut Musician, notation: &str) -> (Vec<u8>, u128) {
        let tune = musician.read(notation).unwrap();
        (tune.notes.iter().map(|note| note.1).collect(), tune.length.as_millis())
    }

    #[test]
    fn letters_accidentals_and_lengths() {
        let mut musician = Musician::default();
        assert_eq!(notes(&mut musician, "c D#8 e-2. R16 g+3"), (vec![48, 51, 51, 56], 400 + 200 + 800 + 100 + 533));
    }

    #[test]
    fn unknown_notes_play_c_and_there_is_no_tempo() {
        assert_eq!(notes(&mut Musician::default(), "T120 E# B+ C- F-"), (vec![48; 5], 133 + 4 * 400));
    }

    #[test]
    fn octave_and_length_carry_over_and_stay_in_range() {
        let mut musician = Musician::default();
        assert_eq!(notes(&mut musician, "O5 L8 C O99 > C"), (vec![60, 96], 400));
        assert_eq!(notes(&mut musician, "A <<<<<<<<<< A"), (vec![105, 9], 400));
    }

    #[test]
    fn a_tune_may_have_only_so_many_notes() {
        assert_eq!(notes(&mut Musician::default(), &"C".repeat(MAX_NOTES)).0.len(), MAX_NOTES);
        assert_eq!(Musician::default().read(&"C".repeat(MAX_NOTES + 1)), Err(MusicError::TooManyNotes));
    }

    #[test]
    fn a_length_of_zero_is_an_error() {
        assert!(Musician::default().read("C0").is_err());
        assert!(Musician::default().read("L0 R").is_err());
    }
}
