//! Everything that changes a file. A rewrite goes to a new file that then takes the old one's place.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use cap_std::fs::OpenOptions;

use super::sandbox::{Location, not_allowed};
use super::{Files, is_missing, open};

const LINE_END: &str = "\r\n";

impl Files {
    /// Checks that `file` may be changed, and gives what is there now.
    fn may_change(&self, file: &Location) -> io::Result<Option<cap_std::fs::Metadata>> {
        let Ok(existing) = file.dir().symlink_metadata(&file.inside) else {
            return Ok(None);
        };
        if file.root.is_guarded && !self.made.contains(&file.full_path()) {
            return Err(not_allowed());
        }
        if existing.is_file() && existing.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(Some(existing))
    }

    /// Checks that `file` may be written, and gives its permissions if it exists.
    fn may_write(&self, file: &Location) -> io::Result<Option<cap_std::fs::Permissions>> {
        match self.may_change(file)? {
            Some(existing) if !existing.is_file() => Err(ErrorKind::IsADirectory.into()),
            existing => Ok(existing.map(|existing| existing.permissions())),
        }
    }

    fn note(&mut self, place: &Location, exists: bool) {
        if place.root.is_guarded && self.made.contains(&place.full_path()) != exists {
            self.made.note(place.full_path(), exists);
        }
    }

    pub(super) fn replace(&mut self, file: &Location, contents: &mut dyn Read) -> io::Result<()> {
        let permissions = self.may_write(file)?;
        let folder = file.dir().open_dir(file.inside.parent().ok_or(ErrorKind::IsADirectory)?)?;
        let mut fresh = cap_tempfile::TempFile::new(&folder)?;
        io::copy(contents, &mut fresh)?;
        permissions.map_or(Ok(()), |permissions| fresh.as_file().set_permissions(permissions))?;
        fresh.replace(file.inside.file_name().ok_or(ErrorKind::IsADirectory)?)?;
        self.lines.forget(file);
        self.note(file, true);
        Ok(())
    }

    pub(super) fn append_line(&mut self, path: &str, text: &str) -> io::Result<()> {
        let (file, line) = (self.locate(path)?, format!("{text}{LINE_END}"));
        self.may_write(&file)?;
        file.dir().open_with(&file.inside, OpenOptions::new().append(true).create(true))?.write_all(line.as_bytes())?;
        self.lines.appended(&file, &line);
        self.note(&file, true);
        Ok(())
    }

    pub(super) fn put_line(
        &mut self,
        path: &str,
        (number, is_whole): (usize, bool),
        text: &str,
        replace: bool,
    ) -> io::Result<()> {
        let file = self.locate_expanded(path)?;
        let (mut lines, exists): (Vec<&str>, _) = match self.lines.lines(&file) {
            Ok(lines) => (lines.iter().map(AsRef::as_ref).collect(), true),
            Err(error) if is_missing(&error) => (Vec::new(), false),
            Err(error) => return Err(error),
        };
        match number.checked_sub(1) {
            _ if !exists || number > lines.len() => lines.push(text),
            Some(place) if is_whole && replace => lines[place] = text,
            Some(place) if is_whole => lines.insert(place, text),
            _ => {}
        }
        let contents: String = lines.into_iter().flat_map(|line| [line, LINE_END]).collect();
        self.replace(&file, &mut contents.as_bytes())
    }

    pub(super) fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let (source, mut target) = (self.locate_expanded(from)?, self.locate_expanded(to)?);
        let mut contents = open(&source)?;
        if to.ends_with(['\\', '/']) || target.dir().is_dir(&target.inside) {
            let name = source.inside.file_name().unwrap_or_default();
            target = self.locate(&target.full_path().join(name).to_string_lossy())?;
        }
        let inside = target.inside.parent().unwrap_or(Path::new(".")).to_owned();
        self.create_folders(&Location { root: target.root.clone(), inside })?;
        self.replace(&target, &mut contents)
    }

    pub(super) fn create_folders(&mut self, folder: &Location) -> io::Result<()> {
        let is_new = |path: &&Path| !path.as_os_str().is_empty() && !folder.dir().exists(path);
        let new: Vec<_> = folder.inside.ancestors().take_while(is_new).collect();
        folder.dir().create_dir_all(&folder.inside)?;
        for inside in new {
            self.note(&Location { root: folder.root.clone(), inside: inside.to_owned() }, true);
        }
        Ok(())
    }

    pub(super) fn delete_file(&mut self, path: &str) -> io::Result<()> {
        let path = self.expand(path);
        let file = self.locate_entry(&path)?;
        if self.may_change(&file)?.is_some() {
            file.dir().remove_file(&file.inside)?;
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
        folder.dir().remove_dir_all(&folder.inside)?;
        self.lines.forget(&folder);
        self.note(&folder, false);
        Ok(())
    }

    fn may_change_all_in(&self, place: &Location) -> io::Result<()> {
        if self.may_change(place)?.is_some_and(|existing| existing.is_dir()) {
            for entry in place.dir().read_dir(&place.inside)? {
                self.may_change_all_in(&Location {
                    root: place.root.clone(),
                    inside: place.inside.join(entry?.file_name()),
                })?;
            }
        }
        Ok(())
    }
}
