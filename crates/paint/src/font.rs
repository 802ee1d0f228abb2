//! Stands a built-in font of like width in for each Windows font.

use super::Face;
use super::symbols::SymbolFont;

/// Tahoma's distance from the top of a line to its baseline, in ems. All fonts are laid out by it.
const ASCENT: f64 = 2049.0 / 2048.0;
/// Tahoma's distance between lines, in ems.
const LINE_HEIGHT: f64 = (2049.0 + 423.0) / 2048.0;

/// Everything that decides how text looks, except its color.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub typeface: Typeface,
    /// The em, in pixels.
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
}

/// A built-in family, adjusted to pass for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typeface {
    pub(super) family: Family,
    stretch: Stretch,
}

/// How wide regular and bold letters are drawn, in thousandths of their own width.
type Stretch = [u16; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Sans,
    Mono,
    Serif,
    Symbols(SymbolFont),
}

/// Symbols are widened to undo the narrowing of the condensed font that holds them.
const WIDENED: Stretch = [1111; 2];
const AS_IT_IS: Stretch = [1000; 2];

/// Parts of font names, and what stands in for such a font. The first match counts.
#[rustfmt::skip]
const FONT_SUBSTITUTES: &[(&[&str], Family, Stretch)] = &[
    (&["webdings"], Family::Symbols(SymbolFont::Webdings), WIDENED),
    (&["wingdings 2"], Family::Symbols(SymbolFont::Wingdings2), WIDENED),
    (&["wingdings 3"], Family::Symbols(SymbolFont::Wingdings3), WIDENED),
    (&["wingdings"], Family::Symbols(SymbolFont::Wingdings), WIDENED),
    (&["consolas"], Family::Mono, [913; 2]),
    (&["ms gothic", "ms mincho", "simsun"], Family::Mono, [830; 2]),
    (&["times", "garamond", "baskerville", "monotype"], Family::Serif, [790, 740]),
    (&["courier", "console", "typewriter", "mono"], Family::Mono, AS_IT_IS),
    (&["fixedsys", "terminal", "cascadia", "ocr"], Family::Mono, AS_IT_IS),
    (&["verdana"], Family::Sans, [1110, 1130]),
    (&["calibri"], Family::Sans, [890, 820]),
    (&["narrow"], Family::Sans, [800, 760]),
    (&["impact"], Family::Sans, [920, 840]),
    (&["comic"], Family::Sans, [1020, 940]),
    (&["arial black", "arial rounded"], Family::Sans, AS_IT_IS),
    (&["arial", "helvetica", "sans serif"], Family::Sans, [970, 930]),
    (&["trebuchet", "segoe ui"], Family::Sans, [960, 920]),
    (&["sans"], Family::Sans, AS_IT_IS),
    (&["georgia", "cambria", "palatino", "antiqua"], Family::Serif, [870, 850]),
    (&["bookman", "constantia", "rockwell", "serif"], Family::Serif, [870, 850]),
];

impl Font {
    pub fn ascent(&self) -> f64 {
        self.size * ASCENT
    }

    pub fn line_height(&self) -> f64 {
        self.size * LINE_HEIGHT
    }

    /// The em across the page, in pixels.
    pub(super) fn em_width(&self) -> f64 {
        self.size * f64::from(self.typeface.stretch[usize::from(self.bold)]) / 1000.0
    }
}

impl Typeface {
    pub const SANS: Self = Self { family: Family::Sans, stretch: AS_IT_IS };
    pub const MONO: Self = Self { family: Family::Mono, stretch: AS_IT_IS };

    /// The stand-in for the font with this name. Unknown names get the default.
    pub fn named(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let found = FONT_SUBSTITUTES.iter().find(|(parts, ..)| parts.iter().any(|part| name.contains(part)));
        found.map_or(Self::SANS, |&(_, family, stretch)| Self { family, stretch })
    }

    pub fn face(self, bold: bool, italic: bool) -> Face {
        match self.family {
            Family::Symbols(_) => Face::SANS,
            Family::Sans => Face::SANS.styled(bold, italic),
            Family::Mono => Face::MONO.styled(bold, italic),
            Family::Serif => Face::SERIF.styled(bold, italic),
        }
    }
}
