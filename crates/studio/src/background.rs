//! Work that would stall the window is done on a thread, and its results are collected later.

use std::sync::mpsc::{self, Receiver, TryRecvError};

/// As much as a main thread has, since checking a program recurses.
const STACK_BYTES: usize = 8 << 20;

pub struct Background<T>(Option<Receiver<T>>);

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Background<T> {
    /// Works through `results`, and gives up if this is dropped.
    pub fn start(mut results: impl Iterator<Item = T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || results.all(|result| sender.send(result).is_ok()));
        Self(thread.ok().map(|_| receiver))
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The next result, if it is ready.
    pub fn poll(&mut self) -> Option<T> {
        let received = self.0.as_ref()?.try_recv();
        self.0.take_if(|_| matches!(received, Err(TryRecvError::Disconnected)));
        received.ok()
    }
}
