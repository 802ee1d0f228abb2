//! The part of Markdown that a lesson can use: headings, paragraphs, lists, code, pictures and tables.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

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
            Event::SoftBreak => add(&mut blocks, emphasis, " "),
            Event::HardBreak => add(&mut blocks, emphasis, "\n"),
            _ => {}
        }
    }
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
