//! Has egui shape a paragraph piece by piece, and shares the glyphs out among its graphemes.

use std::ops::Range;

use egui::emath::GuiRounding;
use egui::epaint::text::Glyph;
use egui::epaint::{FontsView, Vertex};
use egui::text::LayoutJob;
use egui::{Color32, FontFamily, FontId, Stroke, TextFormat};
use paint::Face;
use unicode_bidi::Level;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::{is_in_rtl_script, runs_leftward, sections};
use crate::view::fonts::{family_of, is_bold};

/// egui does not tell which glyphs make a cluster, but it puts letter spacing only between clusters.
/// So pieces are shaped with this many pixels of it, which are then taken out.
const SPACING: f32 = 1024.0;
/// In graphemes. With more, the spacing would leave an `f32` too coarse.
const LONGEST_PIECE: usize = 100;
/// A face with no bold is struck twice, this many ems apart.
const SECOND_STRIKE: f32 = 0.04;

/// A grapheme, or with an empty range, a gap or an ellipsis.
pub struct Cell {
    pub range: Range<usize>,
    pub section: usize,
    pub level: Level,
    pub width: f32,
    /// Four for each glyph.
    pub vertices: Vec<Vertex>,
    /// Where the cell's left edge is among the vertices.
    pub left: f32,
    /// One of its glyphs, for the font's measures.
    pub glyph: Option<Glyph>,
}

/// Glyphs that the shaper has made of one or more graphemes.
struct Cluster {
    /// Its `chr` is the cluster's first character.
    glyph: Glyph,
    left: f32,
    width: f32,
    vertices: Vec<Vertex>,
}

/// What a grapheme may share a piece with. The shaper guesses a piece's direction from its script.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rightward,
    Leftward,
    /// The guess would be wrong, as for Arabic digits, or for a sign amid Hebrew.
    Alone,
    /// egui would choose its font by the first character, which may be a digit or a plain sign.
    Emoji,
}

impl Cell {
    fn new(range: Range<usize>, section: usize, level: Level) -> Self {
        Self { range, section, level, width: 0.0, vertices: Vec::new(), left: 0.0, glyph: None }
    }

    fn kind(&self, text: &str) -> Kind {
        let grapheme = &text[self.range.clone()];
        if grapheme.chars().any(|character| Face::for_character(character) == Some(Face::EMOJI)) {
            return Kind::Emoji;
        }
        let first = grapheme.chars().next().unwrap_or_default();
        match (self.level.is_rtl(), is_in_rtl_script(first)) {
            (false, false) => Kind::Rightward,
            (true, true) if runs_leftward(first) == Some(true) => Kind::Leftward,
            _ => Kind::Alone,
        }
    }
}

impl Cluster {
    fn is_from_other_face(&self) -> bool {
        (self.glyph.font_face_ascent, self.glyph.font_face_height) != (self.glyph.font_ascent, self.glyph.font_height)
    }

    fn strike_again(&mut self, further: f32) {
        let count = self.vertices.len();
        self.vertices.extend_from_within(..);
        self.vertices[count..].iter_mut().for_each(|vertex| vertex.pos.x += further);
    }
}

/// The cells of a paragraph, in the order of its text.
pub fn shape(fonts: &mut FontsView, job: &LayoutJob, paragraph: Range<usize>, levels: &[Level]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for (number, part) in sections(job, paragraph.clone()) {
        let section = &job.sections[number];
        let mut own: Vec<_> = (job.text[part.clone()].grapheme_indices(true))
            .map(|(offset, grapheme)| part.start + offset..part.start + offset + grapheme.len())
            .map(|range| Cell::new(range.clone(), number, levels[range.start - paragraph.start]))
            .collect();
        let is_one_piece = |one: &Cell, next: &Cell| {
            let kind = one.kind(&job.text);
            one.level == next.level && kind == next.kind(&job.text) && matches!(kind, Kind::Rightward | Kind::Leftward)
        };
        for piece in own.chunk_by_mut(is_one_piece).flat_map(|run| run.chunks_mut(LONGEST_PIECE)) {
            shape_piece(fonts, &job.text, &section.format, piece);
        }
        if let (Some(last), Some(next)) = (cells.last(), own.first())
            && section.leading_space > 0.0
        {
            let gap = Cell::new(part.start..part.start, number, last.level.min(next.level));
            cells.push(Cell { width: section.leading_space, ..gap });
        }
        cells.append(&mut own);
    }
    cells
}

/// A sign that is not in the text, to stand at `offset`.
pub fn sign(fonts: &mut FontsView, job: &LayoutJob, sign: char, (offset, section): (usize, usize)) -> Cell {
    let mut cell = [Cell::new(0..sign.len_utf8(), section, Level::ltr())];
    shape_piece(fonts, &sign.to_string(), &job.sections[section].format, &mut cell);
    let [cell] = cell;
    Cell { range: offset..offset, ..cell }
}

fn shape_piece(fonts: &mut FontsView, text: &str, format: &TextFormat, cells: &mut [Cell]) {
    let kind = cells[0].kind(text);
    let mut piece = text[cells[0].range.start..cells[cells.len() - 1].range.end].to_owned();
    let mut format = format.clone();
    if kind == Kind::Alone && cells[0].level.is_rtl() {
        piece = piece.chars().map(|sign| unicode_bidi_mirroring::get_mirrored(sign).unwrap_or(sign)).collect();
    } else if kind == Kind::Leftward && format.font_id.family == FontFamily::Monospace {
        // The monospace font has only some of these letters, and a word joins up only within one font.
        format.font_id.family = FontFamily::Proportional;
    }
    let mut clusters = match kind {
        Kind::Emoji => clusters_in(Face::EMOJI, fonts, &piece, &format),
        _ => clusters(fonts, &piece, &format),
    };
    // DejaVu has Arabic, but not all the letters of Urdu and its like.
    if kind == Kind::Leftward
        && clusters.iter().any(Cluster::is_from_other_face)
        && let Some(face) = piece.chars().find_map(Face::for_character)
    {
        clusters = clusters_in(face, fonts, &piece, &format);
    }
    if is_bold(&format.font_id) {
        for cluster in clusters.iter_mut().filter(|cluster| cluster.is_from_other_face()) {
            cluster.strike_again(format.font_id.size * SECOND_STRIKE);
        }
    }
    if kind == Kind::Leftward {
        read_leftward(&mut clusters);
    }

    let mut groups: Vec<(usize, Cluster)> = Vec::new();
    for cluster in clusters {
        let Some((start, group)) = groups.last_mut() else {
            groups.push((0, cluster));
            continue;
        };
        match (*start + 1..cells.len()).find(|&next| text[cells[next].range.clone()].starts_with(cluster.glyph.chr)) {
            Some(next) => groups.push((next, cluster)),
            None => {
                (group.left, group.width) = (group.left.min(cluster.left), group.width + cluster.width);
                group.vertices.extend(cluster.vertices);
            }
        }
    }
    let mut end = cells.len();
    for (start, Cluster { glyph, left, width, vertices }) in groups.into_iter().rev() {
        // The letters of a ligature share its width, and the first carries its glyphs.
        let share = width / (end - start) as f32;
        cells[start..end].iter_mut().for_each(|cell| (cell.width, cell.glyph) = (share, Some(glyph)));
        cells[start].left = if kind == Kind::Leftward { left + width - share } else { left };
        cells[start].vertices = vertices;
        end = start;
    }
}

/// From left to right, as egui has placed them.
fn clusters(fonts: &mut FontsView, piece: &str, format: &TextFormat) -> Vec<Cluster> {
    let scale = fonts.layout_job(LayoutJob::default()).pixels_per_point;
    let spacing = SPACING / scale;
    let (background, underline, strikethrough) = (Color32::TRANSPARENT, Stroke::NONE, Stroke::NONE);
    let format = TextFormat { extra_letter_spacing: spacing, background, underline, strikethrough, ..format.clone() };
    let galley =
        fonts.layout_job(LayoutJob { break_on_newline: false, ..LayoutJob::single_section(piece.into(), format) });

    let (mut clusters, mut pen, mut passed) = (Vec::<Cluster>::new(), 0.0, None);
    for (row, glyph) in galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph))) {
        let spacings = ((glyph.pos.x - pen) / spacing).round();
        if passed.replace(spacings) != Some(spacings) {
            clusters.push(Cluster { glyph: *glyph, left: pen, width: 0.0, vertices: Vec::new() });
        }
        let Some(cluster) = clusters.last_mut() else { continue };
        let count = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
        cluster.vertices.extend(row.visuals.mesh.vertices[glyph.first_vertex as usize..][..count].iter().map(
            |vertex| {
                let x = (vertex.pos.x - spacings * spacing).round_to_pixels(scale);
                Vertex { pos: egui::pos2(x, vertex.pos.y), ..*vertex }
            },
        ));
        cluster.width += glyph.advance_width;
        pen += glyph.advance_width;
    }
    clusters
}

/// Like [`clusters`], but in `face`, on the baseline of the font that `format` names.
fn clusters_in(face: Face, fonts: &mut FontsView, piece: &str, format: &TextFormat) -> Vec<Cluster> {
    let font_id = FontId::new(format.font_id.size, family_of(face));
    let mut shaped = clusters(fonts, piece, &TextFormat { font_id, ..format.clone() });
    let Some(usual) = clusters(fonts, " ", format).pop() else { return shaped };
    for Cluster { glyph, vertices, .. } in &mut shaped {
        vertices.iter_mut().for_each(|vertex| vertex.pos.y += usual.glyph.pos.y - glyph.pos.y);
        (glyph.pos.y, glyph.line_height) = (usual.glyph.pos.y, usual.glyph.line_height);
        (glyph.font_ascent, glyph.font_height) = (usual.glyph.font_ascent, usual.glyph.font_height);
    }
    shaped
}

/// egui turns each run of one font around, but leaves the runs in the order of the text.
fn read_leftward(clusters: &mut [Cluster]) {
    let face = |cluster: &Cluster| (cluster.glyph.font_face_ascent, cluster.glyph.font_face_height);
    clusters.chunk_by_mut(|one, next| face(one) == face(next)).for_each(<[Cluster]>::reverse);
}
