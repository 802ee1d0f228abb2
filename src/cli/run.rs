//! `sbrun FILE`: for real, recorded, or from a replay script.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use clap::CommandFactory;
use desktop::console_backend::{ConsoleBackend, is_redirected};
use desktop::runner::{DesktopRunner, Outcome};
use engine::machine::Ending;
use engine::world::Setup;
use engine::world::clock::Pace;
use session::replay::{Journal, Player, Session};
use session::system::headless::Headless;
use session::system::sink::{DiagnosticSink, uses_color};
use session::system::{full_path, has_ending, save_atomically};
use syntax::spelling;

use super::arguments::{Arguments, Run, TextChoice};
use super::load::{Program, ScriptFile};
use super::{CliError, Status, unless_closed};

pub fn run(file: &Path, options: &Run) -> Result<Status, CliError> {
    if let Some(command) = meant_command(file) {
        let file = file.display();
        let advice = format_args!("Did you mean the command `sbrun {command}`? Its options go after its name.");
        return Err(CliError::unusable(format_args!("I can't find the file {file}. {advice}")));
    }
    let script = options.replay.as_deref().map(ScriptFile::read).transpose()?;
    let program = Program::read(file, uses_color())?;
    let mut sink = DiagnosticSink::printing(program.code.source(), !options.no_hints);
    sink.report(&program.warnings);
    match script {
        Some(script) => replay(&program, &script, sink, options),
        None => run_live(&program, sink, options),
    }
}

/// A command's name is taken for a file's if it is misspelled, or comes after an option.
fn meant_command(file: &Path) -> Option<String> {
    let name = file.to_str().filter(|_| !file.exists())?;
    let arguments = Arguments::command();
    let commands = arguments.get_subcommands().filter(|command| !command.is_hide_set());
    spelling::closest(name, commands.map(|command| command.get_name())).map(str::to_owned)
}

fn replay(program: &Program, script: &ScriptFile, sink: DiagnosticSink, options: &Run) -> Result<Status, CliError> {
    let mut setup = script.script.setup.clone();
    if !options.arguments.is_empty() {
        setup.arguments.clone_from(&options.arguments);
    }
    let host = Headless::new(program.outside(&options.conditions), sink).printing();
    let mut player = Player::new(program.machine(setup, &options.conditions), host, script.folder());
    script.play(&mut player, uses_color()).map(|()| Status::Done)
}

fn run_live(program: &Program, sink: DiagnosticSink, options: &Run) -> Result<Status, CliError> {
    let text = match options.text {
        Some(TextChoice::Window) => ConsoleBackend::Window,
        None if program.code.uses_graphics() && !is_redirected() => ConsoleBackend::Window,
        _ => ConsoleBackend::standard_streams(),
    };
    let setup = Setup {
        font_fallback: desktop::fonts::FALLBACK,
        arguments: options.arguments.clone(),
        seed: RandomState::new().hash_one(()) >> 32,
        start: chrono::Local::now().naive_local(),
        pace: if options.record.is_some() { Pace::RECORDING } else { Pace::FULL },
        closing_pause: text.has_reader(),
        ..Setup::default()
    };
    let machine = program.machine(setup, &options.conditions);
    let mut session = Session { machine, journal: options.record.is_some().then(Journal::default) };
    if let Some(path) = &options.record {
        check_recording_place(path, program)?;
    }
    let outcome = DesktopRunner::new(program.outside(&options.conditions), sink, text).run(&mut session);
    if let Some((path, journal)) = options.record.as_deref().zip(session.journal) {
        let script = journal.to_script(&session.machine, session::system::path_from(path, &program.path));
        let saved = save_atomically(path, script.to_string().as_bytes());
        saved.map_err(|error| CliError::cannot_save(path, &error))?;
    }
    match outcome {
        Outcome::Ended(Ending::Normal) => Ok(Status::Done),
        Outcome::Ended(Ending::Failed(failure)) => Err(CliError::new(
            Status::Mistake,
            messages::Catalogue::english().render(&failure.diagnostic, program.code.source(), uses_color()),
        )),
        Outcome::NoDisplay(cause) => Err(CliError::unusable(cause)),
        Outcome::Interrupted => Ok(Status::Interrupted),
        Outcome::Cut(error) => unless_closed(error).map(|()| Status::Done),
    }
}

/// Finds out now, rather than after a whole game, that the recording could not be kept.
fn check_recording_place(path: &Path, program: &Program) -> Result<(), CliError> {
    let full = full_path(path);
    let problem = if full == program.path || has_ending(path, &["sb"]) {
        "it would replace a program. Give it a name that ends in .replay"
    } else if full.is_dir() {
        "it is a folder"
    } else if !full.parent().is_some_and(Path::is_dir) {
        "its folder does not exist"
    } else {
        return Ok(());
    };
    Err(CliError::unusable(format_args!("I can't record to {}, because {problem}.", path.display())))
}
