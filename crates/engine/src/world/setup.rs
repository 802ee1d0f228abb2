//! What is settled before a program starts.

use std::path::Path;

use chrono::{NaiveDate, NaiveDateTime};
use paint::FontFallback;

use super::Compat;
use super::clock::Pace;

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    /// The program's full path.
    pub program: String,
    /// Its folder, with no closing separator.
    pub folder: String,
    pub arguments: Vec<String>,
    pub seed: u64,
    /// What `Clock` shows at the start.
    pub start: NaiveDateTime,
    pub pace: Pace,
    /// It overrides what the program declares.
    pub compat: Option<Compat>,
    /// Whether a visible TextWindow waits for a key when the main program ends.
    pub closing_pause: bool,
    pub max_steps: Option<u64>,
    /// It decides how wide some texts are, and so how large a button is.
    pub font_fallback: FontFallback,
}

/// How a replay starts.
impl Default for Setup {
    fn default() -> Self {
        let start = NaiveDate::from_ymd_opt(2020, 1, 1).and_then(|day| day.and_hms_opt(12, 0, 0));
        Self {
            program: String::new(),
            folder: String::new(),
            arguments: Vec::new(),
            seed: 1,
            start: start.unwrap_or_default(),
            pace: Pace::REPLAY,
            compat: None,
            closing_pause: false,
            max_steps: None,
            font_fallback: FontFallback::default(),
        }
    }
}

impl Setup {
    /// `path` is the program's full path.
    pub fn for_program(self, path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path).to_string_lossy().trim_end_matches(['/', '\\']).to_owned();
        Self { program: path.to_string_lossy().into_owned(), folder, ..self }
    }
}
