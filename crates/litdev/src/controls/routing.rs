//! Offers each input to the open pop-up, then the dialog, then the controls, before the window has it.
//!
//! The engine keeps the focus and knows which control holds the mouse, so presses on controls go on to it.

use engine::value::Value;
use engine::world::graphics::{Graphics, GraphicsInput, Intent, Key, Modifiers, MouseButton, ShapeId, Taker};
use engine::world::{Raised, World};
use paint::Point;

use super::access::{control, control_mut, widget};
use super::control::{Control, Reaction, Stimulus};
use super::popup::{Owner, Popup, PopupOutcome};
use super::widgets::{MenuBar, Toggle};
use super::{context_menus, dialogs, overlays, tips};
use crate::input::Devices;

/// The buttons whose press the window never had, so that it must not have their release.
#[derive(Clone, Default)]
struct Withheld(Vec<MouseButton>);

/// Says whether the input has been used up.
pub fn intercept(world: &mut World, input: &GraphicsInput) -> bool {
    let was_withheld = matches!(input, GraphicsInput::MouseUp(button) if release(world, *button));
    if let GraphicsInput::Resize { .. } = input {
        world.graphics.accept(input, world.clock.now());
        close_popup(world);
        dialogs::arrange(&mut world.graphics);
    }
    if world.graphics.window.message().is_some() {
        return was_withheld;
    }
    let is_used = offer_to_popup(world, input)
        || dialogs::offer(world, input)
        || (world.graphics.window.takes_input() && offer_to_controls(world, input, was_withheld));
    match *input {
        GraphicsInput::MouseUp(_) => return was_withheld,
        GraphicsInput::MouseDown(button) if is_used => world.extension.get_mut::<Withheld>().0.push(button),
        GraphicsInput::MouseMove { x, y } if is_used => world.graphics.track_pointer(x, y),
        _ => {}
    }
    is_used
}

fn release(world: &mut World, button: MouseButton) -> bool {
    world.extension.get_mut::<Withheld>().0.extract_if(.., |held| *held == button).count() > 0
}

pub fn pointer(world: &World) -> (i32, i32) {
    world.extension.get::<Devices>().map_or((0, 0), |devices| devices.pointer)
}

/// The shape in front on a pixel.
pub fn shape_at(world: &World, (x, y): (i32, i32)) -> Option<ShapeId> {
    world.graphics.shapes_at(x, y, world.clock.now()).next().map(|(id, _)| id)
}

pub fn held_keys(world: &World) -> &[Key] {
    world.extension.get::<Devices>().map_or(&[], |devices| &devices.keys)
}

pub fn modifiers(world: &World) -> Modifiers {
    let mut held = Modifiers::default();
    held_keys(world).iter().for_each(|&key| held.set(key, true));
    held
}

pub fn is_modifier(key: Key) -> bool {
    use Key::{LeftAlt, LeftCtrl, LeftShift, RightAlt, RightCtrl, RightShift, System};
    matches!(key, LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt | System)
}

/// What an input is to something that has the mouse and the keys, with the pointer at `point`.
pub fn stimulus<'a>(
    world: &World,
    input: &'a GraphicsInput,
    point: Point,
    buffer: &'a mut [u8; 4],
) -> Option<Stimulus<'a>> {
    let is_double = world.extension.get::<Devices>().is_some_and(|devices| devices.is_double_click);
    Some(match *input {
        GraphicsInput::MouseMove { .. } => Stimulus::Drag(point),
        GraphicsInput::MouseDown(MouseButton::Left) => Stimulus::Press { point, is_double },
        GraphicsInput::MouseUp(MouseButton::Left) => Stimulus::Release(point),
        GraphicsInput::Wheel(notches) => Stimulus::Wheel(notches),
        GraphicsInput::KeyDown(key) if !is_modifier(key) => Stimulus::Key(key),
        GraphicsInput::Text(typed) if !typed.is_control() && !modifiers(world).makes_shortcut(typed) => {
            Stimulus::Text(typed.encode_utf8(buffer))
        }
        GraphicsInput::Paste(ref text) => Stimulus::Text(text),
        GraphicsInput::Intent(ref intent) => Stimulus::Intent(intent),
        _ => return None,
    })
}

pub fn pointer_in_window(world: &World) -> Point {
    let (x, y) = pointer(world);
    Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

fn pointer_in(world: &World, id: ShapeId) -> Point {
    let (x, y) = pointer(world);
    world.graphics.placed(id, world.clock.now()).map_or(Point::ZERO, |placed| placed.locate(x, y))
}

fn offer_to_popup(world: &mut World, input: &GraphicsInput) -> bool {
    let (point, buffer) = (pointer_in_window(world), &mut [0; 4]);
    let Some(popup) = overlays::get::<Popup>(&world.graphics) else { return false };
    let (owner, is_inside) = (popup.owner, popup.contains(point));
    let is_orphan = matches!(owner, Owner::Control(id) if control(world, id).is_none());
    let is_elsewhere = matches!(input, GraphicsInput::MouseDown(MouseButton::Right)) && !is_inside;
    if is_orphan || is_elsewhere || matches!(input, GraphicsInput::Intent(_) | GraphicsInput::Dismiss) {
        close_popup(world);
        return false;
    }
    let Some(stimulus) = stimulus(world, input, point, buffer) else {
        return matches!(input, GraphicsInput::MouseDown(_) | GraphicsInput::MouseUp(_) | GraphicsInput::Text(_));
    };
    // A menu bar opens another of its menus as the pointer comes to it.
    if let (Owner::Control(id), Stimulus::Drag(_), false) = (owner, stimulus, is_inside) {
        hover(world, id, true);
    }
    let Some(popup) = overlays::get_mut::<Popup>(&mut world.graphics) else { return true };
    match popup.handle(stimulus) {
        PopupOutcome::StaysOpen => {}
        PopupOutcome::Dismissed => close_popup(world),
        PopupOutcome::Picked(place) => {
            close_popup(world);
            match owner {
                Owner::Control(id) => drop(send(world, id, Stimulus::Picked(place))),
                Owner::ContextMenu(shape) => context_menus::pick(&mut world.graphics, shape, place),
                Owner::Dialog => dialogs::send(world, Stimulus::Picked(place)),
            }
        }
    }
    true
}

pub fn has_popup(graphics: &Graphics) -> bool {
    overlays::get::<Popup>(graphics).is_some()
}

pub fn close_popup(world: &mut World) {
    let owner = overlays::get::<Popup>(&world.graphics).map(|popup| popup.owner);
    overlays::remove::<Popup>(&mut world.graphics);
    if let Some(Owner::Control(id)) = owner {
        send(world, id, Stimulus::PopupClosed);
    }
}

fn offer_to_controls(world: &mut World, input: &GraphicsInput, was_withheld: bool) -> bool {
    let ((x, y), graphics) = (pointer(world), &world.graphics);
    let (focus, holder, hovered) = (graphics.focus(), graphics.pointer.holder(), graphics.pointer.hovered());
    let under_pointer = |world: &World| world.graphics.control_at(x, y, world.clock.now());
    match input {
        GraphicsInput::MouseMove { .. } => {
            let under = under_pointer(world);
            hovered.filter(|&id| Some(id) != under).inspect(|&id| hover(world, id, false));
            under.inspect(|&id| hover(world, id, true));
            tips::follow_pointer(world, (x, y));
            forward(world, holder, input);
        }
        GraphicsInput::MouseDown(button) => {
            tips::hide(world);
            let Some(id) = under_pointer(world).filter(|_| *button == MouseButton::Left) else { return false };
            // A menu leaves the focus where it is, with the text that its commands work on.
            if widget::<MenuBar>(world, id).is_some() {
                return forward(world, Some(id), input);
            }
            focus.filter(|&focus| focus != id).map(|focus| send(world, focus, Stimulus::Blur));
            forward(world, Some(id), input);
        }
        GraphicsInput::MouseUp(MouseButton::Right) if !was_withheld => context_menus::open(world, (x, y)),
        GraphicsInput::MouseUp(_) => drop(forward(world, holder, input)),
        GraphicsInput::Wheel(_) => return forward(world, under_pointer(world), input),
        GraphicsInput::KeyDown(key) if modifiers(world).alt() && press_access_key(world, *key) => return true,
        GraphicsInput::KeyDown(key) => {
            let is_used = forward(world, focus, input);
            focus.filter(|_| *key == Key::Tab && !is_used).map(|focus| send(world, focus, Stimulus::Blur));
            return is_used;
        }
        GraphicsInput::Text(_) | GraphicsInput::Paste(_) => return forward(world, focus, input),
        GraphicsInput::Intent(intent) => match (world.graphics.taker(intent), intent) {
            (Some(Taker::Control(id)), _) => return forward(world, Some(id), input),
            (Some(Taker::Overlay(_)), Intent::Choose(words)) => context_menus::choose(&mut world.graphics, words),
            _ => {}
        },
        _ => {}
    }
    false
}

fn press_access_key(world: &mut World, key: Key) -> bool {
    let menu_bars = world.graphics.scene.controls().into_iter().filter(|(_, shape)| shape.pose().is_seen());
    let has_key = |id: &ShapeId| widget::<MenuBar>(world, *id).is_some_and(|bar| bar.title_with(key).is_some());
    menu_bars.map(|(id, _)| id).find(has_key).is_some_and(|id| send(world, id, Stimulus::Key(key)))
}

fn hover(world: &mut World, id: ShapeId, is_on_it: bool) {
    if control(world, id).is_some_and(Control::follows_pointer) {
        send(world, id, Stimulus::Hover(is_on_it.then(|| pointer_in(world, id))));
    }
}

fn forward(world: &mut World, id: Option<ShapeId>, input: &GraphicsInput) -> bool {
    let (Some(id), buffer) = (id, &mut [0; 4]) else { return false };
    stimulus(world, input, pointer_in(world, id), buffer).is_some_and(|stimulus| send(world, id, stimulus))
}

/// Says whether it is one of our controls, and had a use for the stimulus.
pub fn send(world: &mut World, id: ShapeId, stimulus: Stimulus) -> bool {
    let mut out = reaction(world, id);
    let is_used = control_mut(world, id).is_some_and(|control| control.handle(stimulus, &mut out));
    carry_out(world, id, out).into_iter().for_each(|raised| world.graphics.raise(raised));
    is_used
}

pub fn reaction(world: &World, id: ShapeId) -> Reaction {
    let name = world.graphics.scene.get(id).map_or(Value::EMPTY, |shape| shape.name.to_string().into());
    Reaction { name, held: modifiers(world), ..Reaction::default() }
}

/// Does what a control has asked for, and gives the events that it raised.
pub fn carry_out(world: &mut World, id: ShapeId, out: Reaction) -> Vec<Raised> {
    if let Some(text) = out.copied {
        world.graphics.requests.copy.make(text);
    }
    if let Some((mut opening, transform)) = out.popup.zip(world.graphics.transform_of(id, world.clock.now())) {
        opening.anchor = transform.transform_rect_bbox(opening.anchor);
        let popup = Popup::new(Owner::Control(id), opening, world.graphics.size());
        overlays::put(&mut world.graphics, popup);
    }
    if let Some(group) = out.radio_group {
        let is_rival = |other: &ShapeId| {
            *other != id && widget::<Toggle>(world, *other).is_some_and(|own| own.is_on && own.is_in(&group))
        };
        let rival = world.graphics.scene.controls().into_iter().map(|(other, _)| other).find(is_rival);
        if let Some((toggle, _)) = rival.and_then(|rival| control_mut(world, rival)?.parts_mut::<Toggle>()) {
            toggle.is_on = false;
        }
    }
    out.raised
}

/// Gives a control the focus, if it can have it.
pub fn give_focus(world: &mut World, id: ShapeId) -> bool {
    let can_have_it =
        world.graphics.scene.get(id).is_some_and(|shape| shape.figure.takes_focus() && !shape.pose().hidden);
    if can_have_it {
        world.graphics.focus().filter(|&focus| focus != id).map(|focus| send(world, focus, Stimulus::Blur));
        world.graphics.set_focus(Some(id), false);
    }
    can_have_it
}
