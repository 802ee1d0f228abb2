//! Says where the characters of one line stand.
//!
//! Shaping is slow, so only so much of a huge text is shaped. The rest is set one character at a time.

use std::cell::RefMut;
use std::rc::Rc;

use super::font::Style;
use super::fonts::{Caches, Letter};
use super::shaping::{ShapedLine, is_plain};
use super::{Font, Fonts};

/// Tab stops are this many ems apart.
const TAB_STOP: f64 = 4.0;
/// How many bytes are shaped in one line, and by one [`Typesetter`].
const MOST_IN_A_LINE: usize = 8 << 10;
const MOST_IN_ALL: usize = 128 << 10;
/// No glyph reaches further than this many ems from its origin.
const WIDEST_LIGATURE: f64 = 12.0;

/// Sets lines for one job, such as measuring a text or painting it.
pub(super) struct Typesetter<'a> {
    pub caches: RefMut<'a, Caches>,
    style: Style,
    size: f64,
    /// How many more bytes it may shape.
    allowance: usize,
}

/// What a caret steps over: the bytes of a grapheme, and the room that it takes.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub start: usize,
    pub end: usize,
    pub left: f64,
    pub right: f64,
    pub is_rtl: bool,
}

impl Cluster {
    /// The sides at which it starts and ends.
    pub fn edges(&self) -> [f64; 2] {
        if self.is_rtl { [self.right, self.left] } else { [self.left, self.right] }
    }
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts, font: &Font) -> Self {
        Self { caches: fonts.caches(), style: font.style(), size: font.size, allowance: MOST_IN_ALL }
    }

    pub fn width(&mut self, line: &str) -> f64 {
        let (_, start, left) = self.head(line);
        self.tail(line, start, left).last().map_or(left, |(cluster, _)| cluster.right)
    }

    /// From left to right, in pixels.
    pub fn clusters(&mut self, line: &str) -> impl Iterator<Item = Cluster> {
        let ((head, start, left), size) = (self.head(line), self.size);
        let shaped = (0..).map_while(move |number| head.as_ref()?.clusters.get(number).copied());
        let sized =
            move |cluster: Cluster| Cluster { left: cluster.left * size, right: cluster.right * size, ..cluster };
        shaped.map(sized).chain(self.tail(line, start, left).map(|(cluster, _)| cluster))
    }

    /// How many bytes from the start of `word` fit in `width`.
    pub fn fitting(&mut self, word: &str, width: f64) -> usize {
        let (head, start, left) = self.head(word);
        let mut clusters = head.map(|head| head.clusters.clone()).unwrap_or_default();
        clusters.sort_unstable_by_key(|cluster| cluster.start);
        let mut used = 0.0;
        for cluster in clusters {
            used += (cluster.right - cluster.left) * self.size;
            if used > width {
                return cluster.start;
            }
        }
        let first_outside = self.tail(word, start, left).find(|(cluster, _)| cluster.right > width);
        first_outside.map_or(word.len(), |(cluster, _)| cluster.start)
    }

    /// The letters that may show between two places. Their own places are in pixels.
    pub fn letters(&mut self, line: &str, from: f64, to: f64) -> Vec<Letter> {
        let ((head, start, left), size) = (self.head(line), self.size);
        let sized = |letter: &Letter, left: f64| Letter { x: left + letter.x * size, y: letter.y * size, ..*letter };
        let reach = from - WIDEST_LIGATURE * size..=to + WIDEST_LIGATURE * size;
        let shaped = head.iter().flat_map(|head| &head.letters).map(|letter| sized(letter, 0.0));
        let plain = self
            .tail(line, start, left)
            .skip_while(|(cluster, _)| cluster.right < from)
            .take_while(|(cluster, _)| cluster.left <= to)
            .filter_map(|(cluster, letter)| Some(sized(&letter?, cluster.left)));
        shaped.filter(|letter| reach.contains(&letter.x)).chain(plain).collect()
    }

    /// The start of the line, shaped, if it needs that. With it come the offset and place of the rest.
    fn head(&mut self, line: &str) -> (Option<Rc<ShapedLine>>, usize, f64) {
        let head = &line[..line.floor_char_boundary(MOST_IN_A_LINE.min(self.allowance))];
        if head.is_ascii() || head.chars().all(is_plain) {
            return (None, 0, 0.0);
        }
        self.allowance -= head.len();
        let shaped = self.caches.shaped(self.style, head);
        let width = shaped.width * self.size;
        (Some(shaped), head.len(), width)
    }

    fn tail(&mut self, line: &str, start: usize, mut right: f64) -> impl Iterator<Item = (Cluster, Option<Letter>)> {
        line[start..].char_indices().map(move |(offset, character)| {
            let (left, (letter, width)) = (right, self.caches.letter(self.style, character));
            right = if character == '\t' { next_tab_stop(left, self.size) } else { left + width * self.size };
            let start = start + offset;
            (Cluster { start, end: start + character.len_utf8(), left, right, is_rtl: false }, letter)
        })
    }
}

pub(super) fn next_tab_stop(x: f64, em: f64) -> f64 {
    // The small addition keeps rounding from holding a tab at the stop it starts on.
    ((x / (TAB_STOP * em) + 1e-9).floor() + 1.0) * (TAB_STOP * em)
}
