//! `sbrun FILE`: for real, recorded, or from a replay script.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

use desktop::console_backend::{ConsoleBackend, is_redirected};
use desktop::runner::{DesktopRunner, RunOutcome};
use desktop::stderr::ReportPrinter;
use desktop::{BackgroundHttp, BlockingHttp, Disk, StreamEcho};
use engine::machine::Ending;
use engine::world::Setup;
use engine::world::clock::Pace;
use messages::Catalogue;
use session::RunError;
use session::files::{FileSystem, has_ending, path_from};
use session::host::{DiagnosticSink, Headless, SessionHost};
use session::load::{LoadedProgram, ScriptFile};
use session::pacing::Session;
use session::replay::Journal;
use session::task::Task;
use syntax::{Message, message, spelling};

use super::arguments::{self, RunOptions};
use super::output::{eprint_line, save, unless_closed};
use super::{CliResult, ExitStatus};

pub fn run(catalogue: &'static Catalogue, options: &RunOptions) -> CliResult {
    let path = &*options.file;
    if let Some(command) = meant_command(path) {
        return Err(message!("file-or-command", path, command).into());
    }
    let script = options.replay.as_deref().map(|script| ScriptFile::read(&Disk, script)).transpose()?;
    script.iter().flat_map(|script| &script.warning).for_each(|warning| eprint_line(catalogue, warning));
    let program = LoadedProgram::read(Arc::new(Disk), path)?;
    let printer = ReportPrinter { catalogue, source: program.code.source().clone() };
    printer.diagnostics(&program.warnings);
    match script {
        Some(script) => replay(&program, &script, printer, options),
        None => run_live(&program, printer, options),
    }
}

/// A command's name is taken for a file's if it is misspelled, or comes after an option.
fn meant_command(file: &Path) -> Option<String> {
    let name = file.to_str().filter(|_| !file.exists())?;
    let sbrun = arguments::command(&|_| String::new());
    let commands = sbrun.get_subcommands().filter(|command| !command.is_hide_set());
    spelling::closest(name, commands.map(|command| command.get_name())).map(str::to_owned)
}

fn sink(program: &LoadedProgram, options: &RunOptions) -> DiagnosticSink {
    if options.no_hints { DiagnosticSink::without_hints() } else { DiagnosticSink::new(&program.warnings) }
}

fn replay(program: &LoadedProgram, file: &ScriptFile, printer: ReportPrinter, options: &RunOptions) -> CliResult {
    for mut run in file.script.runs() {
        if !options.arguments.is_empty() {
            run.setup.arguments.clone_from(&options.arguments);
        }
        let io = program.sandbox(&options.conditions).with_network(Box::new(BlockingHttp));
        let host = Headless::new(io, sink(program, options)).with_echo(Box::new(StreamEcho::new(printer.clone())));
        // Dropping the replay flushes its output, which must come before any error.
        let played = program.replay_on(host, file.script.only(run), file.folder(), &options.conditions).finish();
        played.map_err(|error| error.locate(&file.path, program.code.source()))?;
    }
    Ok(ExitStatus::Done)
}

fn run_live(program: &LoadedProgram, printer: ReportPrinter, options: &RunOptions) -> CliResult {
    let has_text_window = options.has_text_window.unwrap_or_else(|| program.code.uses_graphics() && !is_redirected());
    let console = if has_text_window { ConsoleBackend::Window } else { ConsoleBackend::standard_streams() };
    let setup = Setup {
        arguments: options.arguments.clone(),
        seed: RandomState::new().hash_one(()) >> 32,
        start: chrono::Local::now().naive_local(),
        pace: if options.record.is_some() { Pace::RECORDING } else { Pace::FULL },
        closing_pause: console.has_reader(),
        font_fallback: desktop::fonts::FALLBACK,
        ..Setup::default()
    };
    let machine = program.machine(setup, &options.conditions);
    let mut session = Session { machine, journal: options.record.is_some().then(Journal::default) };
    if let Some(path) = &options.record {
        check_recording_place(path, program)?;
    }
    let (io, network) = (program.sandbox(&options.conditions), Box::new(BackgroundHttp::default()));
    // What comes through a pipe is meant for the program, and is no answer to a question of ours.
    let io = if console.has_reader() { io.with_network_on_request(network) } else { io.with_network(network) };
    let host = SessionHost::new(io, sink(program, options), desktop::speaker());
    let outcome = DesktopRunner::new(host, printer, console).run(&mut session);
    if let Some((path, journal)) = options.record.as_deref().zip(session.journal) {
        save(path, journal.to_script(&session.machine, path_from(&Disk, path, &program.path)).to_string())?;
    }
    // The process is about to end, and freeing a million shapes one by one would keep the user waiting.
    std::mem::forget(session.machine);
    match outcome {
        RunOutcome::Ended(Ending::Normal) => Ok(ExitStatus::Done),
        RunOutcome::Ended(Ending::Failed(failure)) => {
            Err(RunError::Failed(program.code.source().clone(), Box::new(failure.diagnostic.clone())))
        }
        RunOutcome::NoWindow(why) => Err(why.into()),
        RunOutcome::Interrupted => Ok(ExitStatus::Interrupted),
        RunOutcome::Cut(error) => Ok(unless_closed(error).map(|()| ExitStatus::Done)?),
    }
}

/// Finds out now, rather than after a whole game, that the recording could not be kept.
fn check_recording_place(path: &Path, program: &LoadedProgram) -> Result<(), Message> {
    let full = Disk.full_path(path);
    if full == program.path || has_ending(path, &["sb"]) {
        Err(message!("record-over-program", path))
    } else if full.is_dir() {
        Err(message!("record-over-folder", path))
    } else if !full.parent().is_some_and(Path::is_dir) {
        Err(message!("record-without-folder", path))
    } else {
        Ok(())
    }
}
