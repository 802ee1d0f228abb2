//! The sentences of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use syntax::{Message, MessageArg, message};

use crate::pseudo;

pub(crate) const ENGLISH: &[&str] = &[
    include_str!("../../../languages/en/browser.ftl"),
    include_str!("../../../languages/en/check.ftl"),
    include_str!("../../../languages/en/command.ftl"),
    include_str!("../../../languages/en/desktop.ftl"),
    include_str!("../../../languages/en/diagnostics.ftl"),
    include_str!("../../../languages/en/files.ftl"),
    include_str!("../../../languages/en/ide.ftl"),
    include_str!("../../../languages/en/lessons.ftl"),
    include_str!("../../../languages/en/marking.ftl"),
    include_str!("../../../languages/en/media.ftl"),
    include_str!("../../../languages/en/replay.ftl"),
    include_str!("../../../languages/en/run.ftl"),
    include_str!("../../../languages/en/studio.ftl"),
    include_str!("../../../languages/en/syntax.ftl"),
];

type Translate = fn(&str) -> std::borrow::Cow<'_, str>;

pub struct Catalogue {
    /// Read at the first message, since most runs have none.
    bundle: LazyLock<FluentBundle<FluentResource>>,
    /// What is done to help that the catalogue lacks.
    translate: Translate,
}

impl Catalogue {
    pub fn english() -> &'static Self {
        static CATALOGUE: Catalogue =
            Catalogue { bundle: LazyLock::new(|| bundle(None)), translate: |english| english.into() };
        &CATALOGUE
    }

    /// English with an accent on every letter, for finding words that are not in the catalogue.
    pub fn pseudo() -> &'static Self {
        static CATALOGUE: Catalogue =
            Catalogue { bundle: LazyLock::new(|| bundle(Some(pseudo::translate))), translate: pseudo::translate };
        &CATALOGUE
    }

    /// The catalogue for a language tag, or else English. `en-XA` is the usual tag of a pseudo-language.
    pub fn for_language(tag: &str) -> &'static Self {
        if tag.eq_ignore_ascii_case("en-XA") { Self::pseudo() } else { Self::english() }
    }

    /// `message` in this language. One that the catalogue lacks is shown by its id.
    pub fn word(&self, message: &Message) -> String {
        let arguments = message.arguments.iter().map(|(name, argument)| (*name, self.value(argument)));
        self.look_up(message.id, &arguments.collect()).unwrap_or_else(|| message.id.to_owned())
    }

    /// The library's help, whose English is declared with each member and not in a catalogue.
    pub fn help(&self, id: &str, english: &str) -> String {
        self.look_up(id, &FluentArgs::new()).unwrap_or_else(|| (self.translate)(english).into_owned())
    }

    fn look_up(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    fn value<'a>(&self, argument: &'a MessageArg) -> FluentValue<'a> {
        match argument {
            // Fluent's numbers are doubles, which would round a longer one.
            MessageArg::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => (*number).into(),
            MessageArg::Text(text) => text.into(),
            _ => self.text(argument).into(),
        }
    }

    fn text(&self, argument: &MessageArg) -> String {
        match argument {
            MessageArg::Text(text) => text.clone(),
            MessageArg::Number(number) => number.to_string(),
            MessageArg::Message(message) => self.word(message),
            MessageArg::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.text(item)).collect();
                items.join(&self.word(&message!("list-separator")))
            }
        }
    }
}

fn bundle(transform: Option<Translate>) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Terminals show the marks that would keep an argument's direction apart.
    bundle.set_use_isolating(false);
    bundle.set_transform(transform);
    for file in ENGLISH {
        bundle.add_resource_overriding(FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(sound, _)| sound));
    }
    bundle
}
