//! What the player and the studio both take from a browser. The other side of each import is in `web/src`.

#![allow(clippy::disallowed_macros, reason = "a browser's objects belong to its one thread")]

pub mod clock;
pub mod codecs;
pub mod keys;
pub mod network;
pub mod speaker;

use paint::Face;
use wasm_bindgen::prelude::*;

/// The files of the built-in fonts.
#[wasm_bindgen(js_name = fontFiles)]
pub fn font_files() -> Vec<String> {
    Face::all().map(Face::file_name).collect()
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = installFont)]
pub fn install_font(file_name: &str, bytes: Vec<u8>) {
    if let Some(face) = Face::all().find(|face| face.file_name() == file_name) {
        face.install(bytes);
    }
}
