//! Lends the computer's own fonts for characters that the built-in ones lack.
//!
//! Nothing is read until the first such character, since listing the fonts takes a while.

use std::cell::{LazyCell, RefCell};

use fontdb::{Database, FaceInfo, Style, Weight};
use paint::{FontFallback, FontFile};
use swash::FontRef;
use swash::scale::ScaleContext;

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
                draws(bytes, index as usize, character).then(|| (&*bytes.to_vec().leak(), index as usize))
            };
            self.database.with_face_data(id, load)?
        })
    }
}

/// Whether a font has an outline for `character`. Emoji fonts often hold bitmaps or layers, and empty outlines.
fn draws(bytes: &[u8], index: usize, character: char) -> bool {
    FontRef::from_index(bytes, index).is_some_and(|font| {
        let glyph = font.charmap().map(character);
        let outline = || ScaleContext::new().builder(font).build().scale_outline(glyph);
        glyph != 0 && outline().is_some_and(|outline| character.is_whitespace() || !outline.points().is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_outline_does_not_hide_another_fonts_letter() {
        let (font, blank_pattern) = (paint::Face::SANS.bytes(), '\u{2800}');
        assert_ne!(FontRef::from_index(font, 0).unwrap().charmap().map(blank_pattern), 0);
        assert_eq!(['A', ' ', blank_pattern].map(|character| draws(font, 0, character)), [true, true, false]);
    }
}
