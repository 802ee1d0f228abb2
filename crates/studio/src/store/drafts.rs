//! Autosaves. Each studio keeps its open programs in a file of its own, and holds a lock beside it.
//!
//! The system lets go of a lock however its process ends. So a file whose lock is free was left
//! by a studio that died, and a second studio never takes the work of one that is still open.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use session::files::FileSystem;

use super::{read, write};
use crate::Platform;
use crate::document::DocumentOrigin;

/// One open program.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub origin: DocumentOrigin,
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
    platform: Rc<dyn Platform>,
    folder: PathBuf,
    /// Empty until the first save.
    own: Option<Claim>,
    /// Dead studios' files. They are removed only once their programs are safe in our own.
    adopted: Vec<Claim>,
}

struct Claim {
    path: PathBuf,
    lock: Box<dyn Any>,
}

impl Drafts {
    pub(super) fn new(platform: Rc<dyn Platform>, folder: PathBuf) -> Self {
        Self { platform, folder, own: None, adopted: Vec::new() }
    }

    /// Takes over the programs of every studio that did not close properly.
    pub fn recover(&mut self) -> Vec<Draft> {
        let files = self.platform.files();
        let paths = files.entries(&self.folder).into_iter().flatten();
        let mut drafts = Vec::new();
        for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
            if let Ok(claim) = Claim::take(&*self.platform, &path)
                && let Some(DraftFile { programs }) = read(&*files, &path)
            {
                drafts.extend(programs);
                self.adopted.push(claim);
            }
        }
        drafts
    }

    pub fn save(&mut self, programs: Vec<Draft>) -> io::Result<()> {
        let files = self.platform.files();
        let own = match &mut self.own {
            Some(own) => own,
            none => {
                files.create_folders(&self.folder)?;
                let mut paths =
                    (self.platform.random() >> 1..).map(|number| self.folder.join(format!("studio-{number:x}.json")));
                let path = paths.find(|path| !files.exists(path)).unwrap_or_default();
                none.insert(Claim::take(&*self.platform, &path)?)
            }
        };
        write(&*files, &own.path, &DraftFile { programs })?;
        self.adopted.drain(..).for_each(|claim| claim.remove(&*files));
        Ok(())
    }

    /// For when the user has saved or given up every program.
    pub fn clear(&mut self) {
        self.adopted.drain(..).chain(self.own.take()).for_each(|claim| claim.remove(&*self.platform.files()));
    }
}

impl Claim {
    fn take(platform: &dyn Platform, path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), lock: platform.lock(&path.with_extension("lock"))? })
    }

    /// At worst, a file that stays is recovered once more.
    fn remove(self, files: &dyn FileSystem) {
        let _ = files.remove_file(&self.path);
        drop(self.lock);
        let _ = files.remove_file(&self.path.with_extension("lock"));
    }
}
