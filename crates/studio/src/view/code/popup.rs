//! The list of suggestions under the word that is being typed.

use egui::{
    Align2, Area, Color32, Frame, Order, Rect, Role, ScrollArea, Sense, TextStyle, Ui, WidgetInfo,
    style::ScrollAnimation, vec2,
};
use ide::{HoverTarget, Suggestion, SuggestionKind};

use super::lines::LineLayout;
use crate::Studio;
use crate::view::theme::{code_font, palette};
use crate::view::words::Wording;

const ROWS_SHOWN: usize = 8;
/// In line heights.
const WIDTH: f32 = 14.0;

pub fn show(ui: &Ui, studio: &mut Studio, word: Rect) {
    if finish_object(ui, studio) {
        return ui.request_repaint();
    }
    let Some(completion) = &mut studio.completion else {
        return;
    };
    let size = vec2(WIDTH, 1.1) * LineLayout::height(ui);
    let height = completion.suggestions.len().min(ROWS_SHOWN) as f32 * size.y;
    let fits_below = word.bottom() + height <= ui.clip_rect().bottom() || word.top() < height;
    let (pivot, corner) =
        if fits_below { (Align2::LEFT_TOP, word.left_bottom()) } else { (Align2::LEFT_BOTTOM, word.left_top()) };
    let shown = (completion.start, completion.chosen, completion.suggestions.len());
    let id = super::id().with("suggestions");
    let has_moved = ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(shown)) != Some(shown);
    let mut clicked = None;
    let area =
        Area::new(id).order(Order::Foreground).fade_in(false).pivot(pivot).fixed_pos(corner - vec2(8.0, 0.0)).show(
            ui,
            |ui| {
                Frame::popup(ui.style()).inner_margin(3).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                        for (place, suggestion) in completion.suggestions.iter().enumerate() {
                            let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                            let is_chosen = place == completion.chosen;
                            if is_chosen && has_moved {
                                ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
                            }
                            if ui.is_rect_visible(rect) {
                                response.widget_info(|| {
                                    WidgetInfo::selected(Role::ListBoxOption, true, is_chosen, &suggestion.word)
                                });
                                row(ui, rect, suggestion, is_chosen, response.hovered());
                            }
                            clicked = response.clicked().then_some(place).or(clicked);
                        }
                    });
                });
            },
        );
    if let Some(place) = clicked {
        completion.chosen = place;
        completion.accept(&mut studio.documents[studio.current].buffer);
        studio.focus_editor();
    }
    if clicked.is_some() || area.response.clicked_elsewhere() {
        studio.completion = None;
    }
}

/// A dot after the start of an object's name takes the object that was marked in the list. Tells whether one did.
fn finish_object(ui: &Ui, studio: &mut Studio) -> bool {
    let (Some(completion), id) = (&studio.completion, super::id().with("marked-object")) else { return false };
    let Some((range, likeliest)) = completion.unfinished_object() else {
        let marked = match completion.choice().help() {
            Some(HoverTarget::Object(object)) => Some((completion.start, object.name)),
            _ => None,
        };
        ui.data_mut(|data| data.insert_temp(id, marked));
        return false;
    };
    let marked: Option<(usize, &'static str)> = ui.data_mut(|data| data.remove_temp(id)).flatten();
    let document = &mut studio.documents[studio.current];
    let typed = document.buffer.text()[range.clone()].to_lowercase();
    let marked = marked.filter(|(start, name)| *start == range.start && name.to_lowercase().contains(&typed));
    let rest = &document.buffer.text()[range.end..document.buffer.caret()];
    let finished = format!("{}{rest}", marked.map_or(likeliest, |(_, name)| name));
    document.buffer.replace(range.start..document.buffer.caret(), &finished);
    studio.completion = document.completion(false);
    true
}

fn row(ui: &Ui, rect: Rect, suggestion: &Suggestion, is_chosen: bool, is_hovered: bool) {
    let (painter, palette) = (ui.painter(), palette(ui));
    if is_chosen || is_hovered {
        painter.rect_filled(rect, 4, if is_chosen { palette.selection } else { palette.panel });
    }
    let inside = rect.shrink2(vec2(5.0, 3.0));
    painter.text(
        inside.left_center(),
        Align2::LEFT_CENTER,
        &suggestion.word,
        code_font(ui),
        palette.highlight(suggestion.highlight()),
    );
    if let SuggestionKind::Color([red, green, blue]) = suggestion.kind {
        let swatch = inside.with_min_x(inside.right() - 2.5 * inside.height());
        painter.rect_filled(swatch, 3, palette.line);
        painter.rect_filled(swatch.shrink(1.0), 3, Color32::from_rgb(red, green, blue));
    } else {
        painter.text(
            inside.right_center(),
            Align2::RIGHT_CENTER,
            ui.word(suggestion.label()),
            TextStyle::Small.resolve(ui.style()),
            palette.faint,
        );
    }
}
