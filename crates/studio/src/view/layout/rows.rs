//! Breaks cells into rows, orders each row, and makes a galley of them.
//!
//! The galley has a glyph for each character, in the order of the text, at the place of the caret before it.
//! That is what egui's fields and selections count on.

use std::ops::Range;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::text::{PlacedRow, RowVisuals};
use egui::epaint::{FontsView, Vertex};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Galley, Mesh, Rangef, Rect, pos2, vec2};
use paint::Face;
use unicode_bidi::{BidiInfo, Level};

use super::cells::{self, Cell};
use super::direction;

/// Our galleys' jobs have this for their ellipsis, so that none is arranged twice.
const ARRANGED: Option<char> = Some('\u{FFFF}');
/// The room between rows, in their heights, for scripts that are taller than Latin.
const LEADING: f32 = 0.25;
/// Thai has no spaces between its words. These vowels at least start a syllable.
const THAI_LEADING_VOWELS: Range<char> = '\u{E40}'..'\u{E45}';

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    AsNeeded,
    /// A widget has been laid out around egui's galley already.
    AsOriginal,
}

/// Where a grapheme stands.
pub struct Place {
    pub range: Range<usize>,
    pub x: Rangef,
    level: Level,
}

struct Line {
    cells: Vec<Cell>,
    base: Level,
    indent: f32,
    ends_with_newline: bool,
}

pub fn is_arranged(galley: &Galley) -> bool {
    galley.job.wrap.overflow_character == ARRANGED
}

/// The caret before the place with this index, or after the last.
pub fn caret_x(places: &[Place], index: usize) -> f32 {
    let edge = |place: &Place, is_start: bool| if place.level.is_rtl() == is_start { place.x.max } else { place.x.min };
    match (places[..index].last(), places.get(index)) {
        (Some(before), Some(after)) if before.level > after.level => edge(before, false),
        (_, Some(after)) => edge(after, true),
        (before, None) => before.map_or(0.0, |before| edge(before, false)),
    }
}

pub fn arrange(fonts: &mut FontsView, original: &Galley, room: Room) -> (Galley, Vec<Place>) {
    let (job, scale) = (&*original.job, original.pixels_per_point);
    // Rows and glyphs have private fields, so ours start as copies.
    let blank = fonts.layout_job(LayoutJob::single_section(" ".into(), job.sections[0].format.clone()));
    let (mut lines, mut elided) = break_lines(fonts, job);
    if room == Room::AsOriginal && lines.len() > original.rows.len() {
        // A word that is cut in two is better than a row that lies over the next widget.
        let wrap = TextWrapping { break_anywhere: true, ..job.wrap };
        (lines, elided) = break_lines(fonts, &LayoutJob { wrap, ..job.clone() });
    }

    let widest = lines.iter().map(|line| line.indent + line.width()).fold(0.0, f32::max);
    let fills = job.wrap.max_width.is_finite() && lines.iter().any(|line| line.base.is_rtl());
    let across = match room {
        Room::AsOriginal => original.rect.x_range(),
        Room::AsNeeded => Rangef::new(0.0, if fills { job.wrap.max_width } else { widest }),
    };
    let (mut rows, mut places, mut top) = (Vec::new(), Vec::new(), 0.0);
    let is_tall = room == Room::AsNeeded && !Face::for_text(&job.text).is_empty();
    let leading = if is_tall { (blank.size().y * LEADING).round_to_pixels(scale) } else { 0.0 };
    for line in &lines {
        top += if rows.is_empty() { 0.0 } else { leading };
        // A text that flows on from another widget must not be pushed under the next one.
        let is_inline = job.first_row_min_height > 0.0 && lines.len() > 1 && job.sections[0].leading_space > 0.0;
        let align =
            if job.halign == Align::LEFT && line.base.is_rtl() && !is_inline { Align::RIGHT } else { job.halign };
        let left = across.min + line.indent + align.to_factor() * (across.span() - line.indent - line.width());
        let least = if rows.is_empty() { job.first_row_min_height } else { 0.0 };
        let (mut row, own) = line.to_row(job, &blank, least);
        row.pos = pos2(left.round_to_pixels(scale), top);
        places.extend(own.into_iter().map(|place| Place { x: shifted(place.x, row.pos.x), ..place }));
        top += row.size.y;
        rows.push(row);
    }

    let mut galley = original.clone();
    Arc::make_mut(&mut galley.job).wrap.overflow_character = ARRANGED;
    galley.rect = Rect::from_x_y_ranges(across, 0.0..=top);
    let bounds = rows.iter().map(|row| row.visuals.mesh_bounds.translate(row.pos.to_vec2()));
    galley.mesh_bounds = bounds.fold(Rect::NOTHING, Rect::union);
    galley.num_vertices = rows.iter().map(|row| row.visuals.mesh.vertices.len()).sum();
    galley.num_indices = rows.iter().map(|row| row.visuals.mesh.indices.len()).sum();
    (galley.rows, galley.elided) = (rows, elided);
    (galley, places)
}

/// It also tells whether some had to be left out.
fn break_lines(fonts: &mut FontsView, job: &LayoutJob) -> (Vec<Line>, bool) {
    let (mut lines, mut start) = (Vec::new(), 0);
    for text in job.text.split(|character| character == '\n' && job.break_on_newline) {
        let paragraph = start..start + text.len();
        let (base, levels) = direction::levels(job, paragraph.clone());
        let cells = cells::shape(fonts, job, paragraph.clone(), &levels);
        let indent = if start == 0 { job.sections[0].leading_space } else { 0.0 };
        let first = Line { cells: Vec::new(), base, indent, ends_with_newline: paragraph.end < job.text.len() };
        wrap(job, paragraph.clone(), cells, first, &mut lines);
        if lines.len() > job.wrap.max_rows {
            lines.truncate(job.wrap.max_rows);
            lines.last_mut().into_iter().for_each(|last| last.elide(fonts, job));
            return (lines, true);
        }
        start = paragraph.end + 1;
    }
    (lines, false)
}

fn wrap(job: &LayoutJob, paragraph: Range<usize>, cells: Vec<Cell>, mut line: Line, lines: &mut Vec<Line>) {
    let breaks = unicode_linebreak::linebreaks(&job.text[paragraph.clone()]);
    let breaks: Vec<_> = breaks.map(|(offset, _)| paragraph.start + offset).collect();
    let is_space = |cell: &Cell| job.text[cell.range.clone()].starts_with(char::is_whitespace);
    let (mut right, mut last_break) = (line.indent, (line.indent > 0.0).then_some(0));
    for cell in cells {
        let starts_syllable = job.text[cell.range.clone()].starts_with(|first| THAI_LEADING_VOWELS.contains(&first));
        let may_break = job.wrap.break_anywhere || starts_syllable || breaks.binary_search(&cell.range.start).is_ok();
        if may_break && !line.cells.is_empty() {
            last_break = Some(line.cells.len());
        }
        if right > 0.0 && right + cell.width > job.effective_wrap_width() && !is_space(&cell) {
            let cells = line.cells.split_off(last_break.take().unwrap_or(line.cells.len()));
            line.cells.iter_mut().rev().take_while(|cell| is_space(cell)).for_each(|space| space.width = 0.0);
            let next = Line { cells, indent: 0.0, ..line };
            lines.push(Line { ends_with_newline: false, ..std::mem::replace(&mut line, next) });
            right = line.width();
        }
        right += cell.width;
        line.cells.push(cell);
    }
    lines.push(line);
}

impl Line {
    fn width(&self) -> f32 {
        self.cells.iter().map(|cell| cell.width).sum()
    }

    fn elide(&mut self, fonts: &mut FontsView, job: &LayoutJob) {
        self.ends_with_newline = false;
        let Some(sign) = job.wrap.overflow_character else { return };
        let end = self.cells.last().map_or((0, 0), |last| (last.range.end, last.section));
        let sign = Cell { level: self.base, ..cells::sign(fonts, job, sign, end) };
        let mut excess = self.indent + self.width() + sign.width - job.effective_wrap_width();
        while let Some(cell) = self.cells.pop_if(|_| excess > 0.0) {
            excess -= cell.width;
        }
        self.cells.push(sign);
    }

    /// Where each cell stands, from the row's left end.
    fn spans(&self) -> Vec<Rangef> {
        let levels: Vec<_> = self.cells.iter().map(|cell| cell.level).collect();
        let (mut spans, mut left) = (vec![Rangef::point(0.0); levels.len()], 0.0);
        for index in BidiInfo::reorder_visual(&levels) {
            spans[index] = Rangef::new(left, left + self.cells[index].width);
            left = spans[index].max;
        }
        spans
    }

    fn to_row(&self, job: &LayoutJob, blank: &Galley, least_height: f32) -> (PlacedRow, Vec<Place>) {
        let (scale, space, spans) = (blank.pixels_per_point, blank.rows[0].glyphs[0], self.spans());
        let tallest = self.cells.iter().filter_map(|cell| Some(cell.glyph?.line_height)).reduce(f32::max);
        let height = tallest.unwrap_or(space.line_height).max(least_height).round_to_pixels(scale);
        let graphemes = self.cells.iter().zip(&spans).filter(|(cell, _)| !cell.range.is_empty());
        let places: Vec<_> =
            graphemes.map(|(cell, &x)| Place { range: cell.range.clone(), x, level: cell.level }).collect();

        let (mut under, mut ink, mut over) = (Mesh::default(), Mesh::default(), Mesh::default());
        let (mut glyphs, mut passed) = (Vec::new(), 0);
        for (cell, &span) in self.cells.iter().zip(&spans) {
            let (format, mut glyph) = (&job.sections[cell.section].format, cell.glyph.unwrap_or(space));
            let lowered = format.valign.to_factor() * (height - glyph.line_height.round_to_pixels(scale));
            // The nudge keeps neighbors, whose shifts differ only by rounding errors, from rounding apart.
            let shift = vec2(span.min - cell.left + 0.013, lowered).round_to_pixels(scale);
            (glyph.pos.x, glyph.pos.y, glyph.advance_width) = (span.min, glyph.pos.y + shift.y, cell.width);
            let area = glyph.font_rect().round_to_pixels(scale);
            if format.background != Color32::TRANSPARENT {
                under.add_colored_rect(area.expand2(vec2(0.0, format.expand_bg)), format.background);
            }
            for (stroke, y) in [(format.underline, area.bottom()), (format.strikethrough, area.center().y)] {
                if !stroke.is_empty() {
                    over.add_colored_rect(area.with_min_y(y - stroke.width).with_max_y(y), stroke.color);
                }
            }

            glyph.first_vertex = ink.vertices.len() as u32;
            for quad in cell.vertices.chunks(4) {
                ink.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| ink.vertices.len() as u32 + corner));
                ink.vertices.extend(quad.iter().map(|vertex| Vertex { pos: vertex.pos + shift, ..*vertex }));
            }
            for chr in job.text[cell.range.clone()].chars() {
                (glyph.chr, glyph.pos.x) = (chr, caret_x(&places, passed));
                glyphs.push(glyph);
                (glyph.first_vertex, glyph.advance_width) = (ink.vertices.len() as u32, 0.0);
            }
            passed += usize::from(!cell.range.is_empty());
        }

        let (glyph_index_start, first) = (under.indices.len(), under.vertices.len());
        let glyph_vertex_range = first..first + ink.vertices.len();
        glyphs.iter_mut().for_each(|glyph| glyph.first_vertex += first as u32);
        let mut mesh = under;
        mesh.append(ink);
        mesh.append(over);
        let mut row = PlacedRow { ends_with_newline: self.ends_with_newline, ..blank.rows[0].clone() };
        let own = Arc::make_mut(&mut row.row);
        own.visuals = RowVisuals { mesh_bounds: mesh.calc_bounds(), mesh, glyph_index_start, glyph_vertex_range };
        (own.glyphs, own.size) = (glyphs, vec2(self.width(), height));
        (row, places)
    }
}

fn shifted(span: Rangef, by: f32) -> Rangef {
    Rangef::new(span.min + by, span.max + by)
}
