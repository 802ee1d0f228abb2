//! Reads programs and scripts, and gets a program ready to run.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use engine::limits::MEGABYTE;
use engine::machine::{self, Code, Compiled, Machine};
use engine::world::clock::Pace;
use engine::world::{Compat, Setup};
use serde::{Deserialize, Serialize};
use syntax::source::{self, Decoded, Diagnostic, MAX_SOURCE_BYTES, Source};
use syntax::{Message, message};

use crate::RunError;
use crate::files::{FileSystem, cause};
use crate::host::{DiagnosticSink, Headless};
use crate::replay::{Player, Replay, ReplayError, Script, ScriptError};
use crate::sandbox::{Access, Network, SandboxedIo};

/// A recording holds every picture that its program loaded, and a saved web page its own.
const MAX_DOCUMENT_BYTES: usize = 256 * MEGABYTE;

/// What holds for a program however it is run.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Conditions {
    pub seed: Option<u64>,
    /// Whether it runs at about the original's pace.
    pub is_classic: bool,
    /// It overrides a script's, and a program's own.
    pub compat: Option<Compat>,
    pub max_steps: Option<u64>,
    pub access: Access,
}

/// Reads one byte more than `limit` at most, so that an endless file is seen to be too long.
fn read_bytes(files: &dyn FileSystem, path: &Path, limit: usize) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = files.open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| match error.kind() {
        ErrorKind::NotFound => message!("file-not-found", path),
        ErrorKind::IsADirectory => message!("file-is-folder", path),
        _ => message!("file-not-read", path, cause = cause(&error)),
    })
}

pub fn read_program(files: &dyn FileSystem, path: &Path) -> Result<Decoded, Message> {
    decode_program(&read_bytes(files, path, MAX_SOURCE_BYTES)?, path)
}

fn decode_program(bytes: &[u8], path: &Path) -> Result<Decoded, Message> {
    source::decode(bytes)
        .map_err(|kind| message!("problem-at-column", path, line = 1, column = 1, problem = Message::from(kind)))
}

/// The program at `path`, under `name`, with a warning if its letters may be wrong.
pub fn read_source(files: &dyn FileSystem, path: &Path, name: &Path) -> Result<(Source, Option<Diagnostic>), Message> {
    let Decoded { text, encoding, .. } = decode_program(&read_bytes(files, path, MAX_SOURCE_BYTES)?, name)?;
    let first_doubt = text.find(|letter: char| !letter.is_ascii()).unwrap_or_default();
    let warning = encoding.warning().map(|warning| Diagnostic::warning((first_doubt..first_doubt).into(), warning));
    Ok((Source::new(&name.display().to_string(), &text), warning))
}

/// The bytes of a script or a chapter.
pub fn read_document(files: &dyn FileSystem, path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = read_bytes(files, path, MAX_DOCUMENT_BYTES)?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(message!("file-too-large", path, megabytes = MAX_DOCUMENT_BYTES / MEGABYTE));
    }
    Ok(bytes)
}

/// A script, and the file that it came from.
pub struct ScriptFile {
    pub path: PathBuf,
    pub script: Script,
    /// What to tell the user, if its letters may be wrong.
    pub warning: Option<Message>,
}

impl ScriptFile {
    pub fn read(files: &dyn FileSystem, path: &Path) -> Result<Self, Message> {
        let Decoded { text, encoding, .. } = Decoded::new(&read_document(files, path)?);
        let script = Script::read(&text).map_err(|error| error.in_file(path))?;
        let warning = encoding.warning().map(|problem| message!("problem-in-file", path, problem));
        Ok(Self { path: path.to_owned(), script, warning })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The path of the program that the script names.
    pub fn program(&self) -> Result<PathBuf, Message> {
        let unnamed = || ScriptError { line: 1, problem: message!("script-names-no-program") }.in_file(&self.path);
        Ok(self.folder().join(self.script.program.as_deref().ok_or_else(unnamed)?.replace('\\', "/")))
    }
}

impl ReplayError {
    /// The error with its place: in the script at `script`, or in the program `source`.
    pub fn locate(self, script: &Path, source: &Source) -> RunError {
        match self {
            Self::Program(failure) => RunError::Failed(source.clone(), Box::new(failure.diagnostic.clone())),
            Self::Unmet { line, problem, explanation } => {
                RunError::Unmet { problem: ScriptError { line, problem }.in_file(script), explanation }
            }
            Self::File { line, problem } => ScriptError { line, problem }.in_file(script).into(),
            Self::OutOfTime => RunError::Unmet { problem: message!("grade-endless"), explanation: None },
        }
    }
}

/// A program with no mistakes.
pub struct LoadedProgram {
    files: Arc<dyn FileSystem>,
    /// Its full path.
    pub path: PathBuf,
    pub code: Rc<Code>,
    pub warnings: Vec<Diagnostic>,
}

impl LoadedProgram {
    pub fn read(files: Arc<dyn FileSystem>, path: &Path) -> Result<Self, RunError> {
        Self::read_as(files, path, path)
    }

    /// Messages call it `name`.
    pub(crate) fn read_as(files: Arc<dyn FileSystem>, path: &Path, name: &Path) -> Result<Self, RunError> {
        let (source, warning) = read_source(&*files, path, name)?;
        let after_warning = |diagnostics| warning.into_iter().chain(diagnostics).collect();
        match Self::compile(files, &source, path) {
            Ok(program) => Ok(Self { warnings: after_warning(program.warnings), ..program }),
            Err(diagnostics) => Err(RunError::Mistakes(source, after_warning(diagnostics))),
        }
    }

    /// `source`, taken to be saved at `path`. It fails with the mistakes and warnings.
    pub fn compile(files: Arc<dyn FileSystem>, source: &Source, path: &Path) -> Result<Self, Vec<Diagnostic>> {
        match machine::compile(source) {
            Compiled { code: Some(code), diagnostics, .. } => {
                Ok(Self { path: files.full_path(path), files, code, warnings: diagnostics })
            }
            Compiled { diagnostics, .. } => Err(diagnostics),
        }
    }

    /// A machine that starts from `setup`, apart from what `conditions` say.
    pub fn machine(&self, setup: Setup, conditions: &Conditions) -> Machine {
        let setup = Setup {
            seed: conditions.seed.unwrap_or(setup.seed),
            pace: if conditions.is_classic { Pace::CLASSIC } else { setup.pace },
            compat: conditions.compat.or(setup.compat),
            max_steps: conditions.max_steps,
            ..setup.for_program(&self.path)
        };
        Machine::new(self.code.clone(), setup)
    }

    pub fn sandbox(&self, conditions: &Conditions) -> SandboxedIo {
        SandboxedIo::new(self.files.clone(), &self.path, &conditions.access)
    }

    /// A replay that keeps its output and reports. The script's paths start at `folder`.
    pub fn replay(
        &self,
        script: Script,
        folder: &Path,
        conditions: &Conditions,
        network: Option<Box<dyn Network>>,
    ) -> Replay {
        let io = network.into_iter().fold(self.sandbox(conditions), SandboxedIo::with_network);
        self.replay_on(Headless::new(io, DiagnosticSink::new(&self.warnings)), script, folder, conditions)
    }

    pub fn replay_on(&self, host: Headless, script: Script, folder: &Path, conditions: &Conditions) -> Replay {
        let machine = self.machine(script.setup.clone(), conditions);
        Replay::new(Player::new(machine, host, self.files.clone(), folder), script)
    }
}
