//! Runs a program on a desktop: the real disk, network, terminal, windows and speaker.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "this is where the system is allowed in"
)]

mod association;
pub mod console_backend;
mod disk;
pub mod fonts;
mod interrupt;
pub mod launch;
mod network;
mod pipe;
#[cfg(target_os = "macos")]
mod quit;
pub mod runner;
#[cfg(feature = "audio")]
mod speaker;
pub mod stderr;
pub mod stdout;
mod stream_decoder;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use association::associate;
pub use disk::Disk;
use messages::Catalogue;
pub use network::{BackgroundHttp, BlockingHttp};
pub use pipe::StreamEcho;
#[cfg(target_os = "macos")]
pub use quit::close_windows_on_quit;
use runner::Windows;
use session::files::FileSystem;
use session::host::Speaker;

/// The program's icon, as a PNG file.
pub const ICON: &[u8] = include_bytes!("../../../web/src/studio/icon.png");

/// Tells the real time since it was made.
pub fn stopwatch() -> impl Fn() -> Duration + Copy {
    let start = Instant::now();
    move || start.elapsed()
}

/// Empty in a build without the `audio` feature.
pub fn speaker() -> Option<Box<dyn Speaker>> {
    cfg_select! {
        feature = "audio" => Some(Box::new(speaker::RodioSpeaker::default())),
        _ => None,
    }
}

/// Empty in a build without the `window` feature. Nothing is opened yet.
#[allow(unused_variables, reason = "only windows have words to show")]
fn windows(catalogue: &'static Catalogue) -> Option<Box<dyn Windows>> {
    cfg_select! {
        feature = "window" => Some(Box::new(window::NativeWindows::new(catalogue))),
        _ => None,
    }
}

/// Shows `text` until the user dismisses it. With no display, it does nothing.
pub fn alert(catalogue: &'static Catalogue, title: &str, text: &str) {
    if let Some(windows) = windows(catalogue) {
        windows.alert(title, text);
    }
}

/// Where the web player may be: with this program in a download, or where `scripts/player` puts it.
pub fn player_folders() -> Vec<PathBuf> {
    let program = std::env::current_exe().and_then(dunce::canonicalize).ok();
    let beside = program.as_ref().map(|program| program.with_file_name("player"));
    // A Mac's app may keep only code beside its program.
    let contents =
        program.as_ref().and_then(|program| program.parent()?.parent()).filter(|_| cfg!(target_os = "macos"));
    let in_app = contents.map(|contents| contents.join("Resources/player"));
    beside.into_iter().chain(in_app).chain(Disk.state_folder().map(|folder| folder.join("player"))).collect()
}

/// The codes of the languages that the user reads, the best first.
pub fn preferred_languages() -> Vec<String> {
    // With `LC_ALL=C`, a script asks for no translation, whatever else is set.
    sys_locale::get_locales().take_while(|code| code != "C" && code != "POSIX").collect()
}
