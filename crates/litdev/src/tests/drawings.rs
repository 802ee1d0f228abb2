//! `LDFigures` and `LDGraph`.

use super::testing::{pixels, values};

const STYLE: &str = "GraphicsWindow.BrushColor = \"#10FF0000\"\nGraphicsWindow.PenColor = \"Blue\"\n";
/// Its plot runs from 40, 30 to 440, 330, and shows 0 to 10 each way.
const GRAPH: &str = "g = LDGraph.AddGraph(0, 0, 450, 370, \"Title\", \"x\", \"y\")
LDGraph.ScaleAxisX(g, 0, 10, 10)
LDGraph.ScaleAxisY(g, 0, 10, 10)
";

fn figure(call: &str, places: &str) -> String {
    pixels(&format!("{STYLE}f = LDFigures.{call}"), places)
}

#[test]
fn an_arc_is_a_ring_a_slice_or_a_curve_in_opaque_colors() {
    assert_eq!(figure("AddArc(100, 100, 0, 360, 20)", "10 50; 50 50"), "#FF0000 #FFFFFF");
    assert_eq!(figure("AddArc(100, 100, 0, 90, 50)", "10 90; 95 5"), "#FF0000 #FFFFFF");
    assert_eq!(figure("AddArc(100, 100, 0, 90, 0)", "10 90; 60 40"), "#FFFFFF #FFFFFF");
}

#[test]
fn a_block_arrow_points_its_way() {
    let places = "10 50; 10 10; 55 15; 45 15";
    assert_eq!(figure("AddBlockArrow(100, 100, 0.4, 90, \"?\")", places), "#FF0000 #FFFFFF #FF0000 #FFFFFF");
    assert_eq!(figure("AddBlockArrow(100, 100, 0.4, 90, \"LEFT\")", places), "#FF0000 #FFFFFF #FFFFFF #FF0000");
}

#[test]
fn a_callouts_tail_reaches_outside_its_box() {
    for style in ["Rectangle", "Oval", ""] {
        let call = format!("AddCallout(100, 100, \"Hi\", \"{style}\", \"x=0.5;y=2\")");
        assert_eq!(figure(&call, "50 20; 50 120; 20 120"), "#FF0000 #FF0000 #FFFFFF", "{style}");
    }
    assert_eq!(figure("AddCallout(100, 100, \"\", \"Cloud\", \"x=0.5;y=2\")", "50 50; 50 197"), "#FF0000 #FF0000");
}

#[test]
fn a_line_arrow_has_a_head_at_its_end() {
    let call = "AddLineArrow(100, 100, 30, 0, \"\", \"\", \"\")";
    assert_eq!(figure(call, "50 50; 85 76; 15 24"), "#0000FF #0000FF #FFFFFF");
}

#[test]
fn a_size_that_is_too_small_is_an_error() {
    assert!(values("f = LDFigures.AddArc(-1, 1, 0, 90, 0)", "f").starts_with("LDFigures.AddArc : "));
    assert!(values("g = LDGraph.AddGraph(0, 0, 49, 99, 1, 2, 3)", "g").starts_with("LDGraph.AddGraph : "));
}

#[test]
fn extreme_numbers_are_painted_without_harm() {
    for n in ["0", "0.0000000000000000000000000001", "9999999999999999999999999999"] {
        let program = format!(
            "f = LDFigures.AddArc({n}, {n}, 1, {n}, {n})
f = LDFigures.AddBlockArrow({n}, 9, {n}, {n}, 0)
f = LDFigures.AddCallout({n}, {n}, 1, 0, \"x={n};y={n}\")
f = LDFigures.AddLineArrow(9, {n}, {n}, {n}, 0, 0, 0)
{GRAPH}LDGraph.ScaleAxisY(g, 0, {n}, {n})
LDGraph.AddSeriesLine(g, 1, \"0={n};{n}=-5;3=3\", \"Red\")"
        );
        assert_eq!(pixels(&program, "2 2"), "#FAEBD7", "{n}");
    }
}

#[test]
fn a_graph_is_a_shape_at_its_place() {
    let program = "g = LDGraph.AddGraph(20, 10, 200, 200, \"\", \"\", \"\")";
    assert_eq!(values(program, "g; Shapes.GetLeft(g)"), "Graph1|20");
    assert_eq!(pixels(program, "10 20; 25 20; 120 100"), "#FFFFFF #FAEBD7 #F0F8FF");
}

#[test]
fn a_series_is_clipped_replaced_and_deleted_by_its_label() {
    let line = format!("{GRAPH}LDGraph.AddSeriesLine(g, \"a\", \"0=5;20=5\", \"Red\")\n");
    assert_eq!(pixels(&line, "300 180; 445 180; 80 50"), "#FF0000 #FAEBD7 #FF0000");
    let dots = format!("{line}LDGraph.AddSeriesPoints(g, \"a\", \"5=2\", \"Blue\")\n");
    assert_eq!(pixels(&dots, "300 180; 243 270; 80 50"), "#F0F8FF #0000FF #0000FF");
    assert_eq!(pixels(&format!("{dots}LDGraph.DeleteSeries(g, \"a\")"), "243 270"), "#F0F8FF");
}

#[test]
fn an_unknown_graph_or_color_is_an_error() {
    assert!(values("LDGraph.DeleteSeries(\"Graph9\", 1)", "1").contains("Shape not found : Graph9"));
    assert!(values(&format!("{GRAPH}LDGraph.AddSeriesLine(g, 1, \"1=1\", \"Reddish\")"), "1").contains("not a color"));
}

#[test]
fn a_trend_has_50_points_of_the_best_polynomial() {
    let program = "d = \"0=0;1=1;7=49;49=2401\"\nt = LDGraph.CreateTrend(d, 2)\nm = LDGraph.CreateTrend(d, 0)";
    let asked = "Array.GetItemCount(t); Math.Round(t[49] * 1000); m[0]; LDGraph.CreateTrend(d, 4)";
    assert_eq!(values(program, asked), "50|2401000|612.75|");
}
