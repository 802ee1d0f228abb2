//! The graphics window, made smaller if it does not fit.

use std::rc::Rc;

use egui::{CursorIcon, Key, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, pos2, vec2};
use engine::machine::Machine;
use engine::render::Renderer;
use engine::world::graphics::Graphics;
use paint::Picture;
use session::task::Stopwatch;
use syntax::message;

use super::screen::FrameTexture;
use crate::view::controls::name;
use crate::view::theme::palette;
use crate::view::words::Wording;

/// How far an arrow key moves the cross, in the program's pixels.
const CROSS_STEP: f32 = 8.0;

#[derive(Default)]
pub struct PicturePane {
    /// Whether it is also made larger, to fill its room.
    pub may_grow: bool,
    renderer: Renderer,
    screen: FrameTexture,
    /// What `Desktop.SetWallPaper` was given, and a window that shows it.
    wallpaper: Option<(Rc<Picture>, Graphics)>,
    /// The pixel that the arrow keys are pointing at.
    cross: Option<Vec2>,
}

/// Where the picture is on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    pub rect: Rect,
    scale: f32,
}

impl Placement {
    pub fn on_screen(self, area: paint::Rect) -> Rect {
        let place = |x: f64, y: f64| self.rect.min + vec2(x as f32, y as f32) * self.scale;
        Rect::from_min_max(place(area.x0, area.y0), place(area.x1, area.y1))
    }

    pub fn pixel_at(self, position: Pos2) -> (i32, i32) {
        let pixel = ((position - self.rect.min) / self.scale).floor();
        (pixel.x as i32, pixel.y as i32)
    }
}

impl PicturePane {
    pub fn is_needed(graphics: &Graphics) -> bool {
        graphics.is_visible() || wallpaper(graphics).is_some()
    }

    pub fn is_painting(&self) -> bool {
        self.renderer.is_painting()
    }

    pub fn show(&mut self, ui: &Ui, room: Rect, machine: &Machine, has_keys: bool, stopwatch: Stopwatch) -> Placement {
        let mut graphics = &machine.world().graphics;
        if let Some(picture) = wallpaper(graphics).filter(|_| !graphics.is_visible()) {
            self.wallpaper.take_if(|(shown, _)| !Rc::ptr_eq(shown, picture));
            let preview =
                || (picture.clone(), Graphics::wallpaper_preview(picture, &ui.word(message!("wallpaper-title"))));
            graphics = &self.wallpaper.get_or_insert_with(preview).1;
        }
        let was_painting = self.renderer.is_painting();
        self.renderer.render_briefly(graphics, machine.now(), stopwatch);
        if was_painting || self.renderer.is_painting() {
            ui.request_repaint();
        }
        let frame = self.renderer.frame();
        let size = vec2(frame.width() as f32, frame.height() as f32);
        let scale = (room.size() / size).min_elem().clamp(0.01, if self.may_grow { f32::MAX } else { 1.0 });
        let rect = Rect::from_min_size(pos2(room.center().x - size.x * scale / 2.0, room.top()).round(), size * scale);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.screen.paint(ui, (self.renderer.frame(), self.renderer.revision()), whole, rect, has_keys);

        let response = ui.interact(rect, super::id().with("picture"), Sense::hover());
        name(&response, Role::Image, message!("pane-picture"));
        ui.accesskit_node_builder(response.id, |node| node.set_description(graphics.visible_texts().join(". ")));
        if response.contains_pointer() && graphics.requests.hide_cursor && machine.ending().is_none() {
            ui.set_cursor_icon(CursorIcon::None);
        } else if response.contains_pointer() && graphics.is_pointer_on_text_box() {
            ui.set_cursor_icon(CursorIcon::Text);
        }
        Placement { rect, scale }
    }

    /// The pixel that the user has picked, with a click or with the arrow keys and Enter.
    pub fn point(&mut self, ui: &Ui, placement: Placement, stage: &Response) -> Option<(i32, i32)> {
        if ui.rect_contains_pointer(placement.rect) {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        if let Some(pointer) = stage.interact_pointer_pos().filter(|_| stage.clicked()) {
            self.cross = None;
            return placement.rect.contains(pointer).then(|| placement.pixel_at(pointer));
        }
        if !stage.has_focus() {
            return None;
        }
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let moved =
            vec2(presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp))
                * CROSS_STEP;
        let size = placement.rect.size() / placement.scale;
        if moved != Vec2::ZERO {
            self.cross = Some((self.cross.unwrap_or(size / 2.0) + moved).clamp(Vec2::ZERO, size));
        }
        let center = placement.rect.min + self.cross? * placement.scale;
        ui.painter().circle_stroke(center, 7.0, Stroke::new(4.0, palette(ui).paper));
        ui.painter().circle_stroke(center, 7.0, Stroke::new(2.0, palette(ui).error));
        (presses(Key::Enter) > 0.0).then(|| placement.pixel_at(center))
    }
}

fn wallpaper(graphics: &Graphics) -> Option<&Rc<Picture>> {
    graphics.requests.wallpaper.news(&mut 0)
}
