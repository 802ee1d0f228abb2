//! `sbrun test SCRIPT --class FOLDER`: one script, played on every pupil's program.

mod pupil;
mod report;

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
pub use pupil::check_here;
use pupil::{Row, Verdict};
use rayon::prelude::*;
use session::system::{full_path, has_ending, save_atomically};

use super::arguments::Test;
use super::load::ScriptFile;
use super::{CliError, Status, print};

pub fn check_class(folder: &Path, options: &Test) -> Result<Status, CliError> {
    let [script] = &options.paths[..] else {
        return Err(CliError::unusable("With --class, give exactly one script."));
    };
    let script = ScriptFile::read(script)?;
    let work = find_work(folder)?;
    let progress = ProgressBar::new(work.len() as u64);
    let rows: Vec<Row> = work
        .par_iter()
        .map(|work| pupil::check(work, &script, &options.conditions))
        .inspect(|_| progress.inc(1))
        .collect();
    progress.finish_and_clear();

    let class =
        dunce::canonicalize(folder).unwrap_or_default().file_name().unwrap_or_default().to_string_lossy().into_owned();
    let page = options.report.clone().unwrap_or_else(|| format!("{class}-results.html").into());
    let sheet = page.with_extension("csv");
    print(report::table(&rows))?;
    for (path, bytes) in
        [(&sheet, report::sheet(&rows)), (&page, report::page(&class, &script.path, &rows).into_bytes())]
    {
        save_atomically(path, &bytes).map_err(|error| CliError::cannot_save(path, &error))?;
    }
    let passed = rows.iter().filter(|row| row.verdict == Verdict::Passed).count();
    print(format!("The results are in {} and {}.\n", full_path(&page).display(), sheet.display()))?;
    print(format!("{passed} passed, {} failed\n", rows.len() - passed))?;
    Ok(if passed == rows.len() { Status::Done } else { Status::Unmet })
}

/// Each pupil has a program, a zip or a folder.
fn find_work(folder: &Path) -> Result<Vec<PathBuf>, CliError> {
    let entries = folder
        .read_dir()
        .map_err(|error| CliError::unusable(format_args!("I can't read {}: {error}", folder.display())))?;
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_work =
        |path: &PathBuf| !is_hidden(path) && (path.is_dir() || has_ending(path, &["sb", "smallbasic", "zip"]));
    let mut work: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_work).collect();
    work.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    if work.is_empty() {
        return Err(CliError::unusable(format_args!("I found no programs, zips or folders in {}.", folder.display())));
    }
    Ok(work)
}
