//! Which version of Small Basic a program was written for.
//!
//! A program can say so in a comment. That goes wherever the program goes, and the original ignores it.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use syntax::source::lines;

const COMMENT_WORDS: [&str; 2] = ["sbrun:", "compat"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Compat {
    /// Dividing by zero gives 0.
    #[serde(rename = "1.0")]
    V1_0,
    #[default]
    #[serde(rename = "1.2")]
    V1_2,
}

impl Compat {
    /// The version in the first line such as `' sbrun: compat 1.0`.
    pub fn declared_in(text: &str) -> Option<Self> {
        lines(text).find_map(|line| {
            let mut words = line.of(text).trim_start().strip_prefix(['\'', '‘', '’'])?.split_whitespace();
            let is_ours =
                COMMENT_WORDS.iter().all(|own| words.next().is_some_and(|word| word.eq_ignore_ascii_case(own)));
            words.next().filter(|_| is_ours)?.parse().ok()
        })
    }

    /// The comment that declares it.
    pub fn comment(self) -> String {
        format!("' {} {self}", COMMENT_WORDS.join(" "))
    }
}

impl FromStr for Compat {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        [Self::V1_0, Self::V1_2].into_iter().find(|version| version.to_string() == text).ok_or(())
    }
}

impl Display for Compat {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::V1_0 => "1.0",
            Self::V1_2 => "1.2",
        })
    }
}
