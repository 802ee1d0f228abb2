//! Double-clicking a `.sb` file, where there is no terminal to show a message in.

use std::path::Path;

use desktop::{associate as tell_system, show_message};

use super::arguments::{Run, TextChoice};
use super::{CliError, Status, print};

const MOST_LINES_SHOWN: usize = 16;

pub fn open(file: &Path) -> Result<Status, CliError> {
    let options = Run { text: Some(TextChoice::Window), ..Run::default() };
    super::run::run(file, &options).inspect_err(|refusal| {
        show_message(&file.file_name().unwrap_or_default().to_string_lossy(), &without_drawing(&refusal.message));
    })
}

pub fn associate() -> Result<Status, CliError> {
    let told = std::env::current_exe().and_then(|sbrun| tell_system(&sbrun));
    told.map_err(|error| CliError::unusable(format_args!("I can't set that up: {error}.")))?;
    print("Double-clicking a .sb file now runs it with sbrun.\n").map(|()| Status::Done)
}

/// Leaves out the margins and arrows, which line up only in a fixed-width font.
fn without_drawing(message: &str) -> String {
    let message = anstream::adapter::strip_str(message).to_string();
    let lines = message.lines().map(str::trim).filter(|line| !line.starts_with('|'));
    let tidy = |line: &str| line.trim_start_matches("error: ").trim_start_matches("= ").replacen("--> ", "in ", 1);
    lines.take(MOST_LINES_SHOWN).map(tidy).collect::<Vec<_>>().join("\n")
}
