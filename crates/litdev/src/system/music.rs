//! `LDMusic`: sixteen channels, each with its own instrument.

use std::time::Duration;

use engine::host::Effect;
use engine::sound::{MusicError, Musician, SoundEffect, semitone};

use super::instruments::{Melody, Note, Voice};
use crate::library::{Context, object};

const CHANNELS: usize = 16;
/// Counted from 0, as all channels are here.
const DRUM_CHANNEL: usize = 9;
/// A note's value is its key, and this much for each channel.
const PER_CHANNEL: i32 = 1000;
/// Tunes are numbered above all notes.
const FIRST_TUNE: u32 = PER_CHANNEL as u32 * CHANNELS as u32;
const LONGEST_HELD_NOTE: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
struct Band {
    channels: [Channel; CHANNELS],
    tunes: u16,
}

#[derive(Clone, Copy)]
struct Channel {
    instrument: i32,
    /// From 0 to 127.
    velocity: i32,
    musician: Musician,
}

impl Default for Channel {
    fn default() -> Self {
        Self { instrument: 1, velocity: 100, musician: Musician::default() }
    }
}

/// Plays notes on different instruments, on up to sixteen channels at once.
#[object]
impl LDMusic {
    /// Plays a tune as `Sound.PlayMusic` does, on an instrument of your choice, and waits until it is over.
    ///
    /// Each family of eight instruments shares one simple voice, and the drums are bursts of noise.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("O5 C8 E8 G4", 57, 100, 80, 0, 1)
    /// ~~~
    #[method(PlayMusic2, stand_in)]
    fn play_music2(
        cx: &mut Context,
        /// The tune, such as "C D E F G".
        notes: String,
        /// From 1 to 128. A piano is 1, a violin 41 and a trumpet 57.
        instrument: f64,
        /// How hard each note is played, from 1 to 128.
        velocity: f64,
        /// From 0 to 100.
        volume: f64,
        /// From -100, the left speaker, to 100, the right.
        pan: f64,
        /// From 1 to 16. Channel 10 is the drums.
        channel: f64,
    ) -> Result<(), MusicError> {
        let (band, number) = (cx.world.extension.get_mut::<Band>(), channel_number(channel));
        band.tunes = band.tunes.wrapping_add(1);
        let channel = &mut band.channels[number];
        (channel.instrument, channel.velocity) = (instrument as i32, (velocity as i32).clamp(1, 128) - 1);
        let tune = channel.musician.read(&notes)?;
        let notes = tune.notes.iter().zip(tune.note_lengths).map(|(&(start, key), length)| Note { start, length, key });
        let part = &channel.melody(number, volume as i32, notes.collect());
        let pan = (pan.trunc().clamp(-100.0, 100.0) / 100.0) as f32;
        let number = FIRST_TUNE + u32::from(band.tunes);
        cx.host_here().emit(Effect::Sound(SoundEffect::Part { number, pan, part }));
        cx.sleep(tune.length);
        Ok(())
    }

    /// Starts a note and goes straight on. It gives you a number, with which `EndNote` ends that note.
    ///
    /// Each family of eight instruments shares one simple voice, and a note ends by itself after a minute.
    ///
    /// ~~~smallbasic
    /// note = LDMusic.PlayNote(5, "C#", 1)
    /// Program.Delay(500)
    /// LDMusic.EndNote(note)
    /// ~~~
    #[method(PlayNote, stand_in)]
    fn play_note(
        cx: &mut Context,
        /// From 0 to 8. Middle C is in 5.
        octave: f64,
        /// A capital letter from A to G, and then perhaps # for a sharp or - for a flat.
        note: String,
        /// From 1 to 16. Channel 10 is the drums.
        channel: f64,
    ) -> i32 {
        let mut letters = note.chars();
        let step = match (letters.next(), letters.next(), letters.next()) {
            (Some(letter @ 'A'..='G'), accidental @ (None | Some('#' | '+' | '-')), None) => {
                semitone(letter, accidental)
            }
            _ => 0,
        };
        let (key, number) = ((12.0 * octave + f64::from(step)) as i32, channel_number(channel));
        let value = key.saturating_add(PER_CHANNEL * number as i32);
        let channel = &mut cx.world.extension.get_mut::<Band>().channels[number];
        channel.musician.set_octave(octave as u8);
        if let Ok(key @ 0..=127) = u8::try_from(key) {
            let part =
                &channel.melody(number, 50, vec![Note { start: Duration::ZERO, length: LONGEST_HELD_NOTE, key }]);
            cx.host_here().emit(Effect::Sound(SoundEffect::Part { number: value as u32, pan: 0.0, part }));
        }
        value
    }

    /// Ends a note that `PlayNote` started.
    ///
    /// ~~~smallbasic
    /// note = LDMusic.PlayNote(5, "G", 1)
    /// Program.Delay(200)
    /// LDMusic.EndNote(note)
    /// ~~~
    #[method(EndNote)]
    fn end_note(
        cx: &mut Context,
        /// The number that `PlayNote` gave.
        value: f64,
    ) {
        if (0.0..f64::from(FIRST_TUNE)).contains(&value) {
            cx.host_here().emit(Effect::Sound(SoundEffect::Release(value as u32)));
        }
    }

    /// The instrument of channel 1, from 1 to 128.
    ///
    /// ~~~smallbasic
    /// LDMusic.Instrument = 20
    /// note = LDMusic.PlayNote(5, "C", 1)
    /// Program.Delay(500)
    /// LDMusic.EndNote(note)
    /// ~~~
    #[get(Instrument)]
    fn instrument(cx: &mut Context) -> i32 {
        cx.world.extension.get_mut::<Band>().channels[0].instrument
    }

    #[set(Instrument)]
    fn set_instrument(cx: &mut Context, instrument: f64) {
        cx.world.extension.get_mut::<Band>().channels[0].instrument = instrument as i32;
    }

    /// The instrument number of a grand piano, which is 1.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Acoustic_Grand_Piano, 100, 80, 0, 1)
    /// ~~~
    #[get(Acoustic_Grand_Piano)]
    fn acoustic_grand_piano() -> i32 {
        1
    }

    /// The instrument number of a clean electric guitar, which is 28.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Electric_Guitar_clean, 100, 80, 0, 1)
    /// ~~~
    #[get(Electric_Guitar_clean)]
    fn electric_guitar_clean() -> i32 {
        28
    }

    /// The instrument number of a growling electric guitar, which is 30.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Overdriven_Guitar, 100, 80, 0, 1)
    /// ~~~
    #[get(Overdriven_Guitar)]
    fn overdriven_guitar() -> i32 {
        30
    }

    /// The instrument number of a plucked electric bass, which is 34.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Electric_Bass_finger, 100, 80, 0, 1)
    /// ~~~
    #[get(Electric_Bass_finger)]
    fn electric_bass_finger() -> i32 {
        34
    }

    /// The instrument number of a dreamy synthesizer, which is 89.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Pad_1_new_age, 100, 80, 0, 1)
    /// ~~~
    #[get(Pad_1_new_age)]
    fn pad_1_new_age() -> i32 {
        89
    }

    /// The instrument number of a warm synthesizer, which is 90.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Pad_2_warm, 100, 80, 0, 1)
    /// ~~~
    #[get(Pad_2_warm)]
    fn pad_2_warm() -> i32 {
        90
    }

    /// The instrument number of a bright synthesizer, which is 91.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Pad_3_polysynth, 100, 80, 0, 1)
    /// ~~~
    #[get(Pad_3_polysynth)]
    fn pad_3_polysynth() -> i32 {
        91
    }

    /// The instrument number of a synthesizer that sounds bowed, which is 93.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Pad_5_bowed, 100, 80, 0, 1)
    /// ~~~
    #[get(Pad_5_bowed)]
    fn pad_5_bowed() -> i32 {
        93
    }

    /// The instrument number of a metallic synthesizer, which is 94.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Pad_6_metallic, 100, 80, 0, 1)
    /// ~~~
    #[get(Pad_6_metallic)]
    fn pad_6_metallic() -> i32 {
        94
    }

    /// The instrument number of a small bell, which is 113.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Tinkle_Bell, 100, 80, 0, 1)
    /// ~~~
    #[get(Tinkle_Bell)]
    fn tinkle_bell() -> i32 {
        113
    }

    /// The instrument number of a wood block, which is 116.
    ///
    /// ~~~smallbasic
    /// LDMusic.PlayMusic2("C E G", LDMusic.Woodblock, 100, 80, 0, 1)
    /// ~~~
    #[get(Woodblock)]
    fn woodblock() -> i32 {
        116
    }
}

fn channel_number(channel: f64) -> usize {
    (channel as usize).clamp(1, CHANNELS) - 1
}

impl Channel {
    fn melody(&self, number: usize, volume: i32, notes: Vec<Note>) -> Melody {
        let voice = if number == DRUM_CHANNEL { Voice::DRUMS } else { Voice::of(self.instrument) };
        Melody { voice, loudness: (self.velocity * volume.clamp(0, 100)) as f32 / 12_700.0, notes }
    }
}
