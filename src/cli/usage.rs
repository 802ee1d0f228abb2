//! Says what was wrong with a command line, in the user's language rather than in clap's.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use desktop::stderr::eprint;
use messages::Catalogue;
use session::RunError;
use session::files::cause;
use syntax::source::safe;
use syntax::{Message, message};

use super::{ExitStatus, arguments};

/// Prints the help or version that was asked for, or else the mistake.
pub fn report(catalogue: &Catalogue, words: &[OsString], error: &clap::Error) -> ExitStatus {
    if !error.use_stderr() {
        // A reader that has gone is no failure.
        let _ = error.print();
        return ExitStatus::Done;
    }
    let word = |message| safe(&catalogue.word(&message));
    let mut paragraphs = vec![RunError::from(problem(error)).render(catalogue, false)];
    paragraphs.extend(tip(error).map(|tip| format!("  {}", word(tip))));
    paragraphs.push(format!("{} {}", word(message!("help-usage-heading")), usage(words).trim_end()));
    paragraphs.push(word(message!("usage-try-help")));
    eprint(&paragraphs.join("\n\n"));
    ExitStatus::Unusable
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(many)) => many.clone(),
        _ => Vec::new(),
    }
}

fn problem(error: &clap::Error) -> Message {
    let argument = [ContextKind::InvalidArg, ContextKind::InvalidSubcommand].map(|kind| context(error, kind)).concat();
    let (value, other) = (context(error, ContextKind::InvalidValue).concat(), context(error, ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => message!("usage-unexpected-argument", argument),
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-value-missing", argument),
        ErrorKind::InvalidValue => {
            message!("usage-not-a-choice", value, argument, choices = context(error, ContextKind::ValidValue))
        }
        ErrorKind::ValueValidation => {
            let not_a_path = error.source().and_then(|source| source.downcast_ref());
            let cause = not_a_path.map_or_else(|| message!("cause-not-a-number"), cause);
            message!("usage-invalid-value", value, argument, cause)
        }
        ErrorKind::TooManyValues => message!("usage-unexpected-value", value, argument),
        ErrorKind::MissingRequiredArgument => message!("usage-arguments-missing", arguments = argument),
        ErrorKind::ArgumentConflict if argument == other => message!("usage-repeated", argument),
        ErrorKind::ArgumentConflict => message!("usage-conflict", argument, other),
        ErrorKind::InvalidUtf8 => message!("usage-not-utf-8"),
        _ => message!("usage-wrong"),
    }
}

fn tip(error: &clap::Error) -> Option<Message> {
    let first = |kind| context(error, kind).into_iter().next();
    let similar = first(ContextKind::SuggestedArg).map(|argument| message!("usage-similar-argument", argument));
    let similar =
        similar.or_else(|| first(ContextKind::SuggestedValue).map(|value| message!("usage-similar-value", value)));
    similar.or_else(|| {
        let is_option = |argument: &String| error.kind() == ErrorKind::UnknownArgument && argument.starts_with('-');
        first(ContextKind::InvalidArg).filter(is_option).map(|argument| message!("usage-pass-as-value", argument))
    })
}

/// The forms of the command that the user named.
fn usage(words: &[OsString]) -> String {
    let mut sbrun = arguments::command(&|_| String::new());
    sbrun.build();
    let named = words.get(1).and_then(|name| sbrun.find_subcommand(name).cloned());
    named.unwrap_or(sbrun).help_template("{usage}").render_help().to_string()
}
