//! One simple voice for each of General MIDI's sixteen families of instruments, and noise for its drums.

use std::f32::consts::TAU;
use std::time::Duration;

use engine::sound::{Part, SAMPLE_RATE, Samples};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const RATE: f32 = SAMPLE_RATE as f32;
const LOUDEST: f32 = 0.5;
/// A note fades over its last seconds, so that its end does not click.
const RELEASE: f32 = 0.015;

#[derive(Debug, Clone, Copy)]
pub struct Voice {
    /// The strengths of the first four harmonics.
    harmonics: [f32; 4],
    noise: f32,
    /// In seconds.
    attack: f32,
    half_life: f32,
}

const fn struck(harmonics: [f32; 4], half_life: f32) -> Voice {
    Voice { harmonics, noise: 0.0, attack: 0.003, half_life }
}

const fn held(harmonics: [f32; 4], attack: f32) -> Voice {
    Voice { harmonics, noise: 0.0, attack, half_life: f32::INFINITY }
}

const FAMILIES: [Voice; 16] = [
    struck([0.55, 0.25, 0.12, 0.08], 0.4),                    // Pianos
    struck([0.75, 0.0, 0.0, 0.25], 0.25),                     // Bells and bars
    held([0.4, 0.3, 0.1, 0.2], 0.01),                         // Organs
    struck([0.4, 0.3, 0.2, 0.1], 0.5),                        // Guitars
    struck([0.7, 0.25, 0.05, 0.0], 0.6),                      // Basses
    held([0.48, 0.24, 0.16, 0.12], 0.06),                     // Strings
    held([0.55, 0.25, 0.12, 0.08], 0.12),                     // Ensembles
    held([0.3, 0.3, 0.25, 0.15], 0.03),                       // Brass
    held([0.6, 0.05, 0.3, 0.05], 0.03),                       // Reeds
    held([0.88, 0.1, 0.02, 0.0], 0.04),                       // Pipes
    held([0.75, 0.0, 0.25, 0.0], 0.005),                      // Leads
    held([0.65, 0.25, 0.05, 0.05], 0.2),                      // Pads
    held([0.5, 0.1, 0.1, 0.3], 0.1),                          // Synthesized effects
    struck([0.3, 0.25, 0.25, 0.2], 0.25),                     // Folk instruments
    struck([0.8, 0.0, 0.2, 0.0], 0.08),                       // Percussion
    Voice { noise: 0.5, ..held([0.5, 0.0, 0.0, 0.0], 0.05) }, // Sound effects
];

impl Voice {
    pub const DRUMS: Self = Self { noise: 0.6, ..struck([0.4, 0.0, 0.0, 0.0], 0.04) };

    /// Instruments count from 1.
    pub fn of(instrument: i32) -> Self {
        FAMILIES[(instrument.clamp(1, 128) as usize - 1) / 8]
    }
}

/// Notes that follow each other.
#[derive(Debug, Clone)]
pub struct Melody {
    pub voice: Voice,
    /// From 0 to 1.
    pub loudness: f32,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub start: Duration,
    pub length: Duration,
    /// Its MIDI number.
    pub key: u8,
}

impl Part for Melody {
    fn samples(&self) -> Samples {
        let Self { voice, loudness, notes } = self.clone();
        let count = |time: Duration| (time.as_secs_f64() * f64::from(SAMPLE_RATE)) as usize;
        let mut made = 0;
        Box::new(notes.into_iter().flat_map(move |note| {
            let (rest, length) = (count(note.start).saturating_sub(made), count(note.length));
            made += rest + length;
            std::iter::repeat_n(0.0, rest).chain(tone(voice, note.key, length).map(move |level| level * loudness))
        }))
    }
}

fn tone(voice: Voice, key: u8, length: usize) -> impl Iterator<Item = f32> {
    let step = 440.0 * libm::exp2f((f32::from(key) - 69.0) / 12.0) / RATE;
    let decay = libm::exp2f(-1.0 / (voice.half_life * RATE));
    let (mut phase, mut strength, mut hiss) = (0.0, LOUDEST, Pcg32::seed_from_u64(key.into()));
    (0..length).map(move |made| {
        (phase, strength) = ((phase + step) % 1.0, strength * decay);
        let harmonics = (1_u8..).map(f32::from).zip(voice.harmonics).filter(|(multiple, _)| multiple * step < 0.5);
        let wave: f32 = harmonics.map(|(multiple, share)| share * libm::sinf(TAU * multiple * phase)).sum();
        let noise = voice.noise * (hiss.next_u32() as i32 as f32 / i32::MAX as f32);
        let envelope = (made as f32 / (voice.attack * RATE)).min((length - made) as f32 / (RELEASE * RATE));
        (wave + noise) * strength * envelope.min(1.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_start_length_and_loudness() {
        let note = Note { start: Duration::from_millis(500), length: Duration::from_secs(1), key: 69 };
        let play =
            |loudness| Melody { voice: Voice::of(74), loudness, notes: vec![note] }.samples().collect::<Vec<_>>();
        let (loud, soft) = (play(1.0), play(0.5));
        let rises = loud.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!((loud.len(), loud.iter().position(|level| *level != 0.0)), (66_150, Some(22_051)));
        assert!((440..=441).contains(&rises) && loud[40_000] == 2.0 * soft[40_000], "{rises}");
    }
}
