//! Choosing among the words that could stand at the caret.

use std::ops::Range;
use std::path::Path;

use engine::library::ValueType;
use ide::{Completions, Definition, Suggestion, SuggestionKind};
use session::content::{BuiltInMedia, MediaKind};

use super::TextBuffer;

pub struct Completion {
    /// Never empty.
    pub suggestions: Vec<Suggestion>,
    pub chosen: usize,
    /// Where the word that is being typed starts.
    pub start: usize,
    /// What else has to change, before `start`, for a suggestion to be right.
    repair: Option<(Range<usize>, String)>,
}

impl Completion {
    /// With `is_asked_for` it does not wait for a first letter.
    pub fn at_caret(
        buffer: &TextBuffer,
        outline: &[Definition],
        own_files: &[String],
        is_asked_for: bool,
    ) -> Option<Self> {
        let own = own_files.iter().map(|name| (name.clone(), false));
        let built_in = BuiltInMedia::all().iter().map(|media| (media.file_name(), true));
        let files = own.chain(built_in).filter_map(|(word, is_built_in)| {
            let is_sound = MediaKind::of(Path::new(&word))? == MediaKind::Sound;
            let kind = if is_sound { ValueType::Sound } else { ValueType::Picture };
            Some(Suggestion { word, kind: SuggestionKind::File { kind, is_built_in } })
        });
        let (text, caret) = (buffer.text(), buffer.caret());
        let Completions { suggestions, start, repair } =
            Completions::of_files(text, caret, files).or_else(|| ide::complete(text, caret, outline, is_asked_for))?;
        Some(Self { suggestions, chosen: 0, start, repair })
    }

    pub fn choice(&self) -> &Suggestion {
        &self.suggestions[self.chosen]
    }

    pub fn move_choice(&mut self, by: isize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(self.suggestions.len() as isize) as usize;
    }

    /// Whether the chosen word has been typed in full, so that Enter should start a new line.
    pub fn is_typed_out(&self, buffer: &TextBuffer) -> bool {
        let is_file = matches!(self.choice().kind, SuggestionKind::File { .. });
        let typed = buffer.text().get(self.start..buffer.caret());
        !is_file && typed.is_some_and(|typed| typed.to_lowercase() == self.choice().word.to_lowercase())
    }

    /// Where the start of an object's name stands before the dot, and the name that is likeliest meant.
    pub fn unfinished_object(&self) -> Option<(Range<usize>, &str)> {
        let (range, name) = self.repair.as_ref().filter(|_| self.choice().help().is_some())?;
        Some((range.clone(), name))
    }

    pub fn accept(&self, buffer: &mut TextBuffer) {
        let choice = self.choice();
        let rest = &buffer.text()[buffer.caret()..buffer.line_range(buffer.caret_line()).end];
        let (replaced, quote) = match choice.kind {
            // The rest of another file's name goes too.
            SuggestionKind::File { .. } if rest.matches('"').count() % 2 == 1 => {
                (rest.find('"').map_or(0, |end| end + 1), "\"")
            }
            SuggestionKind::File { .. } => (0, "\""),
            SuggestionKind::Color(_) if !rest.starts_with('"') => (0, "\""),
            _ => (0, ""),
        };
        let (start, before) = match &self.repair {
            Some((range, repaired)) => (range.start, format!("{repaired}{}", &buffer.text()[range.end..self.start])),
            None => (self.start, String::new()),
        };
        buffer.select(start..buffer.caret() + replaced);
        buffer.type_text(&format!("{before}{}{quote}", choice.word));
    }
}
