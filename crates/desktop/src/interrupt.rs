//! Ctrl-C, caught so that the terminal is put back and a recording is saved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

static IS_RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch() {
    for signal in [SIGINT, SIGTERM] {
        // A second signal does not wait for the first to be noticed. Nor does any, if this fails.
        let _ = flag::register_conditional_default(signal, IS_RAISED.clone())
            .and(flag::register(signal, IS_RAISED.clone()));
    }
}

/// In raw mode, Ctrl-C arrives as a key.
pub fn raise() {
    IS_RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    IS_RAISED.load(Ordering::Relaxed)
}
