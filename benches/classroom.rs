//! How long a pupil waits for a rewind, and a teacher for the check of a class.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "a benchmark reads the clock"
)]

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::machine::{Machine, compile};
use engine::render::Renderer;
use engine::world::graphics::{GraphicsInput, Key};
use engine::world::{Input, Setup};
use session::history::History;
use session::host::{DiagnosticSink, Headless};
use session::pacing::RunState;
use session::sandbox::{Access, SandboxedIo};
use syntax::source::Source;

const GAME_TIME: Duration = Duration::from_secs(5 * 60);
const FRAME: Duration = Duration::from_millis(16);
const KEYS: [Key; 7] = [Key::Space, Key::Left, Key::Up, Key::Right, Key::Right, Key::Down, Key::Left];
const SEEKS: u32 = 200;
const PUPILS: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    println!("{:32}{:>12}{:>9}{:>14}", "five minutes of", "statements", "MB", "slowest seek");
    for game in ["programs/FallingBlocks.sb", "programs/FrogCrossing.sb", "benches/programs/repainting.sb"] {
        rewind(&root.join(game))?;
    }
    check_class(root)
}

/// Plays with a key every quarter of a second, then jumps about in the run and draws each moment.
fn rewind(path: &Path) -> Result<(), Box<dyn Error>> {
    let source = Source::new("game.sb", &fs::read_to_string(path)?);
    let machine =
        Machine::new(compile(&source).code.ok_or("the game has a mistake")?, Setup::default().for_program(path));
    let mut host = Headless::new(
        SandboxedIo::new(Arc::new(desktop::Disk), path, &Access::default()),
        DiagnosticSink::without_hints(),
    );
    let mut most_memory = 0;
    let mut history = History::new(machine);
    for frame in 0..GAME_TIME.div_duration_f64(FRAME) as u32 {
        while let RunState::Ready = history.advance(&mut host, FRAME * frame, 2_000) {}
        if frame % 16 == 0 {
            let key = KEYS[frame as usize / 16 % KEYS.len()];
            [GraphicsInput::KeyDown(key), GraphicsInput::KeyUp(key)]
                .into_iter()
                .for_each(|input| history.accept(Input::Graphics(input)));
        }
        most_memory = most_memory.max(history.present().world().memory.bytes());
    }

    let mut renderer = Renderer::default();
    let seek = |count: u32| {
        let start = Instant::now();
        let machine = history.at_time(GAME_TIME * (count * 77 % SEEKS) / SEEKS + FRAME * (count % 17));
        renderer.render(&machine.world().graphics, machine.now());
        start.elapsed()
    };
    let slowest = (0..SEEKS).map(seek).max().unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    println!("{name:32}{:>12}{:>9}{slowest:>14.1?}", history.present().steps(), most_memory >> 20);
    Ok(())
}

/// Every pupil has the game, but for one whose loop never ends.
fn check_class(root: &Path) -> Result<(), Box<dyn Error>> {
    let class = tempfile::tempdir()?;
    for pupil in 1..PUPILS {
        fs::copy(root.join("programs/TicTacToe.sb"), class.path().join(format!("pupil {pupil}.sb")))?;
    }
    fs::write(
        class.path().join("endless.sb"),
        "While \"True\"\n  GraphicsWindow.FillEllipse(0, 0, 300, 300)\nEndWhile",
    )?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_sbrun"));
    command
        .current_dir(&class)
        .arg("test")
        .arg(root.join("tests/games/TicTacToe/smart-walkthrough.replay"))
        .args(["--class", "."]);
    let start = Instant::now();
    let table = String::from_utf8(command.output()?.stdout)?;
    println!(
        "\n{PUPILS} pupils in {:.2?}: {}",
        start.elapsed(),
        table.lines().last().ok_or("the check printed nothing")?
    );
    Ok(())
}
