//! Plays the project's programs on files in memory, as a browser would.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use desktop::Disk;
use engine::machine::{OptLevel, compile_with};
use messages::Catalogue;
use session::RunError;
use session::files::{FileSystem, FileTree, MemoryFileSystem, has_ending};
use session::load::{Conditions, LoadedProgram};
use session::replay::Script;
use session::task::Task;

use crate::folder::Done;

/// Copies each folder of the disk to its place in memory.
pub fn copy_of(folders: &[(&Path, &str)]) -> Arc<dyn FileSystem> {
    litdev::install();
    let memory = MemoryFileSystem::default();
    for (folder, place) in folders {
        for file in Disk.files_in(folder) {
            let copy = Path::new(place).join(file.strip_prefix(folder).unwrap());
            memory.write_if_missing(&copy, &Disk.read(&file).unwrap()).unwrap();
        }
    }
    Arc::new(memory)
}

/// The files with this ending in and below `folder`. There must be some.
pub fn find(files: &dyn FileSystem, folder: &Path, ending: &str) -> Vec<PathBuf> {
    let found: Vec<_> = files.files_in(folder).into_iter().filter(|path| has_ending(path, &[ending])).collect();
    assert!(!found.is_empty(), "{}", folder.display());
    found
}

/// What `sbrun PROGRAM --replay SCRIPT` would leave, if `script` were saved at `script_path`.
pub fn play(files: &Arc<dyn FileSystem>, program: &Path, script: Script, script_path: &Path, level: OptLevel) -> Done {
    let (english, mut out, mut err) = (Catalogue::english(), String::new(), String::new());
    let played = LoadedProgram::read(files.clone(), program).and_then(|mut program| {
        program.code = compile_with(program.code.source(), level).code.unwrap();
        let mut replay = program.replay(script, script_path.parent().unwrap(), &Conditions::default(), None);
        let (played, source) = (replay.finish(), program.code.source());
        out += replay.player.host.output();
        err += &english.render_all(&program.warnings, source, false);
        err.extend(replay.player.host.reports().iter().map(|report| report.render(english, source, false)));
        played.map_err(|error| error.locate(script_path, source))
    });
    let status = match &played {
        Ok(()) => 0,
        Err(RunError::Mistakes(..) | RunError::Failed(..)) => 1,
        Err(RunError::Unusable(_)) => 2,
        Err(RunError::Unmet { .. }) => 3,
    };
    err.extend(played.err().map(|error| error.render(english, false)));
    Done { status, out, err }
}
