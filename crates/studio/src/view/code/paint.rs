//! Paints the editor, from back to front.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use syntax::message;

use super::lines::LineLayout;
use crate::Studio;
use crate::editor::TextBuffer;
use crate::running::EditorDiagnostic;
use crate::view::theme::palette;
use crate::view::words::Wording;

const FIRST_PROGRAM: &str = "Turtle.Move(100)";
const WAVE: f32 = 2.5;

pub fn everything(ui: &Ui, studio: &Studio, lines: &LineLayout, has_keys: bool) {
    let (buffer, palette, painter) = (&studio.document().buffer, palette(ui), ui.painter());
    if has_keys && buffer.selection().is_empty() {
        painter.rect_filled(lines.row(ui, buffer.caret_line()), 0, palette.panel);
    }
    if let Some(line) = studio.marked_line() {
        painter.rect_filled(lines.row(ui, line), 0, palette.marker);
    }
    let matches =
        studio.search.iter().flat_map(|search| search.matches(buffer.text())).map(|range| (range, palette.marker));
    for (range, color) in
        matches.chain([(buffer.selection(), palette.selection)]).filter(|(range, _)| !range.is_empty())
    {
        for rect in lines.rects(ui, buffer, range) {
            painter.rect_filled(rect, 2, color);
        }
    }
    for line in lines.in_view(buffer) {
        painter.galley(lines.corner(line), lines.text(ui, buffer, line).galley, palette.text);
    }
    if buffer.text().is_empty() {
        let width = ui.clip_rect().right() - lines.origin.x;
        painter.galley(
            lines.corner(0),
            painter.layout(
                ui.word(message!("editor-invitation", example = FIRST_PROGRAM)),
                lines.font.clone(),
                palette.faint,
                width,
            ),
            palette.faint,
        );
    }
    let diagnostics = studio.diagnostics();
    for (place, entry) in diagnostics.iter().enumerate().rev() {
        underline(ui, buffer, lines, entry, place);
    }
    if let Some(composed) = buffer.composed() {
        for (range, width) in [(composed.word, 1.0), (composed.active, 2.5)] {
            for rect in lines.rects(ui, buffer, range) {
                painter.hline(rect.x_range(), rect.bottom() - 1.5, Stroke::new(width, palette.text));
            }
        }
    }
    if has_keys {
        let caret = lines.caret_rect(ui, buffer, buffer.composed().map_or(buffer.caret(), |word| word.active.end));
        painter.vline(caret.left(), caret.y_range(), Stroke::new(2.0, palette.accent));
    }
    gutter(ui, studio, lines, &diagnostics);
}

fn underline(ui: &Ui, buffer: &TextBuffer, lines: &LineLayout, entry: &EditorDiagnostic, place: usize) {
    let rects = entry.span.map(|span| lines.rects(ui, buffer, span.range())).unwrap_or_default();
    for (part, rect) in rects.iter().take_while(|rect| rect.top() == rects[0].top()).enumerate() {
        let rect = rect.with_max_x(rect.right().max(rect.left() + lines.character_width)).intersect(ui.clip_rect());
        let wave = (0..=(rect.width() / WAVE) as usize)
            .map(|step| pos2(rect.left() + step as f32 * WAVE, rect.bottom() - (step % 2) as f32 * WAVE));
        ui.painter().line(wave.collect(), Stroke::new(1.3, palette(ui).severity(entry.diagnostic.severity)));
        ui.interact(rect, super::id().with(("diagnostics", place, part)), Sense::hover())
            .on_hover_text(ui.word(&entry.diagnostic.message));
    }
}

fn gutter(ui: &Ui, studio: &Studio, lines: &LineLayout, diagnostics: &[EditorDiagnostic]) {
    let (buffer, palette, painter) = (&studio.document().buffer, palette(ui), ui.painter());
    painter.rect_filled(lines.gutter, 0, palette.paper);
    let (marked, breakpoints) = (studio.marked_line(), buffer.breakpoints());
    for line in lines.in_view(buffer) {
        let cell = Rect::from_x_y_ranges(lines.gutter.x_range(), lines.row(ui, line).y_range());
        let sign = cell.left_center() + vec2(lines.character_width * 1.1, 0.0);
        let entry = diagnostics.iter().find(|entry| entry.line == line);
        let color = entry.map_or(palette.faint, |entry| palette.severity(entry.diagnostic.severity));
        painter.text(
            cell.right_center() - vec2(lines.character_width * 0.8, 0.0),
            Align2::RIGHT_CENTER,
            line + 1,
            lines.font.clone(),
            color,
        );
        let has_breakpoint = breakpoints.contains(&line);
        if has_breakpoint || ui.rect_contains_pointer(cell) {
            painter.circle_filled(
                sign,
                lines.character_width * 0.75,
                palette.error.gamma_multiply(if has_breakpoint { 1.0 } else { 0.25 }),
            );
        }
        if marked == Some(line) {
            painter.text(
                sign,
                Align2::CENTER_CENTER,
                "▶",
                lines.font.clone(),
                if has_breakpoint { Color32::WHITE } else { palette.accent },
            );
        }
    }
}
