//! Orders, joins and places the letters of a line that cannot be set one character at a time.
//!
//! As in Small Basic's own windows, every line as a whole runs from left to right.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::Face;
use super::font::Style;
use super::fonts::{Caches, Letter};
use super::glyph::Glyph;
use super::line::{Cluster, next_tab_stop};
use super::sources::Source;

/// The remembered lines are dropped when their texts pass this many bytes.
const LINE_BUDGET: usize = 64 << 10;
/// A pile of marks stays within this many ems of its line, where it will be repainted.
const HIGHEST_MARK: f64 = 1.0;

/// Lengths are in ems, and both lists run from left to right.
#[derive(Default)]
pub(super) struct ShapedLine {
    pub clusters: Vec<Cluster>,
    pub letters: Vec<Letter>,
    pub width: f64,
}

#[derive(Default)]
pub(super) struct Shaper {
    lines: HashMap<Style, HashMap<Box<str>, Rc<ShapedLine>>>,
    line_bytes: usize,
    /// Keyed by font, script, and whether from right to left.
    plans: HashMap<(u32, Option<Script>, bool), ShapePlan>,
}

/// One plain character, or graphemes that are shaped together.
struct Run {
    range: Range<usize>,
    /// Nothing for a plain character.
    source: Option<Source>,
    script: Option<Script>,
}

/// Whether a character looks the same whatever stands beside it, and is written from left to right.
///
/// These get neither kerning nor ligatures, so saved frames hold, and they never wait for the shaper.
pub fn is_plain(character: char) -> bool {
    matches!(character, ..'\u{300}' | '\u{370}'..'\u{483}' | '\u{48A}'..'\u{590}' | '\u{1E00}'..='\u{200A}'
        | '\u{2010}'..='\u{2027}' | '\u{202F}'..='\u{205F}' | '\u{2070}'..'\u{20D0}' | '\u{2100}'..'\u{2C00}'
        | '\u{2E80}'..'\u{302A}' | '\u{3030}'..'\u{3099}' | '\u{309B}'..'\u{A000}' | '\u{AC00}'..='\u{D7A3}'
        | '\u{E000}'..'\u{FB00}' | '\u{FF00}'..='\u{FFEF}' | '\u{FFFD}')
}

/// The stretches of a line from left to right, and whether each is written from right to left.
pub fn directional_runs(line: &str) -> Vec<(Range<usize>, bool)> {
    let bidi = ParagraphBidiInfo::new(line, Some(Level::ltr()));
    if !bidi.has_rtl() {
        return vec![(0..line.len(), false)];
    }
    let (levels, runs) = bidi.visual_runs(0..line.len());
    runs.into_iter().map(|run| (run.clone(), levels[run.start].is_rtl())).collect()
}

impl Caches {
    pub fn shaped(&mut self, style: Style, line: &str) -> Rc<ShapedLine> {
        if let Some(shaped) = self.shaper.lines.get(&style).and_then(|lines| lines.get(line)) {
            return shaped.clone();
        }
        if self.shaper.line_bytes > LINE_BUDGET {
            self.shaper.lines.clear();
            self.shaper.line_bytes = 0;
        }
        let shaped = Rc::new(self.shape(style, line));
        self.shaper.line_bytes += line.len();
        self.shaper.lines.entry(style).or_default().insert(line.into(), shaped.clone());
        shaped
    }

    fn shape(&mut self, style: Style, line: &str) -> ShapedLine {
        // DejaVu lacks some letters of Urdu, and those of two fonts do not join.
        let is_arabic = |character| Face::for_character(character) == Some(Face::ARABIC);
        let lacks_arabic = line.chars().any(|letter| is_arabic(letter) && !self.sources.stand_ins_have(style, letter));

        let mut shaped = ShapedLine::default();
        for (stretch, is_rtl) in directional_runs(line) {
            let mut runs: Vec<Run> = Vec::new();
            for (offset, grapheme) in line[stretch.clone()].grapheme_indices(true) {
                let range = stretch.start + offset..stretch.start + offset + grapheme.len();
                // The shaper turns brackets round.
                let may_turn = |character: char| is_rtl && !character.is_whitespace() && !character.is_control();
                let mut characters = grapheme.chars();
                let first = characters.next().unwrap_or(' ');
                if characters.next().is_none() && is_plain(first) && !may_turn(first) {
                    runs.push(Run { range, source: None, script: None });
                    continue;
                }
                let preferred = (lacks_arabic && is_arabic(first)).then_some(Face::ARABIC);
                let source = Some(self.sources.choose(style, grapheme, preferred));
                let script = Some(harfrust::unicode::script(first.into()))
                    .filter(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script));
                match runs.last_mut() {
                    Some(run) if run.source == source && run.script.or(script) == script.or(run.script) => {
                        (run.range.end, run.script) = (range.end, run.script.or(script));
                    }
                    _ => runs.push(Run { range, source, script }),
                }
            }
            if is_rtl {
                runs.reverse();
            }
            for run in runs {
                match run.source {
                    Some(source) => self.add_shaped(&mut shaped, style, line, &run, source, is_rtl),
                    None => self.add_plain(&mut shaped, style, line, run.range, is_rtl),
                }
            }
        }
        shaped
    }

    fn add_plain(&mut self, shaped: &mut ShapedLine, style: Style, line: &str, range: Range<usize>, is_rtl: bool) {
        let (left, character) = (shaped.width, line[range.clone()].chars().next().unwrap_or(' '));
        let (letter, width) = self.letter(style, character);
        shaped.letters.extend(letter.map(|letter| Letter { x: left + letter.x, ..letter }));
        shaped.width = if character == '\t' { next_tab_stop(left, 1.0) } else { left + width };
        shaped.clusters.push(Cluster { start: range.start, end: range.end, left, right: shaped.width, is_rtl });
    }

    fn add_shaped(
        &mut self,
        shaped: &mut ShapedLine,
        style: Style,
        line: &str,
        run: &Run,
        source: Source,
        is_rtl: bool,
    ) {
        let Some(font) = self.sources.font(source) else { return };
        let text = &line[run.range.clone()];
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = Buffer::new();
        buffer.set_pre_context(&line[..run.range.start]);
        buffer.push_str(text);
        buffer.set_post_context(&line[run.range.end..]);
        buffer.set_direction(direction);
        buffer.set_script(run.script);
        let new_plan = || ShapePlan::new(font, direction, run.script, None, &[]);
        let plan = self.shaper.plans.entry((source.font, run.script, is_rtl)).or_insert_with(new_plan);
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new().plan(Some(plan))).is_err() {
            return;
        }

        let first = text.chars().next().unwrap_or(' ');
        let scale = if self.sources.is_stand_in(source) { style.scale(first) } else { [1.0; 2] };
        let [across, up] = scale.map(|scale| scale / f64::from(font.units_per_em().max(1)));
        let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
        let groups: Vec<_> = glyphs.chunk_by(|(one, _), (other, _)| one.cluster == other.cluster).collect();
        for (number, group) in groups.iter().enumerate() {
            let left = shaped.width;
            for (info, place) in *group {
                let x = shaped.width + f64::from(place.x_offset) * across;
                let y = (-f64::from(place.y_offset) * up).clamp(-HIGHEST_MARK, HIGHEST_MARK);
                shaped.letters.push(Letter { glyph: Glyph { source, id: info.glyph_id }, x, y, scale });
                shaped.width += f64::from(place.x_advance) * across;
            }
            let next = groups.get(if is_rtl { number.wrapping_sub(1) } else { number + 1 });
            let (start, end) =
                (group[0].0.cluster as usize, next.map_or(text.len(), |next| next[0].0.cluster as usize));
            shaped.share_out(text.get(start..end).unwrap_or(""), run.range.start + start, left, is_rtl);
        }
    }
}

impl ShapedLine {
    /// Gives each grapheme of a ligature an equal part of the room from `left` on, so that a caret can stand in it.
    fn share_out(&mut self, text: &str, offset: usize, left: f64, is_rtl: bool) {
        let mut graphemes: Vec<_> = text.grapheme_indices(true).collect();
        if is_rtl {
            graphemes.reverse();
        }
        let edge = |number: usize| left + (self.width - left) * number as f64 / graphemes.len() as f64;
        self.clusters.extend(graphemes.iter().enumerate().map(|(number, (start, grapheme))| Cluster {
            start: offset + start,
            end: offset + start + grapheme.len(),
            left: edge(number),
            right: edge(number + 1),
            is_rtl,
        }));
    }
}
