//! Dialogs, which are overlays of the graphics window, so that every front end shows them.
//!
//! Each borrows the room that it needs, and the whole window if the program shows none. One shows at a time, and those
//! of other lanes wait their turn.

mod calendar;
mod color;
mod files;
mod font;
mod message;
mod panel;
mod parts;
pub mod wait;

use std::collections::VecDeque;
use std::task::Poll;

pub use calendar::calendar;
pub use color::color;
use dyn_clone::DynClone;
use engine::value::Value;
use engine::world::World;
use engine::world::color::Color;
use engine::world::graphics::{CustomFigure, Graphics, GraphicsInput, Intent, Key, Modal};
pub use files::{Purpose, files};
pub use font::font;
pub use message::{Replies, Sign, message, prompt};
use paint::{Fonts, Rect, Size, Vec2};
use panel::{Action, Panel};
use syntax::source::Span;

use super::control::{Reaction, Stimulus};
use super::overlays::{self, Level, Overlay, drawn_overlay};
use super::popup::{Owner, Popup};
use super::sketch::{Drawing, Sketch};
use super::{routing, tips};
use crate::library::Context;

/// What lies over the rest of the window.
const VEIL: Color = Color { red: 0, green: 0, blue: 0, alpha: 56 };

/// What one kind of dialog makes of its parts. A method that gives a value ends the dialog with that answer.
trait Form: DynClone {
    /// The user has done something to this part.
    fn follow(&mut self, _panel: &mut Panel, _part: usize, _is_activated: bool) -> Option<Value> {
        None
    }

    fn accept(&mut self, panel: &mut Panel) -> Option<Value>;

    fn cancel(&self, _panel: &Panel) -> Value {
        Value::EMPTY
    }

    /// A script's answer.
    fn reply(&mut self, panel: &mut Panel, text: &str) -> Option<Value>;

    fn understands(&self, _reply: &str) -> bool {
        true
    }

    /// Does what needs the host, on the caller's lane.
    fn serve(&mut self, _panel: &mut Panel, _cx: &mut Context) -> Option<Value> {
        None
    }
}

dyn_clone::clone_trait_object!(Form);

#[derive(Clone)]
pub struct Dialog {
    panel: Panel,
    form: Box<dyn Form>,
    caller: Span,
    window: Size,
    /// Keys that were down when it appeared. They were meant for the program, and answer nothing.
    stale_keys: Vec<Key>,
}

#[derive(Clone, Default)]
struct Dialogs {
    waiting: VecDeque<Dialog>,
    /// Until their callers fetch them.
    answers: Vec<(Span, Value)>,
}

impl Dialog {
    fn new(panel: Panel, form: impl Form + 'static) -> Self {
        Self { panel, form: Box::new(form), caller: Span::default(), window: Size::ZERO, stale_keys: Vec::new() }
    }

    fn corner(&self) -> Vec2 {
        ((self.window - self.panel.size()) / 2.0).floor().to_vec2()
    }

    fn handle(&mut self, stimulus: Stimulus, out: &mut Reaction) -> Option<Value> {
        let corner = self.corner();
        let Self { panel, form, .. } = self;
        if let Stimulus::Intent(Intent::Reply(text)) = stimulus {
            return form.reply(panel, text);
        }
        let action = panel.handle(stimulus.shifted(-corner), out);
        out.popup.iter_mut().for_each(|opening| opening.anchor = opening.anchor + corner);
        match action? {
            Action::Accept => form.accept(panel),
            Action::Cancel => Some(form.cancel(panel)),
            Action::Part(part) => form.follow(panel, part, out.is_activated),
        }
    }
}

/// Shows the dialog that `build` makes, and waits for its answer.
pub fn ask(cx: &mut Context, build: impl FnOnce(&mut Context) -> Dialog) -> Poll<Value> {
    let caller = cx.span;
    if !cx.is_retry {
        let dialog = Dialog { caller, ..build(cx) };
        cx.changed_window();
        cx.world.extension.get_mut::<Dialogs>().waiting.push_back(dialog);
        show_next(cx.world);
    }
    if let Some(mut dialog) = overlays::get::<Dialog>(&cx.world.graphics).filter(|own| own.caller == caller).cloned() {
        match dialog.form.serve(&mut dialog.panel, cx) {
            Some(answer) => finish(cx.world, caller, answer),
            None => overlays::put(&mut cx.world.graphics, dialog),
        }
    }
    let answers = &mut cx.world.extension.get_mut::<Dialogs>().answers;
    let place = answers.iter().position(|(own, _)| *own == caller);
    place.map_or(Poll::Pending, |place| Poll::Ready(answers.remove(place).1))
}

/// Says whether a dialog has used the input up.
pub fn offer(world: &mut World, input: &GraphicsInput) -> bool {
    use GraphicsInput::{Dismiss, KeyDown, KeyUp, Moved, Pointer, Resize, Screen, Text};
    if world.graphics.window.modal.is_none()
        || matches!(input, Resize { .. } | Moved { .. } | Screen { .. } | Pointer { .. })
    {
        return false;
    }
    arrange(&mut world.graphics);
    let Some(dialog) = overlays::get_mut::<Dialog>(&mut world.graphics) else {
        if *input == Dismiss && world.graphics.window.is_borrowed() {
            wait::end(&mut world.graphics);
        }
        return !matches!(input, KeyUp(_));
    };
    match input {
        KeyUp(key) => {
            dialog.stale_keys.retain(|stale| stale != key);
            return false;
        }
        KeyDown(key) if dialog.stale_keys.contains(key) => return true,
        Text(_) if !dialog.stale_keys.is_empty() => return true,
        KeyDown(_) => dialog.stale_keys.clear(),
        Dismiss => {
            let (caller, answer) = (dialog.caller, dialog.form.cancel(&dialog.panel));
            finish(world, caller, answer);
        }
        _ => {}
    }
    routing::stimulus(world, input, routing::pointer_in_window(world), &mut [0; 4]).inspect(|&own| send(world, own));
    true
}

pub fn send(world: &mut World, stimulus: Stimulus) {
    let mut out = Reaction { held: routing::modifiers(world), ..Reaction::default() };
    let Some(dialog) = overlays::get_mut::<Dialog>(&mut world.graphics) else { return };
    let (caller, answer) = (dialog.caller, dialog.handle(stimulus, &mut out));
    if let Some(text) = out.copied {
        world.graphics.requests.copy.make(text);
    }
    if let Some(opening) = out.popup {
        let popup = Popup::new(Owner::Dialog, opening, world.graphics.size());
        overlays::put(&mut world.graphics, popup);
    }
    answer.into_iter().for_each(|answer| finish(world, caller, answer));
}

/// Borrows the room that the dialog or else the Wait panel needs, and centers them.
pub fn arrange(graphics: &mut Graphics) {
    let whole = |size: Size| (size.width as u32, size.height as u32);
    let of_dialog = overlays::get::<Dialog>(graphics).map(|Dialog { panel, .. }| Modal {
        level: Dialog::LEVEL as u8,
        size: whole(panel.size()),
        title: panel.title.clone(),
    });
    graphics.window.modal = of_dialog.or_else(|| wait::modal(graphics));
    let window = Size::new(graphics.size().0.into(), graphics.size().1.into());
    overlays::get_mut::<Dialog>(graphics).into_iter().for_each(|dialog| dialog.window = window);
    wait::center(graphics, window);
}

fn finish(world: &mut World, caller: Span, answer: Value) {
    overlays::remove::<Dialog>(&mut world.graphics);
    world.extension.get_mut::<Dialogs>().answers.push((caller, answer));
    show_next(world);
}

fn show_next(world: &mut World) {
    if overlays::get::<Dialog>(&world.graphics).is_none() {
        routing::close_popup(world);
        tips::hide(world);
        if let Some(dialog) = world.extension.get_mut::<Dialogs>().waiting.pop_front() {
            let stale_keys =
                routing::held_keys(world).iter().copied().filter(|&key| !routing::is_modifier(key)).collect();
            overlays::put(&mut world.graphics, Dialog { stale_keys, ..dialog });
        }
        arrange(&mut world.graphics);
    }
}

impl Drawing for Dialog {
    fn bounds(&self) -> Rect {
        self.window.to_rect()
    }

    fn fonts(&self) -> &Fonts {
        &self.panel.fonts
    }

    fn draw(&self, sketch: &mut Sketch) {
        sketch.fill(self.bounds(), VEIL);
        sketch.shifted(self.corner(), |sketch| self.panel.draw(sketch));
    }
}

impl CustomFigure for Dialog {
    drawn_overlay!();

    fn takes(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Reply(text) => self.form.understands(text),
            other => self.panel.part_that_takes(other).is_some(),
        }
    }

    fn caret(&self) -> Option<Rect> {
        Some(self.panel.caret()? + self.corner())
    }
}

impl Overlay for Dialog {
    const LEVEL: Level = Level::Dialog;
}
