//! Stands in for the speaker in a build without the `audio` feature.

use std::sync::Arc;
use std::time::Duration;

use engine::sound::SoundEffect;

use super::sandboxed_io::SandboxedIo;

#[derive(Default)]
pub struct Speaker {}

/// With no decoder, every sound file counts as already over.
pub fn length(_: &Arc<[u8]>) -> Option<Duration> {
    Some(Duration::ZERO)
}

impl Speaker {
    pub fn play(&mut self, _: SoundEffect, outside: &mut SandboxedIo) {
        outside.notice("This sbrun was built without sound, so the program goes on without it.");
    }
}
