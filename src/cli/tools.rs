//! The commands that work on text without running it: `check`, `format` and `extract`.

use std::path::{Path, PathBuf};

use messages::{Catalogue, JsonReport};
use session::system::save_atomically;
use session::system::sink::{DiagnosticSink, tell};
use syntax::source::{Diagnostic, Source, Span};

use super::arguments::Format;
use super::load::{read_document, read_program, read_source};
use super::{CliError, Status, print};

/// Does `work` on every file, whatever happens to the others, and gives the worst status.
fn for_each_file(files: &[PathBuf], mut work: impl FnMut(&Path) -> Result<Status, CliError>) -> Status {
    files.iter().map(|file| work(file).unwrap_or_else(CliError::told)).max().unwrap_or(Status::Done)
}

pub fn check(files: &[PathBuf], format: Format) -> Result<Status, CliError> {
    let mut report = JsonReport::default();
    let status = for_each_file(files, |file| {
        let source = read_source(file).inspect_err(|refusal| {
            let cause = Diagnostic::error(Span::default(), refusal.message.trim_start_matches("error: "));
            report.add(Catalogue::english(), &Source::new(&file.display().to_string(), ""), &[cause]);
        })?;
        let checked = engine::check::check(&source);
        match format {
            Format::Text => DiagnosticSink::printing(&source, false).report(&checked.diagnostics),
            Format::Json => report.add(Catalogue::english(), &source, &checked.diagnostics),
        }
        Ok(if checked.has_errors() { Status::Mistake } else { Status::Done })
    });
    if format == Format::Json {
        print(format!("{report}\n"))?;
    }
    Ok(status)
}

pub fn format(files: &[PathBuf], only_check: bool) -> Result<Status, CliError> {
    Ok(for_each_file(files, |file| {
        let program = read_program(file)?;
        let indented = syntax::format::format(&program.text);
        let bytes = program.encoding.write(&indented).map_err(|cause| {
            CliError::unusable(format_args!("{}: {}", file.display(), Catalogue::english().word(&cause)))
        })?;
        if only_check && indented != program.text {
            tell(&format!("{} is not indented yet.", file.display()));
            return Ok(Status::Mistake);
        } else if !only_check && file == Path::new("-") {
            print(bytes)?;
        } else if indented != program.text {
            let saved = save_atomically(file, &bytes);
            saved.map_err(|error| CliError::cannot_save(file, &error))?;
        }
        Ok(Status::Done)
    }))
}

pub fn extract(chapter: &Path) -> Result<Status, CliError> {
    let listing = syntax::extract::extract(&read_document(chapter)?).ok_or_else(|| {
        CliError::new(Status::Mistake, format_args!("I found no Small Basic listing in {}.", chapter.display()))
    })?;
    print(listing).map(|()| Status::Done)
}
