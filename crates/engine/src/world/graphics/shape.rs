//! A figure with a name and a pose, and which pixels of the window it is on.

use std::time::Duration;

use paint::{Affine, Area, Outline, Point, magnification};

use super::pose::Pose;
use super::{Figure, ShapeId, ShapeKind, ShapeName};
use crate::limits::{MemoryCharge, MemoryMeter};

#[derive(Clone)]
pub struct Shape {
    pub name: ShapeName,
    /// The first id of the batch that it is painted with.
    pub batch: ShapeId,
    pub figure: Figure,
    /// Most turtle lines are never posed, and there can be millions.
    pose: Option<Box<Pose>>,
    charge: MemoryCharge,
}

impl Shape {
    pub(super) fn new(name: ShapeName, batch: ShapeId, figure: Figure) -> Self {
        Self { name, batch, figure, pose: None, charge: MemoryCharge::new(size_of::<Self>()) }
    }

    pub(super) fn charge_to(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
        self.figure.text().inspect(|text| text.charge_to(meter));
    }

    pub fn pose(&self) -> &Pose {
        self.pose.as_deref().unwrap_or(&Pose::AT_FIRST)
    }

    pub fn pose_mut(&mut self) -> &mut Pose {
        self.parts_mut().1
    }

    pub fn rotate(&mut self, degrees: f64) {
        let (figure, pose) = self.parts_mut();
        pose.rotate(degrees, || middle(figure));
    }

    /// The same about a point of the figure, which later turns use too.
    pub fn rotate_about(&mut self, degrees: f64, pivot: Point) {
        self.pose_mut().rotate_about(degrees, pivot);
    }

    pub fn zoom(&mut self, across: f64, down: f64) {
        let (figure, pose) = self.parts_mut();
        pose.zoom(across, down, || middle(figure));
    }

    /// From the figure's coordinates to the window's.
    pub fn transform(&self, now: Duration) -> Affine {
        let pose = self.pose();
        match &self.figure {
            Figure::Turtle(walk) => walk.placement(now) * pose.distortion(),
            // Whole pixels keep a control's thin border sharp.
            _ if matches!(self.name.kind, ShapeKind::Button | ShapeKind::TextBox | ShapeKind::Control) => {
                pose.distortion().then_translate(pose.origin_at(now).round().to_vec2())
            }
            _ => pose.distortion().then_translate(pose.origin_at(now).to_vec2()),
        }
    }

    /// Holds every pixel that the shape may paint. It is empty if the shape is not seen.
    pub fn area(&self, now: Duration) -> Area {
        let extent = match &self.figure {
            _ if !self.pose().is_seen() => return Area::default(),
            Figure::Line { .. } | Figure::GrowingLine(_) if self.figure.line_at(now).is_none() => {
                return Area::default();
            }
            // Accents and slanted letters reach outside their own box.
            Figure::Text { text, .. } => self.figure.extent().inset(text.font().size / 2.0 + 1.0),
            figure => figure.extent(),
        };
        Area::around(self.transform(now).transform_rect_bbox(extent))
    }

    /// The time after which the shape no longer changes by itself.
    pub fn settles_at(&self) -> Duration {
        self.pose().arrival().max(self.figure.settles_at())
    }

    /// Whether the shape is on a pixel, even if it is see-through there.
    pub fn covers(&self, x: i32, y: i32, now: Duration) -> bool {
        let transform = self.transform(now);
        let bounds = Area::around(transform.transform_rect_bbox(self.figure.extent()));
        if self.pose().hidden || !bounds.contains(x, y) {
            return false;
        }
        let touches = |outline: Outline| outline.touches(transform, x, y);
        match &self.figure {
            Figure::Solid { geometry, pen, .. } => {
                let magnification = magnification(transform);
                touches(geometry.inside(*pen, magnification)) || touches(geometry.edge(*pen, magnification))
            }
            Figure::Line { .. } | Figure::GrowingLine(_) => {
                self.figure.line_at(now).is_some_and(|line| touches(line.outline()))
            }
            Figure::Custom(figure) => figure.covers(self.locate(x, y, now), now),
            figure => touches(Outline::rectangle(figure.extent())),
        }
    }

    /// The middle of a window's pixel, in the figure's coordinates.
    pub fn locate(&self, x: i32, y: i32, now: Duration) -> Point {
        self.transform(now).inverse() * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
    }

    fn parts_mut(&mut self) -> (&Figure, &mut Pose) {
        let pose = self.pose.get_or_insert_with(|| {
            self.charge.set(size_of::<Self>() + size_of::<Pose>());
            Box::new(Pose::AT_FIRST)
        });
        (&self.figure, pose)
    }
}

/// What a figure turns and zooms about. Its box starts at the origin, wherever its points are.
fn middle(figure: &Figure) -> Point {
    let extent = match figure {
        Figure::Line { line, .. } => line.outline().bounds(),
        Figure::Custom(figure) => figure.size().to_rect(),
        _ => figure.extent(),
    };
    Point::new(extent.x1.max(0.0) / 2.0, extent.y1.max(0.0) / 2.0)
}
