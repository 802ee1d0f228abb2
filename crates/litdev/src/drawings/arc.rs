//! Arcs, rings and slices, stretched to fill a box.

use paint::{Point, Rect, Size, Vec2};

use super::figure::{Contour, Finish, heading};

const DEGREES_PER_EDGE: f64 = 2.0;
/// A ring's depth is in pixels, so its shape depends on the stretch, and the stretch on its shape.
const FITTING_ROUNDS: usize = 8;
/// Keeps a flat arc or an empty box from dividing by 0.
const LEAST_SPAN: f64 = 1e-9;

pub fn contours(size: Size, start: f64, end: f64, thickness: f64) -> Vec<Contour> {
    if start == end {
        return Vec::new();
    }
    let rest = (end - start).rem_euclid(360.0);
    let is_whole = rest == 0.0;
    let sweep = if is_whole { 360.0 } else { rest };
    let edges = (sweep / DEGREES_PER_EDGE).ceil().max(16.0) as u32;
    let angle = |edge: u32| start % 360.0 + sweep * f64::from(edge) / f64::from(edges);
    let rim: Vec<Point> = (0..=edges).map(|edge| heading(angle(edge)).to_point()).collect();

    let is_slice = thickness > 0.0 && thickness >= size.min_side() / 2.0;
    let (mut radii, mut inner, mut bounds) = (size.to_vec2() / 2.0, Vec::new(), Rect::ZERO);
    for _ in 0..FITTING_ROUNDS {
        if is_slice {
            inner = vec![Point::ZERO];
        } else if thickness > 0.0 {
            let [across, down] = [radii.x, radii.y].map(|radius| (1.0 - thickness / radius).max(0.0));
            inner = rim.iter().rev().map(|point| Point::new(point.x * across, point.y * down)).collect();
        }
        bounds = rim.iter().chain(&inner).fold(Rect::from_points(rim[0], rim[0]), |all, &point| all.union_pt(point));
        radii = Vec2::new(size.width / bounds.width().max(LEAST_SPAN), size.height / bounds.height().max(LEAST_SPAN));
    }
    let fit = |point: &Point| Point::new((point.x - bounds.x0) * radii.x, (point.y - bounds.y0) * radii.y);
    let (rim, inner): (Vec<Point>, Vec<Point>) = (rim.iter().map(fit).collect(), inner.iter().map(fit).collect());

    let band = [&rim[..], &inner[..]].concat();
    // A whole turn ends where it began, and the doubled corner would give the pen a spike.
    let closed = |points: &[Point]| points[1..].to_vec();
    match (is_whole, inner.len()) {
        (false, 0) => vec![(Finish::Line, rim)],
        (false, _) => vec![(Finish::Solid, band)],
        (true, 0) => vec![(Finish::EdgeOnly, closed(&rim))],
        (true, 1) => vec![(Finish::Solid, closed(&rim))],
        (true, _) => {
            vec![(Finish::FillOnly, band), (Finish::EdgeOnly, closed(&rim)), (Finish::EdgeOnly, closed(&inner))]
        }
    }
}
