//! Asks for a file without waiting: in the system's dialog if there is one, or else in our own.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};
use session::files::has_ending;
use syntax::{Message, message};

use super::disk::file_name;

/// A system's dialog that is cancelled sooner than this was never seen: it failed to open.
const QUICKEST_USER: Duration = Duration::from_millis(600);
pub const PROGRAM_ENDINGS: &[&str] = &["sb", "smallbasic"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Lessons,
    Save,
    HandIn,
    Check,
}

pub struct Chooser {
    pub purpose: Purpose,
    pub folder: PathBuf,
    pub name: String,
    /// What `folder` holds: each name and whether it is a folder, folders first.
    pub entries: Vec<(String, bool)>,
    system: Option<SystemDialog>,
}

struct SystemDialog {
    answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
    opened: Instant,
}

impl Purpose {
    pub fn title(self) -> Message {
        match self {
            Self::Open => message!("choose-open"),
            Self::Lessons => message!("choose-lessons"),
            Self::Save => message!("choose-save"),
            Self::HandIn => message!("choose-hand-in"),
            Self::Check => message!("choose-check"),
        }
    }

    /// What to say while the system's dialog is open.
    pub fn reminder(self) -> Message {
        match self {
            Self::Open => message!("choose-open-elsewhere"),
            Self::Lessons => message!("choose-lessons-elsewhere"),
            Self::Save => message!("choose-save-elsewhere"),
            Self::HandIn => message!("choose-hand-in-elsewhere"),
            Self::Check => message!("choose-check-elsewhere"),
        }
    }

    /// The first is the one that a new file gets.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["sb", "smallbasic", "zip", "txt", "html", "htm"],
            Self::Lessons => &[],
            Self::Save => PROGRAM_ENDINGS,
            Self::HandIn => &["zip"],
            Self::Check => &["replay"],
        }
    }

    pub fn writes(self) -> bool {
        !matches!(self, Self::Open | Self::Lessons)
    }
}

impl Chooser {
    pub fn own(purpose: Purpose, folder: &Path, name: String) -> Self {
        let mut chooser = Self { purpose, folder: PathBuf::new(), name, entries: Vec::new(), system: None };
        chooser.enter(folder);
        chooser
    }

    pub fn with_system_dialog(self, catalogue: &messages::Catalogue) -> Self {
        let dialog =
            AsyncFileDialog::new().set_title(catalogue.word(&self.purpose.title())).set_directory(&self.folder);
        let filtered = dialog.clone().add_filter("Small Basic", self.purpose.endings());
        let answer: Pin<Box<dyn Future<Output = _>>> = match self.purpose {
            Purpose::Open => Box::pin(filtered.pick_file()),
            Purpose::Lessons => Box::pin(dialog.pick_folder()),
            _ => Box::pin(filtered.set_file_name(&self.name).save_file()),
        };
        Self { system: Some(SystemDialog { answer, opened: Instant::now() }), ..self }
    }

    pub fn is_system_dialog(&self) -> bool {
        self.system.is_some()
    }

    pub fn give_up_on_system(&mut self) {
        self.system = None;
    }

    /// The system dialog's answer, which is empty if it was cancelled.
    pub fn poll(&mut self) -> Poll<Option<PathBuf>> {
        let Some(system) = &mut self.system else {
            return Poll::Pending;
        };
        match system.answer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(None) if system.opened.elapsed() < QUICKEST_USER => {
                self.give_up_on_system();
                Poll::Pending
            }
            answer => answer.map(|file| file.map(PathBuf::from)),
        }
    }

    pub fn enter(&mut self, folder: &Path) {
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let wanted = paths.filter(|path| path.is_dir() || has_ending(path, self.purpose.endings()));
        self.entries =
            wanted.map(|path| (file_name(&path), path.is_dir())).filter(|(name, _)| !name.starts_with('.')).collect();
        self.entries.sort_by_key(|(name, is_folder)| (!is_folder, name.to_lowercase()));
        self.folder = folder.to_owned();
    }

    /// The path that our own dialog's name stands for. A folder's name leads into it instead.
    pub fn confirm(&mut self) -> Option<PathBuf> {
        let path = self.folder.join(self.name.trim());
        if path.is_dir() && self.purpose != Purpose::Lessons {
            self.enter(&path);
            self.name.clear();
            return None;
        }
        Some(path)
    }
}
