//! The sentences of one language.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use syntax::{Message, MessageArg, message};

use crate::pseudo;

macro_rules! english {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../languages/en/", $name)))),*] };
}

/// All but the library's help, the examples and the shelf, whose English stands with the thing itself.
pub(crate) const ENGLISH: &[(&str, &str)] = english!(
    "browser.ftl",
    "check.ftl",
    "command.ftl",
    "desktop.ftl",
    "diagnostics.ftl",
    "files.ftl",
    "ide.ftl",
    "languages.ftl",
    "lessons.ftl",
    "marking.ftl",
    "media.ftl",
    "replay.ftl",
    "run.ftl",
    "studio.ftl",
    "syntax.ftl"
);

/// A file of a language's folder: its path in there, with forward slashes, and its text.
pub type LanguageFile = (String, Cow<'static, str>);

pub struct Catalogue {
    code: String,
    /// Where two have the same path or sentence, the later one counts.
    files: Vec<LanguageFile>,
    /// Read at the first message, since most runs have none.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    /// Files from outside must have passed [`crate::review`].
    pub fn new(code: &str, files: Vec<LanguageFile>) -> Self {
        Self { code: code.to_owned(), files, bundle: OnceLock::new() }
    }

    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", english_files()));
        &CATALOGUE
    }

    /// English with an accent on every letter, for finding words that are not in the catalogue.
    pub fn pseudo() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(pseudo::CODE, english_files()));
        &CATALOGUE
    }

    /// Such as `de` or `pt-BR`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What its speakers call it.
    pub fn name(&self) -> String {
        self.own_words(message!("language-name").id, &FluentArgs::new()).unwrap_or_else(|| self.code.clone())
    }

    pub fn files(&self) -> &[LanguageFile] {
        &self.files
    }

    /// The text of a file in its folder, such as a lesson.
    pub fn file(&self, path: &str) -> Option<&str> {
        self.files.iter().rfind(|(known, _)| known == path).map(|(_, text)| &**text)
    }

    /// `message` in this language, or else in English. One that is in neither is shown by its id.
    pub fn word(&self, message: &Message) -> String {
        let arguments = message.arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        let own = self.own_words(message.id, &arguments);
        own.or_else(|| Self::english().own_words(message.id, &arguments)).unwrap_or_else(|| message.id.to_owned())
    }

    /// Words whose English is declared elsewhere, such as with a member.
    pub fn help(&self, id: &str, english: &str) -> String {
        let untranslated = || if self.code == pseudo::CODE { pseudo::translate(english) } else { english.into() };
        self.own_words(id, &FluentArgs::new()).unwrap_or_else(|| untranslated().into_owned())
    }

    /// The texts of its Fluent files.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(path, _)| path.ends_with(".ftl")).map(|(_, text)| &**text)
    }

    fn own_words(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (bundle, mut errors) = (self.bundle.get_or_init(|| self.read()), Vec::new());
        let words = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    fn read(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
        // Terminals show the marks that would keep an argument's direction apart.
        bundle.set_use_isolating(false);
        bundle.set_transform((self.code == pseudo::CODE).then_some(pseudo::translate));
        for source in self.sources() {
            bundle
                .add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound));
        }
        bundle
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

fn english_files() -> Vec<LanguageFile> {
    ENGLISH.iter().map(|&(path, text)| (path.to_owned(), text.into())).collect()
}
