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
use session::bundle::Bundle;
use session::files::{FileSystem, FileTree, TemporaryFolder, cause, has_ending};
use session::language::Language;
use session::load::{Conditions, ScriptFile};
use session::marking::report::Report;
use session::marking::{Check, Mark, RESULTS, Scratch, find_hand_ins, unpack_class};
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

/// `class` is a folder or a zip.
pub fn mark_class(language: &Language, class: &Path, options: &TestOptions) -> CliResult {
    let catalogue = language.catalogue;
    let [script] = &options.paths[..] else {
        return Err(message!("class-needs-one-script").into());
    };
    let file = ScriptFile::read(&Disk, script)?;
    file.warning.iter().for_each(|warning| eprint_line(catalogue, warning));
    let whole = Disk.canonicalize(class).unwrap_or_default();
    let name =
        if class.is_file() { whole.file_stem() } else { whole.file_name() }.unwrap_or_default().to_string_lossy();
    let page = options.report.clone().unwrap_or_else(|| format!("{name}{RESULTS}.html").into());
    let page = if has_ending(&page, &["csv"]) { page.with_extension("html") } else { page };
    let sheet = &*page.with_extension("csv");

    let unpacked = class.is_file().then(|| unpack(class)).transpose();
    let unpacked = unpacked.map_err(|error| message!("file-not-read", path = class, cause = cause(&error)))?;
    let mut hand_ins = find_hand_ins(&Disk, unpacked.as_ref().map_or(class, |(_, folder)| folder), &file.script)?;
    let own_files = [&**script, &page, sheet].map(|path| Disk.full_path(path));
    hand_ins.retain(|hand_in| !own_files.contains(&Disk.full_path(&hand_in.path)));
    let progress = ProgressBar::new(hand_ins.len() as u64);
    let marks = parallel::map(&hand_ins, |hand_in| {
        let (work, conditions) = (hand_in.path.clone().into(), options.conditions.clone());
        let mark = mark_elsewhere(language, &MarkingOrder { script: script.clone(), work, conditions });
        progress.inc(1);
        mark.unwrap_or_else(|error| Mark::unreadable(catalogue, &error))
    });
    progress.finish_and_clear();

    let rows = hand_ins.iter().map(|hand_in| &*hand_in.pupil).zip(&marks).collect();
    let report = Report { catalogue, class: &name, script, out_of: file.script.full_marks(), rows };
    print(report.table())?;
    save(sheet, report.sheet())?;
    save(&page, report.page())?;
    let passed = report.count_passed();
    print_line(catalogue, &message!("class-results", page = &*Disk.full_path(&page), sheet))?;
    print_line(catalogue, &message!("test-total", passed, failed = marks.len() - passed))?;
    Ok(if passed == marks.len() { ExitStatus::Done } else { ExitStatus::Unmet })
}

/// Gives the folder to keep meanwhile, and that of the hand-ins in it.
fn unpack(zip: &Path) -> io::Result<(TemporaryFolder, PathBuf)> {
    let scratch = TemporaryFolder::new(Arc::new(Disk))?;
    let folder = unpack_class(&Bundle::read_packed(&Disk, zip)?, &Disk, scratch.path())?;
    Ok((scratch, folder))
}

fn mark_elsewhere(language: &Language, order: &MarkingOrder) -> io::Result<Mark> {
    let scratch = TemporaryFolder::new(Arc::new(Disk))?;
    fs::write(scratch.path().join(ORDER), serde_json::to_vec(order)?)?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(MARK_ONE_PUPIL).arg(scratch.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // A process that is ended can't remove its own temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    command.env(super::language::VARIABLE, language.choice.as_deref().unwrap_or_default());
    let (mut process, elapsed) = (command.spawn()?, stopwatch());
    while process.try_wait()?.is_none() {
        if elapsed() > LAST_CALL {
            process.kill().and_then(|()| process.wait())?;
            return Ok(Mark::too_slow(language.catalogue));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let result = fs::read(scratch.path().join(RESULT)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    Ok(result.unwrap_or_else(|| Mark::without_result(language.catalogue)))
}

/// The other process's side: carries out the order in `scratch`, and leaves the result there.
pub fn mark_here(catalogue: &'static Catalogue, scratch: &Path) -> CliResult {
    let path = &*scratch.join(ORDER);
    let order = fs::read(path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    let MarkingOrder { script, work, conditions } =
        order.map_err(|error| message!("file-not-read", path, cause = cause(&error)))?;
    let (file, files) = (ScriptFile::read(&Disk, &script)?, Arc::new(Disk));
    let (folder, network) = (file.folder().to_owned(), || Box::new(BlockingHttp) as _);
    let check = Check {
        script: file.script,
        name: file.path,
        folder,
        files: files.clone(),
        conditions,
        network: Some(network),
    };
    let marking = check.mark(catalogue, files.clone(), work.into(), Scratch { files, folder: scratch.join("work") });
    let (mark, path) = (Timed::new(marking).finish(&stopwatch()), &*scratch.join(RESULT));
    let written = serde_json::to_vec(&mark).map_err(io::Error::from).and_then(|bytes| fs::write(path, bytes));
    written.map_err(|error| message!("file-not-saved", path, cause = cause(&error)))?;
    Ok(ExitStatus::Done)
}
