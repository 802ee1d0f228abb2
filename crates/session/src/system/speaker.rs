//! Plays sounds through rodio. The device is opened at the first sound.

use std::collections::HashMap;
use std::io::Cursor;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use engine::sound::{SAMPLE_RATE, SoundEffect, Synth};
use rodio::{ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source};

use super::sandboxed_io::SandboxedIo;

/// How many tunes may ring on under the newest one.
const TUNES_KEPT: usize = 12;

#[derive(Default)]
pub struct Speaker {
    /// By path. Dropping a player stops it.
    files: HashMap<String, Player>,
    built_in: Option<Player>,
    tunes: Vec<Player>,
    /// Empty until the first sound, and then holds the device if there is one.
    device: Option<Option<MixerDeviceSink>>,
}

fn decode(bytes: &Arc<[u8]>) -> Option<Decoder<Cursor<Arc<[u8]>>>> {
    Decoder::builder().with_data(Cursor::new(bytes.clone())).with_byte_len(bytes.len() as u64).build().ok()
}

/// How long a sound file plays, if it is one.
pub fn length(bytes: &Arc<[u8]>) -> Option<Duration> {
    let sound = decode(bytes)?;
    let samples_a_second = f64::from(sound.sample_rate().get()) * f64::from(sound.channels().get());
    Some(sound.total_duration().unwrap_or_else(|| Duration::from_secs_f64(sound.count() as f64 / samples_a_second)))
}

impl Speaker {
    pub fn play(&mut self, effect: SoundEffect, outside: &mut SandboxedIo) {
        match effect {
            SoundEffect::Play { path, from: Some(position) } => {
                let sound = outside.sound(path).as_ref().and_then(decode);
                let player = sound.and_then(|sound| self.start(sound.skip_duration(position), outside));
                self.files.extend(player.map(|player| (path.to_owned(), player)));
            }
            SoundEffect::Play { from: None, .. } => {}
            SoundEffect::Stop(path) => drop(self.files.remove(path)),
            SoundEffect::BuiltIn(sound) => self.built_in = self.start(Synthesized(sound.synth()), outside),
            SoundEffect::Music(tune) => {
                let player = self.start(Synthesized(tune.synth()), outside);
                self.tunes.extend(player);
                self.tunes.drain(..self.tunes.len().saturating_sub(TUNES_KEPT));
            }
        }
    }

    fn start(&mut self, sound: impl Source + Send + 'static, outside: &mut SandboxedIo) -> Option<Player> {
        let Some(device) = self.device.get_or_insert_with(open_device) else {
            outside.notice("I can't find a speaker, so the program goes on without sound.");
            return None;
        };
        let player = Player::connect_new(device.mixer());
        player.append(sound);
        Some(player)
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
