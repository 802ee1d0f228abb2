//! Any bytes are a file of a language's folder.

#![no_main]

use std::path::Path;

use session::files::{FileSystem, MemoryFileSystem};
use session::language::Language;
use syntax::message;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = MemoryFileSystem::default();
    files.write_if_missing(Path::new("/pl/any.ftl"), bytes).expect("memory has room");
    let catalogue = Language::find(&files, Some("/pl"), &[]).catalogue;
    session::share::page_words(catalogue);
    catalogue.for_player();
    catalogue.word(&message!("array-size", count = bytes.len()));
});
