//! Lays out the text that egui alone gets wrong.
//!
//! egui shapes each run of one font, but knows nothing of direction, and its carets count glyphs. So we cut such a text
//! into pieces that it does shape rightly, and put their glyphs in order in a galley of our own.
//!
//! Any widget's right-to-left text is replaced at the end of the pass, within the room that egui gave it. Only a widget
//! that wraps prose or places a caret need call [`lay_out`]. Text in a monospace font is taken for code: its sections
//! stand from left to right, and each is ordered by itself.

mod cells;
mod direction;
mod rows;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

pub use direction::{is_in_rtl_script, is_right_to_left};
use egui::layers::ShapeIdx;
use egui::text::{CCursor, LayoutJob};
use egui::{Context, Galley, Plugin, Rangef, Shape, Ui, vec2};
use paint::Face;
use rows::{Place, Room};

use super::fonts::is_bold;

/// A galley, and where the graphemes of its text stand.
#[derive(Clone)]
pub struct TextLayout {
    pub galley: Arc<Galley>,
    /// In the order of the text. Absent if the galley is egui's own.
    places: Option<Arc<[Place]>>,
}

/// Keeps each layout for as long as every pass uses it.
#[derive(Default)]
pub struct Layouts(BTreeMap<(usize, Room), Kept>);

/// It is found by the address of egui's galley, which egui makes anew whenever the text, fonts or atlas change.
struct Kept {
    _original: Arc<Galley>,
    layout: TextLayout,
    is_used: bool,
}

/// A paragraph that runs from right to left takes the whole width that the job may wrap at.
pub fn lay_out(ctx: &Context, job: LayoutJob) -> TextLayout {
    let galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
    if is_simple(galley.text()) {
        return TextLayout { galley, places: None };
    }
    ctx.plugin::<Layouts>().lock().get(ctx, &galley, Room::AsNeeded)
}

/// Whether each character is one glyph, which stands right of the last, in words with spaces between them.
pub fn is_simple(text: &str) -> bool {
    let is_simple = |character| {
        matches!(character, ..'\u{300}' | '\u{370}'..'\u{483}' | '\u{48A}'..'\u{590}' | '\u{1E00}'..'\u{2000}'
            | '\u{2010}'..'\u{2028}' | '\u{2030}'..'\u{2060}' | '\u{20A0}'..'\u{20D0}' | '\u{2100}'..'\u{2600}')
    };
    text.is_ascii() || text.chars().all(is_simple)
}

/// These are for a text of one row. Offsets count bytes.
impl TextLayout {
    /// Between two directions, the caret stays with the inner one, so that both ends of a quoted text have a place.
    pub fn caret_x(&self, offset: usize) -> f32 {
        let Some(places) = &self.places else {
            let text = self.galley.text();
            let column = text[..text.floor_char_boundary(offset)].chars().count();
            return self.galley.pos_from_cursor(CCursor::new(column)).left();
        };
        rows::caret_x(places, places.partition_point(|place| place.range.end <= offset))
    }

    /// The offset whose caret is nearest to `x`.
    pub fn offset_at(&self, x: f32) -> usize {
        let text = self.galley.text();
        let Some(places) = &self.places else {
            let column = self.galley.cursor_from_pos(vec2(x, self.galley.rect.center().y)).index.0;
            return text.char_indices().nth(column).map_or(text.len(), |(offset, _)| offset);
        };
        let distance = |&index: &usize| (rows::caret_x(places, index) - x).abs();
        let nearest = (0..=places.len()).rev().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.and_then(|index| places.get(index)).map_or(text.len(), |place| place.range.start)
    }

    /// What `range` covers, from left to right. An empty one covers the place of its caret.
    pub fn spans(&self, range: Range<usize>) -> Vec<Rangef> {
        let Some(places) = self.places.as_ref().filter(|_| !range.is_empty()) else {
            return vec![Rangef::new(self.caret_x(range.start), self.caret_x(range.end))];
        };
        let first = places.partition_point(|place| place.range.end <= range.start);
        let covered = places[first..].iter().take_while(|place| place.range.start < range.end);
        let mut spans: Vec<_> = covered.map(|place| place.x).collect();
        spans.sort_by(|one, other| one.min.total_cmp(&other.min));
        spans.dedup_by(|next, span| {
            let is_joined = next.min - span.max < 0.5;
            span.max = if is_joined { span.max.max(next.max) } else { span.max };
            is_joined
        });
        spans
    }
}

impl Layouts {
    fn get(&mut self, ctx: &Context, original: &Arc<Galley>, room: Room) -> TextLayout {
        let kept = self.0.entry((Arc::as_ptr(original).addr(), room)).or_insert_with(|| {
            let (galley, places) = ctx.fonts_mut(|fonts| rows::arrange(fonts, original, room));
            let layout = TextLayout { galley: Arc::new(galley), places: Some(places.into()) };
            Kept { _original: original.clone(), layout, is_used: true }
        });
        kept.is_used = true;
        kept.layout.clone()
    }

    fn mend(&mut self, ctx: &Context, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| self.mend(ctx, shape)),
            Shape::Text(text) if is_wrong(&text.galley) => {
                text.galley = self.get(ctx, &text.galley, Room::AsOriginal).galley;
            }
            _ => {}
        }
    }
}

impl Plugin for Layouts {
    fn debug_name(&self) -> &'static str {
        "layouts"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        for layer in ui.memory(|memory| Vec::from_iter(memory.layer_ids())) {
            // The context is locked while its shapes are lent, so they are laid out as copies.
            let found: Vec<_> = ui.graphics(|layers| {
                let shapes = layers.get(layer).into_iter().flat_map(|list| list.all_entries().enumerate());
                let wrong = shapes.filter(|(_, entry)| has_wrong_text(&entry.shape));
                wrong.map(|(index, entry)| (ShapeIdx(index), entry.clone())).collect()
            });
            for (index, mut entry) in found {
                self.mend(ui, &mut entry.shape);
                ui.graphics_mut(|layers| layers.entry(layer).set(index, entry.clip_rect, entry.shape));
            }
        }
        self.0.retain(|_, kept| std::mem::take(&mut kept.is_used));
    }
}

fn has_wrong_text(shape: &Shape) -> bool {
    match shape {
        Shape::Vec(shapes) => shapes.iter().any(has_wrong_text),
        Shape::Text(text) => is_wrong(&text.galley),
        _ => false,
    }
}

/// Only our layout has bold letters for the on-demand faces.
fn is_wrong(galley: &Galley) -> bool {
    let text = galley.text();
    let lacks_bold = || {
        galley.job.sections.iter().any(|section| is_bold(&section.format.font_id)) && !Face::for_text(text).is_empty()
    };
    !text.is_ascii() && !rows::is_arranged(galley) && (text.chars().any(is_in_rtl_script) || lacks_bold())
}
