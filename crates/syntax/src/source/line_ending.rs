//! The three ways to end a line.

use super::text::lines;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LineEnding {
    #[default]
    Lf,
    CrLf,
    Cr,
}

impl LineEnding {
    /// That of the first line.
    pub(super) fn of(text: &str) -> Self {
        match text.find(['\r', '\n']).map(|offset| &text.as_bytes()[offset..]) {
            Some([b'\r', b'\n', ..]) => Self::CrLf,
            Some([b'\r', ..]) => Self::Cr,
            _ => Self::Lf,
        }
    }

    /// `text` with every line end changed to this one.
    pub fn apply(self, text: &str) -> String {
        let ending = match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        };
        lines(text).map(|line| line.of(text)).collect::<Vec<_>>().join(ending)
    }
}
