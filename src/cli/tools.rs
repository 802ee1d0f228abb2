//! The commands that work on text without running it: `check`, `format` and `extract`.

use std::path::{Path, PathBuf};

use desktop::Disk;
use desktop::stderr::ReportPrinter;
use messages::{Catalogue, JsonReport};
use session::load::{read_document, read_program, read_source};
use syntax::message;
use syntax::source::{Diagnostic, Source, Span, decode_text};

use super::output::{eprint_line, print, save};
use super::{CliResult, ExitStatus, report};

/// Does `work` on every file, whatever happens to the others, and gives the worst status.
fn for_each_file(catalogue: &Catalogue, files: &[PathBuf], mut work: impl FnMut(&Path) -> CliResult) -> ExitStatus {
    let statuses = files.iter().map(|file| work(file).unwrap_or_else(|error| report(catalogue, &error)));
    statuses.max().unwrap_or(ExitStatus::Done)
}

pub fn check(catalogue: &'static Catalogue, files: &[PathBuf], as_json: bool) -> CliResult {
    let mut json = JsonReport::default();
    let status = for_each_file(catalogue, files, |file| {
        let source = read_source(&Disk, file).inspect_err(|problem| {
            let unreadable = Diagnostic::error(Span::default(), problem.clone());
            json.add(catalogue, &Source::new(&file.display().to_string(), ""), &[unreadable]);
        })?;
        let checked = engine::check::check(&source);
        if as_json {
            json.add(catalogue, &source, &checked.diagnostics);
        } else {
            ReportPrinter { catalogue, source }.diagnostics(&checked.diagnostics);
        }
        Ok(if checked.has_errors() { ExitStatus::Mistake } else { ExitStatus::Done })
    });
    if as_json {
        print(format!("{json}\n"))?;
    }
    Ok(status)
}

pub fn format(catalogue: &Catalogue, files: &[PathBuf], only_check: bool) -> ExitStatus {
    for_each_file(catalogue, files, |path| {
        let program = read_program(&Disk, path)?;
        let indented = syntax::format::format(&program.text);
        let bytes = program.encoding.write(&indented)?;
        if only_check && indented != program.text {
            eprint_line(catalogue, &message!("format-needed", path));
            return Ok(ExitStatus::Mistake);
        } else if !only_check && path == Path::new("-") {
            print(bytes)?;
        } else if indented != program.text {
            save(path, bytes)?;
        }
        Ok(ExitStatus::Done)
    })
}

pub fn extract(catalogue: &Catalogue, path: &Path) -> CliResult {
    let Some(listing) = syntax::extract::extract(&decode_text(&read_document(&Disk, path)?)) else {
        eprint_line(catalogue, &message!("extract-found-nothing", path));
        return Ok(ExitStatus::Mistake);
    };
    print(listing)?;
    Ok(ExitStatus::Done)
}
