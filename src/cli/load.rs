//! Reads programs and scripts from disk, and gets a program ready to run.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use engine::limits::MEGABYTE;
use engine::machine::{self, Code, Compiled, Machine};
use engine::world::Setup;
use engine::world::clock::Pace;
use session::replay::{Player, ReplayError, Script};
use session::system::headless::Headless;
use session::system::sandboxed_io::SandboxedIo;
use session::system::sink::DiagnosticSink;
use syntax::source::{self, Decoded, Diagnostic, MAX_SOURCE_BYTES, Source};

use super::arguments::{Conditions, Speed};
use super::{CliError, Status};

/// A recording holds every picture that its program loaded, and a saved web page its own.
pub const MAX_DOCUMENT_BYTES: usize = 256 * MEGABYTE;

/// Reads one byte more than `limit` at most, so that an endless file is seen to be too long.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, CliError> {
    let mut bytes = Vec::new();
    let file: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    file.and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        let path = path.display();
        CliError::unusable(match error.kind() {
            io::ErrorKind::NotFound => format!("I can't find the file {path}."),
            io::ErrorKind::IsADirectory => format!("{path} is a folder, not a file."),
            cause => format!("I can't read {path}: {cause}."),
        })
    })?;
    Ok(bytes)
}

pub fn read_program(path: &Path) -> Result<Decoded, CliError> {
    let bytes = read_bytes(path, MAX_SOURCE_BYTES)?;
    source::decode(&bytes).map_err(|cause| {
        CliError::unusable(format_args!(
            "{}:1:1: {}",
            path.display(),
            messages::Catalogue::english().word(&cause.into())
        ))
    })
}

pub fn read_source(path: &Path) -> Result<Source, CliError> {
    Ok(Source::new(&path.display().to_string(), &read_program(path)?.text))
}

pub fn read_document(path: &Path) -> Result<String, CliError> {
    let bytes = read_bytes(path, MAX_DOCUMENT_BYTES)?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        let limit = MAX_DOCUMENT_BYTES / MEGABYTE;
        return Err(CliError::unusable(format_args!("{} is larger than the limit of {limit} MB.", path.display())));
    }
    Ok(source::decode_text(&bytes))
}

/// A script, and the file that it came from.
pub struct ScriptFile {
    pub path: PathBuf,
    pub script: Script,
}

impl ScriptFile {
    pub fn read(path: &Path) -> Result<Self, CliError> {
        let script = Script::read(&read_document(path)?);
        let script = script.map_err(|malformed| CliError::unusable(format_args!("{}:{malformed}", path.display())))?;
        Ok(Self { path: path.to_owned(), script })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn play(&self, player: &mut Player, color: bool) -> Result<(), CliError> {
        let played = player.play(&self.script);
        player.host.flush();
        let script = self.path.display();
        played.map_err(|trouble| match trouble {
            ReplayError::Program(failure) => CliError::new(
                Status::Mistake,
                messages::Catalogue::english().render(&failure.diagnostic, player.machine.code().source(), color),
            ),
            ReplayError::Unmet { line, problem, explanation } => {
                let explanation = explanation.map(|text| format!("\n{text}")).unwrap_or_default();
                CliError::new(Status::Unmet, format_args!("{script}:{line}: {problem}{explanation}"))
            }
            ReplayError::File { line, problem } => CliError::unusable(format_args!("{script}:{line}: {problem}")),
        })
    }
}

/// A program with no mistakes.
pub struct Program {
    /// Its full path.
    pub path: PathBuf,
    pub code: Rc<Code>,
    pub warnings: Vec<Diagnostic>,
}

impl Program {
    pub fn read(path: &Path, color: bool) -> Result<Self, CliError> {
        Self::compile(&read_source(path)?, path, color)
    }

    pub fn compile(source: &Source, path: &Path, color: bool) -> Result<Self, CliError> {
        let Compiled { code, diagnostics } = machine::compile(source);
        let code = code.ok_or_else(|| {
            CliError::new(Status::Mistake, messages::Catalogue::english().render_all(&diagnostics, source, color))
        })?;
        Ok(Self { path: session::system::full_path(path), code, warnings: diagnostics })
    }

    /// A machine that starts from `setup`, apart from what `conditions` say.
    pub fn machine(&self, setup: Setup, conditions: &Conditions) -> Machine {
        let setup = Setup {
            seed: conditions.seed.map_or(setup.seed, |seed| seed.0),
            pace: if conditions.speed == Speed::Classic { Pace::CLASSIC } else { setup.pace },
            max_steps: conditions.max_steps,
            ..setup.for_program(&self.path)
        };
        Machine::new(self.code.clone(), setup)
    }

    pub fn outside(&self, conditions: &Conditions) -> SandboxedIo {
        SandboxedIo::new(&self.path, &conditions.access())
    }

    /// A player that prints nothing.
    pub fn quiet_player(&self, script: &ScriptFile, conditions: &Conditions) -> Player {
        let mut sink = DiagnosticSink::keeping(self.code.source());
        sink.report(&self.warnings);
        let host = Headless::new(self.outside(conditions), sink);
        Player::new(self.machine(script.script.setup.clone(), conditions), host, script.folder())
    }
}
