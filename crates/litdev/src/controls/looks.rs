//! Changes how any control looks, standard or not. Each function leaves other figures alone, and says if it found one.

use std::rc::Rc;

use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{Brush, Figure, ShapeId};
use paint::{Font, Picture, TextLayout};

pub fn set_background(world: &mut World, id: ShapeId, brush: Brush) -> bool {
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.background = brush,
        Some(Figure::TextBox(text_box)) => text_box.background = brush,
        _ => return false,
    }
    true
}

/// The color of its text, or of a progress bar's bar.
pub fn set_foreground(world: &mut World, id: ShapeId, color: Color) -> bool {
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.color = color,
        Some(Figure::TextBox(text_box)) => text_box.color = color,
        _ => return false,
    }
    true
}

/// `change` is given the present font, and must leave it with a size that can be drawn.
pub fn set_font(world: &mut World, id: ShapeId, change: impl FnOnce(&mut Font)) -> bool {
    let (fonts, memory) = (world.graphics.fonts().clone(), world.memory.clone());
    let changed = |old: &TextLayout, change: Box<dyn FnOnce(&mut Font) + '_>| {
        let mut font = old.font();
        change(&mut font);
        let text = TextLayout::new(old.content(), font, &fonts);
        text.charge_to(&memory);
        text
    };
    match figure_mut(world, id) {
        Some(Figure::Button(button)) => button.set_layout(changed(button.caption(), Box::new(change))),
        Some(Figure::TextBox(text_box)) => text_box.set_layout(changed(text_box.text(), Box::new(change))),
        _ => return false,
    }
    true
}

/// Its background and its text's color.
pub fn colors(world: &World, id: ShapeId) -> Option<(Brush, Color)> {
    match &world.graphics.scene.get(id)?.figure {
        Figure::Button(button) => Some((button.background.clone(), button.color)),
        Figure::TextBox(text_box) => Some((text_box.background.clone(), text_box.color)),
        _ => None,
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
