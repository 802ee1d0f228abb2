//! The panel that asks the user to wait, and keeps all input from the program meanwhile.

use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{CustomFigure, Graphics, Modal};
use paint::{Fonts, Point, Rect, Size};

use super::parts::Label;
use crate::controls::control::Look;
use crate::controls::overlays::{self, Level, Overlay, drawn_overlay};
use crate::controls::routing;
use crate::controls::sketch::{Drawing, PANEL, Sketch};

const SIDE: u32 = 300;
const FRAME: f64 = 12.0;

#[derive(Clone)]
struct Wait {
    rect: Rect,
    label: Label,
    color: Color,
    fonts: Fonts,
}

pub fn start(world: &mut World, text: &str, color: Color) {
    if overlays::get::<Wait>(&world.graphics).is_none() {
        let rect = Rect::new(0.0, 0.0, SIDE.into(), SIDE.into());
        let mut look = Look::of_system(rect.inset(-FRAME - 4.0).size(), world.graphics.fonts());
        look.font.size = 19.0;
        routing::close_popup(world);
        overlays::put(&mut world.graphics, Wait { rect, label: Label::new(text, &look), color, fonts: look.fonts });
        super::arrange(&mut world.graphics);
    }
}

pub fn end(graphics: &mut Graphics) {
    overlays::remove::<Wait>(graphics);
    super::arrange(graphics);
}

pub(super) fn modal(graphics: &Graphics) -> Option<Modal> {
    let modal = |_| Modal { level: Wait::LEVEL as u8, size: (SIDE, SIDE), title: graphics.window.title.clone() };
    overlays::get::<Wait>(graphics).map(modal)
}

pub(super) fn center(graphics: &mut Graphics, window: Size) {
    if let Some(Wait { rect, .. }) = overlays::get_mut(graphics) {
        *rect = rect.with_origin(Point::ZERO + ((window - rect.size()) / 2.0).floor().to_vec2());
    }
}

impl Wait {
    fn draw_opaque(&self, sketch: &mut Sketch) {
        let (text, inside) = (&self.label.layout, self.rect.inset(-FRAME));
        sketch.fill(self.rect, Color { alpha: 255, ..self.color });
        sketch.fill(inside, PANEL);
        let height = text.font().line_height();
        let top = (inside.center().y - text.size().height / 2.0).max(inside.y0);
        sketch.within(inside, |sketch| {
            for (number, line) in text.lines().iter().enumerate() {
                let row = Rect { y0: top + number as f64 * height, y1: top + (number + 1) as f64 * height, ..inside };
                sketch.centered(text.content()[line.clone()].trim_end(), text.font(), Color::BLACK, row);
            }
        });
    }
}

impl Drawing for Wait {
    fn bounds(&self) -> Rect {
        self.rect
    }

    fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    fn draw(&self, sketch: &mut Sketch) {
        sketch.faded(self.color.alpha, |sketch| self.draw_opaque(sketch));
        sketch.say(self.label.text());
    }
}

impl CustomFigure for Wait {
    drawn_overlay!();
}

impl Overlay for Wait {
    const LEVEL: Level = Level::Wait;
}
