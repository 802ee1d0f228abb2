//! Stands a built-in font in for each Windows font, with that font's own measures.

use super::Face;
use super::symbols::SymbolFont;
use super::widths::{self, Widths};

/// The unit of [`Heights`].
const EM: f64 = 2048.0;
/// How tall DejaVu's capitals are.
const CAPITALS: u16 = 1493;

/// Everything that decides how text looks, except its color.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub typeface: Typeface,
    /// The em, in pixels.
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
}

/// A font at any size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Style {
    pub typeface: Typeface,
    pub bold: bool,
    pub italic: bool,
}

/// A built-in family, adjusted to pass for another. It is a place in [`SUBSTITUTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typeface(u8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Sans,
    Mono,
    Serif,
    Symbols(SymbolFont),
}

/// How wide regular and bold letters are drawn, in thousandths of their own width, where no table gives a width.
type Stretch = [u16; 2];
/// The ascent, descent, line gap and height of capitals.
type Heights = [u16; 4];
/// Parts of font names, and what stands in for such a font.
struct Substitute(&'static [&'static str], Family, Stretch, Heights, Option<Widths>);

/// Symbols are widened to undo the narrowing of the condensed font that holds them.
const WIDENED: Stretch = [1111; 2];
const AS_IT_IS: Stretch = [1000; 2];
/// It also serves for fonts whose own are not known.
const TAHOMA: Heights = [2049, 423, 0, CAPITALS];
const ARIAL: Heights = [1854, 434, 67, 1467];
const MS_GOTHIC: Heights = [1760, 288, 0, CAPITALS];
const SEGOE: Heights = [2210, 514, 0, 1434];
const WINGDINGS: Heights = [1841, 432, 0, CAPITALS];

/// The first match counts. `docs/text.md` says where the figures come from.
#[rustfmt::skip]
const SUBSTITUTES: &[Substitute] = {
    use Family::*;
    &[
        Substitute(&[], Sans, AS_IT_IS, TAHOMA, None),
        Substitute(&[], Mono, AS_IT_IS, TAHOMA, None),
        Substitute(&[], Sans, AS_IT_IS, TAHOMA, Some(widths::TAHOMA)),
        Substitute(&["webdings"], Symbols(SymbolFont::Webdings), WIDENED, [1638, 410, 0, CAPITALS], None),
        Substitute(&["wingdings 2"], Symbols(SymbolFont::Wingdings2), WIDENED, WINGDINGS, None),
        Substitute(&["wingdings 3"], Symbols(SymbolFont::Wingdings3), WIDENED, WINGDINGS, None),
        Substitute(&["wingdings"], Symbols(SymbolFont::Wingdings), WIDENED, WINGDINGS, None),
        Substitute(&["consolas"], Mono, [913; 2], [1884, 514, 0, 1307], None),
        Substitute(&["ms gothic", "ms mincho", "ｍｓ ゴシック", "ｍｓ 明朝", "simsun"], Mono, [830; 2], MS_GOTHIC, None),
        Substitute(&["ms pgothic", "ms ui gothic", "ｍｓ ｐゴシック"], Sans, [880, 810], MS_GOTHIC, None),
        Substitute(&["meiryo ui"], Sans, [1080; 2], [2171, 430, 0, CAPITALS], None),
        Substitute(&["meiryo", "メイリオ"], Sans, [1080; 2], [2171, 901, 0, CAPITALS], None),
        Substitute(&["times"], Serif, [790, 740], [1825, 443, 87, 1356], Some(widths::TIMES)),
        Substitute(&["garamond", "baskerville", "monotype"], Serif, [790, 740], TAHOMA, None),
        Substitute(&["courier"], Mono, [997; 2], [1705, 615, 0, 1170], None),
        Substitute(&["lucida console"], Mono, AS_IT_IS, [1616, 432, 0, 1282], None),
        Substitute(&["console", "typewriter", "mono", "fixedsys", "terminal", "cascadia", "ocr"], Mono, AS_IT_IS, TAHOMA, None),
        Substitute(&["verdana"], Sans, [1110, 1130], [2059, 430, 0, 1489], Some(widths::VERDANA)),
        Substitute(&["calibri"], Sans, [890, 820], [1950, 550, 0, 1314], Some(widths::CALIBRI)),
        Substitute(&["narrow"], Sans, [800, 760], [1916, 434, 0, 1467], Some(widths::ARIAL_NARROW)),
        Substitute(&["impact"], Sans, [920, 840], [2066, 432, 0, 1619], Some(widths::IMPACT)),
        Substitute(&["comic"], Sans, [1020, 940], [2257, 597, 0, 1554], Some(widths::COMIC)),
        Substitute(&["arial black"], Sans, [1230, 1100], [2254, 634, 0, 1467], None),
        Substitute(&["arial rounded"], Sans, AS_IT_IS, TAHOMA, None),
        Substitute(&["arial", "helvetica"], Sans, [970, 930], ARIAL, Some(widths::ARIAL)),
        Substitute(&["sans serif"], Sans, [970, 930], [1888, 430, 0, 1467], Some(widths::ARIAL)),
        Substitute(&["trebuchet"], Sans, [960, 920], [1923, 455, 0, 1465], Some(widths::TREBUCHET)),
        Substitute(&["segoe ui"], Sans, [960, 920], SEGOE, Some(widths::SEGOE)),
        Substitute(&["sans"], Sans, AS_IT_IS, TAHOMA, None),
        Substitute(&["georgia"], Serif, [870, 850], [1878, 449, 0, 1419], Some(widths::GEORGIA)),
        Substitute(&["cambria"], Serif, [870, 850], [1946, 455, 0, 1365], None),
        Substitute(&["palatino", "antiqua", "bookman", "constantia", "rockwell", "serif"], Serif, [870, 850], TAHOMA, None),
    ]
};

impl Font {
    /// From the top of a line to its baseline. Windows puts half of the line gap above the letters.
    pub fn ascent(&self) -> f64 {
        let [ascent, _, gap, _] = self.typeface.substitute().3.map(f64::from);
        self.size * ((ascent + gap / 2.0) / EM)
    }

    pub fn line_height(&self) -> f64 {
        let [ascent, descent, gap, _] = self.typeface.substitute().3.map(f64::from);
        self.size * ((ascent + descent + gap) / EM)
    }

    pub(super) fn style(&self) -> Style {
        Style { typeface: self.typeface, bold: self.bold, italic: self.italic }
    }
}

impl Style {
    pub fn face(self) -> Face {
        self.typeface.face(self.bold, self.italic)
    }

    /// How many times its own width and height the family's glyph for a character is drawn.
    pub fn scale(self, character: char) -> [f64; 2] {
        let &Substitute(_, _, stretch, [.., capitals], _) = self.typeface.substitute();
        // Symbols keep their height, so that the lines of boxes still meet.
        let is_writing = matches!(character, ..'\u{530}' | '\u{1E00}'..'\u{2070}' | '€');
        let height = if is_writing { capitals } else { CAPITALS };
        [f64::from(stretch[usize::from(self.bold)]) / 1000.0, f64::from(height) / f64::from(CAPITALS)]
    }

    /// The character's width in the Windows font, in ems, if that is known.
    pub fn width(self, character: char) -> Option<f64> {
        let Substitute(_, family, _, _, widths) = self.typeface.substitute();
        if *family == Family::Symbols(SymbolFont::Webdings) && character != ' ' {
            return Some(1.0);
        }
        Some(f64::from(widths::width_in((*widths)?, self.bold, self.italic, character)?) / 1000.0)
    }
}

impl Typeface {
    /// The default. Its letters keep their own widths, which are near Tahoma's, since users' saved frames hold them.
    pub const SANS: Self = Self(0);
    pub const MONO: Self = Self(1);
    const TAHOMA: Self = Self(2);

    /// The stand-in for the font with this name. Unknown names get the default.
    pub fn named(name: &str) -> Self {
        let name = name.to_lowercase();
        let found = SUBSTITUTES.iter().position(|Substitute(parts, ..)| parts.iter().any(|part| name.contains(part)));
        found.map_or(Self::SANS, |place| Self(place as u8))
    }

    pub fn face(self, bold: bool, italic: bool) -> Face {
        match self.family() {
            Family::Symbols(_) => Face::SANS,
            Family::Sans => Face::SANS.styled(bold, italic),
            Family::Mono => Face::MONO.styled(bold, italic),
            Family::Serif => Face::SERIF.styled(bold, italic),
        }
    }

    pub(super) fn family(self) -> Family {
        self.substitute().1
    }

    /// The typeface whose widths say where Windows breaks a line.
    pub(super) fn for_wrapping(self) -> Self {
        if self == Self::SANS { Self::TAHOMA } else { self }
    }

    fn substitute(self) -> &'static Substitute {
        &SUBSTITUTES[usize::from(self.0)]
    }
}
