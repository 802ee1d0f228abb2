//! `sbrun examples`: lists the built-in programs, or copies one out.

use std::path::Path;

use session::content::{EXAMPLES, Example};
use syntax::spelling;

use super::{CliError, Status, print};

pub fn list() -> Result<Status, CliError> {
    let width = EXAMPLES.iter().map(|example| example.name.len()).max().unwrap_or_default();
    for example in EXAMPLES {
        print(format!("{:width$}  {}\n", example.name, example.heading().1))?;
    }
    print("\nTo copy one into this folder: sbrun examples NAME\n").map(|()| Status::Done)
}

pub fn copy(name: &str, folder: &Path) -> Result<Status, CliError> {
    let example = Example::find(name).ok_or_else(|| {
        let advice = match spelling::closest(name, EXAMPLES.iter().map(|example| example.name)) {
            Some(closest) => format!("Did you mean {closest}?"),
            None => "`sbrun examples` lists them.".to_owned(),
        };
        CliError::unusable(format_args!("There is no example called {name}. {advice}"))
    })?;
    let path = folder.join(example.file_name());
    if path.exists() {
        return Err(CliError::unusable(format_args!(
            "{} is there already, so I left it alone. Name another folder to copy it into.",
            path.display()
        )));
    }
    example.copy_to(folder).map_err(|error| {
        CliError::unusable(format_args!("I can't copy {} into {}: {}.", example.name, folder.display(), error.kind()))
    })?;
    print(format!("{}\n", path.display())).map(|()| Status::Done)
}
