//! Lends the computer's own fonts for characters that the built-in ones lack.
//!
//! Nothing is read until the first such character, since listing the fonts takes a while.

use std::cell::{LazyCell, RefCell};

use fontdb::{Database, FaceInfo, Style, Weight};
use paint::{FontFallback, FontFile};
use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use read_fonts::model::{Blob, Font};
use read_fonts::{FontRef, TableProvider};

thread_local! {
    static INSTALLED: LazyCell<Installed> = LazyCell::new(Installed::list);
    /// The fonts that have been of use so far. Their bytes are kept until the process ends.
    static LOADED: RefCell<Vec<FontFile>> = RefCell::default();
}

struct Installed {
    database: Database,
    /// Plain, upright fonts come first.
    faces: Vec<fontdb::ID>,
}

/// With this, text may look different from one computer to another.
pub const FALLBACK: FontFallback = FontFallback(Some(find));

/// An installed font that can draw `character`.
pub fn find(character: char) -> Option<FontFile> {
    LOADED.with_borrow_mut(|loaded| {
        if let Some(&file) = loaded.iter().find(|&&(bytes, index)| draws(bytes, index, character)) {
            return Some(file);
        }
        let file = INSTALLED.with(|installed| installed.load_for(character))?;
        loaded.push(file);
        Some(file)
    })
}

impl Installed {
    fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| {
            (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), &face.post_script_name)
        });
        Self { faces: faces.iter().map(|face| face.id).collect(), database }
    }

    fn load_for(&self, character: char) -> Option<FontFile> {
        self.faces.iter().find_map(|&id| {
            let load = |bytes: &[u8], index: u32| {
                // Copying a file is slow, so its list of characters is asked first.
                FontRef::from_index(bytes, index).ok()?.cmap().ok()?.map_codepoint(character)?;
                draws(bytes.to_vec(), index as usize, character).then(|| (&*bytes.to_vec().leak(), index as usize))
            };
            self.database.with_face_data(id, load)?
        })
    }
}

/// Whether a font has an outline for `character`. Emoji fonts often hold bitmaps or layers, and empty outlines.
fn draws(bytes: impl Into<Blob>, index: usize, character: char) -> bool {
    let outline = Font::new(bytes.into(), index as u32).and_then(|font| {
        let glyph = font.charmap().map_unicode(character).filter(|glyph| glyph.to_u32() != 0)?;
        let mut outline: Vec<PathElement> = Vec::new();
        font.outline_glyphs().get(glyph)?.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut outline).ok()?;
        Some(outline)
    });
    outline.is_some_and(|outline| character.is_whitespace() || !outline.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_outline_does_not_hide_another_fonts_letter() {
        let (font, blank_pattern) = (paint::Face::SANS.bytes(), '\u{2800}');
        assert!(Font::new(font, 0).unwrap().charmap().map_unicode(blank_pattern).is_some());
        assert_eq!(['A', ' ', blank_pattern].map(|character| draws(font, 0, character)), [true, true, false]);
    }
}
