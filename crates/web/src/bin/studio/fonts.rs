//! Installs the fonts that come only when they are needed.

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
    #[wasm_bindgen(typescript_type = "import('#src/studio/fonts').Fonts")]
    #[derive(Clone)]
    pub type PageFonts;
    #[wasm_bindgen(method)]
    pub fn request(this: &PageFonts, name: &str);
    #[wasm_bindgen(method, js_name = isUnderWay)]
    pub fn is_under_way(this: &PageFonts, name: &str) -> bool;
    #[wasm_bindgen(method, js_name = fetchNow)]
    fn fetch_now(this: &PageFonts, name: &str) -> Option<Vec<u8>>;
}

thread_local! {
    static SUPPLY: OnceCell<(PageFonts, MemoryFileSystem)> = const { OnceCell::new() };
}

/// From now on, a font that is read before it has come is fetched on the spot.
pub fn supply(fonts: PageFonts, files: MemoryFileSystem) {
    SUPPLY.with(|supply| drop(supply.set((fonts, files))));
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
    let path = Path::new(PLAYER).join(format!("{}.bin", face.file_name()));
    SUPPLY.with(|supply| supply.get()?.1.write_if_missing(&path, packed).ok());
    Some(bytes)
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
