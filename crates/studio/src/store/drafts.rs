//! Autosaves. Each studio keeps its open programs in a file of its own, and holds a lock beside it.
//!
//! The system lets go of a lock however its process ends. So a file whose lock is free was left
//! by a studio that has closed or died, and a second studio never takes the work of one that is still open.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};
use session::files::FileSystem;

use super::{read, write};
use crate::document::DocumentOrigin;
use crate::{Platform, Side};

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

/// What one studio has open.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Workspace {
    pub programs: Vec<Draft>,
    #[serde(default, deserialize_with = "if_understood")]
    pub place: Option<Place>,
    /// The studio was closed properly, with each program saved or given up.
    #[serde(default)]
    pub is_closed: bool,
}

/// What the user was looking at.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Which of the programs. Empty for a blank page.
    pub current: Option<usize>,
    /// One for each program.
    pub carets: Vec<usize>,
    pub side: Side,
}

pub struct Drafts {
    platform: Rc<dyn Platform>,
    folder: PathBuf,
    /// Empty until the first save.
    own: Option<Claim>,
    /// Earlier studios' files. They are removed only once their programs are safe in our own.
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

    /// Takes over the programs of every studio that has gone.
    pub fn recover(&mut self) -> Vec<Workspace> {
        let files = self.platform.files();
        let paths = files.entries(&self.folder).into_iter().flatten();
        let mut workspaces = Vec::new();
        for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
            if let Ok(claim) = Claim::take(&*self.platform, &path)
                && let Some(workspace) = read(&*files, &path)
            {
                workspaces.push(workspace);
                self.adopted.push(claim);
            }
        }
        workspaces
    }

    pub fn save(&mut self, workspace: &Workspace) -> io::Result<()> {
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
        write(&*files, &own.path, workspace)?;
        self.adopted.drain(..).for_each(|claim| claim.remove(&*files));
        Ok(())
    }

    /// Leaves the last save for the next studio to take.
    pub fn release(&mut self) {
        self.own = None;
    }
}

/// A later release may have more sides, which must not cost the programs.
fn if_understood<'de, Input: Deserializer<'de>>(input: Input) -> Result<Option<Place>, Input::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(input)?).ok())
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
