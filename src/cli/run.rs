//! `sbrun FILE`: for real, recorded, or from a replay script.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use clap::CommandFactory;

use super::arguments::{Arguments, Run, TextChoice};
use super::load::{Program, ScriptFile};
use super::{Refusal, Status, unless_closed};
use crate::host::headless::Headless;
use crate::host::live::{Live, Outcome};
use crate::host::messenger::{Messenger, uses_color};
use crate::host::text_place::{TextPlace, is_redirected};
use crate::host::{full_path, has_ending, save_atomically};
use crate::machine::Ending;
use crate::replay::{Journal, Player, Session};
use crate::syntax::spelling;
use crate::world::Setup;
use crate::world::clock::Pace;

pub fn run(file: &Path, options: &Run) -> Result<Status, Refusal> {
    if let Some(command) = meant_command(file) {
        let file = file.display();
        let advice = format_args!("Did you mean the command `sbrun {command}`? Its options go after its name.");
        return Err(Refusal::unusable(format_args!("I can't find the file {file}. {advice}")));
    }
    let script = options.replay.as_deref().map(ScriptFile::read).transpose()?;
    let program = Program::read(file, uses_color())?;
    let mut messenger = Messenger::printing(program.code.source(), !options.no_hints);
    messenger.report(&program.warnings);
    match script {
        Some(script) => replay(&program, &script, messenger, options),
        None => run_live(&program, messenger, options),
    }
}

/// A command's name is taken for a file's if it is misspelled, or comes after an option.
fn meant_command(file: &Path) -> Option<String> {
    let name = file.to_str().filter(|_| !file.exists())?;
    let arguments = Arguments::command();
    let commands = arguments.get_subcommands().filter(|command| !command.is_hide_set());
    spelling::closest(name, commands.map(|command| command.get_name())).map(str::to_owned)
}

fn replay(program: &Program, script: &ScriptFile, messenger: Messenger, options: &Run) -> Result<Status, Refusal> {
    let mut setup = script.script.setup.clone();
    if !options.arguments.is_empty() {
        setup.arguments.clone_from(&options.arguments);
    }
    let host = Headless::new(program.outside(&options.conditions), messenger).printing();
    let mut player = Player::new(program.machine(setup, &options.conditions), host, script.folder());
    script.play(&mut player, uses_color()).map(|()| Status::Done)
}

fn run_live(program: &Program, messenger: Messenger, options: &Run) -> Result<Status, Refusal> {
    let text = match options.text {
        Some(TextChoice::Window) => TextPlace::Window,
        None if program.code.uses_graphics() && !is_redirected() => TextPlace::Window,
        _ => TextPlace::standard_streams(),
    };
    let setup = Setup {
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
    let outcome = Live::new(program.outside(&options.conditions), messenger, text).run(&mut session);
    if let Some((path, journal)) = options.record.as_deref().zip(session.journal) {
        let script = journal.to_script(&session.machine, crate::host::path_from(path, &program.path));
        let saved = save_atomically(path, script.to_string().as_bytes());
        saved.map_err(|error| Refusal::cannot_save(path, &error))?;
    }
    match outcome {
        Outcome::Ended(Ending::Normal) => Ok(Status::Done),
        Outcome::Ended(Ending::Failed(failure)) => {
            Err(Refusal::new(Status::Mistake, failure.diagnostic.render(program.code.source(), uses_color())))
        }
        Outcome::NoDisplay(cause) => Err(Refusal::unusable(cause)),
        Outcome::Interrupted => Ok(Status::Interrupted),
        Outcome::Cut(error) => unless_closed(error).map(|()| Status::Done),
    }
}

/// Finds out now, rather than after a whole game, that the recording could not be kept.
fn check_recording_place(path: &Path, program: &Program) -> Result<(), Refusal> {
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
    Err(Refusal::unusable(format_args!("I can't record to {}, because {problem}.", path.display())))
}
