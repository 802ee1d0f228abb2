//! The Sound object.

use std::task::Poll;
use std::time::Duration;

use super::{Context, object};
use crate::host::{Answer, Effect, Request};
use crate::sound::{BuiltIn, MusicError, SoundEffect};

/// How often the original's `PlayAndWait` looks whether the sound has finished.
const LOOK_INTERVAL: Duration = Duration::from_millis(200);
const LOOKS_FOR_MISSING_FILE: u32 = 32;

/// Starts a file's player, and tells how much is left to play if the file is good.
fn start(cx: &mut Context, path: &str) -> Poll<Option<Duration>> {
    cx.ask_patiently(&Request::Sound(path)).map(|answer| {
        let Answer::Milliseconds(length) = answer else {
            cx.host_here().emit(Effect::Sound(SoundEffect::Play { path, from: None }));
            return None;
        };
        let (length, now) = (Duration::from_millis(length), cx.now());
        let position = cx.world.sounds.position(path, now);
        let starts = cx.world.sounds.play(path, now) && position < length;
        cx.host_here().emit(Effect::Sound(SoundEffect::Play { path, from: starts.then_some(position) }));
        Some(length.saturating_sub(position))
    })
}

fn ring(cx: &mut Context, sound: BuiltIn) {
    cx.host_here().emit(Effect::Sound(SoundEffect::BuiltIn(sound)));
}

fn ring_and_wait(cx: &mut Context, sound: BuiltIn) {
    ring(cx, sound);
    cx.sleep(sound.length());
}

/// Plays sound files, bells and tunes.
#[object]
impl Sound {
    /// Starts a WAV, MP3 or M4A file and goes straight on. To hear it again after it has finished, use
    /// `Sound.Stop` first.
    ///
    /// ~~~smallbasic
    /// Sound.Stop(Program.Directory + "\tada.wav")
    /// Sound.Play(Program.Directory + "\tada.wav")
    /// Program.Delay(1000)
    /// ~~~
    #[method(Play)]
    fn play(
        cx: &mut Context,
        /// The name of a WAV, MP3 or M4A file, or its web address.
        #[takes(Sound)]
        file_path: String,
    ) -> Poll<()> {
        start(cx, &file_path).map(drop)
    }

    /// Plays a WAV, MP3 or M4A file, and waits until it has finished.
    ///
    /// ~~~smallbasic
    /// Sound.PlayAndWait(Program.Directory + "\tada.wav")
    /// ~~~
    #[method(PlayAndWait)]
    fn play_and_wait(
        cx: &mut Context,
        /// The name of a WAV, MP3 or M4A file, or its web address.
        #[takes(Sound)]
        file_path: String,
    ) -> Poll<()> {
        start(cx, &file_path).map(|left| {
            let looks = left.map_or(LOOKS_FOR_MISSING_FILE, |left| left.div_duration_f64(LOOK_INTERVAL).ceil() as u32);
            cx.sleep(LOOK_INTERVAL * looks.max(1));
            cx.world.sounds.rewind(&file_path);
        })
    }

    /// Holds a sound where it is. `Sound.Play` goes on from there.
    ///
    /// ~~~smallbasic
    /// tune = Program.Directory + "\tada.wav"
    /// Sound.Play(tune)
    /// Program.Delay(300)
    /// Sound.Pause(tune)
    /// Program.Delay(1000)
    /// Sound.PlayAndWait(tune)
    /// ~~~
    #[method(Pause)]
    fn pause(
        cx: &mut Context,
        /// The name of a WAV, MP3 or M4A file, or its web address.
        #[takes(Sound)]
        file_path: String,
    ) {
        cx.world.sounds.pause(&file_path, cx.now());
        cx.host_here().emit(Effect::Sound(SoundEffect::Stop(&file_path)));
    }

    /// Stops a sound and winds it back to its start.
    ///
    /// ~~~smallbasic
    /// tune = Program.Directory + "\tada.wav"
    /// Sound.Play(tune)
    /// Program.Delay(300)
    /// Sound.Stop(tune)
    /// ~~~
    #[method(Stop)]
    fn stop(
        cx: &mut Context,
        /// The name of a WAV, MP3 or M4A file, or its web address.
        #[takes(Sound)]
        file_path: String,
    ) {
        cx.world.sounds.rewind(&file_path);
        cx.host_here().emit(Effect::Sound(SoundEffect::Stop(&file_path)));
    }

    /// Plays a tune on a piano and waits for its end. Write the notes as the letters A to G. After
    /// a note, # makes it sharp, - makes it flat, and a number makes it shorter or longer: 4 is
    /// normal, 8 is quick and 2 is slow. R is a rest. O5 picks the middle octave, and L8 makes the
    /// notes after it quick.
    ///
    /// ~~~smallbasic
    /// Sound.PlayMusic("O5 C8 C8 G8 G8 A8 A8 G4")
    /// ~~~
    #[method(PlayMusic)]
    fn play_music(
        cx: &mut Context,
        /// The tune, such as "C D E F G".
        notes: String,
    ) -> Result<(), MusicError> {
        let tune = cx.world.sounds.musician.read(&notes)?;
        cx.host_here().emit(Effect::Sound(SoundEffect::Music(&tune)));
        cx.sleep(tune.length);
        Ok(())
    }

    /// Plays a short click and goes straight on.
    ///
    /// ~~~smallbasic
    /// Sound.PlayClick()
    /// Program.Delay(1000)
    /// ~~~
    #[method(PlayClick)]
    fn click(cx: &mut Context) {
        ring(cx, BuiltIn::Click);
    }

    /// Plays a short click and waits until it has finished.
    ///
    /// ~~~smallbasic
    /// Sound.PlayClickAndWait()
    /// ~~~
    #[method(PlayClickAndWait)]
    fn click_and_wait(cx: &mut Context) {
        ring_and_wait(cx, BuiltIn::Click);
    }

    /// Plays one long chime and goes straight on.
    ///
    /// ~~~smallbasic
    /// Sound.PlayChime()
    /// Program.Delay(1000)
    /// ~~~
    #[method(PlayChime)]
    fn chime(cx: &mut Context) {
        ring(cx, BuiltIn::Chime);
    }

    /// Plays one long chime and waits until it has finished.
    ///
    /// ~~~smallbasic
    /// Sound.PlayChimeAndWait()
    /// ~~~
    #[method(PlayChimeAndWait)]
    fn chime_and_wait(cx: &mut Context) {
        ring_and_wait(cx, BuiltIn::Chime);
    }

    /// Plays a quick run of chimes and goes straight on.
    ///
    /// ~~~smallbasic
    /// Sound.PlayChimes()
    /// Program.Delay(1000)
    /// ~~~
    #[method(PlayChimes)]
    fn chimes(cx: &mut Context) {
        ring(cx, BuiltIn::Chimes);
    }

    /// Plays a quick run of chimes and waits until it has finished.
    ///
    /// ~~~smallbasic
    /// Sound.PlayChimesAndWait()
    /// ~~~
    #[method(PlayChimesAndWait)]
    fn chimes_and_wait(cx: &mut Context) {
        ring_and_wait(cx, BuiltIn::Chimes);
    }

    /// Plays a ringing bell and goes straight on.
    ///
    /// ~~~smallbasic
    /// Sound.PlayBellRing()
    /// Program.Delay(1000)
    /// ~~~
    #[method(PlayBellRing)]
    fn bell_ring(cx: &mut Context) {
        ring(cx, BuiltIn::BellRing);
    }

    /// Plays a ringing bell and waits until it has finished.
    ///
    /// ~~~smallbasic
    /// Sound.PlayBellRingAndWait()
    /// ~~~
    #[method(PlayBellRingAndWait)]
    fn bell_ring_and_wait(cx: &mut Context) {
        ring_and_wait(cx, BuiltIn::BellRing);
    }
}
