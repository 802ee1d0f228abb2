//! Where each line and character of the editor is on the screen.

use std::ops::Range;

use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{FontId, Pos2, Rangef, Rect, Ui, Vec2, vec2};
use ide::ColorText;

use crate::editor::TextBuffer;
use crate::view::layout::{TextLayout, lay_out};
use crate::view::text::colored;
use crate::view::theme::code_font;

/// No more than this many bytes of a line are shown, so that a huge one can't stall the window.
const LONGEST_SHOWN: usize = 10_000;
const LINE_SPACING: f32 = 1.4;
const PADDING: f32 = 8.0;

pub struct LineLayout {
    pub font: FontId,
    /// Where the first line starts, which may be far out of view.
    pub origin: Pos2,
    /// The strip with the line numbers, which stays put.
    pub gutter: Rect,
    pub character_width: f32,
    height: f32,
    text_height: f32,
}

impl LineLayout {
    /// `ui` is the inside of the scroll area.
    pub fn new(ui: &Ui, buffer: &TextBuffer) -> Self {
        let font = code_font(ui);
        let (character_width, text_height) =
            ui.fonts_mut(|fonts| (fonts.glyph_width(&font, '0'), fonts.row_height(&font)));
        let digits = buffer.line_count().max(10).ilog10() + 1;
        let gutter_width = ((digits + 3) as f32 * character_width).round();
        let gutter = ui.clip_rect().with_max_x(ui.clip_rect().left() + gutter_width);
        let origin = (ui.max_rect().min + vec2(gutter_width + PADDING / 2.0, PADDING)).round();
        Self { font, origin, gutter, character_width, height: Self::height(ui), text_height }
    }

    pub fn height(ui: &Ui) -> f32 {
        (code_font(ui).size * LINE_SPACING).round()
    }

    pub fn size(&self, buffer: &TextBuffer) -> Vec2 {
        let longest = (0..buffer.line_count()).map(|line| buffer.line_range(line).len()).max().unwrap_or_default();
        let width = (longest.min(LONGEST_SHOWN) + 4) as f32 * self.character_width;
        vec2(self.gutter.width() + width, (buffer.line_count() + 1) as f32 * self.height + PADDING)
    }

    pub fn in_view(&self, buffer: &TextBuffer) -> Range<usize> {
        self.line_at(self.gutter.top())..buffer.line_count().min(self.line_at(self.gutter.bottom()) + 1)
    }

    /// The whole width of a line.
    pub fn row(&self, ui: &Ui, line: usize) -> Rect {
        let top = self.origin.y + line as f32 * self.height;
        Rect::from_x_y_ranges(ui.clip_rect().x_range(), top..=top + self.height)
    }

    /// Where a line's text is painted.
    pub fn corner(&self, line: usize) -> Pos2 {
        self.origin + vec2(0.0, line as f32 * self.height + ((self.height - self.text_height) / 2.0).round())
    }

    pub fn text(&self, ui: &Ui, buffer: &TextBuffer, line: usize) -> TextLayout {
        let text = buffer.line(line);
        let mut job = colored(ui, &text[..text.floor_char_boundary(LONGEST_SHOWN)], &self.font);
        for color in self.colors(buffer, line) {
            make_room(&mut job, color.range.start, self.swatch_room());
        }
        lay_out(ui, job)
    }

    /// The colors on a line, each with the place of the swatch before it.
    pub fn swatches(&self, ui: &Ui, buffer: &TextBuffer, line: usize) -> Vec<(Rect, ColorText)> {
        let place = |color: &ColorText| {
            let quote = self.caret_rect(ui, buffer, buffer.line_range(line).start + color.range.start);
            Rect::from_center_size(quote.center() - vec2(self.swatch_room() / 2.0, 0.0), Vec2::splat(self.font.size))
        };
        self.colors(buffer, line).into_iter().map(|color| (place(&color), color)).collect()
    }

    pub fn caret_rect(&self, ui: &Ui, buffer: &TextBuffer, offset: usize) -> Rect {
        let line = buffer.line_of(offset);
        let x = self.origin.x + self.text(ui, buffer, line).caret_x(offset - buffer.line_range(line).start);
        Rect::from_x_y_ranges(x..=x, self.row(ui, line).y_range())
    }

    /// What `range` covers of the lines in view. Where directions mix, a line has several parts.
    pub fn rects(&self, ui: &Ui, buffer: &TextBuffer, range: Range<usize>) -> Vec<Rect> {
        let in_view = self.in_view(buffer);
        let touched = buffer.line_of(range.start).max(in_view.start)..(buffer.line_of(range.end) + 1).min(in_view.end);
        let parts = |line| {
            let (own, text, row) = (buffer.line_range(line), self.text(ui, buffer, line), self.row(ui, line));
            let mut spans = text.spans(range.start.max(own.start) - own.start..range.end.min(own.end) - own.start);
            if range.end > own.end {
                let end = text.galley.rect.right();
                let start = spans.pop_if(|last| last.max > end - 1.0).map_or(end, |last| last.min);
                spans.push(Rangef::new(start, end + self.character_width / 2.0));
            }
            let to_rect = move |span| Rect::from_x_y_ranges(span, row.y_range()).translate(vec2(self.origin.x, 0.0));
            spans.into_iter().map(to_rect)
        };
        touched.flat_map(parts).collect()
    }

    pub fn offset_at(&self, ui: &Ui, buffer: &TextBuffer, pointer: Pos2) -> usize {
        let line = self.line_at(pointer.y);
        buffer.line_range(line).start + self.text(ui, buffer, line).offset_at(pointer.x - self.origin.x)
    }

    fn colors(&self, buffer: &TextBuffer, line: usize) -> Vec<ColorText> {
        let text = buffer.line(line);
        ide::colors_in(&text[..text.floor_char_boundary(LONGEST_SHOWN)])
    }

    fn swatch_room(&self) -> f32 {
        2.0 * self.character_width
    }

    fn line_at(&self, y: f32) -> usize {
        ((y - self.origin.y) / self.height) as usize
    }
}

/// Leaves a gap before the character at `offset`.
fn make_room(job: &mut LayoutJob, offset: usize, width: f32) {
    let offset = ByteIndex(offset);
    let Some(index) = job.sections.iter().position(|section| section.byte_range.contains(&offset)) else { return };
    let section = &mut job.sections[index];
    let rest = LayoutSection { byte_range: offset..section.byte_range.end, leading_space: width, ..section.clone() };
    section.byte_range.end = offset;
    job.sections.insert(index + 1, rest);
}
