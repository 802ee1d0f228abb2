//! The TextWindow as plain standard input and output.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Read, Stdout, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use engine::world::console::{ConsoleInput, ConsoleKey, ReadMode};
use session::host::{Echo, Report};

use crate::stderr::ReportPrinter;
use crate::stdout::printable;
use crate::stream_decoder::StreamDecoder;

pub struct Pipe {
    output: BufWriter<Stdout>,
    /// Runs of whole lines. The reading thread starts when the program first asks.
    arrivals: Option<Receiver<String>>,
    /// What has arrived and not been used. Its lines end with a line feed alone.
    unread: VecDeque<char>,
}

impl Pipe {
    pub(crate) fn new() -> Self {
        Self { output: BufWriter::with_capacity(1 << 16, io::stdout()), arrivals: None, unread: VecDeque::new() }
    }

    pub(crate) fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(&printable(text.as_bytes()))
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    pub(crate) fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    /// The next line or character, if one comes in time.
    pub(crate) fn read(&mut self, wanted: ReadMode, patience: Duration) -> Option<ConsoleInput> {
        if self.unread.is_empty() {
            match self.arrivals.get_or_insert_with(start_reading).recv_timeout(patience) {
                Ok(text) => self.unread.extend(text.replace("\r\n", "\n").replace('\r', "\n").chars()),
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => return Some(ConsoleInput::End),
            }
        }
        Some(match (wanted, *self.unread.front()?) {
            (ReadMode::Key, first) => {
                self.unread.pop_front();
                ConsoleInput::Key(if first == '\n' { ConsoleKey::Enter } else { ConsoleKey::Character(first) })
            }
            _ => {
                let characters = std::iter::from_fn(|| self.unread.pop_front());
                ConsoleInput::Line(characters.take_while(|&character| character != '\n').collect())
            }
        })
    }
}

/// Prints a replay's output on standard output, and its reports on standard error.
pub struct StreamEcho {
    pipe: Pipe,
    printer: ReportPrinter,
}

impl StreamEcho {
    pub fn new(printer: ReportPrinter) -> Self {
        Self { pipe: Pipe::new(), printer }
    }
}

impl Echo for StreamEcho {
    fn write(&mut self, text: &str) -> bool {
        self.pipe.write(text).is_ok()
    }

    fn report(&mut self, report: &Report) {
        // If the reader has gone, a later write finds that out.
        let _ = self.pipe.flush();
        self.printer.report(report);
    }
}

/// A read can't be given up half-way, so it needs a thread of its own.
fn start_reading() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(1);
    std::thread::spawn(move || {
        let (mut decoder, mut block) = (StreamDecoder::default(), vec![0; 1 << 16]);
        while let Ok(count @ 1..) = io::stdin().read(&mut block) {
            let lines = decoder.push(&block[..count]);
            if !lines.is_empty() {
                sender.send(lines).ok()?;
            }
        }
        sender.send(decoder.finish()).ok()
    });
    receiver
}
