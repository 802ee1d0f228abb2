//! Where the TextWindow appears: on plain standard streams, in the terminal, or in its own window.

use std::io::{self, IsTerminal};
use std::time::Duration;

use engine::world::console::{ConsoleEffect, ConsoleInput, ReadMode};

use super::pipe::Pipe;
use super::terminal::Terminal;

pub enum ConsoleBackend {
    Pipe(Pipe),
    Terminal(Terminal),
    /// The desktop draws it from the world, and collects its keys.
    Window,
}

impl ConsoleBackend {
    pub fn standard_streams() -> Self {
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Self::Terminal(Terminal::new())
        } else {
            Self::Pipe(Pipe::new())
        }
    }

    /// Whether someone is there to press a key before the text goes away.
    pub fn has_reader(&self) -> bool {
        !matches!(self, Self::Pipe(_))
    }

    pub fn show(&mut self, effect: ConsoleEffect) -> io::Result<()> {
        match (self, effect) {
            (Self::Pipe(pipe), ConsoleEffect::Output(text)) => pipe.write(text),
            (Self::Terminal(terminal), _) => terminal.show(effect),
            _ => Ok(()),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Pipe(pipe) => pipe.flush(),
            Self::Terminal(terminal) => terminal.flush(),
            Self::Window => Ok(()),
        }
    }

    /// Makes the terminal ready for ordinary lines, such as a message.
    pub fn stop_reading(&mut self) -> io::Result<()> {
        if let Self::Terminal(terminal) = self { terminal.set_reading(false) } else { Ok(()) }
    }

    /// What the program is waiting for, if it comes in time.
    pub fn read(&mut self, wanted: ReadMode, patience: Duration) -> io::Result<Option<ConsoleInput>> {
        match self {
            // Asking again at once is usual, and flushing for each line would be slow.
            Self::Pipe(pipe) if pipe.has_unread() => Ok(pipe.read(wanted, patience)),
            Self::Pipe(pipe) => pipe.flush().map(|()| pipe.read(wanted, patience)),
            Self::Terminal(terminal) => {
                terminal.set_reading(true)?;
                terminal.flush().map(|()| terminal.read(patience))
            }
            Self::Window => Ok(None),
        }
    }
}

/// Whether standard input or output leads to a pipe or a file, rather than a terminal or nowhere.
#[cfg(unix)]
pub fn is_redirected() -> bool {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::FileTypeExt;

    let is_device = |stream: BorrowedFd| {
        let metadata = stream.try_clone_to_owned().and_then(|stream| std::fs::File::from(stream).metadata());
        metadata.ok().is_none_or(|metadata| metadata.file_type().is_char_device())
    };
    !is_device(io::stdin().as_fd()) || !is_device(io::stdout().as_fd())
}

#[cfg(not(unix))]
pub fn is_redirected() -> bool {
    !io::stdin().is_terminal() || !io::stdout().is_terminal()
}
