//! A box of styled text that wraps.

mod document;
pub mod rtf;

use std::ops::Range;
use std::rc::Rc;

pub use document::TextStyle;
use document::{Document, Line, OwnStyle};
use engine::world::color::Color;
use engine::world::graphics::Editor;
use paint::{MemoryMeter, Point, Rect, Size, TextLayout, Vec2};

use crate::controls::access::{MAX_TEXT_BYTES, TooMuch};
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::items::Items;
use crate::controls::scroll::{BAR_WIDTH, Scroll};
use crate::controls::sketch::{BORDER, Sketch, shrunk};

const PADDING: Vec2 = Vec2::new(5.0, 2.0);
const PARAGRAPH_END: &str = "\r\n";

#[derive(Clone)]
pub struct RichText {
    document: Rc<Document>,
    /// An emptied box has none, while one with an empty paragraph has.
    has_paragraph: bool,
    /// The base style's. The rest of that style is in the look.
    pub family: Rc<str>,
    /// Cut, Copy and Select All.
    pub menu: Rc<Items>,
    anchor: usize,
    caret: usize,
    /// What was chosen for the text that is typed next, if the caret stays here.
    next_style: Option<(usize, Rc<TextStyle>)>,
    /// Whether it is wrapped to leave room for the scroll bar.
    has_bar: bool,
    is_changed: bool,
    scroll: Scroll,
}

impl RichText {
    pub fn new(look: &Look, family: &str, menu: Items, meter: &MemoryMeter) -> Self {
        Self {
            document: Rc::new(Document::new(look.font, &look.fonts, meter.charge(0))),
            has_paragraph: false,
            family: family.into(),
            menu: Rc::new(menu),
            anchor: 0,
            caret: 0,
            next_style: None,
            has_bar: false,
            is_changed: false,
            scroll: Scroll::default(),
        }
    }

    pub fn plain_text(&self) -> String {
        if self.has_paragraph { [self.content(), PARAGRAPH_END].concat() } else { String::new() }
    }

    pub fn base_style(&self, look: &Look) -> TextStyle {
        TextStyle { family: self.family.clone(), font: look.font, foreground: look.foreground, highlight: None }
    }

    pub fn to_rtf(&self, look: &Look) -> String {
        let base = self.base_style(look);
        let pieces = self.document.pieces(0..self.content().len());
        rtf::write(pieces.map(|(piece, style)| (&self.content()[piece], style.as_deref().unwrap_or(&base))))
    }

    pub fn clear(&mut self, look: &Look, out: &mut Reaction) {
        if self.has_paragraph {
            self.put(0..self.content().len(), &[]);
            (self.has_paragraph, self.anchor, self.caret) = (false, 0, 0);
            self.settle(look, out);
        }
    }

    /// The pieces start a new paragraph, in place of all the others unless it `appends`.
    pub fn add(
        &mut self,
        pieces: &[(&str, OwnStyle)],
        appends: bool,
        look: &Look,
        out: &mut Reaction,
    ) -> Result<(), TooMuch> {
        let (end, is_first) = (self.content().len(), !appends || !self.has_paragraph);
        let start = if is_first { 0 } else { end };
        if start + pieces.iter().map(|(text, _)| text.len()).sum::<usize>() > MAX_TEXT_BYTES {
            return Err(TooMuch);
        }
        self.put(start..end, &[&[(if is_first { "" } else { PARAGRAPH_END }, None)], pieces].concat());
        if is_first {
            (self.anchor, self.caret) = (0, 0);
        }
        self.settle(look, out);
        Ok(())
    }

    pub fn style_selection(&mut self, style: TextStyle, look: &Look, out: &mut Reaction) {
        if self.selection().is_empty() {
            self.next_style = Some((self.caret, Rc::new(style)));
        } else {
            let text = self.content()[self.selection()].to_owned();
            self.put(self.selection(), &[(&text, Some(Rc::new(style)))]);
            self.settle(look, out);
        }
    }

    pub fn scroll_to_end(&mut self) {
        self.scroll.scroll_to(Vec2::new(0.0, f64::MAX));
    }

    fn put(&mut self, range: Range<usize>, pieces: &[(&str, OwnStyle)]) {
        Rc::make_mut(&mut self.document).replace(range, pieces);
        (self.has_paragraph, self.is_changed, self.next_style) = (true, true, None);
    }

    fn settle(&mut self, look: &Look, out: &mut Reaction) {
        if std::mem::take(&mut self.is_changed) {
            self.fit(look);
            out.raise(events::RICH_TEXT, Detail::RichTextBox, []);
        }
    }

    fn height(&self) -> f64 {
        self.document.height() + 2.0 * PADDING.y
    }

    /// In the document's coordinates.
    fn caret_rect(&self) -> Rect {
        let line = &self.document.lines()[self.document.line_of(self.caret)];
        Rect::from_origin_size((self.document.x_of(self.caret).round(), line.top), (1.0, line.height))
    }

    fn offset_at(&self, point: Point) -> usize {
        let point = point - self.scroll.shift() - PADDING;
        self.document.offset_near(self.document.line_at(point.y), point.x)
    }

    fn draw_line(&self, line: &Line, look: &Look, sketch: &mut Sketch) {
        let band = |left: f64, right: f64| Rect::new(left, line.top, right, line.top + line.height).round();
        let mut left = 0.0;
        let pieces = Vec::from_iter(self.document.pieces(line.range.clone()).map(|(piece, style)| {
            let text = TextLayout::new(&self.content()[piece], self.document.font(style), &look.fonts);
            let start = left;
            left += text.size().width;
            style.as_ref().and_then(|style| style.highlight).inspect(|&color| sketch.fill(band(start, left), color));
            (text, start, style.as_ref().map_or(look.foreground, |style| style.foreground))
        }));
        let selected = self.selection().start.max(line.range.start)..self.selection().end.min(line.range.end);
        if !selected.is_empty() {
            let edge = |offset: usize| self.document.width_of(line.range.start..offset);
            let color = Color::rgb(if look.has_focus { 0x99C9EF } else { 0xD9D9D9 });
            sketch.fill(band(edge(selected.start), edge(selected.end)), color);
        }
        for (text, left, color) in pieces {
            sketch.text(&text, Point::new(left, line.top + line.ascent - text.font().ascent()), color);
        }
    }

    /// Notes each paragraph that is at least partly in view.
    fn say_paragraphs(&self, seen: Range<usize>, sketch: &mut Sketch) {
        let content = self.content();
        let start = content[..seen.start].rfind(['\r', '\n']).map_or(0, |end| end + 1);
        let end = content[seen.end..].find(['\r', '\n']).map_or(content.len(), |length| seen.end + length);
        content[start..end].split(['\r', '\n']).filter(|words| !words.is_empty()).for_each(|words| sketch.say(words));
    }
}

impl Editor for RichText {
    fn content(&self) -> &str {
        self.document.content()
    }

    fn ends(&self) -> (usize, usize) {
        (self.anchor, self.caret)
    }

    fn set_ends(&mut self, anchor: usize, caret: usize) {
        (self.anchor, self.caret) = (anchor, caret);
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        if !range.is_empty() || !text.is_empty() {
            let chosen = self.next_style.take().filter(|(place, _)| *place == range.start).map(|(_, style)| style);
            let style = chosen.or_else(|| self.document.style_before(range.start + usize::from(!range.is_empty())));
            self.put(range, &[(text, style)]);
        }
    }

    fn scroll_to_caret(&mut self) {
        let caret = self.caret_rect();
        self.scroll.reveal_row(caret.y0, caret.height() + 2.0 * PADDING.y);
    }

    fn caret_line(&self) -> Range<usize> {
        self.document.caret_range(self.document.line_of(self.caret))
    }

    fn offset_below(&self, lines: isize) -> usize {
        let line = self.document.line_of(self.caret).saturating_add_signed(lines);
        self.document.offset_near(line, self.document.x_of(self.caret))
    }

    fn lines_in_view(&self) -> usize {
        ((self.scroll.view().height() / self.caret_rect().height()) as usize).max(1)
    }

    fn is_multi_line(&self) -> bool {
        true
    }

    fn is_read_only(&self) -> bool {
        false
    }
}

impl Widget for RichText {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), look.background.clone(), if look.has_focus { Color::rgb(0x569DE5) } else { BORDER });
        let seen = self.scroll.seen() - PADDING;
        let lines = &self.document.lines()[self.document.line_at(seen.y0)..=self.document.line_at(seen.y1)];
        self.say_paragraphs(lines[0].range.start..lines[lines.len() - 1].range.end, sketch);
        self.scroll.draw(sketch, |sketch| {
            sketch.shifted(PADDING, |sketch| {
                lines.iter().for_each(|line| self.draw_line(line, look, sketch));
                if look.has_focus && self.selection().is_empty() {
                    sketch.fill(self.caret_rect(), look.foreground);
                }
            });
        });
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        match stimulus {
            _ if self.scroll.handle(stimulus, look.font.line_height()) => {}
            Stimulus::Press { is_double: true, .. } => self.select_word(),
            Stimulus::Press { point, .. } => self.move_caret(self.offset_at(point), out.held.shift()),
            Stimulus::Drag(point) => self.move_caret(self.offset_at(point), true),
            Stimulus::Picked(place @ (0 | 1)) if !self.selection().is_empty() => {
                out.copied = Some(self.content()[self.selection()].into());
                if place == 0 {
                    self.type_text("");
                }
            }
            Stimulus::Picked(2) => self.set_ends(0, self.content().len()),
            Stimulus::Text(text) if self.content().len() + text.len() > MAX_TEXT_BYTES => {}
            _ if out.edit(self, stimulus) => {}
            _ => return false,
        }
        if self.is_changed {
            self.settle(look, out);
            self.scroll_to_caret();
        }
        true
    }

    fn fit(&mut self, look: &Look) {
        let inside = shrunk(look.rect(), 1.0);
        // Text only grows taller as it gets narrower, so a second try settles whether the bar is needed.
        for _ in 0..2 {
            let width = inside.width() - 2.0 * PADDING.x - if self.has_bar { BAR_WIDTH } else { 0.0 };
            if !self.document.is_laid_out(width, look.font) {
                Rc::make_mut(&mut self.document).lay_out(width, look.font);
            }
            self.has_bar = self.height() > inside.height();
        }
        self.scroll.fit(inside, Size::new(0.0, self.height()));
    }

    fn caret(&self, _: &Look) -> Option<Rect> {
        Some(self.caret_rect() + PADDING + self.scroll.shift())
    }

    fn is_text_box(&self) -> bool {
        true
    }
}
