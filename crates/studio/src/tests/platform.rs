//! A computer with no disk, no threads and no real clock.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use chrono::NaiveDateTime;
use engine::sound::SoundEffect;
use messages::Catalogue;
use paint::Face;
use session::files::{FileSystem, MemoryFileSystem};
use session::host::{NoSoundDevice, Speaker};
use session::sandbox::Network;

use crate::{Browser, FileChoice, FileDialog, PendingChoice, Platform, UploadKind};

pub const DOCUMENTS: &str = "/documents";
pub const SITE: &str = "https://school.example/";
/// How far the stopwatch moves each time that it is read.
const TICK: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct TestPlatform {
    pub files: MemoryFileSystem,
    /// How the system's next file dialog ends. While it is empty, the system has none.
    pub next_choice: Cell<Option<FileChoice>>,
    /// How many sounds have been started since the last hush.
    pub sounding: Rc<Cell<usize>>,
    pub is_browser: Cell<bool>,
    /// The name and contents of the browser's last download.
    pub download: Cell<(String, Vec<u8>)>,
    /// The last link that the browser showed.
    pub link: Cell<String>,
    pub preferred_languages: RefCell<Vec<String>>,
    /// The code of the language that the browser's page was last put into.
    pub page_language: Cell<String>,
    /// A font that the browser has not fetched yet.
    pub slow_face: Cell<Option<Face>>,
    locks: RefCell<HashMap<PathBuf, Weak<()>>>,
    time: Cell<Duration>,
    numbers_drawn: Cell<u64>,
}

struct TestSpeaker(Rc<Cell<usize>>);

/// Each page holds its own address.
struct TestNetwork;

impl Network for TestNetwork {
    fn fetch(&mut self, address: &str) -> Poll<Result<Vec<u8>, String>> {
        Poll::Ready(Ok(address.into()))
    }
}

impl Platform for TestPlatform {
    fn files(&self) -> Arc<dyn FileSystem> {
        Arc::new(self.files.clone())
    }

    fn documents_folder(&self) -> PathBuf {
        self.files.full_path(Path::new(DOCUMENTS))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let (mut locks, lock) = (self.locks.borrow_mut(), Rc::new(()));
        if locks.get(path).is_some_and(|held| held.strong_count() > 0) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        locks.insert(path.to_owned(), Rc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    fn stopwatch(&self) -> Duration {
        self.time.replace(self.time.get() + TICK)
    }

    fn local_time(&self) -> NaiveDateTime {
        chrono::NaiveDate::from_ymd_opt(2031, 5, 17).unwrap().into()
    }

    fn random(&self) -> u64 {
        self.numbers_drawn.replace(self.numbers_drawn.get() + 1) << 32
    }

    fn choose_file(&self, _: FileDialog) -> Option<PendingChoice> {
        Some(Box::pin(std::future::ready(self.next_choice.take()?)))
    }

    fn speaker(&self) -> Option<Box<dyn Speaker>> {
        Some(Box::new(TestSpeaker(self.sounding.clone())))
    }

    fn network(&self) -> Option<Box<dyn Network>> {
        Some(Box::new(TestNetwork))
    }

    fn preferred_languages(&self) -> Vec<String> {
        self.preferred_languages.borrow().clone()
    }

    fn player_folders(&self) -> Vec<PathBuf> {
        vec![self.documents_folder().join(".player")]
    }

    fn site(&self) -> Option<String> {
        self.is_browser.get().then(|| SITE.to_owned())
    }

    fn browser(&self) -> Option<&dyn Browser> {
        self.is_browser.get().then_some(self)
    }
}

impl Browser for TestPlatform {
    fn ask_for_upload(&self, _: UploadKind) {}

    fn download(&self, name: &str, bytes: &[u8]) {
        self.download.set((name.to_owned(), bytes.to_vec()));
    }

    fn show_link(&self, link: &str) {
        self.link.set(link.to_owned());
    }

    fn fetch_player(&self, _: &str) -> bool {
        true
    }

    fn is_fetching(&self, face: Face) -> bool {
        self.slow_face.get() == Some(face)
    }

    fn speak(&self, catalogue: &Catalogue) {
        self.page_language.set(catalogue.code().to_owned());
    }
}

impl Speaker for TestSpeaker {
    fn play(&mut self, _: SoundEffect, _: Option<Arc<[u8]>>) -> Result<(), NoSoundDevice> {
        self.0.set(self.0.get() + 1);
        Ok(())
    }

    fn hush(&mut self) {
        self.0.set(0);
    }
}
