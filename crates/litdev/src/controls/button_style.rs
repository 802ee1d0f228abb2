//! The rounded look that `SetButtonStyle` gives a standard button.

use std::rc::Rc;

use engine::render::paint_caption;
use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Brush, Button, ButtonLook, Figure, Shape};

use paint::{Affine, Gradient, MemoryCharge, Outline, Painter, Pattern, Point, Ramp, Rect, Vec2};

use super::sketch::shrunk;
use crate::errors::known_color;
use crate::library::Context;
use crate::library::graphics::{NamedShape, changing, look_up};
use crate::shapes::named_brush;

const SHINE_HEIGHT: f64 = 15.0;
const STEPS_PER_CORNER: u32 = 12;

struct ButtonStyle {
    /// At rest, under the pointer and pressed.
    fills: [Brush; 3],
    pens: [Color; 3],
    radius: f64,
    shine: Option<Brush>,
    /// Without and with the focus.
    edges: [Brush; 2],
    _charge: MemoryCharge,
}

/// A fill is a color or the name of a brush.
pub fn set(
    cx: &mut Context,
    shape: NamedShape,
    fills: [&Value; 3],
    pens: [&Value; 3],
    radius: f64,
    shines: bool,
) -> Option<()> {
    let id = look_up(cx, shape)
        .filter(|&id| matches!(cx.world.graphics.scene.get(id), Some(Shape { figure: Figure::Button(_), .. })))?;
    let mut fill =
        |state: usize| named_brush(cx.world, fills[state]).or_else(|| known_color(cx, fills[state]).map(Brush::from));
    let style = ButtonStyle {
        fills: [fill(0)?, fill(1)?, fill(2)?],
        pens: [known_color(cx, pens[0])?, known_color(cx, pens[1])?, known_color(cx, pens[2])?],
        radius: radius.max(0.0),
        shine: shines.then(|| fade([255, 255, 255, 0xCC], [255, 255, 255, 0])),
        edges: [fade([255; 4], [0x66, 0x66, 0x66, 255]), fade([255, 255, 255, 0xCC], [0, 0, 0, 0xCC])],
        _charge: cx.world.memory.charge(3 * Ramp::BYTES),
    };
    let Figure::Button(button) = &mut changing(cx).scene.get_mut(id)?.figure else { return None };
    button.set_size(button.size());
    button.background = style.fills[0].clone();
    button.skin = Some(Rc::new(move |painter, button, transform| style.paint(painter, button, transform)));
    Some(())
}

impl ButtonStyle {
    fn paint(&self, painter: &mut Painter, button: &Button, transform: Affine) {
        let state = match button.look {
            ButtonLook::Plain => 0,
            ButtonLook::Hovered => 1,
            ButtonLook::Pressed => 2,
        };
        let (rect, width) = (button.size().to_rect(), if button.has_focus { 1.0 } else { 0.35 });
        self.fills[state].fill(painter, &Outline::polygon(rounded(rect, self.radius)), transform);
        if let Some(shine) = &self.shine {
            let band = Rect { y1: rect.y1.min(SHINE_HEIGHT), ..rect };
            let band = shrunk(band, 1.0);
            shine.fill(painter, &Outline::polygon(rounded(band, 0.67 * self.radius)), transform);
        }
        let edge = rounded(shrunk(rect, width / 2.0), self.radius);
        self.edges[usize::from(button.has_focus)].fill(painter, &Outline::polygon_stroke(&edge, width), transform);
        paint_caption(painter, button, transform, self.pens[state]);
    }
}

/// From the top down.
fn fade(from: [u8; 4], to: [u8; 4]) -> Brush {
    let gradient = || Gradient::Linear { from: Point::ZERO, to: Point::new(0.0, 1.0) };
    Ramp::new(&[from, to]).map_or(Brush::CLEAR, |ramp| Brush::Pattern(Rc::new(Pattern::Gradient(gradient(), ramp))))
}

fn rounded(rect: Rect, radius: f64) -> Vec<Point> {
    let radius = radius.min(rect.size().min_side() / 2.0);
    let Rect { x0, y0, x1, y1 } = rect.inset(-radius);
    let centers = [(x1, y1), (x0, y1), (x0, y0), (x1, y0)].into_iter().zip(0..);
    let arcs = centers.flat_map(|(center, quarter)| {
        (0..=STEPS_PER_CORNER).map(move |step| {
            let turns = f64::from(quarter * STEPS_PER_CORNER + step) / f64::from(4 * STEPS_PER_CORNER);
            let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
            Point::from(center) + radius * Vec2::new(cos, sin)
        })
    });
    let mut corners: Vec<_> = arcs.collect();
    corners.dedup();
    corners
}
