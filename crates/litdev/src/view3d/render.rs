//! Makes a view's frame: projects, clips and lights each geometry, one layer at a time.

use std::time::Duration;

use engine::world::graphics::CustomFigure;
use glam::{DAffine3, DMat3, DVec2, DVec3, Vec2, Vec3};
use paint::{Picture, Pixel};

use super::camera::Lens;
use super::geometry::Geometry;
use super::light::Lighting;
use super::material::{Finish, Layer, Paint};
use super::mesh::Mesh;
use super::raster::{Corner, Shader, Spot, Target, may_show};
use super::view::{MAX_VIEW_PIXELS, View};

/// Near, far, left, right, top and bottom.
const PLANES: usize = 6;
/// The bit after the planes' own, for a point that is too far out to be worked with.
const UNUSABLE: u8 = 1 << PLANES;

/// A frame is one piece of work, so what would take it past about a second is left out.
const MAX_WORK: usize = 400_000_000;
/// What one light costs at one point, in samples.
const LIGHT_WORK: usize = 4;

struct Renderer<'a> {
    target: &'a mut Target,
    frustum: Frustum,
    projection: DAffine3,
    lighting: Lighting,
    /// For each point of the present mesh.
    projected: Vec<Projected>,
    /// The same. Most points of a mesh face away or lie between pixels, so each is lit only when it is needed.
    colors: Vec<Option<Vec3>>,
}

/// The part of the scene that lands on the target.
struct Frustum {
    lens: Lens,
    size: DVec2,
}

#[derive(Clone, Copy)]
struct Projected {
    /// As [`Lens::projection`] gives it.
    place: DVec3,
    /// A bit for each plane that it is beyond.
    outside: u8,
    /// It means something only if the point is inside.
    spot: Spot,
}

#[derive(Clone, Copy)]
struct ShadedPoint {
    place: DVec3,
    color: Vec3,
    texel: Vec2,
}

/// One side of a geometry.
struct Side<'a> {
    mesh: &'a Mesh,
    transform: DAffine3,
    normal_transform: DMat3,
    is_anticlockwise: bool,
}

/// The frame covers the view's extent. There is none if nothing can be seen.
pub fn render(view: &View, now: Duration, target: &mut Target) -> Option<Picture> {
    let extent = view.extent();
    if extent.area() < 1.0 || view.shown().next().is_none() {
        return None;
    }
    let is_smooth = !view.is_fast && 4.0 * extent.area() <= MAX_VIEW_PIXELS;
    let density = if is_smooth { 2.0 } else { 1.0 };
    let lens = view.camera.lens(view.size())?.for_grid(extent.origin(), density);
    target.reset((extent.width() * density) as usize, (extent.height() * density) as usize);
    let mut renderer = Renderer {
        projection: lens.projection(),
        frustum: Frustum { lens, size: target.size() },
        target,
        lighting: Lighting::new(view.lights.values().copied()),
        projected: Vec::new(),
        colors: Vec::new(),
    };
    for (_, geometry) in view.shown() {
        renderer.draw(geometry, now);
    }
    Some(if is_smooth { renderer.target.halved_picture() } else { renderer.target.take_picture() })
}

impl Renderer<'_> {
    fn draw(&mut self, geometry: &Geometry, now: Duration) {
        let (mesh, transform, frustum) = (geometry.mesh(), geometry.transform(now), &self.frustum);
        let projection = self.projection * transform;
        if mesh.bounds.corners(&projection).iter().fold(u8::MAX, |all, &place| all & frustum.outside(place)) != 0 {
            return;
        }
        self.projected.clear();
        self.projected.extend(mesh.points.iter().map(|&point| frustum.project(projection.transform_point3(point))));

        // Cofactors point the way that the inverse transpose does, and exist for a flattened geometry too.
        let DMat3 { x_axis: x, y_axis: y, z_axis: z } = transform.matrix3;
        let cofactors = DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        // Backs come first, so that they are seen through a front of glass.
        for (material, is_front) in [(&geometry.back, false), (&geometry.front, true)] {
            let is_anticlockwise = is_front != geometry.is_mirrored();
            let normal_transform = if is_anticlockwise { cofactors } else { -cofactors };
            let side = Side { mesh, transform, normal_transform, is_anticlockwise };
            match material.uncovered(!mesh.texture.is_empty()) {
                // Type E is common, and needs only one pass.
                [
                    base @ Layer { finish: Finish::Diffuse, paint: Paint::Color(color) },
                    Layer { finish: Finish::Emissive, paint: Paint::Color(glow) },
                ] if color.alpha() == 255 => self.draw_layer(&side, base, levels(*glow)),
                layers => layers.iter().for_each(|layer| self.draw_layer(&side, layer, Vec3::ZERO)),
            }
        }
    }

    fn draw_layer(&mut self, side: &Side, layer: &Layer, glow: Vec3) {
        let (mesh, is_additive) = (side.mesh, layer.finish != Finish::Diffuse);
        let (shader, paint, texels) = match &layer.paint {
            Paint::Color(color) => (Shader { picture: None, alpha: color.alpha(), is_additive }, levels(*color), None),
            Paint::Picture { .. } if mesh.texture.is_empty() => return,
            Paint::Picture { picture, .. } => {
                let texels = Vec2::new(picture.size().width as f32, picture.size().height as f32);
                (Shader { picture: Some(&**picture), alpha: 255, is_additive }, Vec3::ONE, Some(texels))
            }
        };
        let Self { target, frustum, lighting, projected, colors, .. } = self;
        let (frustum, lighting, projected) = (&*frustum, &*lighting, projected.as_slice());
        target.work = target.work.saturating_add(mesh.points.len().saturating_mul(lighting.count() * LIGHT_WORK));
        if target.work > MAX_WORK {
            return;
        }
        colors.clear();
        colors.resize(mesh.points.len(), None);
        let mut shade = |index: usize| ShadedPoint {
            place: projected[index].place,
            color: *colors[index]
                .get_or_insert_with(|| paint * side.light(index, layer.finish, lighting, frustum.lens.eye) + glow),
            texel: texels.map_or(Vec2::ZERO, |texels| mesh.texture[index] * texels),
        };

        for &[a, b, c] in &mesh.triangles {
            if target.work > MAX_WORK {
                return;
            }
            let indices = [a as usize, b as usize, c as usize];
            let (a, b, c) = (&projected[indices[0]], &projected[indices[1]], &projected[indices[2]]);
            let crossed = a.outside | b.outside | c.outside;
            if crossed == 0 {
                if may_show([a.spot, b.spot, c.spot], side.is_anticlockwise) {
                    target.fill(indices.map(|index| frustum.corner(projected[index].spot, shade(index))), shader);
                }
            } else if a.outside & b.outside & c.outside == 0 && crossed & UNUSABLE == 0 {
                let polygon = frustum.clip(indices.map(&mut shade), crossed);
                for next in 2..polygon.len() {
                    let points = [polygon[0], polygon[next - 1], polygon[next]];
                    let spots = points.map(|point| frustum.spot(point.place));
                    if may_show(spots, side.is_anticlockwise) {
                        target.fill(std::array::from_fn(|at| frustum.corner(spots[at], points[at])), shader);
                    }
                }
            }
        }
    }
}

impl Side<'_> {
    fn light(&self, index: usize, finish: Finish, lighting: &Lighting, eye: DVec3) -> Vec3 {
        let point = self.transform.transform_point3(self.mesh.points[index]);
        let normal = (self.normal_transform * self.mesh.normals[index]).normalize_or_zero();
        match finish {
            Finish::Diffuse => lighting.diffuse(point, normal).as_vec3(),
            Finish::Emissive => Vec3::ONE,
            Finish::Specular { exponent } => lighting.specular(point, normal, eye, exponent).as_vec3(),
        }
    }
}

impl Frustum {
    /// How far inside each plane a projected point is.
    #[inline]
    fn margins(&self, place: DVec3) -> [f64; PLANES] {
        let edges = self.size * self.lens.divisor(place.z);
        [place.z - self.lens.near, self.lens.far - place.z, place.x, edges.x - place.x, place.y, edges.y - place.y]
    }

    #[inline]
    fn outside(&self, place: DVec3) -> u8 {
        if !place.is_finite() {
            return UNUSABLE;
        }
        self.margins(place)
            .iter()
            .enumerate()
            .fold(0, |bits, (plane, &margin)| bits | (u8::from(margin < 0.0) << plane))
    }

    #[inline]
    fn spot(&self, place: DVec3) -> Spot {
        Spot::new(place.truncate() / self.lens.divisor(place.z))
    }

    #[inline]
    fn project(&self, place: DVec3) -> Projected {
        Projected { place, outside: self.outside(place), spot: self.spot(place) }
    }

    fn corner(&self, spot: Spot, point: ShadedPoint) -> Corner {
        let weight = 1.0 / self.lens.divisor(point.place.z);
        let nearness = if self.lens.is_perspective { weight } else { -point.place.z };
        Corner::new(spot, nearness, weight, point.color, point.texel)
    }

    /// What is left of a triangle inside the planes whose bits are in `crossed`.
    fn clip(&self, triangle: [ShadedPoint; 3], crossed: u8) -> Vec<ShadedPoint> {
        let (mut polygon, mut kept) = (triangle.to_vec(), Vec::new());
        for plane in (0..PLANES).filter(|&plane| crossed & (1 << plane) != 0) {
            for (at, &from) in polygon.iter().enumerate() {
                let to = polygon[(at + 1) % polygon.len()];
                let (from_margin, to_margin) = (self.margins(from.place)[plane], self.margins(to.place)[plane]);
                // An edge is cut from its inner end, so that both of its triangles get the same point.
                match (from_margin >= 0.0, to_margin >= 0.0) {
                    (true, true) => kept.push(from),
                    (true, false) => kept.extend([from, from.toward(to, from_margin / (from_margin - to_margin))]),
                    (false, true) => kept.push(to.toward(from, to_margin / (to_margin - from_margin))),
                    (false, false) => {}
                }
            }
            std::mem::swap(&mut polygon, &mut kept);
            kept.clear();
        }
        polygon
    }
}

impl ShadedPoint {
    fn toward(self, other: Self, share: f64) -> Self {
        Self {
            place: self.place + (other.place - self.place) * share,
            color: self.color + (other.color - self.color) * share as f32,
            texel: self.texel + (other.texel - self.texel) * share as f32,
        }
    }
}

fn levels(color: Pixel) -> Vec3 {
    let [red, green, blue, _] = color.channels();
    Vec3::new(red.into(), green.into(), blue.into())
}
