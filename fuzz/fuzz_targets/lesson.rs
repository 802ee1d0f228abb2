//! Any text is a lesson's explanation.

#![no_main]

use std::path::Path;

use session::content::Lesson;
use session::files::{FileSystem, MemoryFileSystem};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (files, folder) = (MemoryFileSystem::default(), Path::new("/lesson"));
    for (name, bytes) in [("lesson.md", bytes), ("start.sb", bytes), ("check.replay", b"")] {
        files.write_if_missing(&folder.join(name), bytes).expect("memory has room");
    }
    assert_eq!(Lesson::all_in(&files, folder).map(|lessons| lessons.len()), Ok(1));
});
