//! A small synthesizer: tones, noise and voices, and what can be done to them.
//!
//! Whatever changes during a sound is a contour: values spread evenly over its length, and joined by straight lines.

use std::f64::consts::{PI, TAU};

use engine::world::random::Random;

const RATE: f64 = 22_050.0;
/// Overtones stop here, before they would fold back as false notes.
const HIGHEST_FREQUENCY: f64 = 9_000.0;
/// Starting or stopping more suddenly than this would click.
const FADE_IN_SECONDS: f64 = 0.002;
const FADE_OUT_SECONDS: f64 = 0.012;
/// To the ear, every sound's loudest stretch of this length is as loud, unless its peak would pass the limit.
const LOUDNESS_SECONDS: f64 = 0.1;
const LOUDNESS: f64 = 0.14;
const PEAK: f64 = 0.9;

type Contour<'a> = &'a [f64];

/// The strength of each multiple of a tone's frequency.
pub type Timbre = fn(u32) -> f64;

pub const SINE: Timbre = |multiple| if multiple == 1 { 1.0 } else { 0.0 };
pub const SAW: Timbre = |multiple| 1.0 / f64::from(multiple);
pub const SQUARE: Timbre = |multiple| f64::from(multiple % 2) / f64::from(multiple);
pub const FLUTE: Timbre = |multiple| 1.0 / f64::from(multiple * multiple);

#[derive(Clone, Default)]
pub struct Wave(Vec<f64>);

pub fn tone(timbre: Timbre, seconds: f64, pitch: Contour) -> Wave {
    warble(timbre, seconds, pitch, 0.0, 0.0)
}

/// A tone whose pitch swings `rate` times a second, by the share `depth`.
pub fn warble(timbre: Timbre, seconds: f64, pitch: Contour, rate: f64, depth: f64) -> Wave {
    oscillate(timbre, seconds, |time| along(pitch, time / seconds) * (1.0 + depth * libm::sin(TAU * rate * time)))
}

/// Vocal cords: a buzz whose pitch is unsteady by the share `roughness`, with some breath in it.
pub fn throat(seconds: f64, pitch: Contour, roughness: f64, breath: f64) -> Wave {
    const SLIPS_A_SECOND: f64 = 120.0;
    let slips = &noise(seconds).0[..=(seconds * SLIPS_A_SECOND) as usize];
    let frequency = |time| along(pitch, time / seconds) * (1.0 + roughness * along(slips, time / seconds));
    oscillate(SAW, seconds, frequency).with(0.0, noise(seconds).gain(breath))
}

pub fn noise(seconds: f64) -> Wave {
    let mut random = Random::new(1);
    Wave((0..samples_in(seconds)).map(|_| f64::from(random.below(2001)) / 1000.0 - 1.0).collect())
}

/// Something struck. Each partial is a multiple of `pitch`, its strength, and the seconds in which it halves.
pub fn struck(seconds: f64, pitch: f64, partials: &[(f64, f64, f64)]) -> Wave {
    partials.iter().fold(Wave::default(), |all, &(multiple, strength, half_life)| {
        all.with(0.0, tone(SINE, seconds, &[pitch * multiple]).decay(half_life).gain(strength))
    })
}

/// Each note is its start, its length and its number on a keyboard, where middle C is 60.
pub fn tune(notes: &[(f64, f64, u8)], instrument: impl Fn(f64, f64) -> Wave) -> Wave {
    notes.iter().fold(Wave::default(), |all, &(start, seconds, key)| {
        all.with(start, instrument(seconds, 440.0 * libm::exp2((f64::from(key) - 69.0) / 12.0)))
    })
}

impl Wave {
    /// Mixes in `other`, from `start` seconds on.
    pub fn with(mut self, start: f64, other: Self) -> Self {
        let start = samples_in(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        self.0[start..].iter_mut().zip(other.faded().0).for_each(|(own, added)| *own += added);
        self
    }

    /// The same sound at each of these times.
    pub fn at(self, starts: &[f64]) -> Self {
        starts.iter().fold(Self::default(), |all, &start| all.with(start, self.clone()))
    }

    pub fn gain(self, factor: f64) -> Self {
        self.envelope(&[factor])
    }

    pub fn envelope(self, level: Contour) -> Self {
        self.map(|sample, _, part| sample * along(level, part))
    }

    /// Dies away, and reaches silence at its end.
    pub fn decay(self, half_life: f64) -> Self {
        self.map(|sample, time, part| sample * libm::exp2(-time / half_life) * (1.0 - part * part))
    }

    /// Dips `rate` times a second, by the share `depth`.
    pub fn tremolo(self, rate: f64, depth: f64) -> Self {
        self.map(|sample, time, _| sample * (1.0 - depth * (0.5 - 0.5 * libm::cos(TAU * rate * time))))
    }

    /// Flattens the peaks, which makes it harsher and fuller.
    pub fn overdrive(self, amount: f64) -> Self {
        let peak = self.peak();
        self.map(|sample, _, _| libm::tanh(sample * amount / peak))
    }

    pub fn echo(self, delay: f64, strength: f64) -> Self {
        let once = self.clone().gain(strength);
        self.faded().with(delay, once.clone()).with(2.0 * delay, once.gain(strength))
    }

    pub fn low_pass(self, cutoff: Contour) -> Self {
        self.filter(cutoff, 0.8, |low, _| low)
    }

    /// The higher `sharpness` is, the narrower the band.
    pub fn band_pass(self, middle: Contour, sharpness: f64) -> Self {
        self.filter(middle, sharpness, |_, band| band / sharpness)
    }

    /// Sends it through a mouth, whose three resonances make the vowels.
    pub fn mouth(self, formants: [Contour; 3]) -> Self {
        // Neighbors are out of phase between their peaks, and would cancel there if they had the same sign.
        let bands = formants.into_iter().zip([(4.0, 1.0), (7.0, -1.2), (9.0, 0.8)]);
        bands.fold(Self::default(), |all, (middle, (sharpness, strength))| {
            all.with(0.0, self.clone().band_pass(middle, sharpness).gain(strength))
        })
    }

    /// A WAV file that is as loud as the others.
    pub fn to_wav(&self) -> Vec<u8> {
        // What is too low to hear would only use up the range.
        let rumble = self.clone().low_pass(&[20.0]).gain(-1.0);
        let wave = self.clone().with(0.0, rumble).faded();
        // The ear hears the middle of its range best.
        let (heard, stretch) = (wave.clone().band_pass(&[1800.0], 0.25), samples_in(LOUDNESS_SECONDS));
        let power_from = |start| heard.0.iter().skip(start).take(stretch).map(|sample| sample * sample).sum::<f64>();
        let power = (0..wave.0.len()).step_by(stretch / 8).map(power_from).fold(0.0, f64::max) / stretch as f64;
        let scale = (LOUDNESS / power.sqrt()).min(PEAK / wave.peak()) * f64::from(i16::MAX);
        let samples: Vec<_> = wave.0.iter().map(|sample| (sample * scale) as i16).collect();
        super::wav::of_samples(&samples, 1, RATE as u32)
    }

    fn peak(&self) -> f64 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn faded(self) -> Self {
        let end = (self.0.len() as f64 - 1.0) / RATE;
        self.map(|sample, time, _| sample * (time / FADE_IN_SECONDS).min((end - time) / FADE_OUT_SECONDS).min(1.0))
    }

    /// A state variable filter, which stays stable while it sweeps. `output` is given the low and the band pass.
    fn filter(self, frequency: Contour, sharpness: f64, output: impl Fn(f64, f64) -> f64) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|sample, _, part| {
            let step = libm::tan(PI * along(frequency, part).min(HIGHEST_FREQUENCY) / RATE);
            let band = (band_state + step * (sample - low_state)) / (1.0 + step * (step + 1.0 / sharpness));
            let low = low_state + step * band;
            (band_state, low_state) = (2.0 * band - band_state, 2.0 * low - low_state);
            output(low, band)
        })
    }

    /// `change` is given each sample, its time, and that time as a share of the whole.
    fn map(mut self, mut change: impl FnMut(f64, f64, f64) -> f64) -> Self {
        let count = self.0.len() as f64;
        for (place, sample) in self.0.iter_mut().enumerate() {
            *sample = change(*sample, place as f64 / RATE, place as f64 / count);
        }
        self
    }
}

fn oscillate(timbre: Timbre, seconds: f64, frequency: impl Fn(f64) -> f64) -> Wave {
    let mut phase = 0.0;
    Wave(vec![0.0; samples_in(seconds)]).map(|_, time, _| {
        let frequency = frequency(time);
        let ((mut sine, cosine), mut before, mut sum) = (libm::sincos(phase), 0.0, 0.0);
        let room = HIGHEST_FREQUENCY / frequency;
        for multiple in 1..=room as u32 {
            // The highest overtone fades, so that it does not click in and out as the pitch glides.
            sum += sine * timbre(multiple) * (room - f64::from(multiple)).min(1.0);
            (before, sine) = (sine, 2.0 * cosine * sine - before);
        }
        phase += TAU * frequency / RATE;
        sum
    })
}

fn along(contour: Contour, part: f64) -> f64 {
    let place = part * (contour.len() - 1) as f64;
    let [from, to] = [0, 1].map(|step| contour[(place as usize + step).min(contour.len() - 1)]);
    from + (to - from) * place.fract()
}

fn samples_in(seconds: f64) -> usize {
    (seconds * RATE) as usize
}
