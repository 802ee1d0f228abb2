//! `sbrun test`: plays scripts on all cores.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use session::replay::Pictures;
use session::system::has_ending;
use session::system::sink::tell;
use walkdir::WalkDir;

use super::arguments::Test;
use super::load::{Program, ScriptFile};
use super::{CliError, Status, print};

pub fn test(options: &Test) -> Result<Status, CliError> {
    let scripts = find_scripts(&options.paths)?;
    let results: Vec<_> = scripts.par_iter().map(|script| play(script, options)).collect();
    for (script, result) in scripts.iter().zip(&results) {
        print(format!("{} {}\n", if result.is_ok() { "ok    " } else { "FAILED" }, script.display()))?;
        match result {
            Ok(messages) => messages.iter().for_each(|message| tell(message)),
            Err(refusal) => tell(&refusal.message),
        }
    }
    let failures: Vec<_> = results.iter().filter_map(|result| Some(result.as_ref().err()?.status)).collect();
    print(format!("{} passed, {} failed\n", results.len() - failures.len(), failures.len()))?;
    Ok(failures.into_iter().max().unwrap_or(Status::Done))
}

fn find_scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CliError> {
    let mut scripts = Vec::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()) {
        let entry = entry.map_err(|error| {
            CliError::unusable(format_args!(
                "I can't find or read {}.",
                error.path().unwrap_or(Path::new("a folder")).display()
            ))
        })?;
        let is_named_so = has_ending(entry.path(), &["replay"]);
        if entry.path().is_file() && (is_named_so || entry.depth() == 0) {
            scripts.push(entry.into_path());
        }
    }
    if scripts.is_empty() { Err(CliError::unusable("I found no .replay scripts there.")) } else { Ok(scripts) }
}

/// Gives the warnings, hints and notices of a script that passes.
fn play(path: &Path, options: &Test) -> Result<Vec<String>, CliError> {
    let script = ScriptFile::read(path)?;
    let program = script.script.program.as_deref().ok_or_else(|| {
        CliError::unusable(format_args!(
            "{}:1: This script needs a line like program \"Game.sb\" to say what it plays.",
            path.display()
        ))
    })?;
    let program = Program::read(&script.folder().join(program.replace('\\', "/")), false)?;
    let mut player = program.quiet_player(&script, &options.conditions);
    if options.update_screens {
        player.pictures = Pictures::Update;
    }
    script.play(&mut player, false).map(|()| player.host.sink.kept().to_vec())
}
