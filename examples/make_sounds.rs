//! Makes Tic Tac Toe's two sounds: `cargo run --example make_sounds -- programs`.

#![allow(clippy::disallowed_methods, reason = "a tool reads its arguments")]

use std::f64::consts::TAU;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: u32 = 22_050;
const FADE_IN_SECONDS: f64 = 0.01;

/// When a note starts and how long it lasts, in seconds, and its frequency.
type Note = (f64, f64, f64);

/// A short chord, then the same chord held.
const TADA: [Note; 7] = [
    (0.0, 0.14, 392.0),
    (0.0, 0.14, 523.25),
    (0.0, 0.14, 659.25),
    (0.16, 0.9, 392.0),
    (0.16, 0.9, 523.25),
    (0.16, 0.9, 659.25),
    (0.16, 0.9, 783.99),
];
const BEEP: [Note; 2] = [(0.0, 0.3, 330.0), (0.0, 0.3, 660.0)];

fn main() -> hound::Result<()> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from).unwrap_or_default();
    write(&folder.join("tada.wav"), &TADA)?;
    write(&folder.join("beep.wav"), &BEEP)
}

fn write(path: &Path, notes: &[Note]) -> hound::Result<()> {
    let format = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = WavWriter::create(path, format)?;
    let seconds = notes.iter().map(|(start, length, _)| start + length).fold(0.0, f64::max);
    for sample in 0..(seconds * f64::from(RATE)) as u32 {
        let time = f64::from(sample) / f64::from(RATE);
        let height: f64 = notes.iter().map(|&note| brass(note, time)).sum();
        file.write_sample((height * 4_000.0) as i16)?;
    }
    file.finalize()
}

/// A note with three overtones, which swells quickly and dies away.
fn brass((start, length, frequency): Note, time: f64) -> f64 {
    let age = time - start;
    let loudness = (age / FADE_IN_SECONDS).min(1.0 - age / length).clamp(0.0, 1.0);
    loudness
        * (1..=4).map(f64::from).map(|multiple| libm::sin(TAU * frequency * multiple * age) / multiple).sum::<f64>()
}
