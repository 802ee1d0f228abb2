//! Short ways to ask what a program that draws has shown or said. Lists are separated by `; `.

use engine::world::color::Color;

use crate::replay::ReplayError;
use crate::testing;

/// What the program writes while `script` is played. Its `expect`s must hold.
#[track_caller]
pub fn play(program: &str, script: &str) -> String {
    testing::play(program, script).output()
}

/// The values of some expressions after the program's last line, separated by `|`.
#[track_caller]
pub fn values(program: &str, expressions: &str) -> String {
    let writes: Vec<_> = expressions.split("; ").map(|expression| format!("TextWindow.Write({expression})")).collect();
    testing::output(&format!("{program}\n{}", writes.join("\nTextWindow.Write(\"|\")\n")))
}

/// The colors seen at some places, each written as `X Y`.
#[track_caller]
pub fn pixels(program: &str, places: &str) -> String {
    pixels_after(program, "", places)
}

#[track_caller]
pub fn pixels_after(program: &str, script: &str, places: &str) -> String {
    let mut run = testing::play(program, script);
    run.output();
    let frame = run.player.frame();
    let colors = places.split("; ").map(|place| {
        let (x, y) = place.split_once(' ').unwrap();
        let pixel = frame.pixel(x.parse().unwrap(), y.parse().unwrap()).unwrap();
        Color { red: pixel.red(), green: pixel.green(), blue: pixel.blue(), alpha: 255 }.to_string()
    });
    colors.collect::<Vec<_>>().join(" ")
}

/// The first line of each hint.
pub fn hints(program: &str) -> String {
    let messages = testing::play(program, "wait idle").messages();
    let hints = messages.lines().filter_map(|line| line.strip_prefix("hint: "));
    hints.map(|hint| format!("{hint}\n")).collect()
}

/// Why the program stopped.
#[track_caller]
pub fn failure(program: &str) -> String {
    match testing::play(program, "wait idle").error {
        Some(ReplayError::Program(failure)) => messages::Catalogue::english().word(&failure.diagnostic.message),
        other => panic!("expected a failure, but got {other:?}"),
    }
}
