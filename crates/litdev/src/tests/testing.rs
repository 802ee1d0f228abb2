//! The standard objects' harness, with the extension installed first. Lists are separated by `; `.

use session::files::MemoryFileSystem;
use session::testing::{self, PlayedRun, short};
pub use session::testing::{folder_with, path, seeded};

fn installed(program: &str) -> &str {
    crate::install();
    program
}

/// Plays `script` on `program`, which is saved among `files`.
pub fn play_in(files: &MemoryFileSystem, program: &str, script: &str) -> PlayedRun {
    testing::play_in(files, installed(program), script)
}

/// What the program writes while `script` is played. Its `expect`s must hold.
#[track_caller]
pub fn play(program: &str, script: &str) -> String {
    short::play(installed(program), script)
}

/// The values of some expressions after the program's last line, separated by `|`.
#[track_caller]
pub fn values(program: &str, expressions: &str) -> String {
    short::values(installed(program), expressions)
}

/// The colors seen at some places, each written as `X Y`.
#[track_caller]
pub fn pixels(program: &str, places: &str) -> String {
    pixels_after(program, "", places)
}

#[track_caller]
pub fn pixels_after(program: &str, script: &str, places: &str) -> String {
    short::pixels_after(installed(program), script, places)
}

/// Why the program stopped.
#[track_caller]
pub fn failure(program: &str) -> String {
    short::failure(installed(program))
}
