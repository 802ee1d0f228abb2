//! Ctrl-C and the closing of the terminal, caught so that the terminal is put back and a recording is saved.

#![allow(unsafe_code, reason = "no crate both holds off a closing console and respects nohup")]

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static IS_RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(unix)]
pub fn catch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::flag;

    for signal in [SIGINT, SIGTERM] {
        // A second signal does not wait for the first to be noticed. Nor does any, if this fails.
        let _ = flag::register_conditional_default(signal, IS_RAISED.clone())
            .and(flag::register(signal, IS_RAISED.clone()));
    }
    // SAFETY: all zeros is a valid `sigaction`, and with no new one given the call only reads.
    let is_under_nohup = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    };
    // A closing terminal and its shell each send this, so a second one means no more than the first.
    if !is_under_nohup {
        let _ = flag::register(SIGHUP, IS_RAISED.clone());
    }
}

#[cfg(windows)]
pub fn catch() {
    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

    /// Windows calls it on a new thread, and ends the process if it gives 0.
    extern "system" fn handle(event: u32) -> i32 {
        let was_raised = IS_RAISED.swap(true, Ordering::Relaxed);
        if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            return (!was_raised).into();
        }
        // The console is closing. We have a few seconds to finish, but only while this has not returned.
        loop {
            std::thread::park();
        }
    }
    // SAFETY: the handler lives as long as the process, and may run on any thread.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}

/// In raw mode, Ctrl-C arrives as a key.
pub fn raise() {
    IS_RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    IS_RAISED.load(Ordering::Relaxed)
}
