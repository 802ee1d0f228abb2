//! Opens font files, and chooses the one that sets a character.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::Face;
use super::font::Style;

/// The bytes of a font file, and which of the fonts in it is meant.
pub type FontFile = (&'static [u8], usize);

/// A way to find a font for characters that the built-in ones lack. Without one, text looks the same on every computer.
#[derive(Debug, Clone, Copy, Default)]
pub struct FontFallback(pub Option<fn(char) -> Option<FontFile>>);

/// An opened font, and what must be done to its glyphs for a style that it lacks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Source {
    /// A place in `Sources::opened`.
    pub font: u32,
    pub is_emboldened: bool,
    pub is_slanted: bool,
}

#[derive(Default)]
pub(super) struct Sources {
    pub fallback: FontFallback,
    opened: Vec<(Origin, Option<harfrust::Font>)>,
    borrowed: HashMap<char, Option<u32>>,
    /// The faces that were wanted before a browser had them.
    awaited: Vec<Face>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    BuiltIn(Face),
    /// The address of the file's bytes, and the font's number in it.
    Borrowed(usize, usize),
}

impl PartialEq for FontFallback {
    fn eq(&self, other: &Self) -> bool {
        self.0.map(|find| find as usize) == other.0.map(|find| find as usize)
    }
}

impl Sources {
    /// Nothing if its file is missing or broken.
    pub fn font(&self, source: Source) -> Option<&harfrust::Font> {
        self.opened[source.font as usize].1.as_ref()
    }

    /// Whether it is of a family that stands in for Windows' fonts, and so takes their measures.
    pub fn is_stand_in(&self, source: Source) -> bool {
        matches!(self.opened[source.font as usize].0, Origin::BuiltIn(face) if !face.is_on_demand())
    }

    pub fn faces(&self) -> BTreeSet<Face> {
        let face = |(origin, _): &(Origin, _)| if let Origin::BuiltIn(face) = origin { Some(*face) } else { None };
        self.opened.iter().filter_map(face).collect()
    }

    pub fn has_new_faces(&self) -> bool {
        self.awaited.iter().any(|face| face.is_installed())
    }

    /// Whether the style's own face or DejaVu Sans has a character.
    pub fn stand_ins_have(&mut self, style: Style, character: char) -> bool {
        [style.face(), Face::SANS.styled(style.bold, false)].into_iter().any(|face| {
            let source = self.built_in(face, style);
            self.has(source, character)
        })
    }

    /// The first font that has all of a grapheme, or else its first character. `preferred` is tried before the rest.
    pub fn choose(&mut self, style: Style, grapheme: &str, preferred: Option<Face>) -> Source {
        let visible = || grapheme.chars().filter(|&character| !is_invisible(character));
        let Some(first) = visible().next() else { return self.built_in(style.face(), style) };
        let on_demand = visible().find_map(Face::for_character);
        let is_emoji = first >= '\u{1F170}' || grapheme.contains(['\u{FE0F}', '\u{20E3}']);
        // DejaVu has a few emoji, which would look unlike the rest.
        let emoji = (is_emoji && Face::for_text(grapheme).contains(&Face::EMOJI)).then_some(Face::EMOJI);
        let stand_ins = [style.face(), Face::SANS.styled(style.bold, false), Face::SANS];

        for wanted in [usize::MAX, 1] {
            for face in preferred.or(emoji).into_iter().chain(stand_ins).chain(on_demand) {
                let source = self.built_in(face, style);
                if visible().take(wanted).all(|character| self.has(source, character)) {
                    return source;
                }
            }
        }
        // The shaper joins Korean letters into a syllable, which is all that the font has.
        if matches!(first, '\u{1100}'..='\u{1112}') && visible().nth(1).is_some() {
            return self.built_in(Face::CJK, style);
        }
        match self.borrow_for(first) {
            Some(font) => Source { font, is_emboldened: style.bold, is_slanted: style.italic },
            // Its sign for a missing character is an empty box.
            None => self.built_in(style.face(), style),
        }
    }

    fn has(&self, source: Source, character: char) -> bool {
        let glyph = self.font(source).and_then(|font| font.charmap().map_unicode(character));
        glyph.is_some_and(|glyph| glyph.to_u32() != 0)
    }

    fn built_in(&mut self, face: Face, style: Style) -> Source {
        let font = self.open(Origin::BuiltIn(face), || (face.bytes(), 0));
        if !face.is_installed() && !self.awaited.contains(&face) {
            self.awaited.push(face);
        }
        let is_other = face != style.face();
        Source {
            font,
            is_emboldened: is_other && style.bold && face != Face::SANS.styled(true, false),
            is_slanted: is_other && style.italic,
        }
    }

    fn borrow_for(&mut self, character: char) -> Option<u32> {
        let find = self.fallback.0?;
        if let Some(&font) = self.borrowed.get(&character) {
            return font;
        }
        let font = find(character).map(|file| self.open(Origin::Borrowed(file.0.as_ptr().addr(), file.1), || file));
        self.borrowed.insert(character, font);
        font
    }

    fn open(&mut self, origin: Origin, file: impl FnOnce() -> FontFile) -> u32 {
        let place = self.opened.iter().position(|(opened, _)| *opened == origin).unwrap_or_else(|| {
            let (bytes, index) = file();
            self.opened.push((origin, harfrust::Font::new(bytes, index as u32)));
            self.opened.len() - 1
        });
        place as u32
    }
}

/// Joiners, selectors, tags and marks of direction, which the shaper hides whether or not a font has them.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{E0000}'..='\u{E0FFF}')
}
