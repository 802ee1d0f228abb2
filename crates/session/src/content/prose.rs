//! The part of Markdown that a lesson can use: headings, paragraphs, lists, code, pictures and tables.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Stands for a soft break until its neighbors are known. Markdown's own lines never end so.
const SOFT_BREAK: &str = "\r";

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub kind: BlockKind,
    pub pieces: Vec<(Emphasis, String)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// With its number, in a numbered list.
    Item(Option<u64>),
    Code,
    /// With its address as it was written. The block's text describes it.
    Picture(String),
    /// Its rows, of which the first is the head.
    Table(Vec<Vec<Cell>>),
}

pub type Cell = Vec<Block>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

impl Block {
    fn new(kind: BlockKind) -> Self {
        Self { kind, pieces: Vec::new() }
    }

    pub fn text(&self) -> String {
        self.pieces.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// Lines are joined by a space, except in Chinese and Japanese, which have none between their words.
    fn join_lines(&mut self) {
        for place in 0..self.pieces.len() {
            let (before, [(_, own), after @ ..]) = self.pieces.split_at_mut(place) else { continue };
            if own == SOFT_BREAK {
                let last = before.last().and_then(|(_, text)| text.chars().next_back());
                let next = after.first().and_then(|(_, text)| text.chars().next());
                let is_punctuation = |sign: char| is_unspaced(sign) && !sign.is_alphanumeric();
                let sides = [last, next].map(Option::unwrap_or_default);
                let is_tight = sides.into_iter().all(is_unspaced) || sides.into_iter().any(is_punctuation);
                *own = if is_tight { "" } else { " " }.to_owned();
            }
        }
    }
}

fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{2E80}'..'\u{3130}' | '\u{3190}'..'\u{A000}' | '\u{F900}'..'\u{FB00}' | '\u{FF00}'..'\u{FFA0}'
        | '\u{20000}'..'\u{40000}')
}

pub fn read(markdown: &str) -> Vec<Block> {
    blocks(&mut Parser::new_ext(markdown, Options::ENABLE_TABLES), Emphasis::Plain)
}

/// Reads to the end of the text, or of a table's cell.
fn blocks(events: &mut Parser, usual: Emphasis) -> Vec<Block> {
    let mut blocks = vec![Block::new(BlockKind::Paragraph)];
    let (mut emphasis, mut number) = (usual, None);
    while let Some(event) = events.next() {
        let is_in_new_item =
            blocks.last().is_some_and(|last| matches!(last.kind, BlockKind::Item(_)) && last.pieces.is_empty());
        let mut start = |kind| blocks.push(Block::new(kind));
        match event {
            Event::Start(Tag::Heading { .. }) => start(BlockKind::Heading),
            Event::Start(Tag::CodeBlock(_)) => start(BlockKind::Code),
            // An item's first paragraph is the item itself.
            Event::Start(Tag::Paragraph) if !is_in_new_item => start(BlockKind::Paragraph),
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                start(BlockKind::Item(number));
                number = number.map(|number| number + 1);
            }
            Event::Start(Tag::Image { dest_url, .. }) => start(BlockKind::Picture(dest_url.into_string())),
            Event::End(TagEnd::Image) => start(BlockKind::Paragraph),
            Event::Start(Tag::Table(_)) => start(BlockKind::Table(rows(events))),
            Event::End(TagEnd::TableCell) => break,
            Event::Start(Tag::Strong | Tag::Emphasis) => emphasis = Emphasis::Strong,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => emphasis = usual,
            Event::Text(text) | Event::InlineHtml(text) => add(&mut blocks, emphasis, &text),
            Event::Code(text) => add(&mut blocks, Emphasis::Code, &text),
            Event::SoftBreak => add(&mut blocks, emphasis, SOFT_BREAK),
            Event::HardBreak => add(&mut blocks, emphasis, "\n"),
            _ => {}
        }
    }
    blocks.iter_mut().for_each(Block::join_lines);
    blocks.retain(|block| block.kind != BlockKind::Paragraph || !block.text().trim().is_empty());
    blocks
}

fn rows(events: &mut Parser) -> Vec<Vec<Cell>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::TableCell) => {
                row.push(blocks(events, if rows.is_empty() { Emphasis::Strong } else { Emphasis::Plain }));
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(std::mem::take(&mut row)),
            Event::End(TagEnd::Table) => break,
            _ => {}
        }
    }
    rows
}

fn add(blocks: &mut [Block], emphasis: Emphasis, text: &str) {
    if let Some(block) = blocks.last_mut() {
        block.pieces.push((emphasis, text.to_owned()));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_soft_break_is_a_space_only_in_a_script_that_has_spaces() {
        let joined =
            ["one\ntwo", "カメが\n**動く**。\n`x`と\nRun", "거북\n이동"].map(|text| super::read(text)[0].text());
        assert_eq!(joined, ["one two", "カメが動く。xと Run", "거북 이동"]);
    }
}
