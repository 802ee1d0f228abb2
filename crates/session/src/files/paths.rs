//! What can be told from how a path is spelled.

use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::FileSystem;

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// A name as it is compared. An accent may be part of its letter or follow it, depending on who saved the file.
pub fn folded(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

/// How a script saved as `script` names `program`.
pub fn path_from(files: &dyn FileSystem, script: &Path, program: &Path) -> Option<String> {
    let relative = pathdiff::diff_paths(program, files.full_path(script).parent()?);
    Some(relative.as_deref().unwrap_or(program).to_str()?.replace('\\', "/"))
}

/// Takes out `.` and `..` by their spelling alone, as Windows does.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}
