//! "My programs": the programs and lessons that the studio keeps in a folder of its own.
//!
//! Each program has a folder to itself, since a program may use only its own folder. Whatever arrives
//! is added beside what is there, and never takes its place.

mod archive;
mod keeping;
mod receiving;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use receiving::Upload;
use session::bundle::Bundle;
use session::files::{FileSystem, has_ending};

use crate::Platform;
use crate::chooser::PROGRAM_ENDINGS;
use crate::disk::file_stem;

const PROGRAMS: &str = "programs";
const LESSONS: &str = "lessons";
const LONGEST_NAME: usize = 60;

pub struct Portfolio {
    files: Arc<dyn FileSystem>,
    folder: PathBuf,
    /// As they were at the last look, in the order of their names.
    pub programs: Vec<PathBuf>,
}

impl Portfolio {
    pub fn new(platform: &dyn Platform) -> Self {
        let (files, folder) = (platform.files(), platform.documents_folder().join("sbrun"));
        let mut portfolio = Self { folder: files.canonicalize(&folder).unwrap_or(folder), files, programs: Vec::new() };
        portfolio.look();
        portfolio
    }

    pub fn look(&mut self) {
        self.programs = self.folders().iter().flat_map(|folder| programs_in(&*self.files, folder)).collect();
        self.programs.sort_by_cached_key(|path| file_stem(path).to_lowercase());
    }

    /// `name`, or the first of `name 2`, `name 3` and so on that no program has.
    pub fn free_name(&self, name: &str) -> String {
        numbered(name).find(|name| !self.has(name)).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.programs.iter().any(|path| file_stem(path) == name)
    }

    /// Its pictures and sounds go too, unless another program shares its folder.
    pub fn delete(&mut self, program: &Path) -> io::Result<()> {
        let folder = program.parent().filter(|folder| programs_in(&*self.files, folder) == [program]);
        folder.map_or_else(|| self.files.remove_file(program), |folder| self.files.remove_folder(folder))?;
        self.look();
        Ok(())
    }

    fn folders(&self) -> Vec<PathBuf> {
        self.files.entries(&self.folder.join(PROGRAMS)).unwrap_or_default()
    }

    fn is_copy_of(&self, folder: &Path, bundle: &Bundle) -> bool {
        let is_alike = bundle.iter().next().is_some_and(|(first, _)| self.files.exists(&folder.join(first)));
        is_alike && Bundle::read_folder(&*self.files, folder).is_ok_and(|found| found == *bundle)
    }

    /// Adopts a program's folder. If another program has its name, it gets a number.
    fn adopt_program(&mut self, name: &str, mut bundle: Bundle) -> io::Result<PathBuf> {
        let is_listed = |path: &&Path| path.iter().count() == 1 && has_ending(path, PROGRAM_ENDINGS);
        let programs: Vec<_> = bundle.iter().map(|(path, _)| path).filter(is_listed).map(Path::to_owned).collect();
        if let [program] = &programs[..] {
            let folders: BTreeMap<_, _> = self.programs.iter().map(|path| (file_stem(path), path.parent())).collect();
            let mut path = program.clone();
            for stem in numbered(&file_stem(program)) {
                let text = bundle.remove(&path).unwrap_or_default();
                path = Path::new(&stem).with_added_extension(program.extension().unwrap_or_default());
                bundle.add(&path, &*text)?;
                if folders.get(&stem).copied().flatten().is_none_or(|folder| self.is_copy_of(folder, &bundle)) {
                    break;
                }
            }
        }
        self.adopt(PROGRAMS, name, &bundle)
    }

    /// Writes `bundle` as a new folder in `section`, unless one there holds just the same. Gives that folder.
    fn adopt(&mut self, section: &str, name: &str, bundle: &Bundle) -> io::Result<PathBuf> {
        let (files, section) = (&*self.files, self.folder.join(section));
        let known = files.entries(&section).unwrap_or_default();
        if let Some(same) = known.into_iter().find(|folder| self.is_copy_of(folder, bundle)) {
            return Ok(same);
        }
        let mut folders = numbered(&plain_name(name)).map(|name| section.join(name));
        let folder = folders.find(|folder| !files.exists(folder)).unwrap_or_default();
        // Half a program would only puzzle.
        bundle.write_to(files, &folder).inspect_err(|_| drop(files.remove_folder(&folder)))?;
        self.look();
        Ok(folder)
    }
}

fn programs_in(files: &dyn FileSystem, folder: &Path) -> Vec<PathBuf> {
    let paths = files.entries(folder).into_iter().flatten();
    paths.filter(|path| has_ending(path, PROGRAM_ENDINGS) && files.is_file(path)).collect()
}

pub fn numbered(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_owned();
    (1..).map(move |number: u32| if number == 1 { name.clone() } else { format!("{name} {number}") })
}

/// `typed` without what a file's name can't hold on some computer. It is never empty.
pub fn plain_name(typed: &str) -> String {
    let allowed = typed.chars().filter(|letter| !letter.is_control() && !"/\\:*?\"<>|".contains(*letter));
    let name: String = allowed.take(LONGEST_NAME).collect();
    Some(name.trim_matches([' ', '.'])).filter(|name| !name.is_empty()).unwrap_or("_").to_owned()
}
