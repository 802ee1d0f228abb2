//! Keeps the simulation in the world, and leads members to it.

use std::rc::Rc;

use engine::library::graphics::{NamedShape, opened};
use engine::value::Value;
use rapier2d::dynamics::RigidBodyType;

use super::outline::{Form, MAX_CORNERS, Material, Outline, mean};
use super::simulation::{Body, BodyId, Excess, NewBody, Simulation};
use super::stage::{self, Survey};
use super::units::{Scale, radians};
use crate::errors::{fail, known_shape};
use crate::library::Context;

/// Empty until a member is first used.
#[derive(Clone, Default)]
struct Physics(Option<Rc<Simulation>>);

pub fn read<'a>(cx: &'a mut Context) -> &'a Simulation {
    let simulation: &Rc<Simulation> = shared(cx);
    simulation
}

pub fn edit<T>(cx: &mut Context, change: impl FnOnce(&mut Simulation) -> T) -> T {
    let simulation = Rc::make_mut(shared(cx));
    let result = change(simulation);
    simulation.update_charge();
    result
}

/// Reads something of a shape's body. With no body it is zero.
pub fn measure<T: Default>(cx: &mut Context, shape: &Value, get: impl FnOnce(&Simulation, BodyId) -> T) -> T {
    let simulation = read(cx);
    simulation.find(shape).map(|id| get(simulation, id)).unwrap_or_default()
}

/// Works on a shape's body, if it has one.
pub fn steer(cx: &mut Context, shape: &Value, change: impl FnOnce(&mut Simulation, BodyId)) {
    if let Some(id) = read(cx).find(shape) {
        edit(cx, |simulation| change(simulation, id));
    }
}

/// The same for what is kept beside the solver.
pub fn tune(cx: &mut Context, shape: &Value, change: impl FnOnce(&mut Body)) {
    steer(cx, shape, |simulation, id| {
        if let Some(body) = simulation.bodies.get_mut(&id) {
            change(body);
        }
    });
}

pub fn find_both(cx: &mut Context, first: &Value, second: &Value) -> Option<[BodyId; 2]> {
    let simulation = read(cx);
    Some([simulation.find(first)?, simulation.find(second)?])
}

/// Reports a limit that was met.
pub fn allowed<T>(cx: &mut Context, result: Result<T, Excess>) -> Option<T> {
    result.map_or_else(|excess| fail(cx, excess), Some)
}

pub fn add_shape(
    cx: &mut Context,
    shape: NamedShape,
    kind: RigidBodyType,
    material: Material,
    is_speck: bool,
) -> Option<()> {
    let simulation = read(cx);
    let (scale, images_are_circles, room) =
        (simulation.scale, simulation.images_are_circles, simulation.check_room(1, 0));
    let id = known_shape(cx, shape)?;
    let Survey { name, form, middle, degrees } = stage::survey(cx, id, images_are_circles)?;
    allowed(cx, room)?;
    let (outline, centre) = match &form {
        Form::Polygon(corners) if corners.len() > MAX_CORNERS => return fail(cx, Excess::Corners),
        Form::Polygon(corners) if kind == RigidBodyType::Dynamic => (Outline::new(&form, scale), mean(corners)),
        _ if is_speck => (Outline::new(&form, scale).shrunk(), middle),
        _ => (Outline::new(&form, scale), middle),
    };
    let new = NewBody { name, outline, material, kind, position: scale.position(centre), angle: radians(degrees) };
    edit(cx, |simulation| simulation.add(new));
    Some(())
}

pub fn reset(cx: &mut Context) {
    let old = Rc::clone(shared(cx));
    stage::remove(cx, old.bodies.values().flat_map(|body| &body.parts).map(|part| part.name));
    let new = Simulation::new(old.scale, cx.world.graphics.size(), &cx.world.memory);
    *shared(cx) = Rc::new(new);
}

fn shared<'a>(cx: &'a mut Context) -> &'a mut Rc<Simulation> {
    let window = opened(cx).size();
    let world = &mut *cx.world;
    let meter = &world.memory;
    let slot = &mut world.extension.get_mut::<Physics>().0;
    let simulation = slot.get_or_insert_with(|| Rc::new(Simulation::new(Scale::AT_FIRST, window, meter)));
    // A search for a name goes through all the bodies.
    meter.add_traffic(simulation.bodies.len() * size_of::<BodyId>());
    simulation
}
