//! The command line: arguments in, exit status out.

mod arguments;
mod class;
mod examples;
mod language;
mod open;
mod output;
mod parallel;
mod run;
mod share;
mod test;
mod tools;
mod usage;
mod wildcards;

use std::path::PathBuf;
use std::process::ExitCode;

use arguments::Invocation;
use desktop::stderr::{eprint, uses_color};
use desktop::{Disk, launch};
use messages::Catalogue;
use session::RunError;
use session::language::Language;
use session::load::Conditions;

/// The exit statuses. Scripts depend on these numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ExitStatus {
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

type CliResult = Result<ExitStatus, RunError>;

/// Runs the `sbrun` command with this process's arguments.
pub fn main() -> ExitCode {
    #[cfg(feature = "litdev")]
    litdev::install();
    let mut words = std::env::args_os().collect();
    let language = Language::find(&Disk, language::take_choice(&mut words).as_deref(), &desktop::preferred_languages());
    let catalogue = language.catalogue;
    language.problems.iter().for_each(|problem| output::eprint_line(catalogue, problem));
    let status = match arguments::parse(catalogue, &words) {
        Ok(invocation) => obey(&language, as_meant(invocation)).unwrap_or_else(|error| report(catalogue, &error)),
        Err(error) => usage::report(catalogue, &words, &error),
    };
    ExitCode::from(status as u8)
}

/// Makes up for how Windows starts a program: with no shell to expand a star, and perhaps with nowhere to print.
fn as_meant(mut invocation: Invocation) -> Invocation {
    match &mut invocation {
        // A file was dropped on the program, or chosen with "Open with".
        Invocation::Run(options) if launch::has_no_output() && std::env::args_os().len() == 2 => {
            return Invocation::Open(std::mem::take(&mut options.file));
        }
        Invocation::Open(_) | Invocation::Studio { .. } => launch::close_own_console(),
        Invocation::Check { files, .. } | Invocation::Format { files, .. } if cfg!(windows) => wildcards::expand(files),
        Invocation::Test(options) if cfg!(windows) => wildcards::expand(&mut options.paths),
        _ => {}
    }
    invocation
}

fn obey(language: &Language, invocation: Invocation) -> CliResult {
    let catalogue = language.catalogue;
    match invocation {
        Invocation::Run(options) => run::run(catalogue, &options),
        // A script gets the same JSON on every computer, unless it asks for a language.
        Invocation::Check { files, as_json: true } if language.choice.is_none() => {
            tools::check(Catalogue::english(), &files, true)
        }
        Invocation::Check { files, as_json } => tools::check(catalogue, &files, as_json),
        Invocation::Format { files, only_check } => Ok(tools::format(catalogue, &files, only_check)),
        Invocation::Extract(chapter) => tools::extract(catalogue, &chapter),
        Invocation::Share { file, page, conditions } => share::share(language, &file, page, &conditions),
        Invocation::Test(options) => match &options.class {
            Some(folder) => class::mark_class(language, folder, &options),
            None => test::test(catalogue, &options),
        },
        Invocation::MarkOnePupil(scratch) => class::mark_here(catalogue, &scratch),
        Invocation::Open(file) => open::open(catalogue, file),
        Invocation::Associate => open::associate(catalogue),
        Invocation::Studio { file, conditions } => studio(language, file, conditions),
        Invocation::ListExamples => examples::list(catalogue),
        Invocation::CopyExample { name, folder } => examples::copy(&name, &folder),
        Invocation::ListLanguages => language::list(catalogue),
        Invocation::CopyLanguage { code, folder } => language::copy(catalogue, &code, &folder),
    }
}

/// Tells the user of an error, and gives its status.
fn report(catalogue: &Catalogue, error: &RunError) -> ExitStatus {
    eprint(&error.render(catalogue, uses_color()));
    match error {
        RunError::Mistakes(..) | RunError::Failed(..) => ExitStatus::Mistake,
        RunError::Unusable(_) => ExitStatus::Unusable,
        RunError::Unmet { .. } => ExitStatus::Unmet,
    }
}

#[cfg(feature = "studio")]
fn studio(language: &Language, file: Option<PathBuf>, conditions: Conditions) -> CliResult {
    use std::io::IsTerminal;

    use crate::studio::Failure;

    let catalogue = language.catalogue;
    match crate::studio::open_window(studio::Options { language: language.choice.clone(), file, conditions }) {
        Ok(()) => Ok(ExitStatus::Done),
        Err(Failure::NoDisplay(why)) => Err(why.into()),
        Err(Failure::NoDrawing(why)) => {
            let status = report(catalogue, &why.clone().into());
            if !std::io::stderr().is_terminal() {
                desktop::alert(catalogue, "sbrun", &catalogue.word(&why));
            }
            Ok(status)
        }
    }
}

#[cfg(not(feature = "studio"))]
fn studio(_: &Language, _: Option<PathBuf>, _: Conditions) -> CliResult {
    Err(syntax::message!("built-without-studio").into())
}
