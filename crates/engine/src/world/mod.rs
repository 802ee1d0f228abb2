//! All that a running program has made or changed, apart from its variables.
//!
//! A world is plain data that is cheap to clone, and it changes only through the library and
//! through [`Input`]s.

pub mod clock;
pub mod color;
mod compat;
pub mod console;
mod event;
mod extension;
pub mod graphics;
pub mod hints;
mod motion;
pub mod random;
mod setup;
pub mod stacks;
pub mod store;
pub mod timer;
mod type_map;

use std::rc::Rc;

use clock::Clock;
pub use compat::Compat;
use console::{Console, ConsoleInput};
pub use event::{Event, Raised};
pub use extension::ExtensionState;
use graphics::{Graphics, GraphicsInput};
use hints::Hints;
use motion::BusyAnimationDetector;
use paint::Fonts;
use random::Random;
use serde::{Deserialize, Serialize};
pub use setup::Setup;
use stacks::Stacks;
use store::LegacyStore;
use timer::Timer;
pub use type_map::TypeMap;

use crate::limits::{MAX_MEMORY, MemoryMeter};
use crate::sound::Sounds;
use crate::value::Value;

/// Something that the user or the system tells a running program.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Console(ConsoleInput),
    Graphics(GraphicsInput),
    /// The user closed the graphics window. An extension may keep that from ending the program.
    Close,
    /// The run is to end, as when the TextWindow is closed.
    Quit,
}

#[derive(Clone)]
pub struct World {
    pub setup: Rc<Setup>,
    /// What the program holds. Clones of a world share it, as they share most of that memory.
    pub memory: MemoryMeter,
    pub(crate) memory_limit: usize,
    /// The setup's, or else the program's own.
    pub compat: Compat,
    pub clock: Clock,
    pub console: Console,
    pub graphics: Graphics,
    pub timer: Timer,
    pub motion: BusyAnimationDetector,
    pub random: Random,
    pub sounds: Sounds,
    pub stacks: Stacks,
    pub store: LegacyStore,
    /// `File.LastError`.
    pub file_error: Value,
    /// How many pictures Flickr has given.
    pub photos_fetched: u32,
    /// The user has closed a window, which ends the program.
    pub is_closed: bool,
    pub hints: Hints,
    pub extension: ExtensionState,
}

impl World {
    pub fn new(setup: Setup) -> Self {
        let (fonts, memory) = (Fonts::new(setup.font_fallback), MemoryMeter::default());
        Self {
            compat: setup.compat.unwrap_or_default(),
            clock: Clock::new(setup.pace),
            console: Console::new(&setup.program, &fonts, &memory),
            graphics: Graphics::new(&fonts, &memory),
            timer: Timer::default(),
            motion: BusyAnimationDetector::default(),
            random: Random::new(setup.seed),
            sounds: Sounds::default(),
            stacks: Stacks::new(&memory),
            store: LegacyStore::default(),
            file_error: Value::UNSET,
            photos_fetched: 0,
            is_closed: false,
            hints: Hints::default(),
            extension: ExtensionState::default(),
            setup: Rc::new(setup),
            memory,
            memory_limit: MAX_MEMORY,
        }
    }

    /// Hands an input to its window.
    pub fn accept(&mut self, input: &Input) {
        match input {
            Input::Graphics(input) => self.graphics.accept(input, self.clock.now()),
            Input::Console(input) => self.console.accept(input.clone()),
            Input::Close | Input::Quit => self.is_closed = true,
        }
    }

    #[inline]
    pub fn is_out_of_memory(&self) -> bool {
        self.memory.bytes() > self.memory_limit
    }
}
