//! A figure with a name and a pose.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Point, Rect, Size, about, rotation};

use super::distortion::Distortion;
use super::pose::Pose;
use super::{Cycle, DistortionKind, Figure, Finish, Geometry, Motion, ShapeId, ShapeKind, ShapeName};
use crate::limits::{MemoryCharge, MemoryMeter};

const SMALLEST_ZOOM: f64 = 0.1;
const LARGEST_ZOOM: f64 = 20.0;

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
        let shape = Self { name, batch, figure, pose: None, charge: MemoryCharge::default() };
        shape.recount();
        shape
    }

    pub(super) fn charge_to(&self, meter: &MemoryMeter) {
        self.charge.attach(meter);
        self.figure.text().inspect(|text| text.charge_to(meter));
    }

    pub fn pose(&self) -> &Pose {
        self.pose.as_deref().unwrap_or(const { &Pose::AT_FIRST })
    }

    #[inline]
    pub fn pose_mut(&mut self) -> &mut Pose {
        match self.pose {
            Some(ref mut pose) => pose,
            None => self.first_pose(),
        }
    }

    #[cold]
    fn first_pose(&mut self) -> &mut Pose {
        self.charge.set(self.bytes_without_pose() + size_of::<Pose>());
        self.pose.insert(Box::new(Pose::AT_FIRST))
    }

    pub fn finish(&self) -> &Finish {
        self.pose().finish.as_deref().unwrap_or(const { &Finish::NONE })
    }

    pub fn finish_mut(&mut self) -> &mut Finish {
        Rc::make_mut(self.pose_mut().finish.get_or_insert_with(|| Rc::new(Finish::NONE)))
    }

    /// Gives a polygon other corners.
    pub fn set_corners(&mut self, new_corners: Rc<[Point]>) {
        if let Figure::Solid { geometry: Geometry::Polygon(corners), .. } = &mut self.figure {
            *corners = new_corners;
            self.recount();
        }
    }

    pub fn rotate(&mut self, degrees: f64) {
        let pivot = self.distortion_mut(DistortionKind::Rotation).center;
        self.rotate_about(degrees, pivot);
    }

    /// The same about a point of the figure, which later turns use too.
    pub fn rotate_about(&mut self, degrees: f64, pivot: Point) {
        self.pose_mut().degrees = degrees;
        let turn = self.distortion_mut(DistortionKind::Rotation);
        (turn.center, turn.transform) = (pivot, rotation(degrees, pivot));
    }

    pub fn zoom(&mut self, across: f64, down: f64) {
        let [across, down] = [across, down].map(|factor| factor.clamp(SMALLEST_ZOOM, LARGEST_ZOOM));
        self.distort(DistortionKind::Zoom, Affine::scale_non_uniform(across, down));
    }

    /// Applies `transform` about the center that this kind has.
    pub fn distort(&mut self, kind: DistortionKind, transform: Affine) {
        let distortion = self.distortion_mut(kind);
        distortion.transform = about(distortion.center, transform);
    }

    /// Starts a motion, or with no cycle lifts the one of its kind.
    pub fn animate(&mut self, motion: Motion, cycle: Option<Cycle>) {
        let kind = if let Motion::Spin(_) = motion { DistortionKind::Rotation } else { DistortionKind::Zoom };
        self.distortion_mut(kind).animation = cycle.map(|cycle| Box::new((motion, cycle)));
    }

    /// Its box before any turn or zoom. That starts at the origin, wherever the figure's points are.
    pub fn size(&self) -> Size {
        self.finish().frame.unwrap_or_else(|| {
            let extent = match &self.figure {
                Figure::Line { line, .. } => line.outline().bounds(),
                Figure::Custom(figure) => figure.size().to_rect(),
                figure => figure.extent(),
            };
            Size::new(extent.x1.max(0.0), extent.y1.max(0.0))
        })
    }

    /// Holds all that the figure paints, in its own coordinates.
    pub fn reach(&self) -> Rect {
        match self.finish() {
            Finish { frame: Some(frame), inset, .. } => frame.to_rect() - *inset,
            _ => self.figure.reach(),
        }
    }

    /// From the figure's coordinates to those that shapes are put in.
    pub fn transform(&self, now: Duration) -> Affine {
        let pose = self.pose();
        let transform = match &self.figure {
            Figure::Turtle(walk) => walk.placement(now) * pose.distortion(now),
            // Whole pixels keep a control's thin border sharp.
            _ if matches!(self.name.kind, ShapeKind::Button | ShapeKind::TextBox | ShapeKind::Control) => {
                pose.distortion(now).then_translate(pose.origin_at(now).round().to_vec2())
            }
            _ => pose.distortion(now).then_translate(pose.origin_at(now).to_vec2()),
        };
        pose.finish.as_ref().map_or(transform, |finish| transform.pre_translate(finish.inset))
    }

    /// The time after which the shape no longer changes by itself. It is [`Duration::MAX`] if there is none.
    pub fn settles_at(&self) -> Duration {
        self.pose().settles_at().max(self.figure.settles_at())
    }

    /// Whether the two differ only in where and how strongly they are shown. It may miss that they do.
    pub fn looks_like(&self, other: &Self) -> bool {
        let finish = |shape: &Self| shape.pose().finish.as_ref().map(Rc::as_ptr);
        std::ptr::eq(self, other) || (finish(self) == finish(other) && self.figure.looks_like(&other.figure))
    }

    fn distortion_mut(&mut self, kind: DistortionKind) -> &mut Distortion {
        let place = self.pose().distortions.iter().position(|distortion| distortion.kind == kind);
        let place = place.unwrap_or_else(|| {
            let center = (self.size() / 2.0).to_vec2().to_point();
            let distortions = &mut self.pose_mut().distortions;
            distortions.reserve_exact(1);
            distortions.push(Distortion { kind, center, transform: Affine::IDENTITY, animation: None });
            let place = distortions.len() - 1;
            self.recount();
            place
        });
        &mut self.pose_mut().distortions[place]
    }

    fn recount(&self) {
        let pose = self.pose.as_ref().map_or(0, |pose| size_of::<Pose>() + size_of_val(&*pose.distortions));
        self.charge.set(self.bytes_without_pose() + pose);
    }

    fn bytes_without_pose(&self) -> usize {
        match &self.figure {
            Figure::Solid { geometry: Geometry::Polygon(corners), .. } => size_of::<Self>() + size_of_val(&**corners),
            _ => size_of::<Self>(),
        }
    }
}
