//! `sbrun examples`: lists the built-in programs, or copies one out.

use std::path::Path;

use desktop::Disk;
use messages::Catalogue;
use session::content::{EXAMPLES, Example};
use session::files::cause;
use syntax::source::safe;
use syntax::{message, spelling};

use super::output::{print, print_line};
use super::{CliResult, ExitStatus};

pub fn list(catalogue: &Catalogue) -> CliResult {
    let width = EXAMPLES.iter().map(|example| example.name.len()).max().unwrap_or_default();
    for example in EXAMPLES {
        let summary = safe(&example.heading(catalogue).1);
        print(format!("{:width$}  {summary}\n", example.name))?;
    }
    print("\n")?;
    print_line(catalogue, &message!("examples-how-to-copy"))?;
    Ok(ExitStatus::Done)
}

pub fn copy(name: &str, folder: &Path) -> CliResult {
    let example = Example::find(name).ok_or_else(|| {
        match spelling::closest(name, EXAMPLES.iter().map(|example| example.name)) {
            Some(closest) => message!("example-misspelled", name, closest),
            None => message!("example-unknown", name),
        }
    })?;
    let path = &*folder.join(example.file_name());
    if path.exists() {
        return Err(message!("example-in-the-way", path).into());
    }
    let copied = example.copy_to(&Disk, folder);
    copied.map_err(|error| message!("example-not-copied", name = example.name, folder, cause = cause(&error)))?;
    print(format!("{}\n", path.display()))?;
    Ok(ExitStatus::Done)
}
