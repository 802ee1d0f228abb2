//! What a desktop gives the studio.

use std::any::Any;
use std::fs::{File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use chrono::NaiveDateTime;
use paint::FontFallback;
use session::files::FileSystem;
use session::host::Speaker;
use session::sandbox::Network;
use studio::{FileDialog, Job, PendingChoice, Platform};

use super::dialog::Dialogs;

/// As much as a main thread has, since checking a program recurses.
const STACK_BYTES: usize = 8 << 20;

pub struct NativePlatform {
    started: Instant,
    pub dialogs: Dialogs,
}

impl Default for NativePlatform {
    fn default() -> Self {
        Self { started: Instant::now(), dialogs: Dialogs::default() }
    }
}

impl Platform for NativePlatform {
    fn files(&self) -> Arc<dyn FileSystem> {
        Arc::new(desktop::Disk)
    }

    fn documents_folder(&self) -> PathBuf {
        dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // A network drive may have no locks. Saving matters more than telling studios apart.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Box::new(file)),
        }
    }

    fn stopwatch(&self) -> Duration {
        self.started.elapsed()
    }

    fn local_time(&self) -> NaiveDateTime {
        chrono::Local::now().naive_local()
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn choose_file(&self, request: FileDialog) -> Option<PendingChoice> {
        Some(self.dialogs.open(request))
    }

    fn spawn(&self, job: Job) -> Result<(), Job> {
        // The job follows its thread, so that it comes back if the thread can't start.
        let ((sender, receiver), started) = (mpsc::channel::<Job>(), self.started);
        let work = move || receiver.recv().map(|job| job.finish(&|| started.elapsed()));
        match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
            Ok(_) => sender.send(job).map_err(|unsent| unsent.0),
            Err(_) => Err(job),
        }
    }

    fn speaker(&self) -> Option<Box<dyn Speaker>> {
        desktop::speaker()
    }

    fn network(&self) -> Option<Box<dyn Network>> {
        Some(Box::new(desktop::BackgroundHttp::default()))
    }

    fn font_fallback(&self) -> FontFallback {
        desktop::fonts::FALLBACK
    }

    fn preferred_languages(&self) -> Vec<String> {
        desktop::preferred_languages()
    }

    fn player_folders(&self) -> Vec<PathBuf> {
        desktop::player_folders()
    }

    /// A school may have a copy of its own. A download is built with the address of ours.
    fn site(&self) -> Option<String> {
        std::env::var("SBRUN_SITE").ok().or(option_env!("SBRUN_SITE").map(String::from)).filter(|site| !site.is_empty())
    }
}
