//! What follows the `#` of a link to the studio. A browser sends none of it to a server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use syntax::{Message, message};

use crate::bundle::Bundle;

/// Mail and chat programs cut links that are much longer.
const LONGEST_MADE: usize = 16_000;
/// A zip can grow a thousandfold, and this keeps that quick.
const LONGEST_READ: usize = 64_000;

/// The word before the `=` names the format, so a later one takes a new word.
const ZIP: &str = "zip";
const LESSON: &str = "lesson";

#[derive(Debug, PartialEq)]
pub enum Link {
    /// A program with its files, or a folder of a lesson.
    Files(Bundle),
    /// The key of a built-in lesson.
    Lesson(String),
}

impl Link {
    /// Gives nothing if it is too big for a link.
    pub fn to_fragment(&self) -> Option<String> {
        let fragment = match self {
            // Not even a file of zeros would fit, and zipping it takes a while.
            Self::Files(bundle) if bundle.bytes() > LONGEST_MADE * 1000 => return None,
            Self::Files(bundle) => format!("{ZIP}={}", URL_SAFE_NO_PAD.encode(bundle.to_zip().ok()?)),
            Self::Lesson(key) => format!("{LESSON}={key}"),
        };
        Some(fragment).filter(|fragment| fragment.len() <= LONGEST_MADE)
    }

    pub fn read(fragment: &str) -> Result<Self, Message> {
        // A link in a sentence takes the full stop along, and one in a mail gets line breaks.
        let fragment = fragment.trim_end_matches(['.', ',', ')', '!', '?']).replace("%20", "");
        match fragment.split_once('=') {
            Some((ZIP, packed)) if packed.len() <= LONGEST_READ => {
                let bundle = URL_SAFE_NO_PAD.decode(packed).ok().and_then(|zip| Bundle::from_zip(&zip).ok());
                bundle.map(Self::Files).ok_or_else(|| message!("link-damaged"))
            }
            Some((LESSON, key)) => Ok(Self::Lesson(key.to_owned())),
            Some((ZIP, _)) | None => Err(message!("link-damaged")),
            Some(_) => Err(message!("link-unknown")),
        }
    }
}
