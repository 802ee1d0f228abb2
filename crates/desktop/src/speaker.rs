//! Plays sounds through rodio. The device is opened at the first sound, and again if it has been unplugged.

use std::collections::HashMap;
use std::io::Cursor;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use engine::sound::{SAMPLE_RATE, Samples, SoundEffect};
use rodio::cpal::ErrorKind;
use rodio::source::ChannelVolume;
use rodio::{ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source};
use session::host::{NoSoundDevice, Speaker};

/// How many tunes may ring on under the newest one.
const TUNES_KEPT: usize = 12;
const PARTS_KEPT: usize = 48;
/// How much of its strength a released part loses with each sample.
const RELEASE_STEP: f32 = 20.0 / SAMPLE_RATE as f32;
/// Looking for a device takes too long to do at every sound.
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct RodioSpeaker {
    /// By path. Dropping a player stops it.
    files: HashMap<String, Player>,
    built_in: Option<Player>,
    tunes: Vec<Player>,
    parts: Vec<PlayingPart>,
    output: Output<MixerDeviceSink>,
}

struct PlayingPart {
    number: u32,
    is_released: Arc<AtomicBool>,
    player: Player,
}

/// The device that is in use, if there is one.
struct Output<Device> {
    device: Option<Device>,
    health: Health,
    last_try: Option<Instant>,
}

/// Hears of a device's errors, on its own thread. Clones share it.
#[derive(Clone, Default)]
struct Health {
    is_lost: Arc<AtomicBool>,
}

impl<Device> Default for Output<Device> {
    fn default() -> Self {
        Self { device: None, health: Health::default(), last_try: None }
    }
}

impl<Device> Output<Device> {
    fn device(&mut self, now: Instant, open: impl FnOnce(Health) -> Option<Device>) -> Option<&Device> {
        let is_wanted = self.device.is_none() || self.health.is_lost.load(Ordering::Relaxed);
        if is_wanted && self.last_try.is_none_or(|last| now >= last + BETWEEN_TRIES) {
            // The old one goes first, since a device may allow only one user.
            *self = Self { last_try: Some(now), ..Self::default() };
            self.device = open(self.health.clone());
        }
        self.device.as_ref()
    }
}

impl Health {
    fn note(&self, error: ErrorKind) {
        if !matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            self.is_lost.store(true, Ordering::Relaxed);
        }
    }
}

fn decode(bytes: Arc<[u8]>) -> Option<Decoder<Cursor<Arc<[u8]>>>> {
    // Gapless playing would trust the header, and cut an MP3 short where that is wrong.
    Decoder::builder().with_byte_len(bytes.len() as u64).with_gapless(false).with_data(Cursor::new(bytes)).build().ok()
}

impl Speaker for RodioSpeaker {
    fn play(&mut self, effect: SoundEffect, file: Option<Arc<[u8]>>) -> Result<(), NoSoundDevice> {
        match effect {
            SoundEffect::Play { path, from: Some(position) } if let Some(sound) = file.and_then(decode) => {
                let player = self.start(sound.skip_duration(position))?;
                self.files.insert(path.to_owned(), player);
            }
            SoundEffect::Play { .. } => {}
            SoundEffect::Stop(path) => drop(self.files.remove(path)),
            SoundEffect::BuiltIn(sound) => self.built_in = Some(self.start(Synthesized(Box::new(sound.synth())))?),
            SoundEffect::Music(tune) => {
                let player = self.start(Synthesized(Box::new(tune.synth())))?;
                self.tunes.push(player);
                self.tunes.drain(..self.tunes.len().saturating_sub(TUNES_KEPT));
            }
            SoundEffect::Part { number, pan, part } => {
                self.release(number);
                let is_released = Arc::new(AtomicBool::new(false));
                let samples = Synthesized(until_released(part.samples(), is_released.clone()));
                let (left, right) = (((1.0 - pan) / 2.0).sqrt(), ((1.0 + pan) / 2.0).sqrt());
                let player = self.start(ChannelVolume::new(samples, vec![left, right]))?;
                self.parts.retain(|part| !part.player.empty());
                self.parts.push(PlayingPart { number, is_released, player });
                self.parts.drain(..self.parts.len().saturating_sub(PARTS_KEPT));
            }
            SoundEffect::Release(number) => self.release(number),
        }
        Ok(())
    }

    fn hush(&mut self) {
        *self = Self::default();
    }
}

impl RodioSpeaker {
    fn release(&self, number: u32) {
        let parts = self.parts.iter().filter(|part| part.number == number);
        parts.for_each(|part| part.is_released.store(true, Ordering::Relaxed));
    }

    fn start(&mut self, sound: impl Source + Send + 'static) -> Result<Player, NoSoundDevice> {
        let device = self.output.device(Instant::now(), open_device).ok_or(NoSoundDevice)?;
        let player = Player::connect_new(device.mixer());
        player.append(sound);
        Ok(player)
    }
}

fn open_device(health: Health) -> Option<MixerDeviceSink> {
    // With no device, ALSA prints a page of its own complaints.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let builder =
        DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(move |error| health.note(error.kind()));
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

fn until_released(samples: Samples, is_released: Arc<AtomicBool>) -> Samples {
    Box::new(samples.scan(1.0, move |strength, sample| {
        *strength -= if is_released.load(Ordering::Relaxed) { RELEASE_STEP } else { 0.0 };
        (*strength > 0.0).then_some(sample * *strength)
    }))
}

struct Synthesized(Samples);

impl Iterator for Synthesized {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Synthesized {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).expect("a sample rate is above zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_part_fades_out_within_a_tenth_of_a_second() {
        let is_released = Arc::new(AtomicBool::new(false));
        let mut samples = until_released(Box::new(std::iter::repeat(1.0)), is_released.clone());
        assert_eq!(samples.nth(SAMPLE_RATE as usize), Some(1.0));
        is_released.store(true, Ordering::Relaxed);
        assert!((100..SAMPLE_RATE as usize / 10).contains(&samples.count()));
    }

    #[test]
    fn sound_moves_to_another_device_when_one_is_unplugged() {
        let (start, mut output) = (Instant::now(), Output::default());
        let mut play = |seconds, plugged_in: Option<&'static str>| {
            let open = |health| Some((plugged_in?, health));
            output.device(start + Duration::from_secs(seconds), open).cloned()
        };
        let (_, headphones) = play(0, Some("headphones")).unwrap();
        headphones.note(ErrorKind::Xrun);
        assert_eq!(play(10, Some("speaker")).unwrap().0, "headphones");

        headphones.note(ErrorKind::DeviceNotAvailable);
        assert!(play(20, None).is_none());
        assert!(play(21, Some("speaker")).is_none());
        assert_eq!(play(22, Some("speaker")).unwrap().0, "speaker");
        headphones.note(ErrorKind::StreamInvalidated);
        assert_eq!(play(30, Some("another")).unwrap().0, "speaker");
    }
}
