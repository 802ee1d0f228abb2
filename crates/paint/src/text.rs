//! Lays text out in lines and paints it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use kurbo::{Affine, Size};
use unicode_bidi::{BidiClass, bidi_class};

use super::area::floor;
use super::fonts::{Caches, Letter};
use super::glyph::PHASES;
use super::line::Typesetter;
use super::wrap::Wrapper;
use super::{Font, Fonts, Painter, Pixel, magnification, pure_shift};
use crate::{MemoryCharge, MemoryMeter};

/// Above this size, remembering a letter's pixels costs more than it saves.
const LARGEST_STAMP: f64 = 128.0;
/// How many characters are searched for the direction that the text has at a break.
const DIRECTION_REACH: usize = 32;

/// Text in one font, measured and split into lines. Offsets count bytes.
pub struct TextLayout {
    content: String,
    font: Font,
    fonts: Fonts,
    /// Never empty. Line ends belong to no line.
    lines: Vec<Range<usize>>,
    /// What it was wrapped to. Lines break where they do on Windows, so one may have to be narrowed a little.
    bound: Option<f64>,
    /// Measuring a long text is slow, and drawing it does not need that.
    width: OnceCell<f64>,
    charge: MemoryCharge,
}

impl TextLayout {
    pub fn new(content: impl Into<String>, font: Font, fonts: &Fonts) -> Self {
        let content = content.into();
        let lines = line_ranges(&content).collect();
        Self::of_lines(content, lines, font, fonts, None)
    }

    /// Breaks lines between words to fit `width`. A word that is wider ends in an ellipsis.
    pub fn wrapped(content: &str, font: Font, fonts: &Fonts, width: f64) -> Self {
        let measured = Font { typeface: font.typeface.for_wrapping(), ..font };
        let mut wrapper = Wrapper::new(Typesetter::new(fonts, &measured), width);
        line_ranges(content).for_each(|paragraph| wrapper.add_paragraph(&content[paragraph]));
        Self::of_lines(wrapper.content, wrapper.lines, font, fonts, Some(width))
    }

    /// Other words in the same font, charged to the same meter.
    pub fn with_content(&self, content: impl Into<String>) -> Self {
        let text = Self::new(content, self.font, &self.fonts);
        self.charge.meter().inspect(|meter| text.charge_to(meter));
        text
    }

    /// The same words in another font, charged to the same meter.
    pub fn with_font(&self, font: Font) -> Self {
        let text = Self::new(&*self.content, font, &self.fonts);
        self.charge.meter().inspect(|meter| text.charge_to(meter));
        text
    }

    pub fn charge_to(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    pub fn font(&self) -> Font {
        self.font
    }

    pub fn size(&self) -> Size {
        let width = self.width.get_or_init(|| {
            let mut typesetter = self.typesetter();
            let widths = self.lines.iter().map(|line| {
                let line = &self.content[line.clone()];
                typesetter.width(line) * self.narrowing(&mut typesetter, line)
            });
            widths.fold(0.0, f64::max)
        });
        Size::new(*width, self.lines.len() as f64 * self.font.line_height())
    }

    pub fn lines(&self) -> &[Range<usize>] {
        &self.lines
    }

    /// The number of the line that holds `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset) - 1
    }

    /// How far from the left `offset` is. Where the direction changes, it keeps to the character before it.
    pub fn x_of(&self, offset: usize) -> f64 {
        let line = self.lines[self.line_of(offset)].clone();
        let offset = offset - line.start;
        let mut typesetter = self.typesetter();
        let found = typesetter
            .clusters(&self.content[line])
            .find(|cluster| (cluster.start..cluster.end).contains(&offset.saturating_sub(1)));
        found.map_or(0.0, |cluster| cluster.edges()[usize::from(offset > 0)])
    }

    /// The place between graphemes that is nearest to `x`, in a line or else in the last one.
    pub fn offset_near(&self, line: usize, x: f64) -> usize {
        let line = self.lines[line.min(self.lines.len() - 1)].clone();
        let mut typesetter = self.typesetter();
        let found = typesetter.clusters(&self.content[line.clone()]).find(|cluster| x < cluster.right);
        found.map_or(line.end, |cluster| {
            let is_at_start = (x < cluster.left.midpoint(cluster.right)) != cluster.is_rtl;
            line.start + if is_at_start { cluster.start } else { cluster.end }
        })
    }

    /// From where to where the part of a line that is in `range` shows. With two directions, it may be in pieces.
    pub fn spans(&self, line: usize, range: Range<usize>) -> Vec<Range<f64>> {
        let line = self.lines[line].clone();
        let mut spans: Vec<Range<f64>> = Vec::new();
        let mut follows_span = false;
        for cluster in self.typesetter().clusters(&self.content[line.clone()]) {
            let is_inside = range.contains(&(line.start + cluster.start));
            match spans.last_mut() {
                Some(span) if is_inside && follows_span => span.end = cluster.right,
                _ if is_inside => spans.push(cluster.left..cluster.right),
                _ => {}
            }
            follows_span = is_inside;
        }
        spans
    }

    fn of_lines(content: String, lines: Vec<Range<usize>>, font: Font, fonts: &Fonts, bound: Option<f64>) -> Self {
        let charge = MemoryCharge::new(content.len() + size_of_val(lines.as_slice()));
        Self { content, font, fonts: fonts.clone(), lines, bound, width: OnceCell::new(), charge }
    }

    fn typesetter(&self) -> Typesetter<'_> {
        Typesetter::new(&self.fonts, &self.font)
    }

    /// What a line's width must be multiplied by to keep it inside the bound.
    fn narrowing(&self, typesetter: &mut Typesetter, line: &str) -> f64 {
        let ratio = self.bound.map_or(1.0, |bound| bound / typesetter.width(line.trim_end()));
        // Beyond that, it is a tab or a lone ellipsis that does not fit.
        if (0.8..1.0).contains(&ratio) { ratio } else { 1.0 }
    }

    /// A line, with a mark of direction wherever wrapping has cut a stretch that runs from right to left.
    /// Without it, a comma at the cut would go to the wrong end.
    fn marked_line(&self, number: usize) -> Cow<'_, str> {
        let line = &self.content[self.lines[number].clone()];
        let cuts_rtl = |after: usize| match (self.lines.get(after.wrapping_sub(1)), self.lines.get(after)) {
            (Some(before), Some(after)) if before.end == after.start => {
                starts_rtl(self.content[before.clone()].chars().rev())
                    && starts_rtl(self.content[after.clone()].chars())
            }
            _ => false,
        };
        match [number, number + 1].map(|after| if cuts_rtl(after) { "\u{200F}" } else { "" }) {
            ["", ""] => line.into(),
            [before, after] => [before, line.trim_end(), after].concat().into(),
        }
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
        let mut typesetter = text.typesetter();
        for number in line_at(seen.y0)..text.lines.len().min(line_at(seen.y1).saturating_add(1)) {
            let baseline = number as f64 * font.line_height() + font.ascent();
            let line = text.marked_line(number);
            let narrowing = text.narrowing(&mut typesetter, &line);
            for letter in typesetter.letters(&line, seen.x0 / narrowing, seen.x1 / narrowing) {
                let transform = transform.pre_translate((letter.x * narrowing, baseline + letter.y).into());
                self.letter(&mut typesetter.caches, letter, [font.size * narrowing, font.size], transform, paint);
            }
        }
    }

    /// Paints one line, whose baseline starts at the origin before `transform`, at `narrowing` times its width.
    pub fn line(&mut self, line: &str, font: &Font, fonts: &Fonts, narrowing: f64, transform: Affine, paint: Pixel) {
        let mut typesetter = Typesetter::new(fonts, font);
        for letter in typesetter.letters(line, f64::MIN, f64::MAX) {
            let transform = transform.pre_translate((letter.x * narrowing, letter.y).into());
            self.letter(&mut typesetter.caches, letter, [font.size * narrowing, font.size], transform, paint);
        }
    }

    fn letter(&mut self, caches: &mut Caches, letter: Letter, em: [f64; 2], transform: Affine, paint: Pixel) {
        let Caches { sources, glyphs, .. } = caches;
        let [width, height] = [em[0] * letter.scale[0], em[1] * letter.scale[1]];
        if let Some(origin) = pure_shift(transform).filter(|_| em[1] <= LARGEST_STAMP) {
            let x = floor(origin.x * f64::from(PHASES) + 0.5);
            let stamp = glyphs.stamp(sources, letter.glyph, [width, height], x.rem_euclid(PHASES));
            // A baseline on a whole pixel keeps small letters sharp.
            self.stamp(&stamp, x.div_euclid(PHASES), floor(origin.y + 0.5), paint);
        } else {
            let outline = glyphs.outline(sources, letter.glyph, height * magnification(transform));
            self.fill(&outline, transform.pre_scale_non_uniform(width, height), paint);
        }
    }
}

impl Fonts {
    pub fn width_of(&self, line: &str, font: &Font) -> f64 {
        Typesetter::new(self, font).width(line)
    }
}

/// Whether the first character that has a direction is written from right to left.
fn starts_rtl(characters: impl Iterator<Item = char>) -> bool {
    let mut classes = characters.take(DIRECTION_REACH).map(bidi_class);
    classes
        .find(|class| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL))
        .is_some_and(|class| class != BidiClass::L)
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
mod tests;
