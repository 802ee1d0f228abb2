//! Autosaves. Each studio keeps its open programs in a file of its own, and holds a lock beside it.
//!
//! The system lets go of a lock however its process ends. So a file whose lock is free was left
//! by a studio that died, and a second studio never takes the work of one that is still open.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{read, write};
use crate::document::Origin;

/// One open program.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub origin: Origin,
    pub path: Option<PathBuf>,
    pub text: String,
    /// The text as it was opened or last saved.
    pub saved_text: String,
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    programs: Vec<Draft>,
}

pub struct Drafts {
    folder: PathBuf,
    /// Empty until the first save.
    own: Option<Claim>,
    /// Dead studios' files. They are removed only once their programs are safe in our own.
    adopted: Vec<Claim>,
}

struct Claim {
    path: PathBuf,
    lock: File,
}

impl Drafts {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, own: None, adopted: Vec::new() }
    }

    /// Takes over the programs of every studio that did not close properly.
    pub fn recover(&mut self) -> Vec<Draft> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut drafts = Vec::new();
        for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
            if let Ok(claim) = Claim::take(&path)
                && let Some(DraftFile { programs }) = read(&path)
            {
                drafts.extend(programs);
                self.adopted.push(claim);
            }
        }
        drafts
    }

    pub fn save(&mut self, programs: Vec<Draft>) -> io::Result<()> {
        let own = match &mut self.own {
            Some(own) => own,
            none => {
                fs::create_dir_all(&self.folder)?;
                let (_, lock) =
                    tempfile::Builder::new().prefix("studio-").suffix(".lock").tempfile_in(&self.folder)?.keep()?;
                none.insert(Claim::take(&lock.with_extension("json"))?)
            }
        };
        write(&own.path, &DraftFile { programs })?;
        self.adopted.drain(..).for_each(Claim::remove);
        Ok(())
    }

    /// For when the user has saved or given up every program.
    pub fn clear(&mut self) {
        self.adopted.drain(..).chain(self.own.take()).for_each(Claim::remove);
    }
}

impl Claim {
    fn take(path: &Path) -> io::Result<Self> {
        let lock = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // A network drive may have no locks. Saving matters more than telling studios apart.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), lock }),
        }
    }

    /// At worst, a file that stays is recovered once more.
    fn remove(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
