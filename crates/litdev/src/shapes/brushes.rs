//! The gradients and picture brushes that a program has made.

use std::hash::BuildHasher;
use std::rc::Rc;

use engine::library::graphics::changing;
use engine::limits::{Limit, MemoryCharge};
use engine::value::Value;
use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{Brush, IdMap};
use paint::{Affine, Gradient, Outline, Painter, Pattern, Picture, Point, Ramp};

use crate::errors::{fail, quoted};
use crate::library::Context;

const PREFIX: &str = "Brush";
/// Brushes are sorted into this many groups by their recipes, so that an earlier one is found quickly.
const GROUPS: u64 = 4096;

#[derive(Clone, Default)]
struct Brushes {
    count: u64,
    by_number: IdMap<Rc<Entry>>,
    groups: IdMap<Rc<Vec<u64>>>,
}

struct Entry {
    recipe: Recipe,
    /// A mistake in the colors is reported only when the brush is used.
    brush: Result<Brush, String>,
    _charge: MemoryCharge,
}

#[derive(PartialEq, Hash)]
enum Recipe {
    Gradient {
        colors: String,
        orientation: String,
    },
    /// The brush holds the picture, so no other can come to have its address.
    Listed(*const Picture),
    Loaded {
        number: u64,
    },
}

pub fn add_gradient(world: &mut World, colors: &Value, orientation: String) -> Result<String, Limit> {
    let linear = |from: (f64, f64), to: (f64, f64)| Gradient::Linear { from: Point::from(from), to: Point::from(to) };
    let gradient = match &*orientation.to_uppercase() {
        "H" => linear((0.0, 0.0), (1.0, 0.0)),
        "V" => linear((0.0, 0.0), (0.0, 1.0)),
        "DU" => linear((0.0, 1.0), (1.0, 0.0)),
        "R" | "" => Gradient::Radial,
        _ => linear((0.0, 0.0), (1.0, 1.0)),
    };
    let text = colors.to_text()?;
    let bytes = text.len() + orientation.len() + Ramp::BYTES;
    Ok(add(world, Recipe::Gradient { colors: text, orientation }, bytes, || {
        let ramp = Ramp::new(&read_colors(colors)?);
        Ok(ramp.map_or(Brush::CLEAR, |ramp| Brush::Pattern(Rc::new(Pattern::Gradient(gradient, ramp)))))
    }))
}

/// Only a picture of the image list gets the name of an earlier brush.
pub fn add_picture(world: &mut World, picture: Option<Rc<Picture>>, is_listed: bool) -> String {
    let recipe = match &picture {
        Some(picture) if is_listed => Recipe::Listed(Rc::as_ptr(picture)),
        _ => Recipe::Loaded { number: world.extension.get_mut::<Brushes>().count },
    };
    add(world, recipe, 0, || Ok(picture.map_or(Brush::CLEAR, Brush::picture)))
}

/// The brush with this name. A faulty one paints nothing.
pub fn named_brush(world: &World, name: &Value) -> Option<Brush> {
    Some(entry(world, name)?.brush.clone().unwrap_or(Brush::CLEAR))
}

/// The same, and a faulty one is reported.
pub fn usable_brush(cx: &mut Context, name: &Value) -> Option<Brush> {
    let brush = entry(cx.world, name)?.brush.clone();
    Some(brush.unwrap_or_else(|wording| fail(cx, wording).unwrap_or(Brush::CLEAR)))
}

/// The brush with this name as a picture of the unit square, or none if it paints nothing.
pub fn find_brush(world: &World, name: &Value) -> Option<Option<Rc<Picture>>> {
    Some(match named_brush(world, name)? {
        Brush::Pattern(pattern) => Some(pattern.to_picture()),
        Brush::Solid(_) => None,
    })
}

/// Fills an outline on the drawing layer.
pub fn paint(cx: &mut Context, name: &Value, outline: &Outline) {
    let brush = usable_brush(cx, name).unwrap_or(Brush::CLEAR);
    brush.fill(&mut Painter::new(changing(cx).drawing_mut()), outline, Affine::IDENTITY);
}

fn add(world: &mut World, recipe: Recipe, bytes: usize, make: impl FnOnce() -> Result<Brush, String>) -> String {
    let Brushes { count, by_number, groups } = world.extension.get_mut();
    *count += 1;
    let group = foldhash::fast::FixedState::default().hash_one(&recipe) % GROUPS;
    let mut members = groups.get(group).map_or_else(Vec::new, |members| members.to_vec());
    let is_alike = |number: &u64| by_number.get(*number).is_some_and(|entry| entry.recipe == recipe);
    let number = members.iter().copied().find(is_alike).unwrap_or_else(|| {
        let charge = world.memory.charge(size_of::<Entry>() + bytes);
        by_number.insert(*count, Rc::new(Entry { recipe, brush: make(), _charge: charge }));
        members.push(*count);
        groups.insert(group, Rc::new(members));
        *count
    });
    format!("{PREFIX}{number}")
}

fn entry<'a>(world: &'a World, name: &Value) -> Option<&'a Entry> {
    let name = name.to_text().ok()?;
    let digits = name.strip_prefix(PREFIX).filter(|digits| !digits.starts_with(['0', '+']))?;
    world.extension.get::<Brushes>()?.by_number.get(digits.parse().ok()?).map(Rc::as_ref)
}

/// They stand at the keys from 1 to their count, in whatever order those are stored.
fn read_colors(colors: &Value) -> Result<Vec<[u8; 4]>, String> {
    let count = colors.as_array().map(|array| array.len()).filter(|&count| count > 1).unwrap_or(0);
    let read = |key: usize| {
        let value = colors.element(&Value::int(key as i64), None).cloned().unwrap_or_default();
        match value.with_units(Color::read) {
            Ok(Some(Color { red, green, blue, alpha })) => Ok([red, green, blue, alpha]),
            _ => Err(format!("Item {key} of the gradient, \"{}\", is not a color.", quoted(&value))),
        }
    };
    (1..=count).map(read).collect()
}
