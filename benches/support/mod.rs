//! What the benchmarks of a whole folder of programs share.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use x11rb::protocol::xproto::Window;

use crate::stage::{Running, VirtualDesktop};

/// The names and texts of the programs in a folder of `benches`. Arguments choose some by a part of their name.
pub fn programs_in(folder: &str) -> Vec<(String, String)> {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(folder)).unwrap();
    let read =
        |path: &Path| (path.file_stem().unwrap().to_string_lossy().into_owned(), fs::read_to_string(path).unwrap());
    let mut programs: Vec<_> = entries.map(|entry| read(&entry.unwrap().path())).collect();
    programs.retain(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| name.contains(part)));
    programs.sort();
    programs
}

pub fn open_in_studio(stage: &VirtualDesktop, program: &str) -> (Running, Window) {
    fs::write(stage.path("program.sb"), program).unwrap();
    let mut command = stage.command(env!("CARGO_BIN_EXE_sbrun"));
    let studio = Running::start(command.args(["studio", "program.sb"]).env("SBRUN_HOME", stage.path("state")));
    let window = stage.painted_window("program.sb - sbrun");
    sleep(Duration::from_secs(1));
    (studio, window)
}
