//! Installs the fonts and players that come only when they are needed.

use std::cell::OnceCell;
use std::io::Read;
use std::path::Path;

use flate2::read::GzDecoder;
use paint::Face;
use session::files::{FileSystem, MemoryFileSystem};
use wasm_bindgen::prelude::*;

use crate::mirror::PLAYER;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('#src/studio/late-parts').LateParts")]
    #[derive(Clone)]
    pub type LateParts;
    #[wasm_bindgen(method)]
    pub fn request(this: &LateParts, name: &str);
    #[wasm_bindgen(method, js_name = isUnderWay)]
    pub fn is_under_way(this: &LateParts, name: &str) -> bool;
    #[wasm_bindgen(method, js_name = fetchNow)]
    fn fetch_now(this: &LateParts, name: &str) -> Option<Vec<u8>>;
}

thread_local! {
    static SUPPLY: OnceCell<(LateParts, MemoryFileSystem)> = const { OnceCell::new() };
}

/// From now on, a font that is read before it has come is fetched on the spot.
pub fn supply(late_parts: LateParts, files: MemoryFileSystem) {
    SUPPLY.with(|supply| drop(supply.set((late_parts, files))));
    Face::set_loader(|face| {
        let packed = SUPPLY.with(|supply| supply.get()?.0.fetch_now(&face.file_name()))?;
        unpack(face, &packed)
    });
}

pub fn receive(file_name: &str, packed: &[u8]) {
    if let Some(face) = Face::all().find(|face| face.file_name() == file_name)
        && let Some(bytes) = unpack(face, packed)
    {
        face.install(bytes);
    }
}

/// The packed file joins the player's parts, for the pages that will need it.
fn unpack(face: Face, packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).ok()?;
    add_to_player(&face.file_name(), packed);
    Some(bytes)
}

pub fn fetch_player(module: &str) -> Option<()> {
    add_to_player(module, &SUPPLY.with(|supply| supply.get()?.0.fetch_now(module))?)
}

fn add_to_player(name: &str, packed: &[u8]) -> Option<()> {
    let path = Path::new(PLAYER).join(format!("{name}.bin"));
    SUPPLY.with(|supply| supply.get()?.1.write_if_missing(&path, packed).ok().map(drop))
}

/// The files of the fonts that are left out of the first load.
#[wasm_bindgen(js_name = lateFontFiles)]
pub fn late_font_files() -> Vec<String> {
    let italics = [Face::MONO, Face::SERIF].map(|family| [false, true].map(|bold| family.styled(bold, true)));
    Face::all()
        .filter(|face| face.is_on_demand() || italics.as_flattened().contains(face))
        .map(Face::file_name)
        .collect()
}
