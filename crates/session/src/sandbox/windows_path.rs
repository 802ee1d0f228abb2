//! Paths such as `D:\Games\beep.wav`, which name a place on the computer where a program was written.

/// How many of such a path's last folders may have been copied along with the program.
const MOST_FOLDERS: usize = 3;

pub fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

/// What follows the drive or the first `\`, if `path` starts with one.
pub fn below_root(path: &str) -> Option<&str> {
    let path = path.strip_prefix("file:///").unwrap_or(path);
    if has_drive(path) { Some(&path[2..]) } else { path.strip_prefix('\\') }
}

/// Where the file may be from the program's folder, most likely first. It ends with the file's name alone.
pub fn nearby_places(path: &str) -> Vec<String> {
    let names = below_root(path).into_iter().flat_map(|rest| rest.rsplit(['\\', '/']));
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).take(MOST_FOLDERS + 1).collect();
    names.reverse();
    (0..names.len()).map(|first| names[first..].join("/")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_from_a_windows_root_has_nearby_places() {
        assert_eq!(nearby_places(r"c:\a\b\\c/d\e.png"), ["b/c/d/e.png", "c/d/e.png", "d/e.png", "e.png"]);
        assert_eq!(nearby_places(r"\\school\e.png"), ["school/e.png", "e.png"]);
        assert_eq!(nearby_places("file:///C:/e.png"), ["e.png"]);
        assert!([r"..\e.png", "/home/e.png", r"C:\", "é:"].iter().all(|path| nearby_places(path).is_empty()));
    }
}
