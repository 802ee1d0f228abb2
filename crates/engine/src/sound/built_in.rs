//! Our own click, chimes and bell, as long as the original's.

use std::time::Duration;

use super::synth::{Strike, Synth, Voice};

const WOOD: &Voice = &[(1.0, 1.4, 0.006), (2.3, 0.8, 0.003), (4.1, 0.4, 0.002)];
const TUBE: &Voice = &[(1.0, 0.9, 0.4), (2.0, 0.35, 0.3), (2.76, 0.3, 0.15), (5.4, 0.1, 0.06)];
const GLASS: &Voice = &[(1.0, 0.7, 0.09), (2.76, 0.2, 0.05)];
const BELL: &Voice = &[(1.0, 0.35, 0.14), (1.51, 0.2, 0.1), (2.66, 0.15, 0.06)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuiltIn {
    Click,
    Chime,
    Chimes,
    BellRing,
}

impl BuiltIn {
    /// What `expect sound` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Click => "Click",
            Self::Chime => "Chime",
            Self::Chimes => "Chimes",
            Self::BellRing => "BellRing",
        }
    }

    pub fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::Click => 110,
            Self::Chime => 2600,
            Self::Chimes => 700,
            Self::BellRing => 1800,
        })
    }

    pub fn synth(self) -> Synth {
        let (voice, keys, milliseconds_apart): (_, &[f64], u64) = match self {
            Self::Click => (WOOD, &[88.0], 0),
            Self::Chime => (TUBE, &[81.0], 0),
            Self::Chimes => (GLASS, &[84.0, 88.0, 91.0, 96.0], 85),
            Self::BellRing => (BELL, &[90.0; 18], 55),
        };
        let starts = (0..).map(|count| Duration::from_millis(count * milliseconds_apart));
        Synth::new(keys.iter().zip(starts).map(|(&key, start)| Strike { start, key, voice }).collect(), self.length())
    }
}
