//! Splits a script's line into words, numbers and quoted texts.

use std::str::FromStr;

use syntax::source::excerpt;
use syntax::{Message, message};

/// Word processors put these in place of straight quotes.
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// What a line should have next.
#[derive(Debug, Clone, Copy)]
pub enum ScriptPart {
    Command,
    Number,
    Text,
    LineEnd,
    Time,
    Cost,
    Version,
    ClickTarget,
    Wait,
    ShorterWait,
    Button,
    ConsoleKey,
    Character,
    Key,
    Expectation,
    Color,
    Answer,
    Base64,
}

impl ScriptPart {
    pub fn missing(self) -> Message {
        message!("script-part-missing", part = self.key())
    }

    pub fn wrong(self, found: &str) -> Message {
        message!("script-part-wrong", part = self.key(), found = excerpt(found))
    }

    /// What the catalogue selects by.
    fn key(self) -> &'static str {
        match self {
            Self::Command => "command",
            Self::Number => "number",
            Self::Text => "text",
            Self::LineEnd => "end",
            Self::Time => "time",
            Self::Cost => "cost",
            Self::Version => "version",
            Self::ClickTarget => "click",
            Self::Wait => "wait",
            Self::ShorterWait => "year",
            Self::Button => "button",
            Self::ConsoleKey => "console-key",
            Self::Character => "character",
            Self::Key => "key",
            Self::Expectation => "expectation",
            Self::Color => "color",
            Self::Answer => "answer",
            Self::Base64 => "base64",
        }
    }
}

/// What is left of a line.
pub struct ScriptWords<'a>(&'a str);

fn is_space(character: char) -> bool {
    character.is_whitespace() || syntax::source::is_invisible(character)
}

impl<'a> ScriptWords<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line)
    }

    /// Whether only a comment is left.
    pub fn is_done(&mut self) -> bool {
        self.0 = self.0.trim_start_matches(is_space);
        self.0.is_empty() || self.0.starts_with('#')
    }

    pub fn is_at_text(&mut self) -> bool {
        !self.is_done() && (self.0.starts_with('"') || self.0.starts_with(CURLY_QUOTES))
    }

    pub fn word(&mut self, wanted: ScriptPart) -> Result<&'a str, Message> {
        if self.is_done() { Err(wanted.missing()) } else { self.word_with_hash(wanted) }
    }

    /// A word that may start with `#`, as a color does.
    pub fn word_with_hash(&mut self, wanted: ScriptPart) -> Result<&'a str, Message> {
        self.0 = self.0.trim_start_matches(is_space);
        let ends = |&(at, character): &(usize, char)| at > 0 && (is_space(character) || matches!(character, '#' | '"'));
        let length = self.0.char_indices().find(ends).map_or(self.0.len(), |(at, _)| at);
        let (word, rest) = self.0.split_at(length);
        self.0 = rest;
        if word.is_empty() { Err(wanted.missing()) } else { Ok(word) }
    }

    /// Takes the next word if it is this one.
    pub fn take(&mut self, keyword: &str) -> bool {
        let mut ahead = Self(self.0);
        let found = ahead.word(ScriptPart::Command).is_ok_and(|word| word.eq_ignore_ascii_case(keyword));
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes the next words if they are these.
    pub fn take_all(&mut self, keywords: &[&str]) -> bool {
        let mut ahead = Self(self.0);
        let found = keywords.iter().all(|keyword| ahead.take(keyword));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn parse<Parsed: FromStr>(&mut self, wanted: ScriptPart) -> Result<Parsed, Message> {
        let word = self.word(wanted)?;
        word.parse().map_err(|_| wanted.wrong(word))
    }

    pub fn number<Number: FromStr>(&mut self) -> Result<Number, Message> {
        self.parse(ScriptPart::Number)
    }

    pub fn text(&mut self) -> Result<String, Message> {
        if !self.is_at_text() {
            return Err(ScriptPart::Text.wrong(self.word(ScriptPart::Text)?));
        }
        let mut characters = self.0.chars();
        let is_curly = characters.next() != Some('"');
        let mut text = String::new();
        loop {
            match characters.next().ok_or_else(|| message!("script-open-text"))? {
                '"' => break,
                curly if is_curly && CURLY_QUOTES.contains(&curly) => break,
                '\\' => match characters.next().ok_or_else(|| message!("script-open-text"))? {
                    'n' => text.push('\n'),
                    'r' => text.push('\r'),
                    escaped @ ('"' | '\\') => text.push(escaped),
                    // A Windows path, most likely.
                    other => text.extend(['\\', other]),
                },
                plain => text.push(plain),
            }
        }
        self.0 = characters.as_str();
        Ok(text)
    }

    /// Reads with `read` until the line ends.
    pub fn rest<Item>(&mut self, read: fn(&mut Self) -> Result<Item, Message>) -> Result<Vec<Item>, Message> {
        std::iter::from_fn(|| (!self.is_done()).then(|| read(self))).collect()
    }

    pub fn finish(&mut self) -> Result<(), Message> {
        self.word(ScriptPart::LineEnd).map_or(Ok(()), |extra| Err(ScriptPart::LineEnd.wrong(extra)))
    }
}

/// `text` as a script writes it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r"))
}
