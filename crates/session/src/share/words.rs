//! The words of the pages around the player and the studio. They are in the HTML, so they show even if no script runs.

use std::collections::BTreeMap;

use messages::Catalogue;
use syntax::{Message, message};

/// Replaces each `{{id}}` in `template` with that message, or with the HTML that `own` has under that name.
pub fn fill(template: &str, catalogue: &Catalogue, own: &[(&str, String)]) -> String {
    let (words, mut pieces) = (words(), template.split("{{"));
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (id, rest) = piece.split_once("}}").unwrap_or((piece, ""));
        if let Some((_, html)) = own.iter().find(|(name, _)| *name == id) {
            filled += html;
        } else if id == "language" {
            filled += catalogue.code();
        } else {
            let worded = words.iter().find(|message| message.id == id).map(|message| catalogue.word(message));
            filled += &html_escape::encode_quoted_attribute(worded.as_deref().unwrap_or(id));
        }
        filled += rest;
    }
    filled
}

/// What a page's script needs to change its language: the code as `language`, and each sentence by its id.
pub fn page_words(catalogue: &Catalogue) -> serde_json::Value {
    let mut all: BTreeMap<_, _> = words().iter().map(|message| (message.id, catalogue.word(message))).collect();
    all.insert("language", catalogue.code().to_owned());
    serde_json::json!(all)
}

/// A notice or a hint, without any advice that needs a command line.
pub fn without_options(message: Message) -> Message {
    match message.id {
        "notice-file-not-allowed" => message!("browser-file-not-allowed"),
        "notice-network-not-allowed" => message!("browser-network-not-allowed"),
        "notice-offline-dictionary" => message!("browser-offline-dictionary"),
        "notice-offline-flickr" => message!("browser-offline-flickr"),
        "hint-busy-animation" => message!("editor-busy-animation"),
        "hint-empty-loop" => message!("editor-empty-loop"),
        _ => message,
    }
}

pub(super) fn words() -> Vec<Message> {
    vec![
        message!("page-loading"),
        message!("page-needs-script"),
        message!("page-needs-webassembly"),
        message!("page-needs-decompression"),
        message!("page-needs-webgl"),
        message!("page-needs-server"),
        message!("page-damaged"),
        message!("page-not-loaded"),
        message!("page-crashed"),
        message!("page-close"),
        message!("page-stop"),
        message!("page-restart"),
        message!("page-full-screen"),
        message!("page-see-code"),
        message!("page-save-code"),
        message!("page-picture"),
        message!("page-text-window"),
        message!("page-typing"),
        message!("page-keys"),
        message!("page-keyboard"),
        message!("page-ok"),
        message!("page-finished"),
        message!("page-stopped"),
        message!("page-failed"),
        message!("page-waiting"),
        message!("page-network-question"),
        message!("page-network-allow"),
        message!("page-network-refuse"),
        message!("page-studio-title"),
        message!("page-studio-picture"),
        message!("page-link-ready"),
        message!("page-link"),
        message!("page-link-copy"),
        message!("page-link-copied"),
        message!("page-storage-full"),
        message!("page-storage-refused"),
        message!("page-storage-newer"),
        message!("page-storage-damaged"),
        message!("page-storage-forgetful"),
        message!("page-download-work"),
        message!("page-upload-failed"),
        message!("page-font-failed"),
    ]
}
