//! The editor widget. It lays out only the lines in view, so a long program costs no more to show.

mod keys;
mod lines;
mod menu;
mod paint;
mod popup;

use std::ops::Range;

use egui::output::IMEOutput;
use egui::text::{CCursor, CCursorRange};
use egui::text_selection::accesskit_text::update_accesskit_for_text_widget;
use egui::{
    Align, CursorIcon, Event, EventFilter, IMEPurpose, Id, PointerButton, Popup, Rect, Response, Role, ScrollArea,
    Sense, Ui, ViewportCommand, emath::TSTransform, style::ScrollAnimation, vec2,
};
use lines::LineLayout;
use syntax::message;

use super::colors;
use super::controls::name;
use crate::command::StudioCommand;
use crate::document::DocumentId;
use crate::editor::TextBuffer;
use crate::view::words::Wording;
use crate::{Focus, Studio};

/// Keeps every key, where egui would use some to move the focus.
pub const ALL_KEYS: EventFilter =
    EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };

#[derive(Default)]
pub struct CodeView {
    /// The selection and the debugger's line that were last scrolled into view.
    shown_selection: Option<(DocumentId, u64, Range<usize>)>,
    shown_mark: Option<(DocumentId, usize)>,
    is_dragging: bool,
    /// The last press was a finger's, which scrolls where a mouse would select.
    is_touched: bool,
    /// A finger has gone elsewhere, so a screen keyboard would only be in the way.
    hides_keyboard: bool,
    /// The clipboard is asked for once the editor has the keyboard back from its menu.
    wants_paste: bool,
}

pub fn id() -> Id {
    Id::unique("editor")
}

impl CodeView {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        let is_modal = studio.dialog.is_some();

        let has_keys = !is_modal && ui.memory(|memory| memory.has_focus(id()));
        if has_keys {
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), ALL_KEYS));
            if std::mem::take(&mut self.wants_paste) {
                ui.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            keys::obey(ui, studio, (ui.available_height() / LineLayout::height(ui)) as isize - 1);
        } else {
            studio.document_mut().buffer.keep_composed();
        }
        studio.check();
        if let Some(press) = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed())) {
            self.is_touched = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. })));
            let is_elsewhere = !ui.max_rect().contains(press) && studio.completion.is_none();
            self.hides_keyboard = self.is_touched && (self.hides_keyboard || is_elsewhere);
        }
        let sense = if self.is_touched { Sense::click() } else { Sense::click_and_drag() };
        ScrollArea::both().id_salt(studio.document().id).auto_shrink(false).show(ui, |ui| {
            let lines = LineLayout::new(ui, &studio.document().buffer);
            let (_, area) = ui.allocate_space(lines.size(&studio.document().buffer).max(ui.available_size()));
            let response = ui.interact(area.intersect(ui.clip_rect()), id(), sense);
            // Asked for any earlier, the focus would be lost again to the click that asked for it.
            if !is_modal && studio.focus.take_if(|focus| *focus == Focus::Editor).is_some() {
                response.request_focus();
                ui.request_repaint();
            }
            self.follow_pointer(ui, studio, &lines, &response);
            paint::everything(ui, studio, &lines, has_keys);
            swatches(ui, studio, &lines);
            if Popup::context_menu(&response).show(|ui| menu::show(ui, studio)).is_some_and(|menu| menu.inner) {
                self.wants_paste = true;
                studio.focus_editor();
            }
            self.scroll(ui, studio, &lines);
            let buffer = &studio.document().buffer;
            name(&response, Role::MultilineTextInput, message!("pane-editor"));
            describe(ui, buffer, &lines);
            if response.has_focus() && !self.hides_keyboard {
                let caret = buffer.composed().map_or(buffer.caret(), |word| word.active.start);
                raise_keyboard(ui, lines.caret_rect(ui, buffer, caret));
            }
            if let Some(completion) = &studio.completion {
                let word = lines.caret_rect(ui, buffer, completion.start);
                popup::show(ui, studio, word);
            }
        });
    }

    fn follow_pointer(&mut self, ui: &Ui, studio: &mut Studio, lines: &LineLayout, response: &Response) {
        if response.hover_pos().is_some_and(|pointer| pointer.x > lines.gutter.right()) {
            ui.set_cursor_icon(CursorIcon::Text);
        }
        let Some(pointer) = response.interact_pointer_pos() else {
            return;
        };
        let (is_press, is_selecting) = ui.input(|input| (input.pointer.primary_pressed(), input.modifiers.shift));
        let is_press = if self.is_touched { response.clicked() } else { is_press };
        let buffer = &mut studio.document_mut().buffer;
        let offset = lines.offset_at(ui, buffer, pointer);
        if response.secondary_clicked() {
            response.request_focus();
        }
        if is_press {
            response.request_focus();
            self.hides_keyboard &= pointer.x <= lines.gutter.right();
            self.is_dragging = pointer.x > lines.gutter.right();
            if self.is_dragging {
                buffer.place_caret(offset, is_selecting);
            } else {
                buffer.toggle_breakpoint(buffer.line_of(offset));
            }
        }
        match self.is_dragging {
            true if response.triple_clicked() => buffer.select(buffer.line_range(buffer.line_of(offset))),
            true if response.double_clicked() => buffer.select(buffer.word_at(offset)),
            _ if response.secondary_clicked()
                && (buffer.selection().is_empty() || !buffer.selection().contains(&offset)) =>
            {
                buffer.place_caret(offset, false)
            }
            true if response.dragged_by(PointerButton::Primary) => buffer.place_caret(offset, true),
            _ => {}
        }
        studio.completion = None;
        ui.request_repaint();
    }

    fn scroll(&mut self, ui: &Ui, studio: &Studio, lines: &LineLayout) {
        let (document, buffer) = (studio.document(), &studio.document().buffer);
        let reveal = |rect: Rect, is_far: bool| {
            ui.scroll_to_rect_animation(rect, is_far.then_some(Align::Center), ScrollAnimation::none())
        };
        let is_far = |rect: Rect| !ui.clip_rect().expand(2.0 * rect.height()).y_range().contains(rect.center().y);
        let selection = Some((document.id, buffer.revision(), buffer.selection()));
        if std::mem::replace(&mut self.shown_selection, selection.clone()) != selection {
            let caret = lines.caret_rect(ui, buffer, buffer.caret());
            let room =
                Rect::from_min_max(caret.min - vec2(lines.gutter.width() + 30.0, 0.0), caret.max + vec2(30.0, 0.0));
            reveal(room, is_far(caret) && ui.input(|input| !input.pointer.primary_down()));
            ui.request_repaint();
        }
        let mark = studio.marked_line().map(|line| (document.id, line));
        if std::mem::replace(&mut self.shown_mark, mark) != mark
            && let Some((_, line)) = mark
        {
            let row = lines
                .caret_rect(ui, buffer, buffer.line_range(line).start)
                .with_min_x(lines.origin.x - lines.gutter.width());
            reveal(row.expand2(vec2(0.0, row.height())), is_far(row));
            ui.request_repaint();
        }
    }
}

/// A click on one opens the color picker.
fn swatches(ui: &Ui, studio: &mut Studio, lines: &LineLayout) {
    let (buffer, mut clicked) = (&studio.document().buffer, None);
    for line in lines.in_view(buffer) {
        for (rect, text) in
            lines.swatches(ui, buffer, line).into_iter().filter(|(rect, _)| rect.left() >= lines.gutter.right())
        {
            colors::swatch(ui, rect, text.color);
            let swatch = ui.interact(rect, id().with((line, text.range.start)), Sense::CLICK);
            name(&swatch, Role::Button, message!("color-swatch", line = line + 1));
            if swatch.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(buffer.line_range(line).start + text.range.end);
            }
        }
    }
    if let Some(offset) = clicked {
        studio.document_mut().buffer.place_caret(offset, false);
        studio.perform(StudioCommand::ChooseColor);
        ui.request_repaint();
    }
}

/// Tells screen readers about the caret's line.
fn describe(ui: &Ui, buffer: &TextBuffer, lines: &LineLayout) {
    let line = buffer.caret_line();
    let place = ui.word(message!("caret-line", line = line + 1, lines = buffer.line_count()));
    ui.accesskit_node_builder(id(), |node| node.set_description(place));
    let caret = CCursorRange::one(CCursor::new(buffer.before_caret().chars().count()));
    update_accesskit_for_text_widget(
        ui,
        id(),
        Some(caret),
        TSTransform::from_translation(lines.corner(line).to_vec2()),
        &lines.text(ui, buffer, line).galley,
    );
}

/// Asks for an input method or a screen keyboard, for text that goes in at `caret`.
pub fn raise_keyboard(ui: &Ui, caret: Rect) {
    let ime =
        IMEOutput { purpose: IMEPurpose::Normal, rect: caret, cursor_rect: caret, should_interrupt_composition: false };
    ui.output_mut(|output| output.ime = Some(ime));
}
