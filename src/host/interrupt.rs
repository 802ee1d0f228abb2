//! Ctrl-C, caught so that the terminal is put back and a recording is saved.

use std::sync::atomic::{AtomicBool, Ordering};

/// What a shell reports for a program that Ctrl-C ended.
const STATUS: u8 = 130;

static IS_RAISED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(raise);
}

/// A second Ctrl-C does not wait for the first to be noticed.
pub fn raise() {
    if IS_RAISED.swap(true, Ordering::Relaxed) {
        std::process::exit(STATUS.into());
    }
}

pub fn is_raised() -> bool {
    IS_RAISED.load(Ordering::Relaxed)
}
