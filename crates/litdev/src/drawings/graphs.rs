//! The `LDGraph` object.

use engine::library::graphics::NamedShape;
use engine::limits::Limit;
use engine::value::Value;
use engine::world::graphics::{GraphicsError, ShapeName};
use paint::{Point, Size};

use super::axis::Scale;
use super::graph::{self, Style};
use super::trend;
use crate::library::{Context, object};

/// Draws graphs of your numbers, with axes that fit them.
#[object(GRAPHICS_WINDOW, SHOWS_TEXT)]
impl LDGraph {
    /// Makes an empty graph, and gives back its name. It is a shape, so `Shapes` can move, hide and remove it.
    ///
    /// In sbrun the mouse cannot zoom or drag a graph, and it has no right-click menu. Use `LDGraph.ScaleAxisX` and
    /// `LDGraph.ScaleAxisY` to look more closely.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesLine(graph, "Sunny", heights, "Green")
    /// ~~~
    #[allow(clippy::too_many_arguments, reason = "the member has these parameters")]
    #[method(AddGraph, stand_in)]
    fn add_graph(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// The words above the graph.
        title: String,
        /// The words along the bottom.
        label_x: String,
        /// The words up the left side.
        label_y: String,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        graph::add(cx, Point::new(x, y), Size::new(width.trunc(), height.trunc()), [title, label_x, label_y])
    }

    /// Draws points on a graph as a line that joins them in order.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesLine(graph, "Sunny", heights, "Green")
    /// ~~~
    #[method(AddSeriesLine)]
    fn add_series_line(
        cx: &mut Context,
        /// The name that `LDGraph.AddGraph` gave you.
        graph_name: NamedShape,
        /// Its name in the legend. It replaces any series of that name.
        series_label: String,
        /// An array of points: each index is an x, and its value is the y.
        #[takes(Array)]
        data: &Value,
        /// Its color.
        #[takes(Color)]
        color: &Value,
    ) {
        graph::add_series(cx, graph_name, series_label, data, color, Style::Line);
    }

    /// Draws points on a graph as dots.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesPoints(graph, "Sunny", heights, "Green")
    /// ~~~
    #[method(AddSeriesPoints)]
    fn add_series_points(
        cx: &mut Context,
        /// The name that `LDGraph.AddGraph` gave you.
        graph_name: NamedShape,
        /// Its name in the legend. It replaces any series of that name.
        series_label: String,
        /// An array of points: each index is an x, and its value is the y.
        #[takes(Array)]
        data: &Value,
        /// Its color.
        #[takes(Color)]
        color: &Value,
    ) {
        graph::add_series(cx, graph_name, series_label, data, color, Style::Dots);
    }

    /// Takes a line or a set of dots off a graph.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesLine(graph, "Sunny", heights, "Green")
    /// Program.Delay(400)
    /// LDGraph.DeleteSeries(graph, "Sunny")
    /// ~~~
    #[method(DeleteSeries)]
    fn delete_series(
        cx: &mut Context,
        /// The name that `LDGraph.AddGraph` gave you.
        graph_name: NamedShape,
        /// Its name in the legend.
        series_label: String,
    ) {
        graph::change(cx, graph_name, |graph| graph.series.retain(|series| series.label.content() != series_label));
    }

    /// Chooses the numbers along the bottom of a graph. Give 0, 0, -1 to let the graph choose again.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesLine(graph, "Sunny", heights, "Green")
    /// LDGraph.ScaleAxisX(graph, 0, 1, 10)
    /// ~~~
    #[method(ScaleAxisX)]
    fn scale_axis_x(
        cx: &mut Context,
        /// The name that `LDGraph.AddGraph` gave you.
        graph_name: NamedShape,
        /// The first number.
        min: f64,
        /// The step between numbers, or 0 to let the graph choose.
        interval: f64,
        /// The last number. Make it the same as the first to end just past the data.
        max: f64,
    ) {
        graph::change(cx, graph_name, |graph| graph.scales[0] = Scale { min, interval, max });
    }

    /// Chooses the numbers up the side of a graph. Give 0, 0, -1 to let the graph choose again.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesLine(graph, "Sunny", heights, "Green")
    /// LDGraph.ScaleAxisY(graph, 0, 10, 100)
    /// ~~~
    #[method(ScaleAxisY)]
    fn scale_axis_y(
        cx: &mut Context,
        /// The name that `LDGraph.AddGraph` gave you.
        graph_name: NamedShape,
        /// The first number.
        min: f64,
        /// The step between numbers, or 0 to let the graph choose.
        interval: f64,
        /// The last number. Make it the same as the first to end just past the data.
        max: f64,
    ) {
        graph::change(cx, graph_name, |graph| graph.scales[1] = Scale { min, interval, max });
    }

    /// Finds the smooth line or curve that fits some points best. It gives back 50 points along it, which you can
    /// add to a graph.
    ///
    /// ~~~smallbasic
    /// graph = LDGraph.AddGraph(10, 10, 500, 350, "My sunflower", "Week", "Height")
    /// heights = "1=4;2=9;3=20;4=38"
    /// LDGraph.AddSeriesPoints(graph, "Sunny", heights, "Green")
    /// LDGraph.AddSeriesLine(graph, "Trend", LDGraph.CreateTrend(heights, 2), "Red")
    /// ~~~
    #[method(CreateTrend)]
    fn create_trend(
        cx: &mut Context,
        /// An array of points: each index is an x, and its value is the y.
        #[takes(Array)]
        data: &Value,
        /// 0 for the average, 1 for a straight line, 2 for a curve with one bend, and so on.
        order: i32,
    ) -> Option<Result<Value, Limit>> {
        trend::create(cx, &graph::points_of(data), usize::try_from(order).ok()?)
    }
}
