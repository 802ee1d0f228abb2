//! What can be done about a picture or a sound that a run could not find.

use std::ops::Range;
use std::path::Path;

use session::content::{BuiltInMedia, MediaKind};
use session::files::has_ending;
use session::hand_in;
use syntax::{Message, MessageArg, TokenKind, message, spelling};

use super::import::Import;
use super::{Rejection, stem};
use crate::chooser::Purpose;
use crate::{Side, Studio};

#[derive(Debug, Clone, PartialEq)]
pub struct MissingFile {
    /// From the program's folder.
    pub name: String,
    pub kind: MediaKind,
}

pub enum Remedy {
    /// Name this file of the program's own instead.
    Rename(String),
    BuiltIn(&'static BuiltInMedia),
    Shelf,
    ChooseFile,
}

impl MissingFile {
    /// The file that a notice is about, if it is about one.
    pub fn named_by(notice: &Message) -> Option<Self> {
        let (_, MessageArg::Text(name)) = notice.arguments.iter().find(|(key, _)| *key == "name")? else { return None };
        let kind = match notice.id {
            "notice-picture-missing" => MediaKind::Picture,
            "notice-sound-missing" => MediaKind::Sound,
            "notice-file-elsewhere" => MediaKind::of(Path::new(name))?,
            _ => return None,
        };
        // A file can't be put there under a name that would have to be changed.
        (Import::as_it_is(name, &[]).name == *name).then(|| Self { name: name.clone(), kind })
    }
}

impl Remedy {
    pub fn title(&self, missing: &MissingFile) -> Message {
        match (self, missing.kind) {
            (Self::Rename(name), _) => message!("media-fix-rename", name),
            (Self::BuiltIn(media), _) => message!("media-fix-built-in", built_in = media.name, name = &missing.name),
            (Self::Shelf, MediaKind::Picture) => message!("media-fix-pick-picture"),
            (Self::Shelf, MediaKind::Sound) => message!("media-fix-pick-sound"),
            (Self::ChooseFile, _) => message!("media-fix-choose"),
        }
    }
}

impl Studio {
    /// The likeliest first.
    pub fn remedies(&self, missing: &MissingFile) -> Vec<Remedy> {
        let (document, wanted) = (self.document(), stem(&missing.name).to_lowercase());
        let own: Vec<_> = document.own_files_of(missing.kind).map(|name| (stem(name), name)).collect();
        let near = spelling::closest(&wanted, own.iter().map(|(stem, _)| stem.as_str()));
        let near = own.iter().find(|(stem, _)| Some(stem.as_str()) == near);
        let near = near.filter(|_| !mentions(document.buffer.text(), &missing.name).is_empty());

        let fitting = || BuiltInMedia::all().iter().filter(|media| media.kind() == missing.kind);
        let close = spelling::closest(&wanted, fitting().map(|media| media.name));
        let is_word = |name| wanted.split(|letter: char| !letter.is_alphabetic()).any(|word| word == name);
        let built_in =
            fitting().find(|media| Some(media.name) == close).or_else(|| fitting().find(|media| is_word(media.name)));

        let guesses =
            near.map(|(_, name)| Remedy::Rename((*name).to_owned())).into_iter().chain(built_in.map(Remedy::BuiltIn));
        guesses.chain([Remedy::Shelf, Remedy::ChooseFile]).collect()
    }

    pub fn apply_remedy(&mut self, missing: MissingFile, remedy: Remedy) {
        match remedy {
            Remedy::Rename(name) => self.rename_and_run(&missing.name, &name),
            Remedy::BuiltIn(media) => self.stand_in(&missing, &media.file_name(), &media.bytes()),
            Remedy::Shelf | Remedy::ChooseFile => {
                (self.document_mut().media.wanted, self.side) = (Some(missing), Side::Media);
                if matches!(remedy, Remedy::ChooseFile) {
                    self.choose(Purpose::Asset);
                }
            }
        }
    }

    /// Adds the file `name` under the name of the one that is missing.
    pub(super) fn stand_in(&mut self, missing: &MissingFile, name: &str, bytes: &[u8]) {
        let added = Import::new(name, bytes).and_then(|import| {
            let lacks_ending = !has_ending(Path::new(&missing.name), &hand_in::MEDIA)
                && !mentions(self.document().buffer.text(), &missing.name).is_empty();
            let ending = import.name.rfind('.').filter(|_| lacks_ending).map_or("", |dot| &import.name[dot..]);
            self.put_file(&format!("{}{ending}", missing.name), &import.bytes).map_err(Rejection::from)
        });
        match added {
            Ok(name) => {
                self.rename_and_run(&missing.name, &name);
                self.autosave();
            }
            Err(rejection) => {
                self.notices = vec![rejection.about(name)];
                self.document_mut().media.wanted = Some(missing.clone());
            }
        }
    }

    fn rename_and_run(&mut self, old: &str, new: &str) {
        let mut text = self.document().buffer.text().to_owned();
        if old != new {
            mentions(&text, old).into_iter().rev().for_each(|mention| text.replace_range(mention, new));
            self.edit(|buffer| buffer.rewrite(&text));
        }
        // Its notice must not be left standing, should the program not start.
        self.run = None;
        self.start(false);
    }
}

/// Where texts in the code end in the whole of this file's name, in any letter case and with either slash.
pub fn mentions(code: &str, name: &str) -> Vec<Range<usize>> {
    let plain = |name: &str| name.to_lowercase().replace('/', "\\");
    let wanted = plain(name);
    let texts = syntax::tokenize(code).into_iter().filter(|token| token.kind == TokenKind::Text);
    let found = texts.filter_map(|token| {
        let (before, end) = token.span.of(code).strip_suffix('"').map(|text| (text, token.span.range().end - 1))?;
        let (folder, own) = before.split_at_checked(before.len().checked_sub(name.len())?)?;
        (folder.ends_with(['"', '\\', '/']) && plain(own) == wanted).then(|| end - name.len()..end)
    });
    found.collect()
}
