//! One open program: its text, where it came from, and what is wrong with it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ide::Definition;
use serde::{Deserialize, Serialize};
use session::content::{BuiltInMedia, Example, MediaKind};
use session::files::{FileSystem, TemporaryFolder};
use session::hand_in;
use syntax::Message;
use syntax::source::{Diagnostic, Source};

use super::disk::{DiskFile, OpenError, file_name};
use super::editor::{Completion, TextBuffer};
use super::media::{DocumentMedia, KeptFiles, carry_along, lesson_folder, supply_example};
use super::store::Draft;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

/// Where a program that has no file of its own gets its pictures and sounds. Drafts store this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DocumentOrigin {
    Own,
    Example(String),
    Lesson(String),
    HandIn(PathBuf),
}

pub struct Document {
    pub id: DocumentId,
    pub name: String,
    pub buffer: TextBuffer,
    pub origin: DocumentOrigin,
    pub file: Option<DiskFile>,
    /// What something else has put in the file, until the user chooses which text to keep.
    pub text_on_disk: Option<String>,
    /// What to say about its encoding when it is first shown.
    pub warning: Option<Message>,
    pub media: DocumentMedia,
    /// The text as it was opened or last saved.
    saved_text: String,
    /// Where it runs until it is saved, and its path in there.
    scratch: Option<(TemporaryFolder, PathBuf)>,
    analysis: Analysis,
}

#[derive(Default)]
struct Analysis {
    revision: Option<u64>,
    diagnostics: Vec<Diagnostic>,
    outline: Vec<Definition>,
}

impl Document {
    pub fn new(name: &str, text: &str, origin: DocumentOrigin) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let buffer = TextBuffer::new(text);
        Self {
            id: DocumentId(COUNT.fetch_add(1, Ordering::Relaxed)),
            name: name.to_owned(),
            saved_text: buffer.text().to_owned(),
            buffer,
            origin,
            file: None,
            text_on_disk: None,
            warning: None,
            scratch: None,
            media: DocumentMedia::default(),
            analysis: Analysis::default(),
        }
    }

    /// A file that does not exist yet is made at the first save.
    pub fn open(files: &dyn FileSystem, path: &Path) -> Result<Self, OpenError> {
        let mut file = DiskFile::new(files, path);
        let is_new = !files.exists(path) && file.path.parent().is_some_and(|folder| files.is_folder(folder));
        let text = if is_new { String::new() } else { file.read(files)? };
        Ok(Self {
            warning: file.warning(),
            file: Some(file),
            ..Self::new(&file_name(path), &text, DocumentOrigin::Own)
        })
    }

    pub fn open_hand_in(shared: &Arc<dyn FileSystem>, zip: &Path) -> Result<Self, OpenError> {
        let (files, folder) = (&**shared, TemporaryFolder::new(shared.clone())?);
        let path = files.full_path(&hand_in::unpack(files, zip, folder.path())?);
        let mut file = DiskFile::new(files, &path);
        let document = Self::new(&file_name(&path), &file.read(files)?, DocumentOrigin::HandIn(files.full_path(zip)));
        Ok(Self { warning: file.warning(), scratch: Some((folder, path)), ..document })
    }

    pub fn from_draft(files: &dyn FileSystem, draft: Draft) -> Self {
        let mut document = Self::new(&draft.name, &draft.saved_text, draft.origin);
        document.buffer.rewrite(&draft.text);
        document.media.kept = KeptFiles::from_draft(files, draft.path.as_deref());
        let own_path = draft.path.filter(|_| document.media.kept.program().is_none());
        document.file = own_path.map(|path| DiskFile::new(files, &path));
        document.look_at_disk(files);
        document
    }

    pub fn to_draft(&self) -> Draft {
        Draft {
            name: self.name.clone(),
            origin: self.origin.clone(),
            path: self.path().or(self.media.kept.program()).map(Path::to_owned),
            text: self.buffer.text().to_owned(),
            saved_text: self.saved_text.clone(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.path)
    }

    pub fn lesson(&self) -> Option<&str> {
        match &self.origin {
            DocumentOrigin::Lesson(key) => Some(key),
            _ => None,
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.buffer.text() != self.saved_text
    }

    /// Whether nobody would miss it.
    pub fn is_blank(&self) -> bool {
        !self.may_have_files() && self.buffer.revision() == 0 && self.buffer.text().is_empty()
    }

    /// Whether anything can lie beside it.
    pub fn may_have_files(&self) -> bool {
        self.origin != DocumentOrigin::Own || self.file.is_some() || self.media.kept.program().is_some()
    }

    /// Where the files that were added to it are kept, if its own folder is not enough.
    pub fn kept_folder(&self, files: &dyn FileSystem) -> Option<PathBuf> {
        self.lesson().map_or_else(|| self.media.kept.folder().map(Path::to_owned), |key| lesson_folder(files, key))
    }

    pub fn mark_saved(&mut self) {
        self.buffer.text().clone_into(&mut self.saved_text);
        self.text_on_disk = None;
    }

    /// Why saving to `path`, a full path, would lose some of what its own file holds.
    pub fn loss_in_saving_to(&self, path: &Path) -> Option<Message> {
        self.file.as_ref().filter(|file| file.path == path)?.bytes(self.buffer.text()).err()
    }

    /// The text as its own file would hold it, or else as UTF-8.
    pub fn bytes(&self) -> Vec<u8> {
        let text = self.buffer.text();
        self.file.as_ref().and_then(|file| file.bytes(text).ok()).unwrap_or_else(|| text.into())
    }

    /// Writes the text to `path`, which becomes its file. Its pictures and sounds go with it.
    pub fn save_to(&mut self, shared: &Arc<dyn FileSystem>, path: &Path) -> io::Result<()> {
        let (files, old_path, mut text) = (&**shared, self.program_path(shared), self.buffer.text().to_owned());
        let mut file =
            self.file.as_ref().map_or_else(|| DiskFile::new(files, path), |file| file.moved_to(files, path, &text));
        file.write(files, &text)?;
        self.name = file_name(path);
        let new_path = self.file.insert(file).path.clone();
        self.mark_saved();
        let Some(old_path) = old_path.ok().filter(|old| old.parent() != new_path.parent()) else {
            return Ok(());
        };
        let mut assets = hand_in::assets(files, &old_path, &text);
        // A pasted picture is nowhere else, whether or not a line uses it.
        let added = self.media.kept.names(files).into_iter();
        let others = added.filter(|name| !assets.contains(name) && BuiltInMedia::find(&file_name(name)).is_none());
        assets.extend(others.collect::<Vec<_>>());
        let carried = carry_along(files, &assets, (&old_path, &new_path), &mut text);
        if text != self.buffer.text() {
            self.buffer.rewrite(&text);
            self.save_to(shared, path)?;
        }
        carried.map(|()| self.media.kept.remove(files))
    }

    /// Notices if something else has changed or removed the file.
    pub fn look_at_disk(&mut self, files: &dyn FileSystem) {
        match self.file.as_mut().filter(|file| file.is_touched(files)).map(|file| file.read(files)) {
            Some(Ok(text)) => self.compare_with_stored(text),
            // Ours is now the only copy.
            Some(Err(_)) => self.saved_text.clear(),
            None => {}
        }
    }

    /// Takes note of what its file, or its lesson's progress, holds now.
    pub fn compare_with_stored(&mut self, text: String) {
        if text == self.buffer.text() {
            self.mark_saved();
        } else {
            self.text_on_disk = (text != self.saved_text).then_some(text);
        }
    }

    /// Answers a change on disk. Loading the other text can be undone.
    pub fn settle_change(&mut self, keeps_own: bool) {
        if let Some(text) = self.text_on_disk.take() {
            if !keeps_own {
                self.buffer.rewrite(&text);
            }
            self.saved_text = text;
        }
    }

    /// Where the program is taken to be when it runs: its file, or a scratch folder with its assets.
    pub fn program_path(&mut self, shared: &Arc<dyn FileSystem>) -> io::Result<PathBuf> {
        let path = match self.known_path() {
            Some(path) => path.to_owned(),
            None => self.make_scratch(shared)?,
        };
        if self.file.is_none() {
            supply_example(&**shared, &path, self.buffer.text())?;
        }
        Ok(path)
    }

    fn make_scratch(&mut self, shared: &Arc<dyn FileSystem>) -> io::Result<PathBuf> {
        let (files, folder) = (&**shared, TemporaryFolder::new(shared.clone())?);
        let copied = match &self.origin {
            DocumentOrigin::Example(name) => {
                Example::find(name).map(|example| example.copy_to(files, folder.path())).transpose()?
            }
            // The zip of a recovered program may have gone, which should not stop the program.
            DocumentOrigin::HandIn(zip) => hand_in::unpack(files, zip, folder.path()).ok(),
            DocumentOrigin::Own | DocumentOrigin::Lesson(_) => None,
        };
        let path = files.full_path(&copied.unwrap_or_else(|| folder.path().join(&self.name)));
        if let Some(kept) = self.kept_folder(files) {
            for file in files.files_in(&kept) {
                files.write_if_missing(
                    &path.with_file_name(file.strip_prefix(&kept).unwrap_or(&file)),
                    &files.read(&file)?,
                )?;
            }
        }
        self.scratch = Some((folder, path.clone()));
        Ok(path)
    }

    /// What [`Self::program_path`] gives, if that need make nothing.
    pub fn known_path(&self) -> Option<&Path> {
        self.path().or(self.scratch.as_ref().map(|(_, path)| path.as_path()))
    }

    pub fn source(&self) -> Source {
        Source::new(&self.name, self.buffer.text())
    }

    pub fn is_checked(&self) -> bool {
        self.analysis.revision == Some(self.buffer.revision())
    }

    pub fn check(&mut self) {
        if !self.is_checked() {
            let checked = engine::check::check(&self.source());
            let outline = ide::definitions(&checked.symbols, self.buffer.text());
            self.analysis =
                Analysis { revision: Some(self.buffer.revision()), diagnostics: checked.diagnostics, outline };
        }
    }

    /// None while the last check is out of date, since its places would be wrong.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        if self.is_checked() { &self.analysis.diagnostics } else { &[] }
    }

    pub fn outline(&self) -> &[Definition] {
        &self.analysis.outline
    }

    pub fn completion(&self, is_asked_for: bool) -> Option<Completion> {
        Completion::at_caret(&self.buffer, self.outline(), &self.media.own_files, is_asked_for)
    }

    /// The files beside it, as they were last listed.
    pub fn own_files_of(&self, kind: MediaKind) -> impl Iterator<Item = &str> {
        self.media.own_files.iter().map(String::as_str).filter(move |name| MediaKind::of(Path::new(name)) == Some(kind))
    }
}
