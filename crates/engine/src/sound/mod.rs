//! Sound as a program sees it: each file's player, the built-in sounds and `PlayMusic`'s tunes.
//!
//! Nothing here touches a device. A host is told what to start and stop, and [`Synth`] gives it
//! the samples.

mod built_in;
mod music;
mod synth;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub use built_in::BuiltIn;
pub use music::{MusicError, Musician, Tune, semitone};
pub use synth::{SAMPLE_RATE, Synth};

#[derive(Debug, Clone, Copy)]
pub enum SoundEffect<'a> {
    /// `from` is empty when nothing starts: the file is missing, playing already or finished.
    Play {
        path: &'a str,
        from: Option<Duration>,
    },
    Stop(&'a str),
    BuiltIn(BuiltIn),
    Music(&'a Tune),
    /// It sounds together with other parts, in place of any with its number. `pan` runs from -1, the left, to 1.
    Part {
        number: u32,
        pan: f32,
        part: &'a dyn Part,
    },
    /// Fades that part out quickly.
    Release(u32),
}

/// Mono samples at [`SAMPLE_RATE`].
pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// What one of an extension's instruments plays.
pub trait Part: std::fmt::Debug {
    fn samples(&self) -> Samples;
}

#[derive(Debug, Clone, Default)]
pub struct Sounds {
    /// By path. A player that is stopped at its start is left out.
    players: Rc<BTreeMap<String, Playback>>,
    pub musician: Musician,
}

#[derive(Debug, Clone, Copy, Default)]
struct Playback {
    /// How far it had got when it was last started or paused.
    position: Duration,
    playing_since: Option<Duration>,
}

impl Sounds {
    /// It runs on past the file's end, which is why a finished sound is silent until rewound.
    pub fn position(&self, path: &str, now: Duration) -> Duration {
        let Playback { position, playing_since } = self.players.get(path).copied().unwrap_or_default();
        position + playing_since.map_or(Duration::ZERO, |since| now - since)
    }

    /// Starts a player, and tells whether it was not playing yet.
    pub fn play(&mut self, path: &str, now: Duration) -> bool {
        let player = Rc::make_mut(&mut self.players).entry(path.to_owned()).or_default();
        let was_still = player.playing_since.is_none();
        player.playing_since.get_or_insert(now);
        was_still
    }

    pub fn pause(&mut self, path: &str, now: Duration) {
        let position = self.position(path, now);
        if let Some(player) = Rc::make_mut(&mut self.players).get_mut(path) {
            *player = Playback { position, playing_since: None };
        }
    }

    pub fn rewind(&mut self, path: &str) {
        Rc::make_mut(&mut self.players).remove(path);
    }
}
