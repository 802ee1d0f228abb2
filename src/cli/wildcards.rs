//! `*` and `?` in file names, for Windows, whose shells leave them to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

/// Puts the files that each pattern matches in its place. One that matches none stays, to be reported as missing.
pub fn expand(paths: &mut Vec<PathBuf>) {
    *paths = paths.drain(..).flat_map(|path| matches(&path).unwrap_or_else(|| vec![path])).collect();
}

fn matches(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?;
    // A bracket is an ordinary letter there.
    let found =
        glob::glob_with(&pattern.replace('[', "[[]"), MatchOptions { case_sensitive: false, ..MatchOptions::new() });
    Some(Vec::from_iter(found.ok()?.flatten())).filter(|found| !found.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_match_in_any_case_and_other_names_stay() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("5b [spring]");
        std::fs::create_dir(&folder).unwrap();
        ["a.sb", "b.SB", "c.txt"].iter().for_each(|name| std::fs::write(folder.join(name), "").unwrap());
        let mut paths = ["*.sb", "gone.sb", "*.png", "?.txt"].map(|name| folder.join(name)).to_vec();
        expand(&mut paths);
        assert_eq!(paths, ["a.sb", "b.SB", "gone.sb", "*.png", "c.txt"].map(|name| folder.join(name)));
    }
}
