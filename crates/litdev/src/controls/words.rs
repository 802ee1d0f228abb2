//! Our own words in dialogs and menus, in the user's language.
//!
//! They are the host's answer, so that a recording keeps them and a script sees English.

use engine::host::{Answer, Request};
use messages::Catalogue;
use syntax::Message;

use crate::library::Context;

pub fn words<const COUNT: usize>(cx: &mut Context, messages: [Message; COUNT]) -> [String; COUNT] {
    let own = match cx.ask(&Request::Words(&messages)) {
        Answer::List(words) => words.try_into().ok(),
        _ => None,
    };
    own.unwrap_or_else(|| messages.map(|message| Catalogue::english().word(&message)))
}
