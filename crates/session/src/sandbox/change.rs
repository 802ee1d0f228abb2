//! Everything that changes a file. A rewrite goes to a new file that then takes the old one's place.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use syntax::source::Encoding;

use super::about_file;
use super::program_files::{ProgramFiles, is_missing, open};
use super::quota::{ENTRY_BYTES, size_of_entry, size_of_tree};
use super::roots::{Location, not_allowed};
use crate::files::{EntryKind, Metadata};

pub const LINE_END: &str = "\r\n";

impl ProgramFiles {
    /// Checks that `file` may be changed, and gives what is there now.
    fn may_change(&self, file: &Location) -> io::Result<Option<Metadata>> {
        let Ok(existing) = file.tree().link_metadata(&file.inside) else {
            return Ok(None);
        };
        if file.root.is_guarded && !self.created.as_ref().is_some_and(|created| created.contains(&file.full_path())) {
            return Err(not_allowed());
        }
        if existing.kind == EntryKind::File && existing.is_read_only {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(Some(existing))
    }

    /// Checks that `file` may be written, and gives what is there now.
    pub(super) fn may_write(&self, file: &Location) -> io::Result<Option<Metadata>> {
        match self.may_change(file)? {
            Some(existing) if existing.kind != EntryKind::File => Err(ErrorKind::IsADirectory.into()),
            existing => Ok(existing),
        }
    }

    pub(super) fn note(&mut self, place: &Location, exists: bool) {
        if let Some(created) = self.created.as_mut().filter(|_| place.root.is_guarded) {
            created.note(place.full_path(), exists);
        }
    }

    pub(super) fn replace(&mut self, file: &Location, contents: &mut dyn Read, length: u64) -> io::Result<()> {
        let before = size_of_entry(self.may_write(file)?);
        self.quota.spend(before, ENTRY_BYTES + length, || file.tree().replace(&file.inside, contents))?;
        self.lines.forget(file);
        self.appends.forget(file);
        self.note(file, true);
        Ok(())
    }

    /// Replaces a file that was read as `encoding`, unless that could damage its letters.
    pub(super) fn rewrite(&mut self, file: &Location, encoding: Encoding, text: &str) -> io::Result<()> {
        let bytes = encoding.write(text).map_err(|problem| {
            self.notices.push(about_file(&file.inside, problem));
            io::Error::new(ErrorKind::InvalidData, "the file is in an encoding that can't hold this text")
        })?;
        self.replace(file, &mut &*bytes, bytes.len() as u64)
    }

    pub(super) fn put_line(
        &mut self,
        path: &str,
        (number, is_whole): (usize, bool),
        text: &str,
        replace: bool,
    ) -> io::Result<()> {
        let file = self.locate_expanded(path)?;
        let (mut lines, encoding): (Vec<&str>, _) = match self.lines.lines(&file, &mut self.notices) {
            Ok((lines, encoding)) => (lines.iter().map(AsRef::as_ref).collect(), Some(encoding)),
            Err(error) if is_missing(&error) => (Vec::new(), None),
            Err(error) => return Err(error),
        };
        match number.checked_sub(1) {
            _ if encoding.is_none() || number > lines.len() => lines.push(text),
            Some(place) if is_whole && replace => lines[place] = text,
            Some(place) if is_whole => lines.insert(place, text),
            _ => {}
        }
        let contents: String = lines.into_iter().flat_map(|line| [line, LINE_END]).collect();
        self.rewrite(&file, encoding.unwrap_or_default(), &contents)
    }

    pub(super) fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let (source, mut target) = (self.locate_source(from)?, self.locate_expanded(to)?);
        let mut contents = open(&source)?;
        if to.ends_with(['\\', '/']) || target.tree().is_folder(&target.inside) {
            let name = source.inside.file_name().unwrap_or_default();
            target = self.locate(&target.full_path().join(name).to_string_lossy())?;
        }
        let inside = target.inside.parent().unwrap_or(Path::new(".")).to_owned();
        self.create_folders(&Location { root: target.root.clone(), inside })?;
        self.replace(&target, &mut contents, source.tree().metadata(&source.inside)?.length)
    }

    pub(super) fn create_folders(&mut self, folder: &Location) -> io::Result<()> {
        let is_new = |path: &&Path| !path.as_os_str().is_empty() && !folder.tree().exists(path);
        let new: Vec<_> = folder.inside.ancestors().take_while(is_new).collect();
        self.quota.spend(0, new.len() as u64 * ENTRY_BYTES, || folder.tree().create_folders(&folder.inside))?;
        for inside in new {
            self.note(&Location { root: folder.root.clone(), inside: inside.to_owned() }, true);
        }
        Ok(())
    }

    pub(super) fn delete_file(&mut self, path: &str) -> io::Result<()> {
        let path = self.expand(path);
        let file = self.locate_entry(&path)?;
        if let existing @ Some(_) = self.may_change(&file)? {
            self.quota.spend(size_of_entry(existing), 0, || file.tree().remove_file(&file.inside))?;
            self.appends.forget(&file);
            self.lines.forget(&file);
            self.note(&file, false);
        }
        Ok(())
    }

    pub(super) fn delete_folder(&mut self, path: &str) -> io::Result<()> {
        let folder = self.locate_entry(path)?;
        let full_path = folder.full_path();
        if self.roots.iter().any(|root| root.path.starts_with(&full_path)) {
            return Err(not_allowed());
        }
        if folder.root.is_guarded {
            self.may_change_all_in(&folder)?;
        }
        self.quota.spend(size_of_tree(&folder), 0, || folder.tree().remove_folder(&folder.inside))?;
        self.appends = Default::default();
        self.lines.forget(&folder);
        self.note(&folder, false);
        Ok(())
    }

    fn may_change_all_in(&self, place: &Location) -> io::Result<()> {
        if self.may_change(place)?.is_some_and(|existing| existing.kind == EntryKind::Folder) {
            for name in place.tree().list(&place.inside)? {
                self.may_change_all_in(&Location { root: place.root.clone(), inside: place.inside.join(name) })?;
            }
        }
        Ok(())
    }
}
