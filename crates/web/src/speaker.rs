//! Sound, through the page's Web Audio.

use std::sync::Arc;

use engine::sound::{SAMPLE_RATE, SoundEffect};
use session::host::{NoSoundDevice, Speaker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('#src/shared/speaker').Speaker")]
    pub type PageSpeaker;
    #[wasm_bindgen(method)]
    fn open(this: &PageSpeaker) -> bool;
    #[wasm_bindgen(method, js_name = playFile)]
    fn play_file(this: &PageSpeaker, path: &str, file: &[u8], from_seconds: f64);
    #[wasm_bindgen(method, js_name = stopFile)]
    fn stop_file(this: &PageSpeaker, path: &str);
    #[wasm_bindgen(method, js_name = playSamples)]
    fn play_samples(this: &PageSpeaker, samples: Samples, rate: u32, is_tune: bool);
    #[wasm_bindgen(method, js_name = playPart)]
    fn play_part(this: &PageSpeaker, samples: Samples, rate: u32, number: u32, pan: f32);
    #[wasm_bindgen(method)]
    fn release(this: &PageSpeaker, number: u32);
    #[wasm_bindgen(method)]
    fn hush(this: &PageSpeaker);
}

/// A sound that is made a piece at a time, since a tune can last for minutes.
#[wasm_bindgen]
pub struct Samples(engine::sound::Samples);

#[wasm_bindgen]
impl Samples {
    /// Fewer at the end.
    pub fn next(&mut self, count: usize) -> Vec<f32> {
        self.0.by_ref().take(count).collect()
    }
}

/// One run's use of it. Dropping it stops every sound.
pub struct BrowserSpeaker(pub PageSpeaker);

impl Speaker for BrowserSpeaker {
    fn play(&mut self, effect: SoundEffect, file: Option<Arc<[u8]>>) -> Result<(), NoSoundDevice> {
        match effect {
            _ if !self.0.open() => return Err(NoSoundDevice),
            SoundEffect::Play { path, from: Some(position) } if let Some(file) = file => {
                self.0.play_file(path, &file, position.as_secs_f64())
            }
            SoundEffect::Play { .. } => {}
            SoundEffect::Stop(path) => self.0.stop_file(path),
            SoundEffect::BuiltIn(sound) => self.0.play_samples(Samples(Box::new(sound.synth())), SAMPLE_RATE, false),
            SoundEffect::Music(tune) => self.0.play_samples(Samples(Box::new(tune.synth())), SAMPLE_RATE, true),
            SoundEffect::Part { number, pan, part } => {
                self.0.play_part(Samples(part.samples()), SAMPLE_RATE, number, pan)
            }
            SoundEffect::Release(number) => self.0.release(number),
        }
        Ok(())
    }

    fn hush(&mut self) {
        self.0.hush();
    }
}

impl Drop for BrowserSpeaker {
    fn drop(&mut self) {
        self.0.hush();
    }
}
