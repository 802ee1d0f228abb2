//! Splits a script's line into words, numbers and quoted texts.

use std::str::FromStr;

use thiserror::Error;

/// Word processors put these in place of straight quotes.
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

#[derive(Debug, PartialEq, Error)]
pub enum Problem {
    #[error("I expected {0} here, but the line ends.")]
    Missing(&'static str),
    #[error("I expected {0} here, but found {1}.")]
    Wrong(&'static str, String),
    #[error("This text needs a \" at its end.")]
    OpenText,
    #[error("I don't know the command {0}.{1}")]
    UnknownCommand(String, String),
    #[error("{0} must come before any input.")]
    LateSetting(String),
    #[error("This script is in format {0}, so it needs a newer sbrun.")]
    NewerFormat(u32),
}

/// What is left of a line.
pub struct Words<'a>(&'a str);

fn is_space(character: char) -> bool {
    character.is_whitespace() || syntax::source::is_invisible(character)
}

impl<'a> Words<'a> {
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

    pub fn word(&mut self, wanted: &'static str) -> Result<&'a str, Problem> {
        if self.is_done() { Err(Problem::Missing(wanted)) } else { self.word_with_hash(wanted) }
    }

    /// A word that may start with `#`, as a color does.
    pub fn word_with_hash(&mut self, wanted: &'static str) -> Result<&'a str, Problem> {
        self.0 = self.0.trim_start_matches(is_space);
        let ends = |&(at, character): &(usize, char)| at > 0 && (is_space(character) || matches!(character, '#' | '"'));
        let length = self.0.char_indices().find(ends).map_or(self.0.len(), |(at, _)| at);
        let (word, rest) = self.0.split_at(length);
        self.0 = rest;
        if word.is_empty() { Err(Problem::Missing(wanted)) } else { Ok(word) }
    }

    /// Takes the next word if it is this one.
    pub fn take(&mut self, keyword: &str) -> bool {
        let mut ahead = Self(self.0);
        let found = ahead.word("").is_ok_and(|word| word.eq_ignore_ascii_case(keyword));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn parse<Parsed: FromStr>(&mut self, wanted: &'static str) -> Result<Parsed, Problem> {
        let word = self.word(wanted)?;
        word.parse().map_err(|_| Self::wrong(wanted, word))
    }

    pub fn number<Number: FromStr>(&mut self) -> Result<Number, Problem> {
        self.parse("a whole number")
    }

    pub fn text(&mut self) -> Result<String, Problem> {
        const WANTED: &str = "a text in double quotes";
        if !self.is_at_text() {
            return Err(Self::wrong(WANTED, self.word(WANTED)?));
        }
        let mut characters = self.0.chars();
        let is_curly = characters.next() != Some('"');
        let mut text = String::new();
        loop {
            match characters.next().ok_or(Problem::OpenText)? {
                '"' => break,
                curly if is_curly && CURLY_QUOTES.contains(&curly) => break,
                '\\' => match characters.next().ok_or(Problem::OpenText)? {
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
    pub fn rest<Item>(&mut self, read: fn(&mut Self) -> Result<Item, Problem>) -> Result<Vec<Item>, Problem> {
        std::iter::from_fn(|| (!self.is_done()).then(|| read(self))).collect()
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        self.word("").map_or(Ok(()), |extra| Err(Self::wrong("the end of the line", extra)))
    }

    pub fn wrong(wanted: &'static str, found: &str) -> Problem {
        Problem::Wrong(wanted, syntax::source::excerpt(found))
    }
}

/// `text` as a script writes it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r"))
}
