//! The command line: arguments in, exit status out.

mod arguments;
mod class;
mod examples;
mod load;
mod open;
mod run;
mod test;
mod tools;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command, Conditions};
use clap::Parser;
use session::system::sink::tell;

/// The exit statuses. Scripts depend on these numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// The program has a mistake, or failed while running.
    Mistake = 1,
    /// Wrong usage, an unreadable file, a malformed script or no display.
    Unusable = 2,
    /// A script's `expect` did not hold.
    Unmet = 3,
    /// What a shell reports for Ctrl-C.
    Interrupted = 130,
}

/// Why a command gave up, in words for the user.
#[derive(Debug)]
struct CliError {
    status: Status,
    message: String,
}

impl CliError {
    fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    fn unusable(message: impl Display) -> Self {
        Self::new(Status::Unusable, format_args!("error: {message}"))
    }

    fn cannot_save(path: &std::path::Path, error: &io::Error) -> Self {
        Self::unusable(format_args!("I can't save {}: {error}", path.display()))
    }

    fn told(self) -> Status {
        tell(&self.message);
        self.status
    }
}

/// Runs the `sbrun` command with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, run } = Arguments::parse();
    let outcome = match command {
        Some(Command::Check { files, format }) => tools::check(&files, format),
        Some(Command::Format { files, check }) => tools::format(&files, check),
        Some(Command::Extract { chapter }) => tools::extract(&chapter),
        Some(Command::Test(options)) => match &options.class {
            Some(folder) => class::check_class(folder, &options),
            None => test::test(&options),
        },
        Some(Command::CheckOnePupil { scratch }) => class::check_here(&scratch),
        Some(Command::Open { file: Some(file) }) => open::open(&file),
        Some(Command::Open { file: None }) => studio(None, &run.conditions),
        Some(Command::Associate) => open::associate(),
        Some(Command::Studio { file, conditions }) => studio(file, &conditions),
        Some(Command::Examples { name: None, .. }) => examples::list(),
        Some(Command::Examples { name: Some(name), folder }) => examples::copy(&name, &folder),
        None => match &run.file {
            Some(file) => run::run(file, &run),
            None => studio(None, &run.conditions),
        },
    };
    ExitCode::from(outcome.unwrap_or_else(CliError::told) as u8)
}

#[cfg(feature = "studio")]
fn studio(file: Option<std::path::PathBuf>, conditions: &Conditions) -> Result<Status, CliError> {
    use engine::world::clock::Pace;
    let options = studio::Options {
        file,
        access: conditions.access(),
        seed: conditions.seed.map(|seed| seed.0),
        pace: if conditions.speed == arguments::Speed::Classic { Pace::CLASSIC } else { Pace::REPLAY },
        max_steps: conditions.max_steps,
        ..Default::default()
    };
    studio::open_window(options).map(|()| Status::Done).map_err(CliError::unusable)
}

#[cfg(not(feature = "studio"))]
fn studio(_: Option<std::path::PathBuf>, _: &Conditions) -> Result<Status, CliError> {
    Err(CliError::unusable("This sbrun was built without the studio."))
}

/// Prints on standard output. A reader that has seen enough and gone is no failure.
fn print(text: impl AsRef<[u8]>) -> Result<(), CliError> {
    io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()).or_else(unless_closed)
}

fn unless_closed(error: io::Error) -> Result<(), CliError> {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(CliError::unusable(format_args!("I can't write the output: {error}"))),
    }
}
