//! Tells a program what the mouse and the focus do to the shapes that it has chosen.

use std::time::Duration;

use engine::world::graphics::{Figure, Graphics, GraphicsInput, IdMap, MouseButton, ShapeId, ShapeName};
use engine::world::{Event, World};

pub const SHAPE_EVENT: Event = Event::of_window("shape");

/// How soon a shape that has moved under a still pointer is noticed.
const LOOKING_DELAY: Duration = Duration::from_millis(30);

#[derive(Clone, Default)]
pub struct LastShapeEvent {
    pub shape: Option<ShapeName>,
    pub kind: &'static str,
}

/// Each window has its own.
#[derive(Clone, Default)]
struct Listening {
    shapes: IdMap<()>,
    hovered: Option<ShapeId>,
    focus: Option<ShapeId>,
    next_look: Duration,
}

pub fn listen(world: &mut World, id: ShapeId) {
    world.graphics.extension.get_mut::<Listening>().shapes.insert(id, ());
    crate::input::watch_window(world);
}

/// Comes before the window has the input, so that a shape's event is ahead of the window's.
pub fn note_press(world: &mut World, input: &GraphicsInput) {
    let (kind, button) = match *input {
        GraphicsInput::MouseDown(button) => ("MouseDown", button),
        GraphicsInput::MouseUp(button) => ("MouseUp", button),
        _ => return,
    };
    look(world);
    let graphics = &mut world.graphics;
    let hovered = graphics.extension.get::<Listening>().and_then(|listening| listening.hovered);
    let is_kept_back = match hovered.and_then(|id| graphics.scene.get(id)).map(|shape| &shape.figure) {
        Some(Figure::TextBox(_)) if kind == "MouseDown" => true,
        Some(figure) if figure.takes_focus() => button == MouseButton::Left,
        _ => button == MouseButton::Left && graphics.pointer.holder().is_some(),
    };
    if !is_kept_back && graphics.window.takes_input() {
        raise(graphics, hovered, kind);
    }
}

/// Raises the events for all that the pointer and the focus have entered and left since the last look.
pub fn look(world: &mut World) {
    let (now, graphics) = (world.clock.now(), &mut world.graphics);
    if graphics.extension.get::<Listening>().is_none() || !graphics.window.takes_input() {
        return;
    }
    let pointer = graphics.pointer.in_client().filter(|_| graphics.is_pointer_inside());
    let hovered = pointer.and_then(|(x, y)| Some(graphics.shapes_at(x, y, now).next()?.0));
    let focus = graphics.focus();
    let listening = graphics.extension.get_mut::<Listening>();
    let changes = [
        (std::mem::replace(&mut listening.hovered, hovered), hovered, "MouseLeave", "MouseEnter"),
        (std::mem::replace(&mut listening.focus, focus), focus, "LostFocus", "GotFocus"),
    ];
    for (old, new, leaving, entering) in changes.into_iter().filter(|(old, new, ..)| old != new) {
        raise(graphics, old, leaving);
        raise(graphics, new, entering);
    }
    if pointer.is_some() && graphics.animating_until() > now {
        look_soon(world);
    }
}

/// Looking after every change would cost as much as all the shapes each time.
pub fn look_soon(world: &mut World) {
    let now = world.clock.now();
    if world.graphics.extension.get::<Listening>().is_some_and(|listening| listening.next_look <= now) {
        let time = now.saturating_add(LOOKING_DELAY);
        world.graphics.extension.get_mut::<Listening>().next_look = time;
        world.extension.schedule(time, look);
    }
}

fn raise(graphics: &mut Graphics, id: Option<ShapeId>, kind: &'static str) -> Option<()> {
    graphics.extension.get::<Listening>()?.shapes.get(id?)?;
    let shape = Some(graphics.scene.get(id?)?.name);
    graphics.raise(SHAPE_EVENT.with(move |world| *world.extension.get_mut() = LastShapeEvent { shape, kind }));
    Some(())
}
