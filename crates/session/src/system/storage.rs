//! Saving the user's own files, and where sbrun keeps its state.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Where autosaves, settings and progress live. `SBRUN_HOME` moves it.
pub fn state_folder() -> Option<PathBuf> {
    std::env::var_os("SBRUN_HOME").map(PathBuf::from).or_else(|| Some(dirs::data_local_dir()?.join("sbrun")))
}

/// Writes a file all at once: if anything goes wrong, what was there before is still there.
pub fn save_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is kept, and the file that it leads to is replaced.
    let path = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return std::fs::write(path, bytes);
    }
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::IsADirectory)?;
    let folder = cap_std::fs::Dir::open_ambient_dir(folder, cap_std::ambient_authority())?;
    let mut fresh = cap_tempfile::TempFile::new(&folder)?;
    fresh.write_all(bytes)?;
    if let Some(existing) = existing {
        fresh.as_file().set_permissions(cap_std::fs::Permissions::from_std(existing.permissions()))?;
    }
    fresh.as_file().sync_all()?;
    fresh.replace(name)
}

/// `path` from the top, with links to its folder followed. The file itself need not exist.
pub fn full_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path
        .parent()
        .zip(path.file_name())
        .and_then(|(folder, name)| Some(dunce::canonicalize(folder).ok()?.join(name)));
    resolved.unwrap_or(path)
}

/// How a script saved as `script` names `program`.
pub fn path_from(script: &Path, program: &Path) -> Option<String> {
    let relative = pathdiff::diff_paths(program, full_path(script).parent()?);
    Some(relative.as_deref().unwrap_or(program).to_str()?.replace('\\', "/"))
}
