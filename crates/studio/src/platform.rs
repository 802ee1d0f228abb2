//! The studio's one door to the computer that it runs on.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDateTime;
use messages::Catalogue;
use paint::{Face, FontFallback};
use session::files::FileSystem;
use session::host::Speaker;
use session::sandbox::Network;

use crate::background::Job;

/// Only files, time and chance are needed. Without the rest, the studio makes do.
pub trait Platform {
    /// The user's programs, and the studio's own state.
    fn files(&self) -> Arc<dyn FileSystem>;

    /// Where the first program is offered to be saved.
    fn documents_folder(&self) -> PathBuf;

    /// Keeps other studios from locking `path` until the result is dropped, or this studio ends in any way.
    ///
    /// It fails if another has the lock. It may leave an empty file at `path`.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// The real time since any fixed moment.
    fn stopwatch(&self) -> Duration;

    fn local_time(&self) -> NaiveDateTime;

    fn random(&self) -> u64;

    /// Opens the system's file dialog. Without one, the studio shows its own.
    fn choose_file(&self, _request: FileDialog) -> Option<PendingChoice> {
        None
    }

    /// Does `job` away from the window's thread. One that is given back is done between frames.
    fn spawn(&self, job: Job) -> Result<(), Job> {
        Err(job)
    }

    fn speaker(&self) -> Option<Box<dyn Speaker>> {
        None
    }

    /// It must not wait for a reply.
    fn network(&self) -> Option<Box<dyn Network>> {
        None
    }

    /// For the characters that the built-in fonts lack.
    fn font_fallback(&self) -> FontFallback {
        FontFallback::default()
    }

    /// Starts to fetch a face that is not installed. It must not wait, and should have the window repainted afterward.
    fn request_font(&self, _face: Face) {}

    /// The codes of the languages that the user reads, the best first.
    fn preferred_languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Where the parts of a shared page may be.
    fn player_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The address of a studio on the web, for links to lead to.
    fn site(&self) -> Option<String> {
        None
    }

    fn browser(&self) -> Option<&dyn Browser> {
        None
    }
}

/// The user of a studio in a browser can't see its files, so those come and go by upload and download.
pub trait Browser {
    /// What is chosen arrives later, at `App::receive`.
    fn ask_for_upload(&self, kind: UploadKind);

    fn download(&self, name: &str, bytes: &[u8]);

    /// Shows it where it can be copied, which a browser may not let the studio do.
    fn show_link(&self, link: &str);

    /// Puts the page around the studio into this language.
    fn speak(&self, catalogue: &Catalogue);

    /// Whether a face that was requested is on its way.
    fn is_fetching(&self, face: Face) -> bool;

    /// Puts this module among the player's parts on the spot, and tells whether it came.
    fn fetch_player(&self, module: &str) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum UploadKind {
    Programs,
    Assets,
    Folder,
}

pub struct FileDialog {
    pub title: String,
    pub folder: PathBuf,
    pub kind: FileDialogKind,
    /// Those of the files to show.
    pub endings: &'static [&'static str],
}

pub enum FileDialogKind {
    Open,
    Folder,
    /// With the name to offer. The dialog asks before it gives the name of a file that exists.
    Save(String),
}

/// It is polled now and then, and need wake nobody.
pub type PendingChoice = Pin<Box<dyn Future<Output = FileChoice>>>;

pub enum FileChoice {
    Chosen(PathBuf),
    Cancelled,
    /// The dialog could not be shown.
    Unavailable,
}
