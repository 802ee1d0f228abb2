//! Lets the keyboard reach all of a pane that is too small for its contents.

use egui::{EventFilter, Key, Role, Sense, StrokeKind, Ui, Vec2, vec2};
use syntax::Message;

use super::controls;
use super::theme::palette;

/// How far an arrow key scrolls, in points.
const STEP: f32 = 40.0;
const ARROWS: EventFilter = EventFilter { tab: false, horizontal_arrows: true, vertical_arrows: true, escape: false };

/// Shows the contents of a scroll area. While they overflow it, Tab stops at the pane itself.
pub fn by_keyboard(ui: &mut Ui, name: Message, contents: impl FnOnce(&mut Ui)) {
    contents(ui);
    let (all, seen) = (ui.min_rect(), ui.clip_rect());
    if seen.expand(1.0).contains_rect(all) {
        return;
    }
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    if let Some(widget) = focused.filter(|widget| widget.gained_focus() && widget.interact_rect != widget.rect)
        && all.contains_rect(widget.rect)
    {
        ui.scroll_to_rect(widget.rect, None);
    }

    let pane = ui.interact(seen, ui.scope_id().with(name.id), Sense::focusable_noninteractive());
    controls::name(&pane, Role::ScrollView, name);
    if pane.has_focus() {
        ui.memory_mut(|memory| memory.set_focus_lock_filter(pane.id, ARROWS));
        ui.painter().rect_stroke(seen, 2, (2.0, palette(ui).accent), StrokeKind::Inside);
        ui.scroll_with_delta(-wanted_distance(ui, seen.height() - STEP));
    }
}

fn wanted_distance(ui: &Ui, page: f32) -> Vec2 {
    let along = |back, on| ui.input(|input| input.num_presses(on) as f32 - input.num_presses(back) as f32);
    vec2(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown)) * STEP
        + vec2(0.0, along(Key::PageUp, Key::PageDown) * page)
}
