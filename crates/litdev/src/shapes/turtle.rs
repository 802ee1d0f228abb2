//! The turtle and its lines, taken as shapes.

use engine::library::graphics::changing;
use engine::world::graphics::{Figure, Graphics, Line, ShapeKind};

use super::placing::ids_where;
use crate::library::Context;

pub fn bring_back(graphics: &mut Graphics) {
    let newest = graphics.scene.shapes_from(0).next_back();
    if newest.is_none_or(|(_, shape)| shape.name.kind != ShapeKind::Turtle) {
        graphics.show_turtle();
    }
}

/// Removes them from the window.
pub fn take_lines(cx: &mut Context) -> Vec<Line> {
    let ids = ids_where(cx, |shape| shape.name.kind == ShapeKind::TurtleLine);
    let scene = &mut changing(cx).scene;
    let lines = ids.iter().filter_map(|&id| match scene.get(id)?.figure {
        Figure::Line { line, .. } => Some(line),
        _ => None,
    });
    let lines = lines.collect();
    ids.into_iter().for_each(|id| scene.remove(id));
    lines
}

pub fn rasterize_lines(cx: &mut Context) {
    let (lines, graphics) = (take_lines(cx), &mut cx.world.graphics);
    let own_pen = graphics.style.pen;
    for Line { from, to, pen } in lines {
        graphics.style.pen = pen;
        graphics.draw_line(from.trunc(), to.trunc());
    }
    graphics.style.pen = own_pen;
}
