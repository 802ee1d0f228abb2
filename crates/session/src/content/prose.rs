//! The part of Markdown that a lesson can use: headings, paragraphs, lists and code.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub kind: BlockKind,
    pub pieces: Vec<(Emphasis, String)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// With its number, in a numbered list.
    Item(Option<u64>),
    Code,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

impl Block {
    pub fn text(&self) -> String {
        self.pieces.iter().map(|(_, text)| text.as_str()).collect()
    }
}

pub fn read(markdown: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let (mut emphasis, mut number) = (Emphasis::Plain, None);
    for event in Parser::new(markdown) {
        let is_last_empty = blocks.last().is_some_and(|last| last.pieces.is_empty());
        let mut start = |kind| blocks.push(Block { kind, pieces: Vec::new() });
        match event {
            Event::Start(Tag::Heading { .. }) => start(BlockKind::Heading),
            Event::Start(Tag::CodeBlock(_)) => start(BlockKind::Code),
            // An item's first paragraph is the item itself.
            Event::Start(Tag::Paragraph) if !is_last_empty => start(BlockKind::Paragraph),
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                start(BlockKind::Item(number));
                number = number.map(|number| number + 1);
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => emphasis = Emphasis::Strong,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => emphasis = Emphasis::Plain,
            Event::Text(text) | Event::InlineHtml(text) => add(&mut blocks, emphasis, &text),
            Event::Code(text) => add(&mut blocks, Emphasis::Code, &text),
            Event::SoftBreak => add(&mut blocks, emphasis, " "),
            Event::HardBreak => add(&mut blocks, emphasis, "\n"),
            _ => {}
        }
    }
    blocks
}

fn add(blocks: &mut [Block], emphasis: Emphasis, text: &str) {
    if let Some(block) = blocks.last_mut() {
        block.pieces.push((emphasis, text.to_owned()));
    }
}
