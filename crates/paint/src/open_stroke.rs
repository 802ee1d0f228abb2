//! What a pen covers along a line that does not close.

use kurbo::{BezPath, Point};
use tiny_skia::{Path, PathBuilder, PathSegment, Stroke};

use super::Outline;

/// Corners sharper than this many pen widths are cut off, so that a jagged line grows no spikes.
const MITER_LIMIT: f32 = 2.5;

impl Outline {
    /// What a pen with a flat tip covers on its way through `points`.
    pub fn open_stroke(points: &[Point], width: f64) -> Self {
        let mut line = PathBuilder::new();
        points.iter().take(1).for_each(|first| line.move_to(first.x as f32, first.y as f32));
        points.iter().skip(1).for_each(|point| line.line_to(point.x as f32, point.y as f32));
        let pen = Stroke { width: width as f32, miter_limit: MITER_LIMIT, ..Default::default() };
        let stroke = line.finish().and_then(|line| line.stroke(&pen, 1.0));

        let mut edges = BezPath::new();
        for segment in stroke.iter().flat_map(Path::segments) {
            match segment {
                PathSegment::MoveTo(to) => edges.move_to(Point::new(to.x.into(), to.y.into())),
                PathSegment::LineTo(to) => edges.line_to(Point::new(to.x.into(), to.y.into())),
                _ => edges.close_path(),
            }
        }
        Self::from_path(&edges, 1)
    }
}
