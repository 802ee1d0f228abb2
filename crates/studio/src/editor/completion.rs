//! Choosing among the words that could stand at the caret.

use ide::{Completions, Definition, Suggestion, SuggestionKind};

use super::TextBuffer;

pub struct Completion {
    /// Never empty.
    pub suggestions: Vec<Suggestion>,
    pub chosen: usize,
    /// Where the word that is being typed starts.
    pub start: usize,
}

impl Completion {
    /// With `is_asked_for` it does not wait for a first letter.
    pub fn at_caret(buffer: &TextBuffer, outline: &[Definition], is_asked_for: bool) -> Option<Self> {
        let Completions { suggestions, start } = ide::complete(buffer.text(), buffer.caret(), outline, is_asked_for)?;
        Some(Self { suggestions, chosen: 0, start })
    }

    pub fn choice(&self) -> &Suggestion {
        &self.suggestions[self.chosen]
    }

    pub fn move_choice(&mut self, by: isize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(self.suggestions.len() as isize) as usize;
    }

    /// Whether the chosen word has been typed in full, so that Enter should start a new line.
    pub fn is_typed_out(&self, buffer: &TextBuffer) -> bool {
        buffer
            .text()
            .get(self.start..buffer.caret())
            .is_some_and(|typed| typed.to_lowercase() == self.choice().word.to_lowercase())
    }

    pub fn accept(&self, buffer: &mut TextBuffer) {
        let choice = self.choice();
        let needs_quote =
            matches!(choice.kind, SuggestionKind::Color(_)) && !buffer.text()[buffer.caret()..].starts_with('"');
        buffer.select(self.start..buffer.caret());
        buffer.type_text(&format!("{}{}", choice.word, if needs_quote { "\"" } else { "" }));
    }
}
