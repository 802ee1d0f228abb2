//! Triangles with their normals and texture coordinates, and the lists of numbers that describe them.

use glam::{DAffine3, DVec2, DVec3, Vec2};
use syntax::source::excerpt;

/// In one mesh.
pub const MAX_VERTICES: usize = 1_000_000;
/// In one list. A closed mesh has about six indices for each vertex.
const MAX_NUMBERS: usize = 6 * MAX_VERTICES;

/// The wording of an error.
pub type Refusal = String;

#[derive(Clone, Default, PartialEq)]
pub struct Mesh {
    pub points: Vec<DVec3>,
    /// One for each point.
    pub normals: Vec<DVec3>,
    /// One for each point, stretched over the unit square, or else none.
    pub texture: Vec<Vec2>,
    /// Anticlockwise from the front.
    pub triangles: Vec<[u32; 3]>,
    pub bounds: Bounds,
}

/// A box along the axes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub least: DVec3,
    pub most: DVec3,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    pub point: DVec3,
    pub normal: DVec3,
    pub texture: DVec2,
}

impl Mesh {
    pub fn new(vertices: &[Vertex], triangles: Vec<[u32; 3]>) -> Self {
        let mut mesh = Self {
            points: vertices.iter().map(|vertex| vertex.point).collect(),
            normals: vertices.iter().map(|vertex| vertex.normal).collect(),
            texture: Vec::new(),
            triangles,
            bounds: Bounds::around(vertices.iter().map(|vertex| vertex.point)),
        };
        mesh.set_texture(&vertices.iter().map(|vertex| vertex.texture).collect::<Vec<_>>());
        mesh
    }

    pub fn from_lists(points: &str, indices: &str, normals: &str) -> Result<Self, Refusal> {
        let (points, mut normals) = (read_triples(points)?, read_triples(normals)?);
        check_vertex_count(points.len())?;
        let mut indices = read_numbers(indices)?;
        if indices.iter().any(|index| index.fract() != 0.0) {
            return Err("The indices must be whole numbers.".to_owned());
        }
        if indices.is_empty() {
            indices.extend((0..points.len()).map(|index| index as f64));
        }
        let is_whole = |corners: &&[f64; 3]| corners.iter().all(|index| (0.0..points.len() as f64).contains(index));
        let triples = indices.as_chunks::<3>().0.iter().take_while(is_whole);
        let triangles: Vec<[u32; 3]> = triples.map(|corners| corners.map(|index| index as u32)).collect();
        if normals.len() != points.len() {
            normals = mean_normals(&points, &triangles);
        }
        Ok(Self { bounds: Bounds::around(points.iter().copied()), points, normals, texture: Vec::new(), triangles })
    }

    pub fn bytes(&self) -> usize {
        let vertices = self.points.len() * (2 * size_of::<DVec3>() + size_of::<Vec2>());
        size_of::<Self>() + vertices + size_of_val(self.triangles.as_slice())
    }

    /// Takes one for each point.
    pub fn set_texture(&mut self, coordinates: &[DVec2]) {
        let bounds = Bounds::around(coordinates.iter().map(|coordinate| coordinate.extend(0.0)));
        let (least, size) = (bounds.least.truncate(), bounds.size().truncate());
        self.texture.clear();
        if size.min_element() > 0.0 {
            self.texture.extend(coordinates.iter().map(|&coordinate| ((coordinate - least) / size).as_vec2()));
        }
    }

    pub fn turn_inside_out(&mut self) {
        self.triangles.iter_mut().for_each(|corners| corners.swap(0, 2));
        self.normals.iter_mut().for_each(|normal| *normal = -*normal);
    }
}

impl Bounds {
    /// With no points it is the origin.
    pub fn around(points: impl IntoIterator<Item = DVec3>) -> Self {
        let boxes = points.into_iter().map(|point| Self { least: point, most: point });
        boxes.reduce(|a, b| Self { least: a.least.min(b.least), most: a.most.max(b.most) }).unwrap_or_default()
    }

    pub fn size(self) -> DVec3 {
        self.most - self.least
    }

    pub fn center(self) -> DVec3 {
        (self.least + self.most) / 2.0
    }

    /// Where its corners go.
    pub fn corners(self, transform: &DAffine3) -> [DVec3; 8] {
        std::array::from_fn(|corner| {
            let pick = |axis: usize| if corner & (1 << axis) == 0 { self.least[axis] } else { self.most[axis] };
            transform.transform_point3(DVec3::new(pick(0), pick(1), pick(2)))
        })
    }
}

pub fn check_vertex_count(count: usize) -> Result<(), Refusal> {
    if count > MAX_VERTICES {
        return Err(format!("A geometry can have at most {MAX_VERTICES} points."));
    }
    Ok(())
}

pub fn read_pairs(list: &str) -> Result<Vec<DVec2>, Refusal> {
    Ok(read_groups::<2>(list)?.into_iter().map(DVec2::from_array).collect())
}

pub fn read_triples(list: &str) -> Result<Vec<DVec3>, Refusal> {
    Ok(read_groups::<3>(list)?.into_iter().map(DVec3::from_array).collect())
}

fn read_groups<const SIZE: usize>(list: &str) -> Result<Vec<[f64; SIZE]>, Refusal> {
    let numbers = read_numbers(list)?;
    let (groups, rest) = numbers.as_chunks::<SIZE>();
    if !rest.is_empty() {
        return Err(format!("Each point in the list needs {SIZE} numbers."));
    }
    Ok(groups.to_vec())
}

fn read_numbers(list: &str) -> Result<Vec<f64>, Refusal> {
    let list = list.replace(',', "");
    let mut numbers = Vec::new();
    for word in list.split(|letter: char| letter == ':' || letter.is_whitespace()).filter(|word| !word.is_empty()) {
        if numbers.len() == MAX_NUMBERS {
            return Err(format!("A list can have at most {MAX_NUMBERS} numbers."));
        }
        let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
        numbers.push(number.ok_or_else(|| format!("\"{}\" in the list is not a number.", excerpt(word)))?);
    }
    Ok(numbers)
}

fn mean_normals(points: &[DVec3], triangles: &[[u32; 3]]) -> Vec<DVec3> {
    let mut sums = vec![DVec3::ZERO; points.len()];
    for corners in triangles {
        let [a, b, c] = corners.map(|index| points[index as usize]);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        corners.iter().for_each(|&index| sums[index as usize] += normal);
    }
    sums
}
