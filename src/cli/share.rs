//! `sbrun share`: one web page that plays a program.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use desktop::Disk;
use desktop::stderr::ReportPrinter;
use session::files::{FileSystem, has_ending};
use session::language::Language;
use session::load::{Conditions, LoadedProgram};
use session::share::is_page;
use syntax::message;

use super::output::{print_line, save};
use super::{CliResult, ExitStatus};

pub fn share(language: &Language, file: &Path, page: Option<PathBuf>, conditions: &Conditions) -> CliResult {
    let (catalogue, beside) = (language.catalogue, file.with_extension("html"));
    // It may be the chapter that the program came from.
    if page.is_none() && beside.exists() && !is_page(&Disk, &beside) {
        return Err(message!("share-over-other-page", path = &*beside).into());
    }
    let path = &*page.unwrap_or(beside);
    // A slip of the keys must not cost a program or a picture.
    if Disk.full_path(path) == Disk.full_path(file) || (path.exists() && !has_ending(path, &["html", "htm"])) {
        return Err(message!("share-over-program", path).into());
    }
    let program = LoadedProgram::read(Arc::new(Disk), file)?;
    ReportPrinter { catalogue, source: program.code.source().clone() }.diagnostics(&program.warnings);
    save(path, session::share::page(&Disk, &desktop::player_folders(), language, &program, conditions)?)?;
    print_line(catalogue, &message!("share-saved", path))?;
    Ok(ExitStatus::Done)
}
