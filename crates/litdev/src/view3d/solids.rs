//! The ready-made meshes.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};

use super::mesh::{Mesh, Refusal, Vertex, check_vertex_count, read_pairs, read_triples};

const MAX_DIVISIONS: usize = 10_000;
const USUAL_DIVISIONS: f64 = 10.0;

/// A point of an outline that is turned about the y axis: its height, its radius and its texture's v.
type ProfilePoint = [f64; 3];

pub fn cube(side: f64) -> Mesh {
    let normals = [DVec3::X, DVec3::NEG_X, DVec3::NEG_Y, DVec3::Y, DVec3::Z, DVec3::NEG_Z];
    faces(&normals.map(|normal| {
        let up = if normal.z == 0.0 { DVec3::Z } else { DVec3::Y };
        face(normal * side / 2.0, normal, up, DVec2::splat(side))
    }))
}

pub fn rectangle(width: f64, height: f64) -> Mesh {
    faces(&[face(DVec3::ZERO, DVec3::Z, DVec3::Y, DVec2::new(width, height))])
}

pub fn sphere(radius: f64, divisions: f64) -> Result<Mesh, Refusal> {
    let bands = steps_or_usual(divisions)?;
    let sectors = 2 * bands;
    check_vertex_count((bands + 1) * (sectors + 1))?;
    let circle: Vec<_> = (0..=sectors).map(|sector| on_circle(sector, sectors)).collect();
    let mut vertices = Vec::new();
    for band in 0..=bands {
        let v = band as f64 / bands as f64;
        let (ring, z) = libm::sincos(v * PI);
        vertices.extend(circle.iter().enumerate().map(|(sector, &around)| {
            let normal = (around * ring).extend(z);
            Vertex { point: normal * radius, normal, texture: DVec2::new(sector as f64 / sectors as f64, v) }
        }));
    }
    let index = |band: usize, sector: usize| band * (sectors + 1) + sector;
    Ok(Mesh::new(&vertices, grid(bands, sectors, index)))
}

pub fn icosahedron(radius: f64) -> Mesh {
    let signs = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let sides = signs.map(|(a, b): (f64, f64)| (a * 0.525731, b * 0.850651));
    let corners = sides.map(|(a, b)| [DVec3::new(a, 0.0, b), DVec3::new(0.0, b, a), DVec3::new(b, a, 0.0)]).concat();
    let mut vertices = Vec::new();
    for (first, &a) in corners.iter().enumerate() {
        // Only a corner's five neighbors are less than a right angle away.
        let neighbors = corners[first + 1..].iter().copied().filter(|corner| corner.dot(a) > 0.0);
        for (b, c) in neighbors.clone().flat_map(|b| neighbors.clone().map(move |c| (b, c))) {
            let normal = (b - a).cross(c - a);
            if b.dot(c) > 0.0 && normal.dot(a) > 0.0 {
                let face = [(a, DVec2::ZERO), (b, DVec2::X), (c, DVec2::Y)];
                vertices.extend(face.map(|(corner, texture)| Vertex { point: corner * radius, normal, texture }));
            }
        }
    }
    Mesh::new(&vertices, (0..vertices.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect())
}

pub fn cone(base_radius: f64, top_radius: f64, height: f64, divisions: f64) -> Result<Mesh, Refusal> {
    let profile = [[0.0, 0.0, 0.0], [0.0, base_radius, 1.0], [height, top_radius, 0.0], [height, 0.0, 1.0]];
    turned(&profile, steps(divisions)?, false)
}

pub fn pipe(length: f64, inner_diameter: f64, outer_diameter: f64, divisions: f64) -> Result<Mesh, Refusal> {
    let (top, inner, outer) = (length.abs(), inner_diameter / 2.0, outer_diameter / 2.0);
    let profile = [[0.0, inner, 1.0], [0.0, outer, 0.0], [top, outer, 1.0], [top, inner, 0.0], [0.0, inner, 1.0]];
    turned(if inner > 0.0 { &profile[..] } else { &profile[..4] }, steps(divisions)?, length < 0.0)
}

pub fn arrow(
    length: f64,
    diameter: f64,
    head_length: f64,
    head_diameter: f64,
    divisions: f64,
) -> Result<Mesh, Refusal> {
    if diameter == 0.0 {
        return Err("An arrow's diameter can't be 0.".to_owned());
    }
    let (tip, shaft, head) = (length.abs(), diameter / 2.0, head_diameter / 2.0);
    let neck = tip - head_length;
    let profile = [[0.0, 0.0, 0.0], [0.0, shaft, 0.25], [neck, shaft, 0.5], [neck, head, 0.75], [tip, 0.0, 1.0]];
    turned(&profile, steps(divisions)?, length < 0.0)
}

pub fn revolute(path: &str, divisions: f64) -> Result<Mesh, Refusal> {
    let path = read_pairs(path)?;
    let last = path.len() as f64 - 1.0;
    let profile: Vec<_> = path.iter().enumerate().map(|(at, point)| [point.x, point.y, at as f64 / last]).collect();
    turned(&profile, steps_or_usual(divisions)?, false)
}

pub fn tube(path: &str, diameter: f64, divisions: f64) -> Result<Mesh, Refusal> {
    let (path, steps) = (read_triples(path)?, steps_or_usual(divisions)?);
    if path.len() < 2 {
        return Err("A tube needs at least two points.".to_owned());
    }
    check_vertex_count(path.len().saturating_mul(steps))?;
    let circle: Vec<_> = (0..steps).map(|step| on_circle(step, steps)).collect();
    let mut forward = path.windows(2).find_map(|pair| (pair[1] - pair[0]).try_normalize()).unwrap_or(DVec3::Y);
    let is_vertical = DVec3::Y.cross(forward).length_squared() < 1e-3;
    let mut side = (if is_vertical { DVec3::X } else { DVec3::Y }).cross(forward).normalize_or_zero();
    let mut vertices = Vec::new();
    for (at, &center) in path.iter().enumerate() {
        let way = (path[(at + 1).min(path.len() - 1)] - path[at.saturating_sub(1)]).normalize_or_zero();
        match side.cross(way).try_normalize() {
            Some(across) => (forward, side) = (way, way.cross(across)),
            None if at > 0 => (forward, side) = (-forward, -side),
            None => {}
        }
        let across = side.cross(forward);
        vertices.extend(circle.iter().map(|around| {
            let normal = across * around.x - side * around.y;
            Vertex { point: center + normal * diameter / 2.0, normal, texture: DVec2::ZERO }
        }));
    }
    Ok(Mesh::new(&vertices, grid(path.len() - 1, steps, |ring, step| ring * steps + step % steps)))
}

fn turned(profile: &[ProfilePoint], steps: usize, points_down: bool) -> Result<Mesh, Refusal> {
    let segments = profile.len().saturating_sub(1);
    check_vertex_count(segments.saturating_mul(2 * steps))?;
    // Half a turn about the x axis keeps the fronts outside.
    let flip = if points_down { DVec3::new(1.0, -1.0, -1.0) } else { DVec3::ONE };
    let mut vertices = Vec::new();
    for step in 0..steps {
        let (around, u) = (on_circle(step, steps), step as f64 / (steps - 1) as f64);
        let place = |height: f64, radius: f64| DVec3::new(radius * around.x, height, -radius * around.y) * flip;
        for ends in profile.windows(2) {
            let normal = place(ends[0][1] - ends[1][1], ends[1][0] - ends[0][0]);
            for &[height, radius, v] in ends {
                vertices.push(Vertex { point: place(height, radius), normal, texture: DVec2::new(u, v) });
            }
        }
    }
    let band = |segment: usize| grid(steps, 1, |step, end| (step % steps * segments + segment) * 2 + end);
    Ok(Mesh::new(&vertices, (0..segments).flat_map(band).collect()))
}

/// The triangles of `rows` by `columns` cells. Their fronts face the way of rows crossed with columns.
fn grid(rows: usize, columns: usize, index: impl Fn(usize, usize) -> usize) -> Vec<[u32; 3]> {
    let mut triangles = Vec::with_capacity(2 * rows * columns);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corners = [(row, column), (row + 1, column), (row + 1, column + 1), (row, column + 1)];
        let [a, b, c, d] = corners.map(|(row, column)| index(row, column) as u32);
        triangles.extend([[a, b, d], [b, c, d]]);
    }
    triangles
}

fn face(center: DVec3, normal: DVec3, up: DVec3, size: DVec2) -> [Vertex; 4] {
    [DVec2::ONE, DVec2::Y, DVec2::ZERO, DVec2::X].map(|texture| {
        let offset = (texture - DVec2::splat(0.5)) * size;
        Vertex { point: center + up.cross(normal) * offset.x - up * offset.y, normal, texture }
    })
}

fn faces(faces: &[[Vertex; 4]]) -> Mesh {
    let firsts = (0..faces.len() as u32).map(|face| 4 * face);
    Mesh::new(faces.as_flattened(), firsts.flat_map(|at| [[at + 2, at + 1, at], [at, at + 3, at + 2]]).collect())
}

fn on_circle(step: usize, steps: usize) -> DVec2 {
    let (sin, cos) = libm::sincos(TAU * (step % steps) as f64 / steps as f64);
    DVec2::new(cos, sin)
}

fn steps(divisions: f64) -> Result<usize, Refusal> {
    let steps = divisions as usize;
    if !(2..=MAX_DIVISIONS).contains(&steps) {
        return Err(format!("The divisions must be from 2 to {MAX_DIVISIONS}."));
    }
    Ok(steps)
}

fn steps_or_usual(divisions: f64) -> Result<usize, Refusal> {
    steps(if divisions < 2.0 { USUAL_DIVISIONS } else { divisions })
}
