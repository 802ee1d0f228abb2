//! Asks for a file without waiting: in the system's dialog if there is one, or else in our own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use messages::Catalogue;
use session::files::{FileSystem, has_ending};
use syntax::{Message, message};

use super::disk::file_name;
use super::platform::{FileChoice, FileDialog, FileDialogKind, PendingChoice, Platform};

pub const PROGRAM_ENDINGS: &[&str] = &["sb", "smallbasic"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Lessons,
    Language,
    Save,
    HandIn,
    Check,
    Asset,
    Page,
    Work,
    /// A copy of the program, from a browser.
    Download,
    /// The running program's picture, as it is or in motion.
    Still,
    Film,
    ClassFolder,
    ClassZip,
    /// A class's marks, as a spreadsheet or a page.
    Sheet,
    Results,
}

pub struct Chooser {
    pub purpose: Purpose,
    pub folder: PathBuf,
    pub name: String,
    /// What `folder` holds: each name and whether it is a folder, folders first.
    pub entries: Vec<(String, bool)>,
    files: Arc<dyn FileSystem>,
    system: Option<PendingChoice>,
}

impl Purpose {
    pub fn title(self) -> Message {
        match self {
            Self::Open => message!("choose-open"),
            Self::Lessons => message!("choose-lessons"),
            Self::Language => message!("choose-language"),
            Self::Save | Self::Download => message!("choose-save"),
            Self::Asset => message!("choose-asset"),
            Self::Page => message!("choose-page"),
            Self::Work => message!("choose-work"),
            Self::Still | Self::Film => message!("choose-picture"),
            Self::HandIn => message!("choose-hand-in"),
            Self::Check => message!("choose-check"),
            Self::ClassFolder | Self::ClassZip => message!("choose-class"),
            Self::Sheet | Self::Results => message!("choose-results"),
        }
    }

    /// What to say while the system's dialog is open.
    pub fn reminder(self) -> Message {
        match self {
            Self::Open => message!("choose-open-elsewhere"),
            Self::Lessons => message!("choose-lessons-elsewhere"),
            Self::Language => message!("choose-language-elsewhere"),
            Self::Save | Self::Download => message!("choose-save-elsewhere"),
            Self::Asset => message!("choose-asset-elsewhere"),
            Self::Page => message!("choose-page-elsewhere"),
            Self::Work => message!("choose-work-elsewhere"),
            Self::Still | Self::Film => message!("choose-picture-elsewhere"),
            Self::HandIn => message!("choose-hand-in-elsewhere"),
            Self::Check => message!("choose-check-elsewhere"),
            Self::ClassFolder | Self::ClassZip => message!("choose-class-elsewhere"),
            Self::Sheet | Self::Results => message!("choose-results-elsewhere"),
        }
    }

    /// The first is the one that a new file gets.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["sb", "smallbasic", "zip", "txt", "html", "htm", "replay"],
            Self::Lessons | Self::Language | Self::ClassFolder => &[],
            Self::Sheet => &["csv"],
            Self::Save | Self::Download => PROGRAM_ENDINGS,
            Self::Asset => {
                &["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "ico", "tif", "tiff", "wav", "mp3", "m4a"]
            }
            Self::Page | Self::Results => &["html", "htm"],
            Self::Still => &["png"],
            Self::Film => &["gif"],
            Self::HandIn | Self::Work | Self::ClassZip => &["zip"],
            Self::Check => &["replay"],
        }
    }

    pub fn writes(self) -> bool {
        !matches!(self, Self::Open | Self::Asset | Self::ClassZip) && !self.is_for_folder()
    }

    pub fn is_for_folder(self) -> bool {
        matches!(self, Self::Lessons | Self::Language | Self::ClassFolder)
    }
}

impl Chooser {
    pub fn open(platform: &dyn Platform, catalogue: &Catalogue, purpose: Purpose, folder: &Path, name: String) -> Self {
        let kind = match purpose {
            _ if purpose.is_for_folder() => FileDialogKind::Folder,
            _ if purpose.writes() => FileDialogKind::Save(name.clone()),
            _ => FileDialogKind::Open,
        };
        let title = catalogue.word(&purpose.title());
        let system =
            platform.choose_file(FileDialog { title, folder: folder.to_owned(), kind, endings: purpose.endings() });
        let mut chooser =
            Self { purpose, folder: PathBuf::new(), name, entries: Vec::new(), files: platform.files(), system };
        chooser.enter(folder);
        chooser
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
        match system.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(FileChoice::Unavailable) => {
                self.give_up_on_system();
                Poll::Pending
            }
            Poll::Ready(FileChoice::Chosen(path)) => Poll::Ready(Some(path)),
            Poll::Ready(FileChoice::Cancelled) => Poll::Ready(None),
            Poll::Pending => Poll::Pending,
        }
    }

    pub fn enter(&mut self, folder: &Path) {
        let paths = self.files.entries(folder).into_iter().flatten();
        let wanted = paths.filter(|path| self.files.is_folder(path) || has_ending(path, self.purpose.endings()));
        self.entries = wanted
            .map(|path| (file_name(&path), self.files.is_folder(&path)))
            .filter(|(name, _)| !name.starts_with('.'))
            .collect();
        self.entries.sort_by_key(|(name, is_folder)| (!is_folder, name.to_lowercase()));
        self.folder = folder.to_owned();
    }

    /// The path that our own dialog's name stands for. A folder's name leads into it instead.
    pub fn confirm(&mut self) -> Option<PathBuf> {
        let path = self.folder.join(self.name.trim());
        if self.files.is_folder(&path) && !self.purpose.is_for_folder() {
            self.enter(&path);
            self.name.clear();
            return None;
        }
        Some(path)
    }
}
