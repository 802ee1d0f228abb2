//! `--language`, and `sbrun languages`, which lists the languages or copies one out.

use std::ffi::OsString;
use std::path::Path;

use desktop::Disk;
use messages::Catalogue;
use session::language;
use syntax::message;
use syntax::source::safe;

use super::output::{print, print_line};
use super::{CliResult, ExitStatus};

pub const VARIABLE: &str = "SBRUN_LANGUAGE";
const OPTION: &str = "--language";

/// Takes the option out of a command line, since it is needed to say what is wrong with the rest.
pub fn take_choice(arguments: &mut Vec<OsString>) -> Option<String> {
    let (mut choice, mut rest) = (std::env::var(VARIABLE).ok(), std::mem::take(arguments).into_iter().peekable());
    while let Some(argument) = rest.next() {
        let is_value = |next: &OsString| argument == OPTION && !next.as_encoded_bytes().starts_with(b"-");
        if let Some(value) = rest.next_if(is_value) {
            choice = Some(value.to_string_lossy().into_owned());
        } else if let Some(value) = argument.to_str().and_then(|text| text.strip_prefix(OPTION)?.strip_prefix('=')) {
            choice = Some(value.to_owned());
        } else {
            let ends_options = argument == "--";
            arguments.push(argument);
            if ends_options {
                arguments.extend(&mut rest);
            }
        }
    }
    choice.filter(|choice| !choice.is_empty())
}

pub fn list(catalogue: &Catalogue) -> CliResult {
    for (code, name) in language::names(&Disk) {
        print(safe(&format!("{code:6} {name}")) + "\n")?;
    }
    print("\n")?;
    print_line(catalogue, &message!("languages-how-to-copy"))?;
    Ok(ExitStatus::Done)
}

pub fn copy(catalogue: &Catalogue, code: &str, parent: &Path) -> CliResult {
    print_line(catalogue, &message!("language-copied", folder = &*language::copy_out(&Disk, code, parent)?))?;
    Ok(ExitStatus::Done)
}
