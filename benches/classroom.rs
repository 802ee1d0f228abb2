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
use engine::world::clock::Pace;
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
const BUSY_RUNS: [(&str, u64); 7] = [
    ("counting.sb", 60),
    ("picture.sb", 10),
    ("picture.sb", 30),
    ("confetti.sb", 5),
    ("confetti.sb", 60),
    ("large-array.sb", 1),
    ("large-array.sb", 10),
];
const SEEKS: u32 = 200;
const PUPILS: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    println!("{:32}{:>14}{:>12}{:>6}{:>14}", "", "statements", "timeline", "MB", "slowest seek");
    for game in ["programs/FallingBlocks.sb", "programs/FrogCrossing.sb", "benches/programs/repainting.sb"] {
        rewind(&root.join(game), false, GAME_TIME)?;
    }
    for (program, seconds) in BUSY_RUNS {
        rewind(&root.join("benches/busy").join(program), true, Duration::from_secs(seconds))?;
    }
    check_class(root)
}

/// Plays with a key every quarter of a second, then jumps about in the run and draws each moment.
/// A game's rests take no real time. A busy program starts again at its end, and runs for `length` of real time.
fn rewind(path: &Path, is_busy: bool, length: Duration) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let source = Source::new("game.sb", &if is_busy { format!("While 1 = 1\n{text}EndWhile") } else { text });
    let setup = Setup { pace: Pace::REWINDABLE, ..Setup::default() }.for_program(path);
    let machine = Machine::new(compile(&source).code.ok_or("the game has a mistake")?, setup);
    let mut host = Headless::new(
        SandboxedIo::new(Arc::new(desktop::Disk), path, &Access::default()),
        DiagnosticSink::without_hints(),
    );
    let (mut history, mut most_memory, began) = (History::new(machine), 0, Instant::now());
    for frame in 0..length.div_duration_f64(FRAME) as u32 {
        loop {
            let start = Instant::now();
            let state = history.advance(&mut host, if is_busy { began.elapsed() } else { FRAME * frame }, 2_000);
            history.note_work(start.elapsed());
            if !matches!(state, RunState::Ready) || (is_busy && began.elapsed() > FRAME * frame) {
                break;
            }
        }
        if frame % 16 == 0 {
            let key = KEYS[frame as usize / 16 % KEYS.len()];
            [GraphicsInput::KeyDown(key), GraphicsInput::KeyUp(key)]
                .into_iter()
                .for_each(|input| history.accept(Input::Graphics(input)));
        }
        most_memory = most_memory.max(history.bytes());
    }

    let mut renderer = Renderer::default();
    let seek = |count: u32| {
        let start = Instant::now();
        let machine = history.at_place(f64::from(count * 77 % SEEKS) / f64::from(SEEKS));
        renderer.render(&machine.world().graphics, machine.now());
        start.elapsed()
    };
    let slowest = (0..SEEKS).map(seek).max().unwrap_or_default();
    let name = format!("{} for {length:?}", path.file_stem().unwrap_or_default().to_string_lossy());
    let (steps, reach) = (history.present().steps(), history.present().now() - history.start().time);
    println!("{name:32}{steps:>14}{reach:>12.0?}{:>6}{slowest:>14.1?}", most_memory >> 20);
    Ok(())
}

/// The pupils have twenty different games, half of them wrong, and one has a loop that never ends.
fn check_class(root: &Path) -> Result<(), Box<dyn Error>> {
    let (class, games) = (tempfile::tempdir()?, root.join("tests/fairness/tic-tac-toe"));
    let games = fs::read_dir(games.join("right"))?.chain(fs::read_dir(games.join("wrong"))?);
    for (pupil, game) in (1..PUPILS).zip(games.collect::<Result<Vec<_>, _>>()?.iter().cycle()) {
        fs::copy(game.path(), class.path().join(format!("pupil {pupil}.sb")))?;
    }
    fs::write(
        class.path().join("endless.sb"),
        "While \"True\"\n  GraphicsWindow.FillEllipse(0, 0, 300, 300)\nEndWhile",
    )?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_sbrun"));
    command.current_dir(&class).arg("test").arg(root.join("benches/tic-tac-toe.replay")).args(["--class", "."]);
    let start = Instant::now();
    let table = String::from_utf8(command.output()?.stdout)?;
    println!(
        "\n{PUPILS} pupils in {:.2?}: {}",
        start.elapsed(),
        table.lines().last().ok_or("the check printed nothing")?
    );
    Ok(())
}
