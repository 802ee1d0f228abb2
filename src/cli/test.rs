//! `sbrun test`: plays scripts on all cores.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use desktop::stderr::eprint;
use desktop::{BlockingHttp, Disk};
use messages::Catalogue;
use session::RunError;
use session::files::{FileSystem, has_ending};
use session::load::{LoadedProgram, ScriptFile};
use session::replay::Pictures;
use session::task::Task;
use syntax::{Message, message};

use super::arguments::TestOptions;
use super::output::{eprint_line, print_line};
use super::{CliResult, ExitStatus, parallel, report};

pub fn test(catalogue: &Catalogue, options: &TestOptions) -> CliResult {
    let scripts = find_scripts(&options.paths)?;
    let results = parallel::map(&scripts, |script| play(catalogue, script, options));
    let mut failures = Vec::new();
    for (path, result) in scripts.iter().map(PathBuf::as_path).zip(&results) {
        match result {
            Ok(remarks) => {
                print_line(catalogue, &message!("test-passed", path))?;
                remarks.iter().for_each(|remark| eprint(remark));
            }
            Err(error) => {
                print_line(catalogue, &message!("test-failed", path))?;
                failures.push(report(catalogue, error));
            }
        }
    }
    print_line(catalogue, &message!("test-total", passed = results.len() - failures.len(), failed = failures.len()))?;
    Ok(failures.into_iter().max().unwrap_or(ExitStatus::Done))
}

fn find_scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let mut scripts = Vec::new();
    for path in paths {
        if path.is_file() { scripts.push(path.clone()) } else { search(path, &mut scripts)? }
    }
    if scripts.is_empty() { Err(message!("test-no-scripts")) } else { Ok(scripts) }
}

/// A link to a folder is not followed, since it may lead in a circle.
fn search(folder: &Path, scripts: &mut Vec<PathBuf>) -> Result<(), Message> {
    for path in Disk.entries(folder).map_err(|_| message!("test-unreadable", path = folder))? {
        if path.is_dir() && !path.is_symlink() {
            search(&path, scripts)?;
        } else if path.is_file() && has_ending(&path, &["replay"]) {
            scripts.push(path);
        }
    }
    Ok(())
}

/// Gives the warnings, hints and notices of a script that passes.
fn play(catalogue: &Catalogue, path: &Path, options: &TestOptions) -> Result<Vec<String>, RunError> {
    let file = ScriptFile::read(&Disk, path)?;
    file.warning.iter().for_each(|warning| eprint_line(catalogue, warning));
    let program = LoadedProgram::read(Arc::new(Disk), &file.program()?)?;
    let named = options.paths.iter().filter(|path| path.is_dir()).cloned();
    let (writable, source): (Vec<_>, _) = (named.chain([file.folder().to_owned()]).collect(), program.code.source());
    let mut remarks = vec![catalogue.render_all(&program.warnings, source, false)];
    for run in file.script.runs() {
        let mut replay =
            program.replay(file.script.only(run), file.folder(), &options.conditions, Some(Box::new(BlockingHttp)));
        replay.player.writable_folders = Some(writable.clone());
        if options.update_screens {
            replay.player.pictures = Pictures::Update;
        }
        replay.finish().map_err(|error| error.locate(path, source))?;
        for remark in replay.player.host.reports().iter().map(|report| report.render(catalogue, source, false)) {
            if !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
    Ok(remarks)
}
