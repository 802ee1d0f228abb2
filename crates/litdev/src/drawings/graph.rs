//! What a graph holds, and the calls that change it.

use std::rc::Rc;

use engine::library::graphics::{NamedShape, changing};
use engine::value::Value;
use engine::world::graphics::{Figure, GraphicsError, ShapeId, ShapeKind, ShapeName};
use paint::{Font, Fonts, MemoryCharge, Pixel, Point, Rect, Size, TextLayout, Typeface};

use super::axis::Scale;
use crate::arrays::{entries, to_double};
use crate::errors::{fail, known_color, known_shape, quoted};
use crate::library::Context;

const MAX_SERIES: usize = 1000;
/// In all the series of one graph.
const MAX_POINTS: usize = 1_000_000;

#[derive(Clone)]
pub struct Graph {
    pub size: Size,
    /// The title, and the labels of the x and y axes.
    pub captions: [Rc<TextLayout>; 3],
    /// For x and y.
    pub scales: [Scale; 2],
    pub series: Vec<Rc<Series>>,
    pub fonts: Fonts,
}

pub struct Series {
    pub label: TextLayout,
    /// There is at least one.
    pub points: Vec<Point>,
    pub bounds: Rect,
    pub paint: Pixel,
    pub style: Style,
    _charge: MemoryCharge,
}

#[derive(Clone, Copy)]
pub enum Style {
    Line,
    Dots,
}

/// Where the data is drawn in a graph of this size, unless its margins leave no room.
pub fn plot_area(size: Size) -> Option<Rect> {
    let area = Rect::new(40.0, 30.0, size.width - 10.0, size.height - 40.0);
    (area.width() >= 0.0 && area.height() >= 0.0).then_some(area)
}

pub fn font(size: f64, bold: bool) -> Font {
    Font { typeface: Typeface::named("Segoe UI"), size, bold, italic: false }
}

fn layout(cx: &Context, text: String, font: Font) -> TextLayout {
    let layout = TextLayout::new(text, font, cx.world.graphics.fonts());
    layout.charge_to(&cx.world.memory);
    layout
}

pub fn add(
    cx: &mut Context,
    place: Point,
    size: Size,
    [title, label_x, label_y]: [String; 3],
) -> Result<Option<ShapeName>, GraphicsError> {
    let fonts = changing(cx).fonts().clone();
    if plot_area(size).is_none() {
        return Ok(fail(cx, "A graph must be at least 50 pixels wide and 70 pixels high."));
    }
    let captions = [(title, 18.0), (label_x, 14.0), (label_y, 14.0)];
    let captions = captions.map(|(text, size)| Rc::new(layout(cx, text, font(size, true))));
    let graph = Graph { size, captions, scales: [Scale::AUTOMATIC; 2], series: Vec::new(), fonts };
    let shape = cx.world.graphics.scene.add(ShapeKind::Graph, Figure::custom(graph))?;
    let pose = shape.pose_mut();
    pose.reported = place;
    pose.move_to(place);
    Ok(Some(shape.name))
}

/// Works on the graph with this name. Any other name is reported.
pub fn change<T>(cx: &mut Context, name: NamedShape, work: impl FnOnce(&mut Graph) -> T) -> Option<T> {
    let id = known_graph(cx, name)?;
    cx.changed_window();
    cx.world.graphics.scene.get_mut(id)?.figure.as_custom_mut::<Graph>().map(work)
}

fn known_graph(cx: &mut Context, name: NamedShape) -> Option<ShapeId> {
    let id = known_shape(cx, name)?;
    if cx.world.graphics.scene.get(id)?.figure.as_custom::<Graph>().is_none() {
        return fail(cx, format_args!("{} is not a graph.", quoted(name.value)));
    }
    Some(id)
}

pub fn points_of(data: &Value) -> Vec<Point> {
    entries(data).map(|(x, y)| Point::new(to_double(&x), to_double(y))).collect()
}

pub fn add_series(
    cx: &mut Context,
    name: NamedShape,
    label: String,
    data: &Value,
    color: &Value,
    style: Style,
) -> Option<()> {
    known_graph(cx, name)?;
    let points = points_of(data);
    let first = *points.first()?;
    let series = Series {
        paint: known_color(cx, color)?.pixel(),
        label: layout(cx, label, font(12.0, false)),
        bounds: points.iter().fold(Rect::from_points(first, first), |bounds, &point| bounds.union_pt(point)),
        _charge: cx.world.memory.charge(size_of::<Series>() + size_of_val(points.as_slice())),
        points,
        style,
    };
    let is_added = change(cx, name, |graph| graph.put(series))?;
    if !is_added {
        return fail(cx, format_args!("A graph can hold at most {MAX_SERIES} series and {MAX_POINTS} points."));
    }
    Some(())
}

impl Graph {
    /// Adds the series, or replaces the one with its label. It says whether there was room.
    fn put(&mut self, new: Series) -> bool {
        let place = self.series.iter().position(|series| series.label.content() == new.label.content());
        let held: usize = self.series.iter().map(|series| series.points.len()).sum();
        let freed = place.map_or(0, |place| self.series[place].points.len());
        match place {
            _ if held - freed + new.points.len() > MAX_POINTS => return false,
            Some(place) => self.series[place] = Rc::new(new),
            None if self.series.len() < MAX_SERIES => self.series.push(Rc::new(new)),
            None => return false,
        }
        true
    }
}
