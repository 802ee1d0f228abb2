//! Paints a graph.

use std::time::Duration;

use engine::world::graphics::CustomFigure;
use paint::{Affine, Area, Outline, Painter, Pixel, Point, Rect, Size, TextLayout, magnification};

use super::axis::Axis;
use super::graph::{Graph, Style, font, plot_area};

const ANTIQUE_WHITE: Pixel = Pixel::rgb(0xFAEBD7);
const ALICE_BLUE: Pixel = Pixel::rgb(0xF0F8FF);
const LIGHT_GRAY: Pixel = Pixel::rgb(0xD3D3D3);
const BLACK: Pixel = Pixel::rgb(0);
const LINE_WIDTH: f64 = 2.0;
const TICK_LENGTH: f64 = 10.0;

impl CustomFigure for Graph {
    fn size(&self) -> Size {
        self.size
    }

    fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, _: Duration) {
        painter.fill_rect(self.size.to_rect(), transform, ANTIQUE_WHITE);
        let Some(area) = plot_area(self.size) else { return };
        painter.fill_rect(area, transform, ALICE_BLUE);
        if let Some(data) = self.series.iter().map(|series| series.bounds).reduce(|all, one| all.union(one)) {
            let (x, y) = (self.scales[0].axis(data.x0, data.x1), self.scales[1].axis(data.y0, data.y1));
            let plot = Plot { graph: self, area, x, y, transform };
            plot.paint_axes(painter);
            let mut inside = painter.within(Area::around(transform.transform_rect_bbox(area)));
            plot.paint_series(&mut inside);
            plot.paint_legend(&mut inside);
        }
        painter.fill(&Outline::border(area, 1.0), transform, BLACK);

        let [title, label_x, label_y] = &self.captions;
        write_across(painter, title, transform, area.center().x, 2.0);
        write_across(painter, label_x, transform, area.center().x, self.size.height - 20.0);
        write_upward(painter, label_y, transform, 2.0, area.center().y);
    }

    fn texts(&self) -> Vec<String> {
        let captions = self.captions.iter().map(|caption| caption.content());
        let texts = captions.chain(self.series.iter().map(|series| series.label.content()));
        texts.filter(|text| !text.is_empty()).map(str::to_owned).collect()
    }
}

/// A graph that has data, and so has axes.
struct Plot<'a> {
    graph: &'a Graph,
    area: Rect,
    x: Axis,
    y: Axis,
    transform: Affine,
}

impl Plot<'_> {
    fn place(&self, point: Point) -> Point {
        let area = self.area;
        Point::new(area.x0 + self.x.share(point.x) * area.width(), area.y1 - self.y.share(point.y) * area.height())
    }

    fn paint_axes(&self, painter: &mut Painter) {
        let (area, transform) = (self.area, self.transform);
        let layout = |label: String| TextLayout::new(label, font(12.0, false), &self.graph.fonts);
        for (share, label) in self.x.ticks() {
            let x = area.x0 + share * area.width();
            self.paint_line(painter, (x, area.y0), (x, area.y1), 0.5, LIGHT_GRAY);
            self.paint_line(painter, (x, area.y1 - TICK_LENGTH), (x, area.y1), 1.0, BLACK);
            write_across(painter, &layout(label), transform, x, area.y1 + 2.0);
        }
        for (share, label) in self.y.ticks() {
            let y = area.y1 - share * area.height();
            self.paint_line(painter, (area.x0, y), (area.x1, y), 0.5, LIGHT_GRAY);
            self.paint_line(painter, (area.x0, y), (area.x0 + TICK_LENGTH, y), 1.0, BLACK);
            write_upward(painter, &layout(label), transform, area.x0 - 20.0, y);
        }
    }

    fn paint_series(&self, painter: &mut Painter) {
        let diameter = self.dot_diameter();
        let dot = Rect::from_center_size(Point::ZERO, Size::new(diameter, diameter));
        let dot = Outline::ellipse(dot, magnification(self.transform));
        let in_sight = self.area.inflate(diameter / 2.0, diameter / 2.0);
        for series in &self.graph.series {
            let places = series.points.iter().map(|&point| self.place(point));
            match series.style {
                Style::Line => {
                    for run in runs_inside(self.area, places) {
                        painter.fill(&Outline::open_stroke(&run, LINE_WIDTH), self.transform, series.paint);
                    }
                }
                Style::Dots => {
                    for place in places.filter(|&place| in_sight.contains(place)) {
                        painter.fill(&dot, self.transform.pre_translate(place.to_vec2()), series.paint);
                    }
                }
            }
        }
    }

    fn dot_diameter(&self) -> f64 {
        let points = self.graph.series.iter().flat_map(|series| &series.points);
        let count = points.map(|point| self.x.share(point.x)).filter(|&share| share > 0.0 && share < 1.0).count();
        (self.area.width() / count.max(1) as f64).clamp(6.0, 12.0)
    }

    fn paint_legend(&self, painter: &mut Painter) {
        for (number, series) in self.graph.series.iter().enumerate() {
            let (left, y) = (self.area.x0, self.area.y0 + 20.0 + 20.0 * number as f64);
            self.paint_line(painter, (left + 20.0, y), (left + 60.0, y), LINE_WIDTH, series.paint);
            painter.text(&series.label, self.transform * Affine::translate((left + 65.0, y - 10.0)), BLACK);
        }
    }

    fn paint_line(&self, painter: &mut Painter, from: (f64, f64), to: (f64, f64), width: f64, paint: Pixel) {
        painter.fill(&Outline::line(from.into(), to.into(), width), self.transform, paint);
    }
}

fn write_across(painter: &mut Painter, text: &TextLayout, transform: Affine, middle: f64, top: f64) {
    painter.text(text, transform * Affine::translate((middle - text.size().width / 2.0, top)), BLACK);
}

fn write_upward(painter: &mut Painter, text: &TextLayout, transform: Affine, left: f64, middle: f64) {
    painter.text(text, transform * Affine::new([0.0, -1.0, 1.0, 0.0, left, middle + text.size().width / 2.0]), BLACK);
}

/// The parts of a line that lie in `area`. The painter's own clip cannot turn with the graph.
fn runs_inside(area: Rect, places: impl Iterator<Item = Point> + Clone) -> Vec<Vec<Point>> {
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for (from, to) in places.clone().zip(places.skip(1)).filter_map(|(from, to)| clip(area, from, to)) {
        match runs.last_mut() {
            Some(run) if run.last() == Some(&from) => run.push(to),
            _ => runs.push(vec![from, to]),
        }
    }
    runs
}

/// By Liang and Barsky's method.
fn clip(area: Rect, from: Point, to: Point) -> Option<(Point, Point)> {
    let (mut enters, mut leaves) = (0.0f64, 1.0f64);
    for (start, change, low, high) in
        [(from.x, to.x - from.x, area.x0, area.x1), (from.y, to.y - from.y, area.y0, area.y1)]
    {
        if change != 0.0 {
            let (one, other) = ((low - start) / change, (high - start) / change);
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        } else if !(low..=high).contains(&start) {
            return None;
        }
    }
    // Far-off ends lose so many digits that a crossing may still lie outside.
    let inside = |point: Point| Point::new(point.x.clamp(area.x0, area.x1), point.y.clamp(area.y0, area.y1));
    let end = if leaves == 1.0 { to } else { from.lerp(to, leaves) };
    (enters <= leaves).then(|| (inside(from.lerp(to, enters)), inside(end)))
}
