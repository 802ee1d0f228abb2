//! Shows the running program's picture and text beside the editor.

mod composing;
mod console;
mod input;
mod keypad;
mod picture;
mod screen;
mod status;

use composing::Composing;
use console::ConsolePane;
use egui::{
    Align2, Area, Button, Frame, Id, Key, Label, Order, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, vec2,
};
use engine::world::Input;
use engine::world::console::ReadMode;
use engine::world::graphics::GraphicsInput;
use input::Held;
use keypad::Keypad;
use picture::PicturePane;
use syntax::message;

use super::code::ALL_KEYS;
use super::composition::has_screen_keyboard;
use super::controls::name;
use super::theme::{bold, palette};
use crate::run::Run;
use crate::view::words::Wording;
use crate::{Focus, Side, Studio};

/// How much of the height the text gets when there is a picture too.
const TEXT_SHARE: f32 = 0.28;

const GAP: f32 = 8.0;

#[derive(Default)]
pub struct Stage {
    picture: PicturePane,
    console: ConsolePane,
    held: Held,
    composing: Composing,
    keypad: Keypad,
    /// The number of the program's latest request to copy that was carried out.
    copied: u64,
    had_message: bool,
    /// The pixel that was pointed at in the last frame.
    pointer: Option<(i32, i32)>,
}

pub fn id() -> Id {
    Id::unique("stage")
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        let wants_focus = studio.focus.take_if(|focus| *focus == Focus::Program).is_some();
        if studio.staged().is_some() {
            status::show(ui, studio, self.pointer);
        }
        let Some(run) = studio.staged() else {
            ui.add_space(ui.available_height() / 3.0);
            ui.vertical_centered(|ui| ui.weak(ui.word(message!("stage-invitation"))));
            return;
        };
        let area = ui.available_rect_before_wrap().shrink(2.0);
        let response = ui.interact(area, id(), Sense::click_and_drag());
        name(&response, Role::Canvas, message!("pane-stage"));
        if wants_focus || response.is_pointer_button_down_on() || response.clicked() {
            response.request_focus();
            ui.request_repaint();
        }
        let has_keys = response.has_focus() && studio.dialog.is_none();
        if has_keys {
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), ALL_KEYS));
        }

        let (world, mut inputs) = (run.seen().world(), Vec::new());
        let is_touch = ui.input(|input| input.has_touch_screen());
        let area = if is_touch && run.is_going() && world.graphics.is_visible() && !run.keys().is_empty() {
            let (rest, room) = area.split_top_bottom_at_y(area.bottom() - Keypad::height(area, run.keys()));
            self.keypad.show(ui, room, run.keys(), studio.now, &mut inputs);
            rest
        } else {
            self.keypad.release(&mut inputs);
            area
        };
        let is_typing = world.console.wanted().is_some();
        let has_picture = PicturePane::is_needed(&world.graphics);
        let text_height = if world.console.visible { area.height() * TEXT_SHARE } else { 0.0 };
        (self.picture.may_grow, self.console.may_grow) = (studio.is_full_screen, studio.is_full_screen);
        let picture = has_picture.then(|| {
            let room = area.with_max_y(area.bottom() - text_height);
            self.picture.show(ui, room, run.seen(), has_keys && !is_typing, &|| studio.platform.stopwatch())
        });
        let hovered = picture.zip(response.hover_pos()).filter(|(picture, pointer)| picture.rect.contains(*pointer));
        let pointer = hovered.map(|(picture, pointer)| picture.pixel_at(pointer));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            ui.request_repaint();
        }
        if has_keys && !has_picture && !world.console.visible {
            ui.painter().rect_stroke(area, 0, (2.0, palette(ui).accent), StrokeKind::Inside);
        }
        let text_box = picture.zip(world.graphics.caret(run.seen().now()));
        let mut caret = text_box.map(|(picture, caret)| picture.on_screen(caret));
        if world.console.visible {
            let top = picture.map_or(area.top(), |picture| picture.rect.bottom() + GAP);
            let cursor =
                self.console.show(ui, area.with_min_y(top), &world.console, has_keys && (!has_picture || is_typing));
            caret = if is_typing { Some(cursor) } else { caret };
        }
        if let Some(text) = run.history().present().world().graphics.requests.copy.news(&mut self.copied) {
            ui.copy_text(text.to_string());
        }

        // A screen keyboard would cover the picture, so it waits for a text box or for its button.
        let is_on_screen = has_screen_keyboard(ui);
        let could_read = world.graphics.takes_text() || !world.graphics.is_visible();
        let takes_text = if is_on_screen { world.graphics.has_text_focus() } else { could_read };
        let reads_text = is_typing || takes_text || self.keypad.wants_keyboard;
        let reads_line = world.console.wanted().map_or(world.graphics.has_text_focus(), |mode| mode != ReadMode::Key);
        let events = ui.input(|input| input.events.clone());
        let events = self.composing.follow(events, is_on_screen, reads_line);
        if has_keys && reads_text && run.is_going() {
            self.composing.show(ui, caret, area);
        } else {
            self.composing = Composing::default();
        }
        if run.is_going() {
            self.held.translate(
                ui,
                events,
                world,
                picture.filter(|_| response.contains_pointer() || response.dragged()),
                has_keys,
                &mut inputs,
            );
        } else {
            self.held.release(&mut inputs);
        }
        let asks_origin = studio.is_debugging && studio.side == Side::Output && !run.is_going();
        let pointed = picture.filter(|_| asks_origin).and_then(|picture| self.picture.point(ui, picture, &response));
        if self.message_box(ui, run, picture.map_or(area, |picture| picture.rect), studio.dialog.is_none()) {
            inputs.push(Input::Graphics(GraphicsInput::Dismiss));
            studio.focus = Some(Focus::Program);
        } else if has_keys
            && run.is_over()
            && !studio.is_full_screen
            && (!asks_origin || ui.input(|input| input.key_pressed(Key::Escape)))
        {
            studio.focus_editor();
        }
        give(studio, inputs);
        if let Some(run) = studio.staged_mut().filter(|_| has_picture && self.picture.is_painting()) {
            run.wait_for_picture();
        }
        if let Some((x, y)) = pointed {
            studio.debug(|run| run.find_who_drew(x, y));
            ui.request_repaint();
        }
    }

    /// Releases the keys and buttons that the program thinks are held.
    pub fn let_go(&mut self, studio: &mut Studio) {
        let mut inputs = Vec::new();
        self.held.release(&mut inputs);
        self.keypad.release(&mut inputs);
        give(studio, inputs);
    }

    /// Tells whether the user dismissed it. It waits on the stage, so the rest of the studio still works.
    fn message_box(&mut self, ui: &Ui, run: &Run, over: Rect, may_take_focus: bool) -> bool {
        let message = run.seen().world().graphics.window.message().filter(|_| !run.is_over() || run.is_in_past());
        let is_new = !std::mem::replace(&mut self.had_message, message.is_some());
        let Some(message) = message else { return false };
        let area =
            Area::new(id().with("message")).order(Order::Middle).pivot(Align2::CENTER_CENTER).fixed_pos(over.center());
        let dialog = |ui: &mut Ui| {
            ui.set_width(340.0_f32.min(over.width().max(200.0)));
            ui.add(Label::new(RichText::new(&*message.title).font(bold(16.0))).truncate());
            ScrollArea::vertical()
                .max_height(300.0)
                .show(ui, |ui| ui.label(&message.text[..message.text.floor_char_boundary(10_000)]));
            let ok =
                ui.add_enabled(run.is_going(), Button::new(ui.word(message!("reply-ok"))).min_size(vec2(80.0, 0.0)));
            let is_stage_focused = ui.memory(|memory| memory.has_focus(id()));
            if may_take_focus && run.is_going() && (is_new || is_stage_focused) {
                ok.request_focus();
            }
            ok.clicked()
        };
        area.show(ui, |ui| Frame::window(ui.style()).inner_margin(14).show(ui, dialog).inner).inner
    }
}

fn give(studio: &mut Studio, inputs: Vec<Input>) {
    if let Some(run) = studio.staged_mut() {
        inputs.into_iter().for_each(|input| run.accept(input));
    }
}
