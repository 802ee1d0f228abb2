//! Double-clicking a `.sb` file, where there is no terminal to show a message in.

use std::path::PathBuf;

use messages::Catalogue;
use session::files::cause;
use syntax::message;
use syntax::source::safe;

use super::arguments::RunOptions;
use super::output::print_line;
use super::{CliResult, ExitStatus};

const MOST_LINES_SHOWN: usize = 16;

pub fn open(catalogue: &'static Catalogue, file: PathBuf) -> CliResult {
    let options = RunOptions { file, has_text_window: Some(true), ..RunOptions::default() };
    super::run::run(catalogue, &options).inspect_err(|error| {
        let lines: Vec<_> =
            error.plain_lines().iter().take(MOST_LINES_SHOWN).map(|line| catalogue.word(line)).collect();
        desktop::alert(
            catalogue,
            &options.file.file_name().unwrap_or_default().to_string_lossy(),
            &safe(&lines.join("\n")),
        );
    })
}

pub fn associate(catalogue: &Catalogue) -> CliResult {
    let associated = std::env::current_exe().and_then(|sbrun| desktop::associate(catalogue, &sbrun));
    associated.map_err(|error| message!("associate-failed", cause = cause(&error)))?;
    print_line(catalogue, &message!("associate-done"))?;
    Ok(ExitStatus::Done)
}
