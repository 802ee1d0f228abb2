//! Any zip or link is refused, or gives files that stay inside their folder.

#![no_main]

use std::path::{Component, Path};

use session::bundle::Bundle;
use session::files::MemoryFileSystem;
use session::share::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop(Link::read(&String::from_utf8_lossy(bytes)));
    if let Ok(bundle) = Bundle::from_zip(bytes) {
        for (path, _) in bundle.iter() {
            assert!(path.file_name().is_some() && path.components().all(|part| matches!(part, Component::Normal(_))));
        }
        drop(bundle.write_to(&MemoryFileSystem::default(), Path::new("/work")));
    }
});
