//! The commands that work on text without running it: `check`, `format` and `extract`.

use std::path::{Path, PathBuf};

use desktop::Disk;
use desktop::stderr::ReportPrinter;
use messages::{Catalogue, JsonReport};
use session::load::{read_document, read_program, read_source};
use syntax::extract::{Listings, decode_page, listings};
use syntax::source::{Decoded, Diagnostic, Source, Span};
use syntax::{Message, message};

use super::arguments::ExtractOptions;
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
        let (source, warning) = read_source(&Disk, file, file).inspect_err(|problem| {
            let unreadable = Diagnostic::error(Span::default(), problem.clone());
            json.add(catalogue, &Source::new(&file.display().to_string(), ""), &[unreadable]);
        })?;
        let checked = engine::check::check(&source);
        let diagnostics: Vec<_> = warning.into_iter().chain(checked.diagnostics).collect();
        if as_json {
            json.add(catalogue, &source, &diagnostics);
        } else {
            ReportPrinter { catalogue, source }.diagnostics(&diagnostics);
        }
        Ok(if diagnostics.iter().any(Diagnostic::is_error) { ExitStatus::Mistake } else { ExitStatus::Done })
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
        let bytes = || encode(&program, &indented).map_err(|problem| message!("file-left-alone", path, problem));
        if only_check && indented != program.text {
            eprint_line(catalogue, &message!("format-needed", path));
            return Ok(ExitStatus::Mistake);
        } else if !only_check && path == Path::new("-") {
            print(bytes()?)?;
        } else if indented != program.text {
            save(path, bytes()?)?;
        }
        Ok(ExitStatus::Done)
    })
}

/// The bytes of `indented`, if they differ from the program's in white space only.
fn encode(program: &Decoded, indented: &str) -> Result<Vec<u8>, Message> {
    let bytes = program.encoding.write(indented)?;
    let keeps_encoding = bytes.is_ascii() || Decoded::new(&bytes).encoding == program.encoding;
    // If the encoding was guessed, what looks like a no-break space may be half of a letter.
    let letters = |text: &str| text.chars().filter(|letter| !letter.is_ascii()).count();
    let keeps_letters = program.encoding.warning().is_none() || letters(indented) == letters(&program.text);
    if keeps_encoding && keeps_letters { Ok(bytes) } else { Err(message!("format-would-change-letters")) }
}

pub fn extract(catalogue: &Catalogue, options: &ExtractOptions) -> CliResult {
    let path = &*options.chapter;
    let page = decode_page(&read_document(&Disk, path)?);
    if let Some(problem) = page.encoding.warning() {
        eprint_line(catalogue, &message!("problem-in-file", path, problem));
    }
    let Some(Listings { all, main }) = listings(&page.text) else {
        eprint_line(catalogue, &message!("extract-found-nothing", path));
        return Ok(ExitStatus::Mistake);
    };
    let (count, number) = (all.len(), options.listing.map_or(main + 1, usize::from));
    let Some(listing) = all.get(number - 1) else {
        eprint_line(catalogue, &message!("extract-no-such-listing", path, count, number));
        return Ok(ExitStatus::Mistake);
    };
    print(listing)?;
    if options.listing.is_none() && count > 1 {
        eprint_line(catalogue, &message!("extract-found-more", path, count, number));
    }
    Ok(ExitStatus::Done)
}
