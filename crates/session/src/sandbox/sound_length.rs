//! How long a sound file plays. Program time depends on it, so it can't be left to a speaker.

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use symphonia::core::codecs::{CODEC_TYPE_NULL, Decoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::probe::Hint;

/// Empty unless `bytes` are a WAV or MP3 sound. An MP3 that states no length has it guessed from its first frames.
pub fn sound_length(bytes: &Arc<[u8]>) -> Option<Duration> {
    if has_no_sample_rate(bytes) {
        return None;
    }
    let options = FormatOptions { enable_gapless: true, ..FormatOptions::default() };
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
    let mut format =
        symphonia::default::get_probe().format(&Hint::new(), stream, &options, &Default::default()).ok()?.format;
    let track = format.tracks().iter().find(|track| track.codec_params.codec != CODEC_TYPE_NULL)?.codec_params.clone();
    let mut decoder = symphonia::default::get_codecs().make(&track, &Default::default()).ok()?;
    let first = match next_frames(&mut *format, &mut *decoder) {
        Err(Error::IoError(_)) => 0,
        frames => frames.ok()?,
    };
    let stated = track.time_base.zip(track.n_frames).map(|(base, frames)| Duration::from(base.calc_time(frames)));
    stated.filter(|length| !length.is_zero()).or_else(|| {
        let rest: usize = std::iter::from_fn(|| next_frames(&mut *format, &mut *decoder).ok()).sum();
        Duration::try_from_secs_f64((first + rest) as f64 / f64::from(track.sample_rate?)).ok()
    })
}

/// How many frames the next undamaged packet holds.
fn next_frames(format: &mut dyn FormatReader, decoder: &mut dyn Decoder) -> Result<usize, Error> {
    loop {
        match decoder.decode(&format.next_packet()?) {
            Err(Error::DecodeError(_)) => {}
            decoded => return decoded.map(|samples| samples.frames()),
        }
    }
}

/// The decoder panics on a WAV header that gives the rate as 0.
fn has_no_sample_rate(bytes: &[u8]) -> bool {
    let header = bytes.windows(16).find(|header| header.starts_with(b"fmt "));
    header.is_some_and(|header| header.ends_with(&[0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAV: &[u8] = include_bytes!("../../../../programs/tada.wav");
    const MP3: &[u8] = include_bytes!("../../../../tests/suite/tone-500.mp3");

    fn milliseconds(bytes: &[u8]) -> Option<u128> {
        sound_length(&bytes.into()).map(|length| length.as_millis())
    }

    #[test]
    fn only_a_sound_has_a_length() {
        let no_rate = [&WAV[..24], &[0; 4], &WAV[28..]].concat();
        assert_eq!([WAV, MP3, b"RIFF", b"", &no_rate].map(milliseconds), [Some(1060), Some(365), None, None, None]);
    }
}
