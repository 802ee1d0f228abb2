//! Lays text out in lines and paints it. Characters follow one another without kerning.

use std::cell::OnceCell;
use std::ops::Range;

use kurbo::{Affine, Size};

use super::area::floor;
use super::glyph::{Glyphs, PHASES};
use super::{Font, Fonts, Painter, Pixel, magnification, pure_shift};
use crate::{MemoryCharge, MemoryMeter};

/// Tab stops are this many ems apart.
const TAB_STOP: f64 = 4.0;
/// Above this size, remembering a letter's pixels costs more than it saves.
const LARGEST_STAMP: f64 = 128.0;

/// Text in one font, measured and split at its line ends. Offsets count bytes.
pub struct TextLayout {
    content: String,
    font: Font,
    fonts: Fonts,
    /// Never empty. Line ends belong to no line.
    lines: Vec<Range<usize>>,
    /// Measuring a long text is slow, and drawing it does not need that.
    width: OnceCell<f64>,
    charge: MemoryCharge,
}

impl TextLayout {
    pub fn new(content: impl Into<String>, font: Font, fonts: &Fonts) -> Self {
        let content = content.into();
        let lines: Vec<_> = line_ranges(&content).collect();
        let charge = MemoryCharge::new(content.len() + size_of_val(lines.as_slice()));
        Self { content, font, fonts: fonts.clone(), lines, width: OnceCell::new(), charge }
    }

    /// Other words in the same font, charged to the same meter.
    pub fn with_content(&self, content: impl Into<String>) -> Self {
        let text = Self::new(content, self.font, &self.fonts);
        self.charge.meter().inspect(|meter| text.charge_to(meter));
        text
    }

    pub fn charge_to(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
    }

    /// Breaks lines between words to fit `width`. A word that is wider ends in an ellipsis.
    pub fn wrapped(content: &str, font: Font, fonts: &Fonts, width: f64) -> Self {
        let mut wrapped = String::new();
        for paragraph in line_ranges(content) {
            let mut used = 0.0;
            for word in content[paragraph].split_inclusive([' ', '\t', '-']) {
                let needed = fonts.width_of(word.trim_end(), &font);
                if used > 0.0 && needed > 0.0 && used + needed > width {
                    wrapped.push('\n');
                    used = 0.0;
                }
                if needed > width {
                    wrapped += &word[..fonts.fitting(word, &font, width - fonts.width_of("…", &font))];
                    wrapped.push('…');
                } else {
                    wrapped += word;
                }
                used += fonts.width_of(word, &font);
            }
            wrapped.push('\n');
        }
        wrapped.pop();
        Self::new(wrapped, font, fonts)
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    pub fn font(&self) -> Font {
        self.font
    }

    pub fn size(&self) -> Size {
        let widths = self.lines.iter().map(|line| self.fonts.width_of(&self.content[line.clone()], &self.font));
        Size::new(
            *self.width.get_or_init(|| widths.fold(0.0, f64::max)),
            self.lines.len() as f64 * self.font.line_height(),
        )
    }

    pub fn lines(&self) -> &[Range<usize>] {
        &self.lines
    }

    /// The number of the line that holds `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset) - 1
    }

    /// How far from the left `offset` is.
    pub fn x_of(&self, offset: usize) -> f64 {
        self.fonts.width_of(&self.content[self.lines[self.line_of(offset)].start..offset], &self.font)
    }

    /// The place between characters that is nearest to `x`, in a line or else in the last one.
    pub fn offset_near(&self, line: usize, x: f64) -> usize {
        let line = self.lines[line.min(self.lines.len() - 1)].clone();
        let found = place(&mut self.fonts.glyphs(), &self.content[line.clone()], &self.font)
            .find(|placed| x < placed.left.midpoint(placed.right));
        found.map_or(line.end, |placed| line.start + placed.offset)
    }
}

impl Painter<'_> {
    /// Paints text whose top left corner is at the origin before `transform`.
    pub fn text(&mut self, text: &TextLayout, transform: Affine, paint: Pixel) {
        let font = &text.font;
        // Accents and slanted letters reach outside their own box.
        let overhang = 2.0 * font.size + 10.0;
        let seen = transform.inverse().transform_rect_bbox(self.clip().rect()).inflate(overhang, overhang);
        let line_at = |y: f64| (y / font.line_height()) as usize;
        let lines = text.lines.iter().enumerate();
        for (number, line) in lines.take(line_at(seen.y1).saturating_add(1)).skip(line_at(seen.y0)) {
            let baseline = number as f64 * font.line_height() + font.ascent();
            let letters: Vec<_> = place(&mut text.fonts.glyphs(), &text.content[line.clone()], font)
                .skip_while(|placed| placed.right < seen.x0)
                .take_while(|placed| placed.left <= seen.x1)
                .collect();
            for letter in letters {
                self.letter(
                    letter.character,
                    font,
                    &text.fonts,
                    transform.pre_translate((letter.left, baseline).into()),
                    paint,
                );
            }
        }
    }

    /// Paints one character, whose baseline starts at the origin before `transform`.
    pub fn letter(&mut self, character: char, font: &Font, fonts: &Fonts, transform: Affine, paint: Pixel) {
        if let Some(origin) = pure_shift(transform).filter(|_| font.size <= LARGEST_STAMP) {
            let x = floor(origin.x * f64::from(PHASES) + 0.5);
            let stamp = fonts.glyphs().stamp(font, character, x.rem_euclid(PHASES));
            // A baseline on a whole pixel keeps small letters sharp.
            self.stamp(&stamp, x.div_euclid(PHASES), floor(origin.y + 0.5), paint);
        } else {
            let size = font.size * magnification(transform);
            let outline = fonts.glyphs().get(font, character).outline(size);
            self.fill(&outline, transform.pre_scale_non_uniform(font.em_width(), font.size), paint);
        }
    }
}

/// Where one character of a line stands.
struct Placed {
    character: char,
    offset: usize,
    left: f64,
    right: f64,
}

fn place(glyphs: &mut Glyphs, line: &str, font: &Font) -> impl Iterator<Item = Placed> {
    let tab_stop = TAB_STOP * font.size;
    let em_width = font.em_width();
    let mut right = 0.0_f64;
    line.char_indices().map(move |(offset, character)| {
        let left = right;
        right = match character {
            // The small addition keeps rounding from holding a tab at the stop it starts on.
            '\t' => ((left / tab_stop + 1e-9).floor() + 1.0) * tab_stop,
            _ => left + glyphs.get(font, character).advance * em_width,
        };
        Placed { character, offset, left, right }
    })
}

impl Fonts {
    pub fn width_of(&self, line: &str, font: &Font) -> f64 {
        place(&mut self.glyphs(), line, font).last().map_or(0.0, |last| last.right)
    }

    /// How many bytes of `word` fit in `width`.
    fn fitting(&self, word: &str, font: &Font, width: f64) -> usize {
        let first_outside = place(&mut self.glyphs(), word, font).find(|placed| placed.right > width);
        first_outside.map_or(word.len(), |placed| placed.offset)
    }
}

/// Splits at CR, LF and CR LF.
fn line_ranges(content: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = content[start..].find(['\r', '\n']).map(|length| start + length);
        next = end.map(|end| end + if content[end..].starts_with("\r\n") { 2 } else { 1 });
        Some(start..end.unwrap_or(content.len()))
    })
}

#[cfg(test)]
mod tests {
    use super::super::Typeface;
    use super::*;

    fn font(name: &str, size: f64) -> Font {
        Font { typeface: Typeface::named(name), size, bold: false, italic: false }
    }

    #[test]
    fn stand_ins_are_as_wide_as_the_windows_fonts() {
        // The width of ten digits, in ems, in the real font.
        for (name, ems) in [
            ("Tahoma", 5.46),
            ("Arial", 5.56),
            ("Microsoft Sans Serif", 5.56),
            ("Verdana", 6.36),
            ("Calibri", 5.07),
            ("CONSOLAS", 5.5),
            ("Courier New", 6.0),
            ("Times New Roman", 5.0),
        ] {
            let width = TextLayout::new("0123456789", font(name, 1.0), &Fonts::default()).size().width;
            assert!((width / ems - 1.0).abs() < 0.05, "{name} is {width} ems wide");
        }
    }

    #[test]
    fn bold_stand_ins_are_narrowed_further_where_the_real_font_is() {
        for (name, ems) in [("Trebuchet MS", 5.86), ("Arial", 5.56), ("Calibri", 5.07), ("Times New Roman", 5.0)] {
            let width = Fonts::default().width_of("0123456789", &Font { bold: true, ..font(name, 1.0) });
            assert!((width / ems - 1.0).abs() < 0.05, "{name} is {width} ems wide");
        }
    }

    #[test]
    fn fixed_width_fonts_give_every_letter_the_same_room() {
        for name in ["Consolas", "Courier New", "Lucida Console"] {
            assert_eq!(
                Fonts::default().width_of("iii", &font(name, 16.0)),
                Fonts::default().width_of("WWW", &font(name, 16.0))
            );
        }
    }

    #[test]
    fn each_kind_of_line_end_starts_one_line() {
        let text = TextLayout::new("a\rb\nc\r\nd\n", font("", 10.0), &Fonts::default());
        assert_eq!(text.lines(), [0..1, 2..3, 4..5, 7..8, 9..9]);
    }

    #[test]
    fn wrapping_breaks_between_words_and_cuts_long_ones_short() {
        let ten_letters = 61.0;
        let text = TextLayout::wrapped(
            "one two three extraordinary to\nend",
            font("Courier", 10.0),
            &Fonts::default(),
            ten_letters,
        );
        assert_eq!(text.content(), "one two \nthree \nextraordi…\nto\nend");
    }
}
