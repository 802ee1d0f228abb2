//! The fonts of one program, and each character's glyph and width when it stands alone.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use foldhash::HashMap;
use harfrust::unicode::{Decomposed, decompose};

use super::font::{Family, Style};
use super::glyph::{Glyph, Glyphs};
use super::shaping::Shaper;
use super::sources::Sources;
use super::{Face, FontFallback};

/// A glyph is stretched toward its width in a Windows font by at most this factor, and centered in what is left.
const MOST_STRETCH: f64 = 1.15;
/// Letters must not overlap, so they may be narrowed further.
const MOST_NARROWING: f64 = 0.6;

/// The fonts that one program's text is set in, and all that has been read from them so far. Clones share those.
#[derive(Clone, Default)]
pub struct Fonts(Rc<RefCell<Caches>>);

#[derive(Default)]
pub(super) struct Caches {
    pub sources: Sources,
    pub glyphs: Glyphs,
    pub shaper: Shaper,
    letters: HashMap<(Style, char), (Option<Letter>, f64)>,
}

/// A glyph in its place. Lengths are in ems.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub glyph: Glyph,
    pub x: f64,
    /// Down from the baseline.
    pub y: f64,
    /// How many times its own width and height it is drawn.
    pub scale: [f64; 2],
}

impl Fonts {
    pub fn new(fallback: FontFallback) -> Self {
        Self(Rc::new(RefCell::new(Caches::new(fallback))))
    }

    /// The built-in fonts that have been opened so far.
    pub fn faces_used(&self) -> BTreeSet<Face> {
        self.0.borrow().sources.faces()
    }

    pub(super) fn caches(&self) -> RefMut<'_, Caches> {
        let mut caches = self.0.borrow_mut();
        if caches.sources.has_new_faces() {
            *caches = Caches::new(caches.sources.fallback);
        }
        caches
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Fonts").finish_non_exhaustive()
    }
}

impl Caches {
    fn new(fallback: FontFallback) -> Self {
        let mut caches = Self::default();
        caches.sources.fallback = fallback;
        caches
    }

    /// What a character shows, if anything, and how many ems it takes.
    pub fn letter(&mut self, style: Style, character: char) -> (Option<Letter>, f64) {
        *self.letters.entry((style, character)).or_insert_with(|| {
            load_letter(&mut self.sources, style, character)
                .map_or((None, 0.0), |(letter, width)| (Some(letter), width))
        })
    }
}

fn load_letter(sources: &mut Sources, style: Style, character: char) -> Option<(Letter, f64)> {
    let shown = match style.typeface.family() {
        Family::Symbols(symbols) => symbols.translate(character),
        _ => character,
    };
    if shown.is_control() {
        return None;
    }
    let source = sources.choose(style, shown.encode_utf8(&mut [0; 4]), None);
    let font = sources.font(source)?;
    let id_of = |character: char| font.charmap().map_unicode(character).unwrap_or_default();
    let em = f64::from(font.units_per_em().max(1));
    let width_of = |character| f64::from(font.glyph_metrics().h_advance(id_of(character))) / em;

    let mut letter = Letter { glyph: Glyph { source, id: id_of(shown).to_u32() }, x: 0.0, y: 0.0, scale: [1.0; 2] };
    let own_width = width_of(shown);
    if !sources.is_stand_in(source) {
        return Some((letter, own_width));
    }
    letter.scale = style.scale(shown);
    let usual = letter.scale[0];
    let by_base = || {
        let Decomposed::Pair(base, _) = decompose(character.into())? else { return None };
        style.width(char::from_u32(base)?)
    };
    let Some(width) = style.width(character).or_else(by_base).filter(|_| own_width > 0.0) else {
        return Some((letter, own_width * usual));
    };
    if !matches!(style.typeface.family(), Family::Symbols(_)) {
        letter.scale[0] = (width / own_width).clamp(usual * MOST_NARROWING, usual * MOST_STRETCH);
    }
    letter.x = (width - own_width * letter.scale[0]) / 2.0;
    Some((letter, width))
}
