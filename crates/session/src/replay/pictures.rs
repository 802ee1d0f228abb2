//! Saves a script's pictures. A script may come from anyone, so it gets to write nothing else.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use image::RgbImage;
use syntax::message;

use super::expect::to_png;
use super::player::{CommandError, Player};
use crate::files::{FileSystem, cause, failure, has_ending, without_dots};

const ENDINGS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff"];
const SIGNATURE_LENGTH: usize = 32;

/// Which pictures a player writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    /// Screenshots, and what a failed `expect screen` saw.
    Save,
    /// Screenshots, and what is seen in place of each `expect screen`'s picture.
    Update,
    /// For checking many programs with one script at once.
    SaveNone,
}

impl Player {
    pub(super) fn save(&self, picture: &RgbImage, path: &Path) -> Result<(), CommandError> {
        let saved = self.try_saving(picture, &resolve(&*self.files, path));
        saved.map_err(|error| CommandError::File(message!("file-not-saved", path, cause = cause(&error))))
    }

    fn try_saving(&self, picture: &RgbImage, path: &Path) -> io::Result<()> {
        let (files, refuse) = (&*self.files, |why| Err(failure(ErrorKind::PermissionDenied, why)));
        let holds_it = |folder: &PathBuf| path.starts_with(resolve(files, folder));
        let is_replaceable = |start: Vec<u8>| start.is_empty() || paint::codec::is_picture(&start);
        if self.writable_folders.as_ref().is_some_and(|folders| !folders.iter().any(holds_it)) {
            refuse(message!("cause-outside-tested-folders"))
        } else if files.exists(path) && !is_replaceable(files.read_at_most(path, SIGNATURE_LENGTH)?) {
            refuse(message!("cause-not-a-picture"))
        } else if !has_ending(path, &ENDINGS) {
            refuse(message!("cause-not-a-pictures-name"))
        } else {
            path.parent().map_or(Ok(()), |folder| files.create_folders(folder))?;
            files.save(path, &to_png(picture)?)
        }
    }
}

/// Where `path` leads, with every link on the way followed, though its end may not exist yet.
fn resolve(files: &dyn FileSystem, path: &Path) -> PathBuf {
    let whole = files.absolute(&Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    whole.components().fold(PathBuf::new(), |start, part| {
        let longer = without_dots(&start.join(part));
        files.canonicalize(&longer).ok().filter(|_| longer.has_root()).unwrap_or(longer)
    })
}
