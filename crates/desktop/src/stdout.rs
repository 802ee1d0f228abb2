//! Keeps a program's text from steering a terminal. A pipe or a file gets it unchanged.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use syntax::source::safe;

static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

/// `bytes` as standard output should get them.
pub fn printable(bytes: &[u8]) -> Cow<'_, [u8]> {
    if !*IS_TERMINAL {
        return bytes.into();
    }
    safe(&String::from_utf8_lossy(bytes).replace("\r\n", "\n")).into_bytes().into()
}
