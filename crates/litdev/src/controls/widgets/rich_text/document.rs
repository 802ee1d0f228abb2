//! Text in several styles, wrapped into lines. Offsets count bytes.

use std::ops::Range;
use std::rc::Rc;

use engine::world::color::Color;
use paint::{Font, Fonts, MemoryCharge, TextLayout};

/// A word is measured in parts of at most this many bytes.
const LONGEST_WORD: usize = 256;
/// Measuring a byte of text takes about as long as copying this many.
const MEASURING_COST: usize = 32;

#[derive(Clone, PartialEq)]
pub struct TextStyle {
    /// As the program or the file wrote it.
    pub family: Rc<str>,
    pub font: Font,
    pub foreground: Color,
    pub highlight: Option<Color>,
}

/// Text with none has the box's base style.
pub type OwnStyle = Option<Rc<TextStyle>>;

#[derive(Clone)]
pub struct Line {
    /// Line ends belong to no line.
    pub range: Range<usize>,
    pub top: f64,
    pub ascent: f64,
    pub height: f64,
}

#[derive(Clone)]
pub struct Document {
    content: String,
    /// Where each stretch of one style ends. The last ends with the content.
    runs: Vec<(usize, OwnStyle)>,
    /// Never empty.
    lines: Vec<Line>,
    width: f64,
    base_font: Font,
    fonts: Fonts,
    charge: MemoryCharge,
}

impl Document {
    pub fn new(base_font: Font, fonts: &Fonts, charge: MemoryCharge) -> Self {
        let (content, runs, lines) = Default::default();
        let mut document = Self { content, runs, lines, width: 0.0, base_font, fonts: fonts.clone(), charge };
        document.lay_out(0.0, base_font);
        document
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn height(&self) -> f64 {
        self.lines.last().map_or(0.0, |line| line.top + line.height)
    }

    pub fn is_laid_out(&self, width: f64, base_font: Font) -> bool {
        (self.width, self.base_font) == (width, base_font)
    }

    pub fn lay_out(&mut self, width: f64, base_font: Font) {
        (self.width, self.base_font) = (width, base_font);
        self.lines = self.wrap(0..self.content.len());
        self.stack_from(0);
    }

    /// Wraps again only the paragraphs that it touches.
    pub fn replace(&mut self, range: Range<usize>, pieces: &[(&str, OwnStyle)]) {
        let continues = |line: usize| self.lines[line - 1].range.end == self.lines[line].range.start;
        let first = (1..=self.line_of(range.start)).rfind(|&line| !continues(line)).unwrap_or(0);
        let end =
            (self.line_of(range.end) + 1..self.lines.len()).find(|&line| !continues(line)).unwrap_or(self.lines.len());
        let touched = self.lines[first].range.start..self.lines[end - 1].range.end.max(range.end);

        let text: String = pieces.iter().map(|(text, _)| *text).collect();
        let moved = |offset: usize| offset + text.len() - range.len();
        let kept = self.runs.partition_point(|(end, _)| *end < range.start);
        let later = self.runs.split_off(kept);
        self.add_run(range.start, later.first().and_then(|(_, style)| style.clone()));
        pieces.iter().fold(range.start, |start, (text, style)| {
            self.add_run(start + text.len(), style.clone());
            start + text.len()
        });
        later.into_iter().filter(|(end, _)| *end > range.end).for_each(|(end, style)| self.add_run(moved(end), style));
        self.content.replace_range(range.clone(), &text);

        self.lines[end..].iter_mut().for_each(|line| line.range = moved(line.range.start)..moved(line.range.end));
        let wrapped = self.wrap(touched.start..moved(touched.end));
        self.lines.splice(first..end, wrapped);
        self.stack_from(first);
    }

    /// That of the character before `offset`, or else of the first one.
    pub fn style_before(&self, offset: usize) -> OwnStyle {
        self.runs.get(self.runs.partition_point(|(end, _)| *end < offset)).and_then(|(_, style)| style.clone())
    }

    /// The stretches of one style in `range`.
    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, &OwnStyle)> {
        let runs = &self.runs[self.runs.partition_point(|(end, _)| *end <= range.start)..];
        runs.iter().scan(range.start, move |start, (end, style)| {
            let piece = std::mem::replace(start, range.end.min(*end))..*start;
            (!piece.is_empty()).then_some((piece, style))
        })
    }

    pub fn font(&self, style: &OwnStyle) -> Font {
        style.as_ref().map_or(self.base_font, |style| style.font)
    }

    pub fn width_of(&self, range: Range<usize>) -> f64 {
        self.pieces(range).map(|(piece, style)| self.fonts.width_of(&self.content[piece], &self.font(style))).sum()
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.range.start <= offset) - 1
    }

    /// The line at this height, or the nearest.
    pub fn line_at(&self, y: f64) -> usize {
        self.lines.partition_point(|line| line.top <= y).saturating_sub(1)
    }

    pub fn x_of(&self, offset: usize) -> f64 {
        let line = &self.lines[self.line_of(offset)].range;
        self.width_of(line.start..offset.min(line.end))
    }

    /// A line without the space at which it was wrapped, after which the caret would be on the next one.
    pub fn caret_range(&self, line: usize) -> Range<usize> {
        let Range { start, end } = self.lines[line].range;
        let is_wrapped = self.lines.get(line + 1).is_some_and(|next| next.range.start == end);
        start..end - usize::from(is_wrapped && self.content[start..end].ends_with(' '))
    }

    pub fn offset_near(&self, line: usize, mut x: f64) -> usize {
        let range = self.caret_range(line.min(self.lines.len() - 1));
        for (piece, style) in self.pieces(range.clone()) {
            let text = TextLayout::new(&self.content[piece.clone()], self.font(style), &self.fonts);
            if x < text.size().width {
                return piece.start + text.offset_near(0, x);
            }
            x -= text.size().width;
        }
        range.end
    }

    fn add_run(&mut self, end: usize, style: OwnStyle) {
        match self.runs.last_mut() {
            Some((last_end, last_style)) if *last_style == style => *last_end = end,
            last if last.as_ref().map_or(0, |(last_end, _)| *last_end) < end => self.runs.push((end, style)),
            _ => {}
        }
    }

    fn stack_from(&mut self, first: usize) {
        let mut top = first.checked_sub(1).map_or(0.0, |above| self.lines[above].top + self.lines[above].height);
        for line in &mut self.lines[first..] {
            (line.top, top) = (top, top + line.height);
        }
        self.charge.add_traffic(size_of_val(&self.lines[first..]));
        self.charge.set(self.content.len() + size_of_val(&*self.lines) + self.runs.len() * size_of::<TextStyle>());
    }

    /// The lines of whole paragraphs, which are not yet stacked.
    fn wrap(&self, range: Range<usize>) -> Vec<Line> {
        self.charge.add_traffic(range.len().saturating_mul(MEASURING_COST));
        let (mut lines, mut start) = (Vec::new(), range.start);
        loop {
            let end = self.content[start..range.end].find(['\r', '\n']).map_or(range.end, |length| start + length);
            self.wrap_paragraph(start..end, &mut lines);
            if end == range.end {
                return lines;
            }
            start = end + if self.content[end..range.end].starts_with("\r\n") { 2 } else { 1 };
        }
    }

    fn wrap_paragraph(&self, paragraph: Range<usize>, lines: &mut Vec<Line>) {
        let (mut line_start, mut used, mut at) = (paragraph.start, 0.0, paragraph.start);
        let mut place = |part: Range<usize>, ink: f64, width: f64| {
            if used + ink > self.width && part.start > line_start {
                lines.push(self.line(line_start..part.start));
                (line_start, used) = (part.start, 0.0);
            }
            used += width;
        };
        while at < paragraph.end {
            let rest = &self.content[at..self.content.floor_char_boundary(paragraph.end.min(at + LONGEST_WORD))];
            let word = rest.split_inclusive(' ').next().unwrap_or(rest);
            let ink_end = at + word.trim_end_matches(' ').len();
            let ink = self.width_of(at..ink_end);
            if ink <= self.width {
                place(at..ink_end, ink, ink + self.width_of(ink_end..at + word.len()));
            } else {
                for (start, letter) in word.char_indices() {
                    let part = at + start..at + start + letter.len_utf8();
                    let width = self.width_of(part.clone());
                    place(part, width, width);
                }
            }
            at += word.len();
        }
        lines.push(self.line(line_start..paragraph.end));
    }

    fn line(&self, range: Range<usize>) -> Line {
        let measure = |font: Font| (font.ascent(), font.line_height() - font.ascent());
        let extents = self.pieces(range.clone()).map(|(_, style)| measure(self.font(style)));
        let greatest = extents.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)));
        let (ascent, descent) = greatest.unwrap_or_else(|| measure(self.font(&self.style_before(range.start))));
        Line { range, top: 0.0, ascent, height: (ascent + descent).round().max(1.0) }
    }
}
