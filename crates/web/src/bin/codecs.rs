//! The module that decodes pictures, for the player and the studio.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn decode(file: &[u8], pixel_limit: u64) -> Vec<u8> {
    web::codecs::write_answer(paint::codec::decode_here(file, pixel_limit))
}

fn main() {}
