//! The layers of paint on one side of a geometry.

use std::rc::Rc;

use engine::value::Value;
use engine::world::World;
use engine::world::color::Color;
use paint::{Picture, Pixel};

use crate::shapes::find_brush;

/// On one side. Some programs play a film by adding picture after picture, so the oldest ones make room.
const MAX_LAYERS: usize = 8;

/// From the bottom up. A side with no layers is not drawn.
#[derive(Clone, Default)]
pub struct Material {
    pub layers: Vec<Layer>,
}

#[derive(Clone)]
pub struct Layer {
    pub finish: Finish,
    pub paint: Paint,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Diffuse,
    Emissive,
    Specular { exponent: f64 },
}

#[derive(Clone)]
pub enum Paint {
    Color(Pixel),
    Picture { picture: Rc<Picture>, is_opaque: bool },
}

impl Material {
    pub fn new(finish: Finish, paint: Paint) -> Self {
        let base = (finish == Finish::Emissive).then(|| Layer { finish: Finish::Diffuse, paint: paint.clone() });
        Self { layers: base.into_iter().chain([Layer { finish, paint }]).collect() }
    }

    pub fn is_drawn(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn add(&mut self, layer: Layer) {
        if self.layers.len() == MAX_LAYERS {
            self.layers.remove(1);
        }
        self.layers.push(layer);
    }

    /// Leaves out the layers that another wholly covers.
    pub fn uncovered(&self, shows_pictures: bool) -> &[Layer] {
        let covers = |layer: &Layer| match layer.paint {
            _ if layer.finish != Finish::Diffuse => false,
            Paint::Color(color) => color.alpha() == 255,
            Paint::Picture { is_opaque, .. } => is_opaque && shows_pictures,
        };
        &self.layers[self.layers.iter().rposition(covers).unwrap_or(0)..]
    }
}

impl Finish {
    pub fn parse(material_type: &str, exponent: f64) -> Option<Self> {
        match material_type {
            "D" | "d" => Some(Self::Diffuse),
            "E" | "e" => Some(Self::Emissive),
            "S" | "s" => Some(Self::Specular { exponent }),
            _ => None,
        }
    }
}

impl Paint {
    /// The brush or color with this name.
    pub fn find(world: &World, name: &Value) -> Option<Self> {
        match find_brush(world, name) {
            Some(Some(picture)) => Some(Self::of_picture(world, picture)),
            Some(None) => Some(Self::Color(Pixel::CLEAR)),
            None => name.with_units(Color::read).ok().flatten().map(|color| Self::Color(color.pixel())),
        }
    }

    pub fn of_picture(world: &World, picture: Rc<Picture>) -> Self {
        world.memory.add_traffic(size_of_val(picture.pixels()));
        let shared_alpha = picture.pixels().iter().fold(255_u8, |bits, pixel| bits & pixel.alpha());
        Self::Picture { picture, is_opaque: shared_alpha == 255 }
    }
}
