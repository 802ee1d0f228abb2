//! `sbrun test SCRIPT --class FOLDER`: marks each pupil in a process of its own, which can be stopped.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use desktop::{BlockingHttp, Disk, stopwatch};
use indicatif::ProgressBar;
use messages::Catalogue;
use serde::{Deserialize, Serialize};
use session::files::{FileSystem, FileTree, TemporaryFolder, cause, has_ending};
use session::load::{Conditions, ScriptFile};
use session::marking::{Assignment, Mark, find_work, pupil_name, report};
use session::task::Timed;
use syntax::message;

use super::arguments::{MARK_ONE_PUPIL, TestOptions};
use super::output::{eprint_line, print, print_line, save};
use super::{CliResult, ExitStatus, parallel};

/// After this, a process that has not stopped by itself is ended, and leaves no picture.
const LAST_CALL: Duration = Duration::from_secs(15);
const ORDER: &str = "order.json";
const RESULT: &str = "result.json";

/// What the other process is to do.
#[derive(Serialize, Deserialize)]
struct MarkingOrder {
    script: PathBuf,
    /// Unlike a path, this can be written down whatever a pupil has called their work.
    work: std::ffi::OsString,
    conditions: Conditions,
}

pub fn mark_class(catalogue: &Catalogue, folder: &Path, options: &TestOptions) -> CliResult {
    let [script] = &options.paths[..] else {
        return Err(message!("class-needs-one-script").into());
    };
    ScriptFile::read(&Disk, script)?.warning.iter().for_each(|warning| eprint_line(catalogue, warning));
    let work = find_work(&Disk, folder)?;
    let progress = ProgressBar::new(work.len() as u64);
    let rows = parallel::map(&work, |work| {
        let order = MarkingOrder { script: script.clone(), work: work.into(), conditions: options.conditions.clone() };
        let mark = mark_elsewhere(catalogue, &order).unwrap_or_else(|error| Mark::unreadable(catalogue, &error));
        progress.inc(1);
        (pupil_name(&Disk, work), mark)
    });
    progress.finish_and_clear();

    let folder = Disk.canonicalize(folder).unwrap_or_default();
    let class = folder.file_name().unwrap_or_default().to_string_lossy();
    let page = options.report.clone().unwrap_or_else(|| format!("{class}-results.html").into());
    let page = if has_ending(&page, &["csv"]) { page.with_extension("html") } else { page };
    let sheet = &*page.with_extension("csv");
    print(report::table(catalogue, &rows))?;
    save(sheet, report::sheet(catalogue, &rows))?;
    save(&page, report::page(catalogue, &class, script, &rows))?;
    let passed = report::count_passed(&rows);
    print_line(catalogue, &message!("class-results", page = &*Disk.full_path(&page), sheet))?;
    print_line(catalogue, &message!("test-total", passed, failed = rows.len() - passed))?;
    Ok(if passed == rows.len() { ExitStatus::Done } else { ExitStatus::Unmet })
}

fn mark_elsewhere(catalogue: &Catalogue, order: &MarkingOrder) -> io::Result<Mark> {
    let scratch = TemporaryFolder::new(Arc::new(Disk))?;
    fs::write(scratch.path().join(ORDER), serde_json::to_vec(order)?)?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(MARK_ONE_PUPIL).arg(scratch.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // A process that is ended can't remove its own temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    let (mut process, elapsed) = (command.spawn()?, stopwatch());
    while process.try_wait()?.is_none() {
        if elapsed() > LAST_CALL {
            process.kill().and_then(|()| process.wait())?;
            return Ok(Mark::too_slow(catalogue));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let result = fs::read(scratch.path().join(RESULT)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    Ok(result.unwrap_or_else(|| Mark::without_result(catalogue)))
}

/// The other process's side: carries out the order in `scratch`, and leaves the result there.
pub fn mark_here(catalogue: &'static Catalogue, scratch: &Path) -> CliResult {
    let path = &*scratch.join(ORDER);
    let order = fs::read(path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    let MarkingOrder { script, work, conditions } =
        order.map_err(|error| message!("file-not-read", path, cause = cause(&error)))?;
    let assignment =
        Assignment { files: Arc::new(Disk), catalogue, script: ScriptFile::read(&Disk, &script)?, conditions };
    let marking = assignment.mark(Path::new(&work), &scratch.join("work"), Some(Box::new(BlockingHttp)));
    let (mark, path) = (Timed::new(marking).finish(&stopwatch()), &*scratch.join(RESULT));
    let written = serde_json::to_vec(&mark).map_err(io::Error::from).and_then(|bytes| fs::write(path, bytes));
    written.map_err(|error| message!("file-not-saved", path, cause = cause(&error)))?;
    Ok(ExitStatus::Done)
}
