//! Makes the samples of struck things: a piano, bells and a click are all fading sine waves.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::time::Duration;

pub const SAMPLE_RATE: u32 = 44_100;
const LOUDNESS: f64 = 0.3;
const INAUDIBLE: f64 = 0.000_1;
/// The last samples fade to nothing, so that the end does not click.
const FADE_SAMPLES: f64 = 400.0;

/// Each overtone's frequency as a multiple of the note's, its strength, and its half-life in seconds.
pub type Voice = [(f64, f64, f64)];

pub const PIANO: [(f64, f64, f64); 5] =
    [(1.0, 0.8, 0.3), (2.0, 0.4, 0.2), (3.0, 0.2, 0.14), (4.01, 0.12, 0.1), (5.02, 0.06, 0.06)];

pub struct Strike {
    pub start: Duration,
    /// A MIDI note number.
    pub key: f64,
    pub voice: &'static Voice,
}

/// Mono samples at [`SAMPLE_RATE`].
pub struct Synth {
    /// In order of their start.
    strikes: VecDeque<Strike>,
    ringing: Vec<Overtone>,
    made: u64,
    total: u64,
}

/// A point that circles inward. Its height is the wave.
struct Overtone {
    point: (f64, f64),
    turn: (f64, f64),
}

impl Synth {
    pub fn new(strikes: VecDeque<Strike>, length: Duration) -> Self {
        Self { strikes, ringing: Vec::new(), made: 0, total: samples_in(length) }
    }

    fn strike(&mut self, Strike { key, voice, .. }: Strike) {
        self.ringing.retain(|Overtone { point: (x, y), .. }| x.abs() + y.abs() > INAUDIBLE);
        let rate = f64::from(SAMPLE_RATE);
        let frequency = 440.0 * libm::exp2((key - 69.0) / 12.0);
        for &(multiple, strength, half_life) in voice.iter().filter(|tone| tone.0 * frequency < rate / 2.0) {
            let (sine, cosine) = libm::sincos(TAU * multiple * frequency / rate);
            let decay = libm::exp2(-1.0 / (half_life * rate));
            self.ringing.push(Overtone { point: (strength, 0.0), turn: (cosine * decay, sine * decay) });
        }
    }
}

fn samples_in(duration: Duration) -> u64 {
    (duration.as_secs_f64() * f64::from(SAMPLE_RATE)) as u64
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let left = self.total.checked_sub(self.made + 1)?;
        while let Some(strike) = self.strikes.pop_front_if(|strike| samples_in(strike.start) <= self.made) {
            self.strike(strike);
        }
        self.made += 1;
        let mut sum = 0.0;
        for Overtone { point, turn } in &mut self.ringing {
            sum += point.1;
            *point = (point.0 * turn.0 - point.1 * turn.1, point.0 * turn.1 + point.1 * turn.0);
        }
        // A curve, rather than a hard limit, keeps many notes at once from crackling.
        Some((libm::tanh(sum * LOUDNESS) * (left as f64 / FADE_SAMPLES).min(1.0)) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pure_a_has_440_waves_a_second() {
        let strike = Strike { start: Duration::ZERO, key: 69.0, voice: &[(1.0, 1.0, 1.0)] };
        let samples: Vec<f32> = Synth::new([strike].into(), Duration::from_secs(1)).collect();
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!((samples.len(), rises), (44_100, 440));
    }
}
