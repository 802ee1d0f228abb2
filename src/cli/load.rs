//! Reads programs and scripts from disk, and gets a program ready to run.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::arguments::{Conditions, Speed};
use super::{Refusal, Status};
use crate::host::headless::Headless;
use crate::host::messenger::Messenger;
use crate::host::outside::Outside;
use crate::limits::MEGABYTE;
use crate::machine::{self, Code, Compiled, Machine};
use crate::replay::{Player, Script, Trouble};
use crate::source::{self, Decoded, Diagnostic, MAX_SOURCE_BYTES, Source, render_all};
use crate::world::Setup;
use crate::world::clock::Pace;

/// A recording holds every picture that its program loaded, and a saved web page its own.
pub const MAX_DOCUMENT_BYTES: usize = 256 * MEGABYTE;

/// Reads one byte more than `limit` at most, so that an endless file is seen to be too long.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    let file: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    file.and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        let path = path.display();
        Refusal::unusable(match error.kind() {
            io::ErrorKind::NotFound => format!("I can't find the file {path}."),
            io::ErrorKind::IsADirectory => format!("{path} is a folder, not a file."),
            cause => format!("I can't read {path}: {cause}."),
        })
    })?;
    Ok(bytes)
}

pub fn read_program(path: &Path) -> Result<Decoded, Refusal> {
    let bytes = read_bytes(path, MAX_SOURCE_BYTES)?;
    source::decode(&bytes).map_err(|cause| Refusal::unusable(format_args!("{}:1:1: {cause}", path.display())))
}

pub fn read_source(path: &Path) -> Result<Source, Refusal> {
    Ok(Source::new(&path.display().to_string(), &read_program(path)?.text))
}

pub fn read_document(path: &Path) -> Result<String, Refusal> {
    let bytes = read_bytes(path, MAX_DOCUMENT_BYTES)?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        let limit = MAX_DOCUMENT_BYTES / MEGABYTE;
        return Err(Refusal::unusable(format_args!("{} is larger than the limit of {limit} MB.", path.display())));
    }
    Ok(source::decode_text(&bytes))
}

/// A script, and the file that it came from.
pub struct ScriptFile {
    pub path: PathBuf,
    pub script: Script,
}

impl ScriptFile {
    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let script = Script::read(&read_document(path)?);
        let script = script.map_err(|malformed| Refusal::unusable(format_args!("{}:{malformed}", path.display())))?;
        Ok(Self { path: path.to_owned(), script })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn play(&self, player: &mut Player, color: bool) -> Result<(), Refusal> {
        let played = player.play(&self.script);
        player.host.flush();
        let script = self.path.display();
        played.map_err(|trouble| match trouble {
            Trouble::Program(failure) => {
                Refusal::new(Status::Mistake, failure.diagnostic.render(player.machine.code().source(), color))
            }
            Trouble::Unmet { line, problem, explanation } => {
                let explanation = explanation.map(|text| format!("\n{text}")).unwrap_or_default();
                Refusal::new(Status::Unmet, format_args!("{script}:{line}: {problem}{explanation}"))
            }
            Trouble::File { line, problem } => Refusal::unusable(format_args!("{script}:{line}: {problem}")),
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
    pub fn read(path: &Path, color: bool) -> Result<Self, Refusal> {
        Self::compile(&read_source(path)?, path, color)
    }

    pub fn compile(source: &Source, path: &Path, color: bool) -> Result<Self, Refusal> {
        let Compiled { code, diagnostics } = machine::compile(source);
        let code = code.ok_or_else(|| Refusal::new(Status::Mistake, render_all(&diagnostics, source, color)))?;
        Ok(Self { path: crate::host::full_path(path), code, warnings: diagnostics })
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

    pub fn outside(&self, conditions: &Conditions) -> Outside {
        Outside::new(&self.path, &conditions.access())
    }

    /// A player that prints nothing.
    pub fn quiet_player(&self, script: &ScriptFile, conditions: &Conditions) -> Player {
        let mut messenger = Messenger::keeping(self.code.source());
        messenger.report(&self.warnings);
        let host = Headless::new(self.outside(conditions), messenger);
        Player::new(self.machine(script.script.setup.clone(), conditions), host, script.folder())
    }
}
