//! Colors as programs write them: a name, or `#` and hexadecimal digits.

use std::fmt;

use paint::Pixel;

use crate::value::{Ascii, Value};

/// The length of `#RRGGBB`.
const CODE_LENGTH: usize = 7;

/// The two hexadecimal digits of each level.
static DIGIT_PAIRS: [[u8; 2]; 256] = {
    let (digits, mut pairs, mut level) = (b"0123456789ABCDEF", [[0; 2]; 256], 0);
    while level < pairs.len() {
        pairs[level] = [digits[level / 16], digits[level % 16]];
        level += 1;
    }
    pairs
};

/// A color and how solid it is. It displays as `#RRGGBB`, without its alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Color {
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xFFFFFF);

    /// The solid color `0xRRGGBB`.
    pub const fn rgb(value: u32) -> Self {
        Self::argb(0xFF00_0000 | value)
    }

    const fn argb(value: u32) -> Self {
        let [alpha, red, green, blue] = value.to_be_bytes();
        Self { red, green, blue, alpha }
    }

    /// Reads a name, `#RGB`, `#ARGB`, `#RRGGBB` or `#AARRGGBB`, ignoring letter case and
    /// surrounding spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        match text.strip_prefix('#') {
            Some(digits) => Self::from_digits(digits),
            None => Self::from_name(text),
        }
    }

    /// [`Self::parse`] for a program's own text.
    #[inline]
    pub fn read(units: &[u16]) -> Option<Self> {
        units.try_into().ok().and_then(Self::from_code).or_else(|| Self::read_any(units))
    }

    fn read_any(units: &[u16]) -> Option<Self> {
        // Nearly every color is a few ASCII characters, which need no allocation.
        let mut short = [0; 24];
        if units.len() > short.len() || units.iter().any(|&unit| unit >= 0x80) {
            return Self::parse(&String::from_utf16_lossy(units));
        }
        short.iter_mut().zip(units).for_each(|(byte, &unit)| *byte = unit as u8);
        Self::parse(str::from_utf8(&short[..units.len()]).ok()?)
    }

    /// Reads `#RRGGBB` alone, which is what a program that works pixel by pixel passes around.
    #[inline]
    fn from_code([hash, digits @ ..]: &[u16; CODE_LENGTH]) -> Option<Self> {
        let digit = |unit: u16| char::from(u8::try_from(unit).ok()?).to_digit(16);
        let value = digits.iter().try_fold(0, |value, &unit| Some(value << 4 | digit(unit)?));
        value.filter(|_| *hash == u16::from(b'#')).map(Self::rgb)
    }

    /// The color ready for painting.
    pub const fn pixel(self) -> Pixel {
        Pixel::from_rgba([self.red, self.green, self.blue, self.alpha])
    }

    fn from_digits(digits: &str) -> Option<Self> {
        let (bits, repeat) = match digits.len() {
            3 | 4 => (8, 0x11),
            6 | 8 => (4, 1),
            _ => return None,
        };
        let value = digits
            .bytes()
            .try_fold(0, |value: u32, digit| Some((value << bits) | (char::from(digit).to_digit(16)? * repeat)))?;
        let has_alpha = digits.len().is_multiple_of(4);
        Some(if has_alpha { Self::argb(value) } else { Self::rgb(value) })
    }

    fn from_name(name: &str) -> Option<Self> {
        let index = NAMES.binary_search_by(|(known, _)| lower_case(known).cmp(lower_case(name)));
        Some(NAMES[index.ok()?].1)
    }

    #[inline(always)]
    fn code(self) -> [u8; CODE_LENGTH] {
        let [[a, b], [c, d], [e, f]] = [self.red, self.green, self.blue].map(|level| DIGIT_PAIRS[usize::from(level)]);
        [b'#', a, b, c, d, e, f]
    }
}

/// A code is too short for anything but a word, and its `#` keeps it from being a number.
impl From<Color> for Value {
    #[inline(always)]
    fn from(color: Color) -> Self {
        Ascii::new(color.code().into_iter()).into_word().into()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.code()))
    }
}

fn lower_case(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().map(|byte| byte.to_ascii_lowercase())
}

/// Every named color, in alphabetical order.
pub static NAMES: &[(&str, Color)] = &[
    ("AliceBlue", Color::rgb(0xF0F8FF)),
    ("AntiqueWhite", Color::rgb(0xFAEBD7)),
    ("Aqua", Color::rgb(0x00FFFF)),
    ("Aquamarine", Color::rgb(0x7FFFD4)),
    ("Azure", Color::rgb(0xF0FFFF)),
    ("Beige", Color::rgb(0xF5F5DC)),
    ("Bisque", Color::rgb(0xFFE4C4)),
    ("Black", Color::rgb(0x000000)),
    ("BlanchedAlmond", Color::rgb(0xFFEBCD)),
    ("Blue", Color::rgb(0x0000FF)),
    ("BlueViolet", Color::rgb(0x8A2BE2)),
    ("Brown", Color::rgb(0xA52A2A)),
    ("BurlyWood", Color::rgb(0xDEB887)),
    ("CadetBlue", Color::rgb(0x5F9EA0)),
    ("Chartreuse", Color::rgb(0x7FFF00)),
    ("Chocolate", Color::rgb(0xD2691E)),
    ("Coral", Color::rgb(0xFF7F50)),
    ("CornflowerBlue", Color::rgb(0x6495ED)),
    ("Cornsilk", Color::rgb(0xFFF8DC)),
    ("Crimson", Color::rgb(0xDC143C)),
    ("Cyan", Color::rgb(0x00FFFF)),
    ("DarkBlue", Color::rgb(0x00008B)),
    ("DarkCyan", Color::rgb(0x008B8B)),
    ("DarkGoldenrod", Color::rgb(0xB8860B)),
    ("DarkGray", Color::rgb(0xA9A9A9)),
    ("DarkGreen", Color::rgb(0x006400)),
    ("DarkKhaki", Color::rgb(0xBDB76B)),
    ("DarkMagenta", Color::rgb(0x8B008B)),
    ("DarkOliveGreen", Color::rgb(0x556B2F)),
    ("DarkOrange", Color::rgb(0xFF8C00)),
    ("DarkOrchid", Color::rgb(0x9932CC)),
    ("DarkRed", Color::rgb(0x8B0000)),
    ("DarkSalmon", Color::rgb(0xE9967A)),
    ("DarkSeaGreen", Color::rgb(0x8FBC8F)),
    ("DarkSlateBlue", Color::rgb(0x483D8B)),
    ("DarkSlateGray", Color::rgb(0x2F4F4F)),
    ("DarkTurquoise", Color::rgb(0x00CED1)),
    ("DarkViolet", Color::rgb(0x9400D3)),
    ("DeepPink", Color::rgb(0xFF1493)),
    ("DeepSkyBlue", Color::rgb(0x00BFFF)),
    ("DimGray", Color::rgb(0x696969)),
    ("DodgerBlue", Color::rgb(0x1E90FF)),
    ("Firebrick", Color::rgb(0xB22222)),
    ("FloralWhite", Color::rgb(0xFFFAF0)),
    ("ForestGreen", Color::rgb(0x228B22)),
    ("Fuchsia", Color::rgb(0xFF00FF)),
    ("Gainsboro", Color::rgb(0xDCDCDC)),
    ("GhostWhite", Color::rgb(0xF8F8FF)),
    ("Gold", Color::rgb(0xFFD700)),
    ("Goldenrod", Color::rgb(0xDAA520)),
    ("Gray", Color::rgb(0x808080)),
    ("Green", Color::rgb(0x008000)),
    ("GreenYellow", Color::rgb(0xADFF2F)),
    ("Honeydew", Color::rgb(0xF0FFF0)),
    ("HotPink", Color::rgb(0xFF69B4)),
    ("IndianRed", Color::rgb(0xCD5C5C)),
    ("Indigo", Color::rgb(0x4B0082)),
    ("Ivory", Color::rgb(0xFFFFF0)),
    ("Khaki", Color::rgb(0xF0E68C)),
    ("Lavender", Color::rgb(0xE6E6FA)),
    ("LavenderBlush", Color::rgb(0xFFF0F5)),
    ("LawnGreen", Color::rgb(0x7CFC00)),
    ("LemonChiffon", Color::rgb(0xFFFACD)),
    ("LightBlue", Color::rgb(0xADD8E6)),
    ("LightCoral", Color::rgb(0xF08080)),
    ("LightCyan", Color::rgb(0xE0FFFF)),
    ("LightGoldenrodYellow", Color::rgb(0xFAFAD2)),
    ("LightGray", Color::rgb(0xD3D3D3)),
    ("LightGreen", Color::rgb(0x90EE90)),
    ("LightPink", Color::rgb(0xFFB6C1)),
    ("LightSalmon", Color::rgb(0xFFA07A)),
    ("LightSeaGreen", Color::rgb(0x20B2AA)),
    ("LightSkyBlue", Color::rgb(0x87CEFA)),
    ("LightSlateGray", Color::rgb(0x778899)),
    ("LightSteelBlue", Color::rgb(0xB0C4DE)),
    ("LightYellow", Color::rgb(0xFFFFE0)),
    ("Lime", Color::rgb(0x00FF00)),
    ("LimeGreen", Color::rgb(0x32CD32)),
    ("Linen", Color::rgb(0xFAF0E6)),
    ("Magenta", Color::rgb(0xFF00FF)),
    ("Maroon", Color::rgb(0x800000)),
    ("MediumAquamarine", Color::rgb(0x66CDAA)),
    ("MediumBlue", Color::rgb(0x0000CD)),
    ("MediumOrchid", Color::rgb(0xBA55D3)),
    ("MediumPurple", Color::rgb(0x9370DB)),
    ("MediumSeaGreen", Color::rgb(0x3CB371)),
    ("MediumSlateBlue", Color::rgb(0x7B68EE)),
    ("MediumSpringGreen", Color::rgb(0x00FA9A)),
    ("MediumTurquoise", Color::rgb(0x48D1CC)),
    ("MediumVioletRed", Color::rgb(0xC71585)),
    ("MidnightBlue", Color::rgb(0x191970)),
    ("MintCream", Color::rgb(0xF5FFFA)),
    ("MistyRose", Color::rgb(0xFFE4E1)),
    ("Moccasin", Color::rgb(0xFFE4B5)),
    ("NavajoWhite", Color::rgb(0xFFDEAD)),
    ("Navy", Color::rgb(0x000080)),
    ("OldLace", Color::rgb(0xFDF5E6)),
    ("Olive", Color::rgb(0x808000)),
    ("OliveDrab", Color::rgb(0x6B8E23)),
    ("Orange", Color::rgb(0xFFA500)),
    ("OrangeRed", Color::rgb(0xFF4500)),
    ("Orchid", Color::rgb(0xDA70D6)),
    ("PaleGoldenrod", Color::rgb(0xEEE8AA)),
    ("PaleGreen", Color::rgb(0x98FB98)),
    ("PaleTurquoise", Color::rgb(0xAFEEEE)),
    ("PaleVioletRed", Color::rgb(0xDB7093)),
    ("PapayaWhip", Color::rgb(0xFFEFD5)),
    ("PeachPuff", Color::rgb(0xFFDAB9)),
    ("Peru", Color::rgb(0xCD853F)),
    ("Pink", Color::rgb(0xFFC0CB)),
    ("Plum", Color::rgb(0xDDA0DD)),
    ("PowderBlue", Color::rgb(0xB0E0E6)),
    ("Purple", Color::rgb(0x800080)),
    ("Red", Color::rgb(0xFF0000)),
    ("RosyBrown", Color::rgb(0xBC8F8F)),
    ("RoyalBlue", Color::rgb(0x4169E1)),
    ("SaddleBrown", Color::rgb(0x8B4513)),
    ("Salmon", Color::rgb(0xFA8072)),
    ("SandyBrown", Color::rgb(0xF4A460)),
    ("SeaGreen", Color::rgb(0x2E8B57)),
    ("SeaShell", Color::rgb(0xFFF5EE)),
    ("Sienna", Color::rgb(0xA0522D)),
    ("Silver", Color::rgb(0xC0C0C0)),
    ("SkyBlue", Color::rgb(0x87CEEB)),
    ("SlateBlue", Color::rgb(0x6A5ACD)),
    ("SlateGray", Color::rgb(0x708090)),
    ("Snow", Color::rgb(0xFFFAFA)),
    ("SpringGreen", Color::rgb(0x00FF7F)),
    ("SteelBlue", Color::rgb(0x4682B4)),
    ("Tan", Color::rgb(0xD2B48C)),
    ("Teal", Color::rgb(0x008080)),
    ("Thistle", Color::rgb(0xD8BFD8)),
    ("Tomato", Color::rgb(0xFF6347)),
    ("Transparent", Color::argb(0x00FF_FFFF)),
    ("Turquoise", Color::rgb(0x40E0D0)),
    ("Violet", Color::rgb(0xEE82EE)),
    ("Wheat", Color::rgb(0xF5DEB3)),
    ("White", Color::rgb(0xFFFFFF)),
    ("WhiteSmoke", Color::rgb(0xF5F5F5)),
    ("Yellow", Color::rgb(0xFFFF00)),
    ("YellowGreen", Color::rgb(0x9ACD32)),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_found_in_any_letter_case() {
        assert_eq!(NAMES.len(), 141);
        for (name, color) in NAMES {
            assert_eq!(Color::parse(&name.to_uppercase()), Some(*color), "{name}");
        }
    }

    #[test]
    fn digits_come_in_four_lengths() {
        assert_eq!(Color::parse("#f80"), Some(Color::rgb(0xFF8800)));
        assert_eq!(Color::parse("#4f80"), Some(Color::argb(0x44FF_8800)));
        assert_eq!(Color::parse(" #12aB56 "), Some(Color::rgb(0x12AB56)));
        assert_eq!(Color::parse("#8012AB56"), Some(Color::argb(0x8012_AB56)));
    }

    #[test]
    fn near_misses_are_not_colors() {
        for text in ["", "#", "Light Blue", "FF0000", "Grey", "RebeccaPurple", "#12345", "#+12", "#éé"] {
            assert_eq!(Color::parse(text), None, "{text}");
        }
    }

    #[test]
    fn the_shortcut_for_codes_reads_what_the_parser_does() {
        for text in ["#12aB5f", "#000000", "#FFFFFG", "#12345", "1234567", "#12 456", "#12345\u{130}"] {
            let mut units = text.encode_utf16();
            assert_eq!(Color::from_code(&[(); 7].map(|()| units.next().unwrap_or(0))), Color::parse(text), "{text}");
        }
    }

    #[test]
    fn a_color_displays_without_its_alpha() {
        assert_eq!(Color::argb(0x800A_BC0F).to_string(), "#0ABC0F");
    }
}
