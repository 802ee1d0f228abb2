//! Changes the colors, fonts and pictures of shapes that exist, and reads their colors.

use std::rc::Rc;

use engine::library::graphics::NamedShape;
use engine::value::Value;
use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{Brush, Figure, Graphics, IdMap, Pen, Shape, ShapeId, ShapeKind};
use paint::{Font, Gradient, Pattern, Picture, Pixel, TextLayout, Vec2};

use crate::controls;
use crate::errors::{known_color, known_shape};
use crate::library::Context;

/// The image shapes of a window that have been given another picture, which fills their box from then on.
#[derive(Clone, Default)]
struct Stretched(IdMap<()>);

/// `brush` is asked only for a shape that has an inside.
pub fn set_fill(cx: &mut Context, shape: NamedShape, brush: impl FnOnce(&mut Context) -> Option<Brush>) -> Option<()> {
    cx.changed_window();
    let id = known_shape(cx, shape).filter(|&id| cx.world.graphics.scene.get(id).is_some_and(has_fill))?;
    let new_brush = brush(cx)?;
    let shape = cx.world.graphics.scene.get_mut(id)?;
    match &mut shape.figure {
        Figure::Solid { brush, .. } => *brush = new_brush,
        Figure::Text { .. } => shape.finish_mut().backdrop = Some(new_brush),
        _ => _ = controls::set_background(cx.world, id, new_brush),
    }
    Some(())
}

pub fn set_ink(cx: &mut Context, shape: NamedShape, color: &Value) -> Option<()> {
    cx.changed_window();
    let has_ink = |shape: &Shape| has_fill(shape) || matches!(shape.figure, Figure::Line { .. });
    let id = known_shape(cx, shape).filter(|&id| cx.world.graphics.scene.get(id).is_some_and(has_ink))?;
    let new_color = known_color(cx, color)?;
    let shape = cx.world.graphics.scene.get_mut(id)?;
    if let Some(pen) = pen_of(shape) {
        pen.color = new_color;
    } else if let Figure::Text { color, .. } = &mut shape.figure {
        *color = new_color;
    } else {
        controls::set_foreground(cx.world, id, new_color);
    }
    Some(())
}

pub fn pen_of(shape: &mut Shape) -> Option<&mut Pen> {
    match &mut shape.figure {
        Figure::Solid { pen, .. } => Some(pen),
        Figure::Line { line, .. } => Some(&mut line.pen),
        _ => None,
    }
}

/// Says whether the shape has a font.
pub fn set_font(world: &mut World, id: ShapeId, change: impl FnOnce(&mut Font)) -> bool {
    let fonts = world.graphics.fonts().clone();
    let Some(Shape { figure: Figure::Text { text, .. }, .. }) = world.graphics.scene.get_mut(id) else {
        return controls::set_font(world, id, change);
    };
    let mut font = text.font();
    change(&mut font);
    *text = Rc::new(TextLayout::new(text.content(), font, &fonts));
    text.charge_to(&world.memory);
    true
}

/// Its fill, its opacity and its stroke.
pub fn colors(cx: &Context, id: ShapeId) -> Option<[Value; 3]> {
    let shape = cx.world.graphics.scene.get(id)?;
    let (fill, ink) = match &shape.figure {
        Figure::Solid { pen, brush, .. } => (brush.clone(), pen.color),
        Figure::Text { color, .. } => (shape.finish().backdrop.clone()?, *color),
        _ => controls::colors(cx.world, id)?,
    };
    let opacity = Value::from_double(shape.pose().opacity_at(cx.now())).ok()?;
    Some([describe(&fill).into(), opacity, describe(&ink.into()).into()])
}

/// With no picture, the shape is left blank.
pub fn set_picture(world: &mut World, id: ShapeId, picture: Option<Rc<Picture>>) -> Option<()> {
    let shape = world.graphics.scene.get_mut(id)?;
    if shape.name.kind != ShapeKind::Image {
        return controls::set_button_image(world, id, picture).then_some(());
    }
    let picture = picture.unwrap_or_else(|| Rc::new(Picture::new(1, vec![Pixel::CLEAR])));
    shape.figure = Figure::Image { picture, size: shape.size() };
    if shape.finish().frame.is_some() {
        let finish = shape.finish_mut();
        (finish.frame, finish.inset) = (None, Vec2::ZERO);
    }
    world.graphics.extension.get_mut::<Stretched>().0.insert(id, ());
    Some(())
}

pub fn is_stretched(graphics: &Graphics, id: ShapeId) -> bool {
    graphics.extension.get::<Stretched>().is_some_and(|stretched| stretched.0.get(id).is_some())
}

fn has_fill(shape: &Shape) -> bool {
    let is_control = matches!(shape.name.kind, ShapeKind::Button | ShapeKind::TextBox | ShapeKind::Control);
    is_control || matches!(shape.figure, Figure::Solid { .. } | Figure::Text { .. })
}

fn describe(brush: &Brush) -> String {
    let kind = match brush {
        Brush::Solid(Color { red, green, blue, alpha }) => {
            return format!("#{alpha:02X}{red:02X}{green:02X}{blue:02X}");
        }
        Brush::Pattern(pattern) => match **pattern {
            Pattern::Picture(_) => "Image",
            Pattern::Gradient(Gradient::Radial, _) => "RadialGradient",
            Pattern::Gradient(..) => "LinearGradient",
        },
    };
    format!("System.Windows.Media.{kind}Brush")
}
