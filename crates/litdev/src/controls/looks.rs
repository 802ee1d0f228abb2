//! Changes how any control looks, standard or not. Each function leaves other figures alone, and says if it found one.

use std::rc::Rc;

use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{Brush, Figure, ShapeId};
use paint::{Font, Picture, TextLayout};

use super::access::control_mut;
use super::control::{Control, Look};

pub fn set_background(world: &mut World, id: ShapeId, brush: Brush) -> bool {
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.background = brush,
        Some(Figure::TextBox(text_box)) => text_box.background = brush,
        _ => return restyle(world, id, |look| look.background = brush),
    }
    true
}

/// The color of its text, or of a progress bar's bar.
pub fn set_foreground(world: &mut World, id: ShapeId, color: Color) -> bool {
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.color = color,
        Some(Figure::TextBox(text_box)) => text_box.color = color,
        _ => return restyle(world, id, |look| look.foreground = color),
    }
    true
}

/// `change` is given the present font, and must leave it with a size that can be drawn.
pub fn set_font(world: &mut World, id: ShapeId, change: impl FnOnce(&mut Font)) -> bool {
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.set_layout(changed(button.caption(), change)),
        Some(Figure::TextBox(text_box)) => text_box.set_layout(changed(text_box.text(), change)),
        _ => return restyle(world, id, |look| change(&mut look.font)),
    }
    true
}

/// Its background and its text's color.
pub fn colors(world: &World, id: ShapeId) -> Option<(Brush, Color)> {
    match &world.graphics.scene.get(id)?.figure {
        Figure::Button(button) => Some((button.background.clone(), button.color)),
        Figure::TextBox(text_box) => Some((text_box.background.clone(), text_box.color)),
        figure => figure.as_custom().map(Control::look).map(|look| (look.background.clone(), look.foreground)),
    }
}

/// With no picture, the button is left blank.
pub fn set_button_image(world: &mut World, id: ShapeId, picture: Option<Rc<Picture>>) -> bool {
    let Some(Figure::Button(button)) = figure_mut(world, id) else { return false };
    button.set_caption(String::new());
    button.picture = picture;
    true
}

fn figure_mut(world: &mut World, id: ShapeId) -> Option<&mut Figure> {
    Some(&mut world.graphics.scene.get_mut(id)?.figure)
}

fn restyle(world: &mut World, id: ShapeId, change: impl FnOnce(&mut Look)) -> bool {
    control_mut(world, id).map(|control| control.restyle(change)).is_some()
}

fn changed(text: &TextLayout, change: impl FnOnce(&mut Font)) -> TextLayout {
    let mut font = text.font();
    change(&mut font);
    text.with_font(font)
}
