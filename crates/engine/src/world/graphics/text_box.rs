//! A text box's layout: its scroll bars, what part of the text shows, and where the caret is.

use std::ops::Range;
use std::rc::Rc;

pub use kurbo::Axis;
use paint::{Point, Rect, Size, TextLayout, Vec2};

use super::{Brush, Editor};
use crate::world::color::Color;

/// From the box's corner to its text's.
const PADDING: Vec2 = Vec2::new(5.0, 3.0);
const BAR_WIDTH: f64 = 17.0;
const LINES_PER_NOTCH: f64 = 3.0;

#[derive(Clone)]
pub struct TextBox {
    pub(super) text: Rc<TextLayout>,
    pub color: Color,
    pub background: Brush,
    is_multi_line: bool,
    pub is_read_only: bool,
    /// Whether Tab types a tab, and does not move the focus.
    pub takes_tab: bool,
    size: Size,
    /// A byte offset. The selection runs from here to `anchor`.
    caret: usize,
    anchor: usize,
    /// How much of the text is out of sight to the left and above.
    scroll: Vec2,
    /// The scroll bar that the last press was on.
    held_bar: Option<Axis>,
    pub has_focus: bool,
}

pub struct ScrollBar {
    pub track: Rect,
    pub thumb: Rect,
}

impl TextBox {
    pub fn new(text: TextLayout, color: Color, is_multi_line: bool) -> Self {
        let size = if is_multi_line {
            Size::new(200.0, 80.0)
        } else {
            Size::new(160.0, text.font().line_height() + 2.0 * PADDING.y)
        };
        Self {
            text: Rc::new(text),
            color,
            background: Color::WHITE.into(),
            is_multi_line,
            is_read_only: false,
            takes_tab: false,
            held_bar: None,
            size: size.round(),
            caret: 0,
            anchor: 0,
            scroll: Vec2::ZERO,
            has_focus: false,
        }
    }

    pub fn text(&self) -> &TextLayout {
        &self.text
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the text's top left corner is, in the box's coordinates.
    pub fn text_corner(&self) -> Vec2 {
        PADDING - self.scroll
    }

    /// The part of the box that the text shows through.
    pub fn viewport(&self) -> Rect {
        let [right, bottom] = self.bar_room();
        Rect::new(1.0, 1.0, (self.size.width - 1.0 - right).max(1.0), (self.size.height - 1.0 - bottom).max(1.0))
    }

    /// The caret, in the text's coordinates.
    pub fn caret_rect(&self) -> Rect {
        let line_height = self.text.font().line_height();
        let corner = Point::new(self.text.x_of(self.caret), self.text.line_of(self.caret) as f64 * line_height);
        Rect::from_origin_size(corner.round(), Size::new(1.0, line_height.round()))
    }

    pub fn scroll_bar(&self, axis: Axis) -> Option<ScrollBar> {
        let (view, [right, bottom]) = (self.viewport(), self.bar_room());
        let track = match axis {
            Axis::Vertical => Rect::new(view.x1, view.y0, view.x1 + right, view.y1),
            Axis::Horizontal => Rect::new(view.x0, view.y1, view.x1, view.y1 + bottom),
        };
        let (length, hidden) = (track.size().get_coord(axis), self.most_scroll().get_coord(axis));
        if track.is_zero_area() || hidden == 0.0 {
            return None;
        }
        let mut thumb_size = track.size();
        thumb_size.set_coord(axis, (length * length / (length + hidden)).max(BAR_WIDTH).min(length));
        let mut corner = track.origin();
        *corner.get_coord_mut(axis) += (length - thumb_size.get_coord(axis)) * self.scroll.get_coord(axis) / hidden;
        Some(ScrollBar { track, thumb: Rect::from_origin_size(corner, thumb_size).round() })
    }

    pub fn set_text(&mut self, text: String) {
        self.text = Rc::new(self.text.with_content(text));
        (self.caret, self.anchor) = (0, 0);
        self.scroll_to(self.scroll);
    }

    /// Takes the same text in another font. A one-line box that is as high as its text stays so.
    pub fn set_layout(&mut self, text: TextLayout) {
        let height = |text: &TextLayout| (text.font().line_height() + 2.0 * PADDING.y).round();
        if !self.is_multi_line && self.size.height == height(&self.text) {
            self.size.height = height(&text);
        }
        self.text = Rc::new(text);
        self.scroll_to(self.scroll);
    }

    pub fn press_mouse(&mut self, point: Point, is_second: bool, is_selecting: bool) {
        self.held_bar = self.scroll_bar_at(point);
        match self.held_bar {
            Some(axis) => self.drag_thumb(axis, point),
            None if is_second => self.select_word(),
            None => self.move_caret(self.offset_at(point), is_selecting),
        }
    }

    pub fn drag_mouse(&mut self, point: Point) {
        match self.held_bar {
            Some(axis) => self.drag_thumb(axis, point),
            None => self.move_caret(self.offset_at(point), true),
        }
    }

    pub fn scroll_to_end(&mut self) {
        self.scroll_to(Vec2::new(0.0, f64::MAX));
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size.round();
        self.scroll_to(self.scroll);
    }

    fn scroll_bar_at(&self, point: Point) -> Option<Axis> {
        let is_hit = |axis: &Axis| self.scroll_bar(*axis).is_some_and(|bar| bar.track.contains(point));
        [Axis::Vertical, Axis::Horizontal].into_iter().find(is_hit)
    }

    /// Scrolls so that the middle of a bar's thumb is at `point`.
    fn drag_thumb(&mut self, axis: Axis, point: Point) {
        let Some(ScrollBar { track, thumb }) = self.scroll_bar(axis) else {
            return;
        };
        let travel = (track.size() - thumb.size()).get_coord(axis).max(1.0);
        let along = (point - track.origin() - thumb.size().to_vec2() / 2.0).get_coord(axis);
        let mut scroll = self.scroll;
        scroll.set_coord(axis, along / travel * self.most_scroll().get_coord(axis));
        self.scroll_to(scroll);
    }

    pub(super) fn roll_wheel(&mut self, notches_up: i32) {
        let distance = f64::from(notches_up) * LINES_PER_NOTCH * self.text.font().line_height();
        self.scroll_to(self.scroll - Vec2::new(0.0, distance));
    }

    /// The place in the text that is nearest to a point of the box.
    fn offset_at(&self, point: Point) -> usize {
        let point = point - self.text_corner();
        self.text.offset_near((point.y / self.text.font().line_height()) as usize, point.x)
    }

    fn scroll_to(&mut self, scroll: Vec2) {
        let most = self.most_scroll();
        self.scroll = Vec2::new(scroll.x.min(most.x).max(0.0), scroll.y.min(most.y).max(0.0)).round();
    }

    fn most_scroll(&self) -> Vec2 {
        let excess = (self.text.size() - self.room()).round();
        let scrolls_down = self.is_multi_line && self.text.lines().len() > 1;
        Vec2::new(excess.width.max(0.0), if scrolls_down { excess.height.max(0.0) } else { 0.0 })
    }

    /// How much text fits without scrolling.
    fn room(&self) -> Size {
        self.size - (2.0 * PADDING).to_size() - Size::new(self.bar_room()[0], self.bar_room()[1])
    }

    /// What scroll bars take from the right side and from the bottom.
    fn bar_room(&self) -> [f64; 2] {
        let spare = (self.size - (2.0 * PADDING).to_size() - self.text.size()).round();
        let bar_if = |is_needed: bool| {
            if is_needed && self.is_multi_line { BAR_WIDTH } else { 0.0 }
        };
        // One bar can take so much room that the other is needed too.
        let right = bar_if(self.text.lines().len() > 1 && spare.height < bar_if(spare.width < 0.0));
        [right, bar_if(spare.width < right)]
    }
}

impl Editor for TextBox {
    fn content(&self) -> &str {
        self.text.content()
    }

    fn ends(&self) -> (usize, usize) {
        (self.anchor, self.caret)
    }

    fn set_ends(&mut self, anchor: usize, caret: usize) {
        (self.anchor, self.caret) = (anchor, caret);
    }

    fn replace(&mut self, Range { start, end }: Range<usize>, text: &str) {
        let content = self.text.content();
        self.text = Rc::new(self.text.with_content([&content[..start], text, &content[end..]].concat()));
    }

    fn scroll_to_caret(&mut self) {
        let (caret, room) = (self.caret_rect(), self.room());
        self.scroll_to(Vec2::new(
            self.scroll.x.max(caret.x0 - room.width).min(caret.x0),
            self.scroll.y.max(caret.y1 - room.height).min(caret.y0),
        ));
    }

    fn caret_line(&self) -> Range<usize> {
        self.text.lines()[self.text.line_of(self.caret)].clone()
    }

    fn offset_below(&self, lines: isize) -> usize {
        self.text.offset_near(self.text.line_of(self.caret).saturating_add_signed(lines), self.text.x_of(self.caret))
    }

    fn lines_in_view(&self) -> usize {
        ((self.room().height / self.text.font().line_height()) as usize).max(1)
    }

    fn is_multi_line(&self) -> bool {
        self.is_multi_line
    }

    fn is_read_only(&self) -> bool {
        self.is_read_only
    }
}
