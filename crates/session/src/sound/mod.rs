//! Gets a sound file ready for any speaker, and finds how long it plays.
//!
//! Program time depends on that length, so it can't be left to a speaker. It is counted, since headers are often wrong.

#[cfg(feature = "teaching")]
pub(crate) mod recipes;
#[cfg(feature = "teaching")]
mod synth;
mod wav;

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{
    CODEC_TYPE_AAC, CODEC_TYPE_ADPCM_IMA_WAV, CODEC_TYPE_ADPCM_MS, CODEC_TYPE_MP2, CODEC_TYPE_MP3, CodecParameters,
    Decoder,
};
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::{AdpcmDecoder, MpaDecoder};

/// A conversion stops here, which is after about ten minutes of stereo.
const MOST_SAMPLES: usize = 50_000_000;
/// How files of the formats that have no decoder here start.
const OTHER_FORMATS: [(&[u8], &str); 6] = [
    (b"\x30\x26\xB2\x75", "WMA"),
    (b".snd", "AU"),
    (b"MThd", "MIDI"),
    (b"FORM", "AIFF"),
    (b"OggS", "Ogg"),
    (b"fLaC", "FLAC"),
];

pub struct SoundFile {
    /// A plain WAV, an MP3 or an M4A.
    pub bytes: Arc<[u8]>,
    pub length: Duration,
}

#[derive(Debug, PartialEq)]
pub enum Unplayable {
    Format(&'static str),
    NotASound,
}

impl SoundFile {
    pub fn new(bytes: &[u8]) -> Result<Self, Unplayable> {
        if let Some(&(_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(Unplayable::Format(format));
        }
        let mended = if bytes.starts_with(b"RIFF") { wav::mend(bytes)?.into() } else { Arc::from(bytes) };
        // The readers panic on some damaged files.
        std::panic::catch_unwind(|| Self::read(mended)).ok().flatten().ok_or(Unplayable::NotASound)
    }

    fn read(bytes: Arc<[u8]>) -> Option<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let mut format =
            probe.format(&Default::default(), stream, &Default::default(), &Default::default()).ok()?.format;
        let track = format.tracks().iter().find(|track| track.codec_params.sample_rate.is_some())?.clone();
        let (id, track) = (track.id, track.codec_params);
        match track.codec {
            // Browsers play neither of these.
            CODEC_TYPE_ADPCM_MS | CODEC_TYPE_ADPCM_IMA_WAV => Self::convert::<AdpcmDecoder>(&mut *format, &track),
            CODEC_TYPE_MP2 => Self::convert::<MpaDecoder>(&mut *format, &track),
            codec if matches!(codec, CODEC_TYPE_MP3 | CODEC_TYPE_AAC) || bytes.starts_with(b"RIFF") => {
                let packets = std::iter::from_fn(|| format.next_packet().ok());
                let ticks: u64 = packets.filter(|packet| packet.track_id() == id).map(|packet| packet.dur).sum();
                let silence = u64::from(track.delay.unwrap_or(0)) + u64::from(track.padding.unwrap_or(0));
                let length = track.time_base?.calc_time(ticks.saturating_sub(silence)).into();
                Some(Self { bytes, length })
            }
            _ => None,
        }
    }

    fn convert<Codec: Decoder>(format: &mut dyn FormatReader, track: &CodecParameters) -> Option<Self> {
        let (mut decoder, mut samples) = (Codec::try_new(track, &Default::default()).ok()?, Vec::new());
        while let Some(packet) = format.next_packet().ok().filter(|_| samples.len() < MOST_SAMPLES) {
            if let Ok(decoded) = decoder.decode(&packet) {
                let mut interleaved = SampleBuffer::<i16>::new(decoded.capacity() as u64, *decoded.spec());
                interleaved.copy_interleaved_ref(decoded);
                samples.extend_from_slice(interleaved.samples());
            }
        }
        let channels = u16::try_from(track.channels?.count()).ok()?;
        Self::read(wav::of_samples(&samples, channels, track.sample_rate?).into())
    }
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "tests read the project's files")]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::testing::seeded;

    const WAV: &[u8] = include_bytes!("../../../../programs/tada.wav");
    /// Each with its length in milliseconds.
    const FILES: [(&str, u128); 8] = [
        ("tone-500.mp3", 365),
        ("tone.m4a", 1046),
        ("ima_adpcm.wav", 1110),
        ("ms_adpcm.wav", 1108),
        ("mp3_in.wav", 1071),
        ("mp2.mp3", 1008),
        ("joined3s.mp3", 3107),
        ("vbr_noxing_b_10s.mp3", 10_031),
    ];

    fn file(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/../../tests/media/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn milliseconds(bytes: &[u8]) -> Result<u128, Unplayable> {
        SoundFile::new(bytes).map(|sound| sound.length.as_millis())
    }

    fn with_number(place: usize, number: u32) -> Vec<u8> {
        [&WAV[..place], &number.to_le_bytes(), &WAV[place + 4..]].concat()
    }

    #[test]
    fn each_format_has_its_length() {
        assert_eq!(FILES.map(|(name, _)| (name, milliseconds(&file(name)).unwrap())), FILES);
    }

    #[test]
    fn a_wavs_sizes_are_not_trusted() {
        let (whole, data) = (WAV.len() as u32, WAV.len() as u32 - 44);
        let long_format = [&with_number(16, 20)[..36], &[2, 0, 0, 0], &WAV[36..]].concat();
        let wrong_sizes = [(4, 0), (4, whole - 16), (4, u32::MAX), (40, 0), (40, data + 8), (40, u32::MAX)];
        for wav in wrong_sizes.map(|(place, size)| with_number(place, size)).into_iter().chain([long_format]) {
            assert_eq!(*SoundFile::new(&wav).unwrap().bytes, *WAV);
        }
        assert_eq!([WAV, &WAV[..44 + data as usize / 2]].map(milliseconds), [Ok(1060), Ok(529)]);
    }

    #[test]
    fn other_formats_are_refused_by_name() {
        assert_eq!(
            [&b"MThd\0\0"[..], b".snd\0\0"].map(milliseconds),
            ["MIDI", "AU"].map(|name| Err(Unplayable::Format(name)))
        );
        for bytes in [&b""[..], b"RIFF", b"Hello", &with_number(24, 0)] {
            assert_eq!(milliseconds(bytes), Err(Unplayable::NotASound));
        }
    }

    #[test]
    fn an_impossible_adpcm_header_never_reaches_the_reader() {
        for (place, number) in [(22, 3_u16), (32, 1), (32, 9000)] {
            let mut bytes = file("ima_adpcm.wav");
            bytes[place..place + 2].copy_from_slice(&number.to_le_bytes());
            assert_eq!(wav::mend(&bytes), Err(Unplayable::NotASound));
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn no_damage_makes_a_sound_much_longer_than_its_bytes_could_be(
            (name, _) in select(&FILES[..5]),
            place: Index,
            byte: u8,
        ) {
            let mut bytes = file(name);
            *place.get_mut(&mut bytes) = byte;
            prop_assert!(milliseconds(&bytes).unwrap_or(0) < 600_000);
        }
    }
}
