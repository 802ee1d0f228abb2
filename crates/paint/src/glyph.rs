//! Finds the shape of each character, and remembers it and its pixels.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use foldhash::HashMap;
use kurbo::{Affine, BezPath, Point};
use swash::FontRef;
use swash::scale::ScaleContext;
use swash::zeno::{Command, PathData};

use super::coverage::{Coverage, Rasterizer};
use super::font::Family;
use super::{Area, Face, Font, Outline, Typeface};

/// The bytes of a font file, and which of the fonts in it is meant.
pub type FontFile = (&'static [u8], usize);

/// A way to find a font for characters that the built-in ones lack. Without one, text looks the same on every computer.
#[derive(Debug, Clone, Copy, Default)]
pub struct FontFallback(pub Option<fn(char) -> Option<FontFile>>);

/// The fonts that one program's text is set in, and the glyphs read from them so far. Clones share those.
#[derive(Clone, Default)]
pub struct Fonts(Rc<RefCell<Glyphs>>);

/// Letters are placed across the page to this fraction of a pixel.
pub(super) const PHASES: i32 = 4;
/// The remembered pixels are dropped when they pass this many bytes.
const STAMP_BUDGET: usize = 4 << 20;

/// One character's shape, in ems, with its origin on the baseline and y growing downward.
#[derive(Default)]
pub(super) struct Glyph {
    pub advance: f64,
    path: BezPath,
}

#[derive(Default)]
pub(super) struct Glyphs {
    fallback: FontFallback,
    scaler: ScaleContext,
    rasterizer: Rasterizer,
    shapes: HashMap<GlyphKey, Glyph>,
    /// Keyed by glyph, the bits of the font size, and the phase.
    stamps: HashMap<(GlyphKey, u64, i32), Rc<Coverage>>,
    stamp_bytes: usize,
}

/// The typeface, whether bold, whether italic, and the character.
type GlyphKey = (Typeface, bool, bool, char);

impl PartialEq for FontFallback {
    fn eq(&self, other: &Self) -> bool {
        self.0.map(|find| find as usize) == other.0.map(|find| find as usize)
    }
}

impl Fonts {
    pub fn new(fallback: FontFallback) -> Self {
        Self(Rc::new(RefCell::new(Glyphs { fallback, ..Glyphs::default() })))
    }

    /// The built-in fonts that text has been set in so far.
    pub fn faces_used(&self) -> BTreeSet<Face> {
        self.0.borrow().shapes.keys().map(|&(typeface, bold, italic, _)| typeface.face(bold, italic)).collect()
    }

    pub(super) fn glyphs(&self) -> RefMut<'_, Glyphs> {
        self.0.borrow_mut()
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Fonts").finish_non_exhaustive()
    }
}

impl Glyphs {
    pub fn get(&mut self, font: &Font, character: char) -> &Glyph {
        let load = || Glyph::load(&mut self.scaler, self.fallback, font, character).unwrap_or_default();
        self.shapes.entry(key(font, character)).or_insert_with(load)
    }

    /// The pixels of an upright character whose origin is `phase / PHASES` right of 0, 0.
    pub fn stamp(&mut self, font: &Font, character: char, phase: i32) -> Rc<Coverage> {
        let key = (key(font, character), font.size.to_bits(), phase);
        if let Some(stamp) = self.stamps.get(&key) {
            return stamp.clone();
        }
        if self.stamp_bytes > STAMP_BUDGET {
            self.stamps.clear();
            self.stamp_bytes = 0;
        }
        let shift = f64::from(phase) / f64::from(PHASES);
        let transform = Affine::new([font.em_width(), 0.0, 0.0, font.size, shift, 0.0]);
        let outline = self.get(font, character).outline(font.size);
        let area = Area::around(outline.bounds_after(transform));
        let stamp = Rc::new(self.rasterizer.measure(&outline, transform, area, area).clone());
        self.stamp_bytes += area.width() * area.height() + size_of::<Coverage>();
        self.stamps.insert(key, stamp.clone());
        stamp
    }
}

impl Glyph {
    /// The shape, smooth enough to show with an em of `size` pixels.
    pub fn outline(&self, size: f64) -> Outline {
        Outline::from_path(&self.path, (size.sqrt() as u32).clamp(3, 32))
    }

    /// Gives nothing for a character that takes no room.
    fn load(scaler: &mut ScaleContext, fallback: FontFallback, font: &Font, character: char) -> Option<Self> {
        let character = match font.typeface.family {
            Family::Symbols(symbols) => symbols.translate(character),
            _ => character,
        };
        if character.is_control() {
            return None;
        }
        let having = |(bytes, index): FontFile| {
            FontRef::from_index(bytes, index).filter(|face| face.charmap().map(character) != 0)
        };
        let own = font.typeface.face(font.bold, font.italic).bytes();
        let face = having((own, 0))
            .or_else(|| having((Face::SANS.bytes(), 0)))
            .or_else(|| having(fallback.0?(character)?))
            // The font's own sign for a missing character is an empty box.
            .or_else(|| FontRef::from_index(own, 0))?;

        let id = face.charmap().map(character);
        let metrics = face.glyph_metrics(&[]);
        let em = f64::from(metrics.units_per_em().max(1));
        let point = |at: swash::zeno::Point| Point::new(f64::from(at.x) / em, -f64::from(at.y) / em);
        let outline = scaler.builder(face).build().scale_outline(id).unwrap_or_default();
        let mut path = BezPath::new();
        for command in outline.path().commands() {
            match command {
                Command::MoveTo(to) => path.move_to(point(to)),
                Command::LineTo(to) => path.line_to(point(to)),
                Command::QuadTo(via, to) => path.quad_to(point(via), point(to)),
                Command::CurveTo(first, second, to) => path.curve_to(point(first), point(second), point(to)),
                Command::Close => path.close_path(),
            }
        }
        Some(Self { advance: f64::from(metrics.advance_width(id)) / em, path })
    }
}

fn key(font: &Font, character: char) -> GlyphKey {
    (font.typeface, font.bold, font.italic, character)
}
