//! Finds the views, geometries and lights that a call names, and adds and changes them.

use std::rc::Rc;
use std::task::{Poll, ready};

use engine::library::Context;
use engine::library::graphics::{NamedShape, PictureResult, changing, find_picture};
use engine::value::Value;
use engine::world::World;
use engine::world::graphics::{CustomFigure, Figure, GraphicsError, MAX_WINDOW_SIDE, ShapeId, ShapeKind, ShapeName};
use glam::DVec3;
use paint::{Point, Rect, Size};
use syntax::source::excerpt;

use super::camera::Camera;
use super::geometry::Geometry;
use super::hit::hit_test;
use super::light::{Light, Source};
use super::material::{Finish, Layer, Material, Paint};
use super::mesh::{Bounds, Mesh, Refusal, read_pairs};
use super::view::{MAX_VIEW_PIXELS, View, is_allowed_size};
use crate::arrays;
use crate::errors::{fail, known_color, known_shape, quoted};
use crate::library::Fault;
use crate::numbers::double_text;

pub const GEOMETRY: &str = "Geometry";
const LIGHT: &str = "Light";

/// At one time.
const MAX_VIEWS: usize = 1_000;
/// In one view.
const MAX_LIGHTS: usize = 1_000;
/// In one view. Copies share their mesh, so the memory limit does not bound their number.
const MAX_TRIANGLES: usize = 5_000_000;

/// What all views share.
#[derive(Clone)]
pub struct Registry {
    /// Some may have been removed since.
    views: Rc<Vec<ShapeId>>,
    last_geometry: u64,
    last_light: u64,
    pub specular_exponent: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Front,
    Back,
}

impl Default for Registry {
    fn default() -> Self {
        Self { views: Rc::default(), last_geometry: 0, last_light: 0, specular_exponent: 5.0 }
    }
}

impl Registry {
    pub fn of(world: &mut World) -> &mut Self {
        world.extension.get_mut()
    }

    pub fn views(world: &World) -> Rc<Vec<ShapeId>> {
        world.extension.get::<Self>().map(|registry| Rc::clone(&registry.views)).unwrap_or_default()
    }
}

impl Face {
    fn of(self, geometry: &mut Geometry) -> &mut Material {
        match self {
            Self::Front => &mut geometry.front,
            Self::Back => &mut geometry.back,
        }
    }
}

pub fn view(world: &World, id: ShapeId) -> Option<&View> {
    world.graphics.scene.get(id)?.figure.as_custom()
}

/// The only way to change a view, since it also puts its cached frame out of date.
pub fn view_mut(world: &mut World, id: ShapeId) -> Option<&mut View> {
    let window = window_around(world, id)?;
    let view = world.graphics.scene.get_mut(id)?.figure.as_custom_mut::<View>()?;
    view.revise(window);
    Some(view)
}

/// The window, in a view's coordinates.
fn window_around(world: &World, id: ShapeId) -> Option<Rect> {
    let transform = world.graphics.scene.get(id)?.transform(world.clock.now());
    Some(transform.inverse().transform_rect_bbox(window_rect(world))).filter(Rect::is_finite).or(Some(Rect::ZERO))
}

/// A fast view spills over the whole window, so it must learn when either has moved or grown.
pub fn fit_views(world: &mut World) {
    for &id in Registry::views(world).iter() {
        if view(world, id).is_some_and(|view| view.is_fast && Some(view.window) != window_around(world, id)) {
            view_mut(world, id);
        }
    }
}

/// Where a view's top left corner is in the window.
pub fn corner(world: &World, id: ShapeId) -> Point {
    world.graphics.scene.get(id).map_or(Point::ZERO, |shape| shape.pose().origin_at(world.clock.now()))
}

pub fn add_view(cx: &mut Context, size: Size, is_fast: bool) -> Result<Option<ShapeName>, GraphicsError> {
    changing(cx);
    if !is_allowed_size(size) {
        let limits = format!("from 0 to {MAX_WINDOW_SIDE}, and it can have at most {MAX_VIEW_PIXELS} pixels");
        return Ok(fail(cx, format_args!("A view's width and height must be {limits}.")));
    }
    let mut views = Registry::views(cx.world).to_vec();
    views.retain(|&id| cx.world.graphics.scene.get(id).is_some());
    if views.len() >= MAX_VIEWS {
        return Ok(fail(cx, format_args!("There can be at most {MAX_VIEWS} views.")));
    }
    let view = View::new(size, is_fast, window_rect(cx.world), &cx.world.memory);
    let name = cx.world.graphics.scene.add(ShapeKind::View3D, Figure::custom(view))?.name;
    views.extend(cx.world.graphics.scene.find(name));
    Registry::of(cx.world).views = Rc::new(views);
    crate::input::watch_window(cx.world);
    Ok(Some(name))
}

pub fn change_view(cx: &mut Context, name: NamedShape, change: impl FnOnce(&mut View)) -> Option<()> {
    let id = find_view(cx, name)?;
    changing_view(cx, id).map(change)
}

pub fn read_camera(cx: &mut Context, name: NamedShape, read: fn(&Camera) -> DVec3) -> Result<Value, Fault> {
    let vector = find_view(cx, name).and_then(|id| view(cx.world, id)).map(|view| read(&view.camera));
    Ok(arrays::of_doubles(vector.into_iter().flat_map(|vector| vector.to_array()))?)
}

pub fn hit(cx: &mut Context, name: NamedShape, x: f64, y: f64) -> Result<Value, Fault> {
    let hit = find_view(cx, name).and_then(|id| {
        let (view, corner) = (view(cx.world, id)?, corner(cx.world, id));
        let place = |at: f64, start: f64, length: f64| if at < 0.0 { length / 2.0 } else { at - start };
        let pixel = Point::new(place(x, corner.x, view.size().width), place(y, corner.y, view.size().height));
        cx.world.memory.add_traffic(view.triangles() * size_of::<DVec3>());
        hit_test(view, pixel, cx.now())
    });
    let texts = hit.into_iter().flat_map(|hit| [format!("{GEOMETRY}{}", hit.number), double_text(hit.distance)]);
    Ok(arrays::numbered(texts.map(Value::from))?)
}

pub fn add_light(cx: &mut Context, name: NamedShape, color: &Value, source: Source) -> Option<String> {
    let id = find_view(cx, name)?;
    let light = Light::new(known_color(cx, color)?, source);
    insert_light(cx, id, light)
}

pub fn add_mesh(
    cx: &mut Context,
    name: NamedShape,
    color: &Value,
    material_type: &str,
    build: impl FnOnce() -> Result<Mesh, Refusal>,
) -> Option<String> {
    let id = find_view(cx, name)?;
    let paint = known_paint(cx, color)?;
    let mesh = build().map_or_else(|refusal| fail(cx, refusal), Some)?;
    let front = finish(cx, material_type).map(|finish| Material::new(finish, paint)).unwrap_or_default();
    let newest = Registry::of(cx.world).last_geometry;
    let geometry = Geometry::new(mesh, front, view(cx.world, id)?.geometry(newest), &cx.world.memory);
    insert_geometry(cx, id, geometry)
}

/// The view's id and the geometry's number. Only an unknown view is reported.
pub fn find_geometry(cx: &mut Context, view_name: NamedShape, name: &str) -> Option<(ShapeId, u64)> {
    let (id, number) = (find_view(cx, view_name)?, number_in(name, GEOMETRY)?);
    view(cx.world, id)?.geometry(number).map(|_| (id, number))
}

pub fn change_geometry(
    cx: &mut Context,
    view: NamedShape,
    name: &str,
    change: impl FnOnce(&mut Geometry),
) -> Option<()> {
    let found = find_geometry(cx, view, name)?;
    change_found(cx, found, change)
}

pub fn change_found(cx: &mut Context, (id, number): (ShapeId, u64), change: impl FnOnce(&mut Geometry)) -> Option<()> {
    if view(cx.world, id)?.geometry(number)?.is_frozen {
        return fail(cx, format_args!("{GEOMETRY}{number} is frozen, so it can't be changed."));
    }
    changing_view(cx, id)?.change(number, change);
    Some(())
}

/// An array of some numbers about the box around a geometry, or else `FAILED`.
pub fn measure(
    cx: &mut Context,
    view_name: NamedShape,
    name: &str,
    read: fn(Bounds) -> Vec<DVec3>,
) -> Result<Value, Fault> {
    let geometry = find_geometry(cx, view_name, name).and_then(|(id, number)| view(cx.world, id)?.geometry(number));
    let Some(geometry) = geometry else { return Ok("FAILED".into()) };
    let doubles = read(geometry.bounds(cx.now())).into_iter().flat_map(|vector| vector.to_array());
    Ok(arrays::numbered(doubles.map(Value::from_double).collect::<Result<Vec<_>, _>>()?)?)
}

pub fn modify(cx: &mut Context, view_name: NamedShape, name: &str, action: &str) -> Option<()> {
    let id = find_view(cx, view_name)?;
    let is_hidden = match action {
        "H" | "h" => Some(true),
        "S" | "s" => Some(false),
        "X" | "x" => None,
        _ => return None,
    };
    let view = changing_view(cx, id)?;
    match (number_in(name, GEOMETRY), is_hidden) {
        (Some(number), Some(is_hidden)) => view.set_hidden(number, is_hidden),
        (Some(number), None) => view.remove(number),
        (None, Some(is_hidden)) => {
            Rc::make_mut(&mut view.lights).get_mut(&number_in(name, LIGHT)?)?.is_hidden = is_hidden
        }
        (None, None) => _ = Rc::make_mut(&mut view.lights).remove(&number_in(name, LIGHT)?),
    }
    Some(())
}

pub fn copy(cx: &mut Context, view_name: NamedShape, name: &str) -> Option<String> {
    let id = find_view(cx, view_name)?;
    if let Some(number) = number_in(name, GEOMETRY) {
        let geometry = view(cx.world, id)?.geometry(number)?.plain_copy();
        return insert_geometry(cx, id, geometry);
    }
    let mut light = *view(cx.world, id)?.lights.get(&number_in(name, LIGHT)?)?;
    light.is_hidden = false;
    insert_light(cx, id, light)
}

pub fn freeze(cx: &mut Context, view_name: NamedShape, name: &str) -> Option<()> {
    let id = find_view(cx, view_name)?;
    let number = number_in(name, GEOMETRY).unwrap_or_default();
    let is_animated = view(cx.world, id)?.geometry(number).map(|geometry| geometry.timings().count() > 0);
    match is_animated {
        None => fail(cx, format_args!("Geometry not found : {}", excerpt(name))),
        Some(true) => fail(cx, format_args!("{name} is animated, so it can't be frozen.")),
        Some(false) => view_mut(cx.world, id).map(|view| view.change(number, |geometry| geometry.is_frozen = true)),
    }
}

pub fn set_material(
    cx: &mut Context,
    (view_name, name): (NamedShape, &str),
    face: Face,
    color: &Value,
    material_type: &str,
) -> Option<()> {
    let found = find_geometry(cx, view_name, name)?;
    let paint = known_paint(cx, color)?;
    let material = Material::new(finish(cx, material_type)?, paint);
    change_found(cx, found, |geometry| *face.of(geometry) = material)
}

pub fn add_image(
    cx: &mut Context,
    (view_name, name): (NamedShape, &str),
    face: Face,
    textures: &str,
    image: &Value,
    material_type: &str,
) -> PictureResult<Option<()>> {
    let Some(found) = find_geometry(cx, view_name, name) else { return Poll::Ready(Ok(None)) };
    let paint = match Paint::find(cx.world, image) {
        None => ready!(find_picture(cx, image))?.map(|picture| Paint::of_picture(cx.world, picture)),
        paint => paint,
    };
    Poll::Ready(Ok(paint.and_then(|paint| add_layer(cx, found, face, textures, paint, material_type))))
}

fn add_layer(
    cx: &mut Context,
    (id, number): (ShapeId, u64),
    face: Face,
    textures: &str,
    paint: Paint,
    material_type: &str,
) -> Option<()> {
    let coordinates = read_pairs(textures).map_or_else(|refusal| fail(cx, refusal), Some)?;
    if face == Face::Front && !view(cx.world, id)?.geometry(number)?.front.is_drawn() {
        return fail(cx, format_args!("{GEOMETRY}{number} has no material. Make it with the type D, E or S."));
    }
    let finish = finish(cx, material_type);
    change_found(cx, (id, number), |geometry| {
        if coordinates.len() == geometry.mesh().points.len() {
            geometry.mesh_mut().set_texture(&coordinates);
        }
        if let Some(finish) = finish {
            face.of(geometry).add(Layer { finish, paint });
        }
    })
}

/// An unknown name is reported, and another kind of shape is not.
fn find_view(cx: &mut Context, name: NamedShape) -> Option<ShapeId> {
    let id = known_shape(cx, name)?;
    view(cx.world, id).map(|_| id)
}

fn changing_view<'a>(cx: &'a mut Context, id: ShapeId) -> Option<&'a mut View> {
    cx.changed_window();
    view_mut(cx.world, id)
}

fn insert_geometry(cx: &mut Context, id: ShapeId, geometry: Geometry) -> Option<String> {
    if view(cx.world, id)?.triangles() + geometry.mesh().triangles.len() > MAX_TRIANGLES {
        return fail(cx, format_args!("A view can have at most {MAX_TRIANGLES} triangles."));
    }
    let registry = Registry::of(cx.world);
    registry.last_geometry += 1;
    let number = registry.last_geometry;
    changing_view(cx, id)?.add(number, geometry);
    Some(format!("{GEOMETRY}{number}"))
}

fn insert_light(cx: &mut Context, id: ShapeId, light: Light) -> Option<String> {
    if view(cx.world, id)?.lights.len() >= MAX_LIGHTS {
        return fail(cx, format_args!("A view can have at most {MAX_LIGHTS} lights."));
    }
    let registry = Registry::of(cx.world);
    registry.last_light += 1;
    let number = registry.last_light;
    Rc::make_mut(&mut changing_view(cx, id)?.lights).insert(number, light);
    Some(format!("{LIGHT}{number}"))
}

fn known_paint(cx: &mut Context, name: &Value) -> Option<Paint> {
    Paint::find(cx.world, name).or_else(|| fail(cx, format_args!("\"{}\" is not a color or a brush.", quoted(name))))
}

fn finish(cx: &mut Context, material_type: &str) -> Option<Finish> {
    Finish::parse(material_type, Registry::of(cx.world).specular_exponent)
}

fn number_in(name: &str, prefix: &str) -> Option<u64> {
    name.strip_prefix(prefix).filter(|digits| !digits.starts_with(['0', '+']))?.parse().ok()
}

fn window_rect(world: &World) -> Rect {
    let (width, height) = world.graphics.size();
    Rect::new(0.0, 0.0, width.into(), height.into())
}
