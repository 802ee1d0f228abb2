//! Recognises objects that come from extensions, which sbrun cannot load unless it has one of its own.

use syntax::message;
use syntax::source::{Diagnostic, Span, excerpt};

/// Extensions whose objects all start with the same letters, followed by a capital.
const BY_PREFIX: &[(&str, &str)] = &[
    ("LD", "LitDev"),
    ("FC", "FC"),
    ("ESL", "ESL"),
    ("SP", "SP"),
    ("IO", "IO"),
    ("Kinect", "Kinect"),
    ("PlusPlus", "PlusPlus"),
];

const BY_NAME: &[(&str, &[&str])] = &[
    ("LitDev", &["GW", "TW"]),
    ("EV3", &["EV3", "EV3File", "Buttons", "LCD", "Mailbox", "Motor", "Sensor", "Speaker", "Thread"]),
    (
        "Data",
        &[
            "DataExtension",
            "Dialogs",
            "FilePlus",
            "GameController",
            "GameControls",
            "GameKeyboard",
            "GameMouse",
            "GameWindow",
            "MathPlus",
            "Media",
            "NetworkClient",
            "NetworkServer",
            "Printing",
            "Security",
            "Speech",
            "TextWindowPlus",
        ],
    ),
];

#[derive(Clone, Copy)]
pub struct Extension(&'static str);

/// The same, unless the installed extension stands in for it.
pub fn lacking(object: &str) -> Option<Extension> {
    providing(object).filter(|_| !crate::library::extension().is_some_and(|installed| installed.claims(object)))
}

/// The extension that has an object of this name.
pub fn providing(object: &str) -> Option<Extension> {
    let has_prefix = |prefix: &str| {
        object.split_at_checked(prefix.len()).is_some_and(|(start, rest)| {
            // No English word starts with LD or FC, so their letter case does not matter.
            let is_marked = rest.starts_with(char::is_uppercase) || matches!(prefix, "LD" | "FC");
            start.eq_ignore_ascii_case(prefix) && is_marked && rest.len() > 1
        })
    };
    let by_prefix = BY_PREFIX.iter().find(|(prefix, _)| has_prefix(prefix)).map(|(_, extension)| extension);
    let lists = |objects: &[&str]| objects.iter().any(|name| name.eq_ignore_ascii_case(object));
    let by_name = || BY_NAME.iter().find(|(_, objects)| lists(objects)).map(|(extension, _)| extension);
    by_prefix.or_else(by_name).map(|name| Extension(name))
}

impl Extension {
    pub fn name(self) -> &'static str {
        self.0
    }

    /// The one message for all uses of this extension, the first of which is `object`.
    pub fn explain_at(self, object: Span, text: &str) -> Diagnostic {
        let message = message!("missing-extension", object = excerpt(object.of(text)), extension = self.0);
        Diagnostic::error(object, message).with_note(message!("missing-extension-note"))
    }
}
