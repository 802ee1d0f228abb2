//! A view onto contents that may be larger, with scroll bars where they are needed.

use std::ops::Range;

use engine::world::color::Color;
use kurbo::Axis;
use paint::{Point, Rect, Size, Vec2};

use super::control::Stimulus;
use super::sketch::{PANEL, Sketch, shrunk};

pub const BAR_WIDTH: f64 = 17.0;
const LINES_PER_NOTCH: f64 = 3.0;
const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

#[derive(Clone, Default)]
pub struct Scroll {
    /// The view and its bars.
    outer: Rect,
    view: Rect,
    content: Size,
    offset: Vec2,
    /// The bar that is being dragged, and how far from its thumb's middle it was taken.
    held: Option<(Axis, f64)>,
}

impl Scroll {
    pub fn fit(&mut self, outer: Rect, content: Size) {
        let spare = outer.size() - content;
        let bar_if = |is_needed: bool| if is_needed { BAR_WIDTH } else { 0.0 };
        // One bar can take so much room that the other is needed too.
        let right = bar_if(spare.height < bar_if(spare.width < 0.0));
        let size = outer.size() - Size::new(right, bar_if(spare.width < right));
        (self.outer, self.view, self.content) = (outer, outer.with_size(size.max(Size::ZERO)), content);
        self.scroll_to(self.offset);
    }

    pub fn view(&self) -> Rect {
        self.view
    }

    /// From the contents' coordinates to the control's.
    pub fn shift(&self) -> Vec2 {
        self.view.origin().to_vec2() - self.offset
    }

    /// What is in view, in the contents' coordinates.
    pub fn seen(&self) -> Rect {
        self.view - self.shift()
    }

    /// The numbers of the rows in view, out of `count` of this height.
    pub fn rows(&self, height: f64, count: usize) -> Range<usize> {
        (self.seen().y0 / height) as usize..count.min((self.seen().y1 / height).ceil() as usize)
    }

    pub fn scroll_to(&mut self, offset: Vec2) {
        let most = self.most();
        self.offset = Vec2::new(offset.x.min(most.x).max(0.0), offset.y.min(most.y).max(0.0)).round();
    }

    /// Scrolls no further than it takes to show `rect`, or else its start.
    pub fn reveal(&mut self, rect: Rect) {
        let Vec2 { x, y } = self.offset;
        let (left, top) = (x.max(rect.x1 - self.view.width()), y.max(rect.y1 - self.view.height()));
        self.scroll_to(Vec2::new(left.min(rect.x0), top.min(rect.y0)));
    }

    pub fn reveal_row(&mut self, top: f64, height: f64) {
        self.reveal(Rect::new(self.offset.x, top, self.offset.x, top + height));
    }

    /// Says whether the stimulus was one for the bars or the wheel.
    pub fn handle(&mut self, stimulus: Stimulus, line_height: f64) -> bool {
        match stimulus {
            Stimulus::Wheel(notches) if self.most().y > 0.0 => {
                self.scroll_to(self.offset - Vec2::new(0.0, f64::from(notches) * LINES_PER_NOTCH * line_height));
                true
            }
            Stimulus::Press { point, .. } => {
                self.held = AXES.into_iter().find_map(|axis| {
                    let (_, thumb) = self.bar(axis).filter(|(track, _)| track.contains(point))?;
                    Some((axis, if thumb.contains(point) { (point - thumb.center()).get_coord(axis) } else { 0.0 }))
                });
                self.drag(point)
            }
            Stimulus::Drag(point) => self.drag(point),
            Stimulus::Release(_) => self.held.take().is_some(),
            _ => false,
        }
    }

    /// Draws the bars, and the contents in their own coordinates.
    pub fn draw(&self, sketch: &mut Sketch, contents: impl FnOnce(&mut Sketch)) {
        sketch.within(self.view, |sketch| sketch.shifted(self.shift(), |sketch| contents(sketch)));
        sketch.fill(Rect { x0: self.view.x1, ..self.outer }, PANEL);
        sketch.fill(Rect { y0: self.view.y1, ..self.outer }, PANEL);
        for (_, thumb) in AXES.into_iter().filter_map(|axis| self.bar(axis)) {
            sketch.fill(shrunk(thumb, 1.0), Color::rgb(0xCDCDCD));
        }
    }

    fn drag(&mut self, point: Point) -> bool {
        let Some((axis, grip)) = self.held else { return false };
        if let Some((track, thumb)) = self.bar(axis) {
            let travel = (track.size() - thumb.size()).get_coord(axis).max(1.0);
            let along = (point - track.origin() - thumb.size().to_vec2() / 2.0).get_coord(axis) - grip;
            let mut offset = self.offset;
            offset.set_coord(axis, along / travel * self.most().get_coord(axis));
            self.scroll_to(offset);
        }
        true
    }

    fn most(&self) -> Vec2 {
        (self.content - self.view.size()).max(Size::ZERO).to_vec2()
    }

    /// Its track and its thumb.
    fn bar(&self, axis: Axis) -> Option<(Rect, Rect)> {
        let track = match axis {
            Axis::Vertical => Rect { x0: self.view.x1, x1: self.outer.x1, ..self.view },
            Axis::Horizontal => Rect { y0: self.view.y1, y1: self.outer.y1, ..self.view },
        };
        let (length, hidden) = (track.size().get_coord(axis), self.most().get_coord(axis));
        if track.is_zero_area() || hidden == 0.0 {
            return None;
        }
        let (mut corner, mut size) = (track.origin(), track.size());
        size.set_coord(axis, (length * length / (length + hidden)).max(BAR_WIDTH).min(length));
        *corner.get_coord_mut(axis) += (length - size.get_coord(axis)) * self.offset.get_coord(axis) / hidden;
        Some((track, Rect::from_origin_size(corner, size).round()))
    }
}
