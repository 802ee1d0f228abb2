//! Decides which way each character runs, by Unicode's bidirectional algorithm.

use std::ops::Range;

use egui::FontFamily;
use egui::text::LayoutJob;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// The blocks of the right-to-left scripts, with their digits and signs, and the marks that ask for that direction.
pub fn is_in_rtl_script(character: char) -> bool {
    matches!(character, '\u{590}'..'\u{900}' | '\u{200F}' | '\u{202B}' | '\u{202E}' | '\u{2067}'
        | '\u{FB1D}'..'\u{FE00}' | '\u{FE70}'..'\u{FEFF}' | '\u{10800}'..'\u{11000}' | '\u{1E800}'..'\u{1F000}')
}

/// Whether a letter runs from right to left. Other characters have no direction of their own.
pub fn runs_leftward(character: char) -> Option<bool> {
    match bidi_class(character) {
        BidiClass::L => Some(false),
        BidiClass::R | BidiClass::AL => Some(true),
        _ => None,
    }
}

/// Most words decide, since a sentence may start with a name in another script. A leading direction mark overrules them.
pub fn is_right_to_left(text: &str) -> bool {
    if text.is_ascii() || text.starts_with(['\u{200E}', '\u{200F}']) {
        return text.starts_with('\u{200F}');
    }
    let words = text.split_whitespace().filter_map(|word| word.chars().find_map(runs_leftward));
    match words.map(|is_leftward| if is_leftward { 1 } else { -1 }).sum::<isize>() {
        0 => starts_leftward(text),
        lead => lead > 0,
    }
}

/// The sections that `range` touches, each with its number and its part of the range.
pub fn sections(job: &LayoutJob, range: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
    let first = job.sections.partition_point(|section| section.byte_range.end.0 <= range.start);
    let touched = job.sections.iter().enumerate().skip(first);
    touched.take_while(move |(_, section)| section.byte_range.start.0 < range.end).map(move |(number, section)| {
        (number, section.byte_range.start.0.max(range.start)..section.byte_range.end.0.min(range.end))
    })
}

/// The level of a paragraph, and of each of its bytes. Odd ones run from right to left.
pub fn levels(job: &LayoutJob, paragraph: Range<usize>) -> (Level, Vec<Level>) {
    let is_code = |number: usize| job.sections[number].format.font_id.family == FontFamily::Monospace;
    // To the prose around it, code is a row of signs without a direction.
    let prose: String = sections(job, paragraph.clone())
        .map(|(number, part)| if is_code(number) { "*".repeat(part.len()) } else { job.text[part].to_owned() })
        .collect();
    let is_leftward = is_right_to_left(&prose);
    // A message has its code in plain letters. These signs count as Latin ones, to keep `f()` and `س = 0` in order.
    let prose = if is_leftward { prose.replace("()", "aa") } else { prose.replace(['=', '[', ']'], "a") };
    let (base, mut levels) = resolve(&prose, is_leftward);
    for (_, part) in sections(job, paragraph.clone()).filter(|(number, _)| is_code(*number)) {
        let (code, start) = (&job.text[part.clone()], part.start - paragraph.start);
        for (level, own) in levels[start..].iter_mut().zip(resolve(code, starts_leftward(code)).1) {
            *level = Level::new(level.number().next_multiple_of(2) + own.number()).unwrap_or(own);
        }
    }
    (base, levels)
}

fn starts_leftward(text: &str) -> bool {
    text.chars().find_map(runs_leftward).unwrap_or(false)
}

fn resolve(text: &str, is_leftward: bool) -> (Level, Vec<Level>) {
    let base = if is_leftward { Level::rtl() } else { Level::ltr() };
    if !is_leftward && !text.chars().any(is_in_rtl_script) {
        return (base, vec![base; text.len()]);
    }
    (base, ParagraphBidiInfo::new(text, Some(base)).reordered_levels(0..text.len()))
}
