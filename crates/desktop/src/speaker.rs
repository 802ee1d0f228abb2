//! Plays sounds through rodio. The device is opened at the first sound.

use std::collections::HashMap;
use std::io::Cursor;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use engine::sound::{SAMPLE_RATE, SoundEffect, Synth};
use rodio::{ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source};
use session::host::{NoSoundDevice, Speaker};

/// How many tunes may ring on under the newest one.
const TUNES_KEPT: usize = 12;

#[derive(Default)]
pub struct RodioSpeaker {
    /// By path. Dropping a player stops it.
    files: HashMap<String, Player>,
    built_in: Option<Player>,
    tunes: Vec<Player>,
    /// Empty until the first sound, and then holds the device if there is one.
    device: Option<Option<MixerDeviceSink>>,
}

fn decode(bytes: Arc<[u8]>) -> Option<Decoder<Cursor<Arc<[u8]>>>> {
    Decoder::builder().with_byte_len(bytes.len() as u64).with_data(Cursor::new(bytes)).build().ok()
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
            SoundEffect::BuiltIn(sound) => self.built_in = Some(self.start(Synthesized(sound.synth()))?),
            SoundEffect::Music(tune) => {
                let player = self.start(Synthesized(tune.synth()))?;
                self.tunes.push(player);
                self.tunes.drain(..self.tunes.len().saturating_sub(TUNES_KEPT));
            }
        }
        Ok(())
    }

    fn hush(&mut self) {
        *self = Self::default();
    }
}

impl RodioSpeaker {
    fn start(&mut self, sound: impl Source + Send + 'static) -> Result<Player, NoSoundDevice> {
        let device = self.device.get_or_insert_with(open_device).as_ref().ok_or(NoSoundDevice)?;
        let player = Player::connect_new(device.mixer());
        player.append(sound);
        Ok(player)
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    // With no device, ALSA prints a page of its own complaints.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

struct Synthesized(Synth);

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
