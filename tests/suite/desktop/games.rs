//! Plays Tic Tac Toe with real clicks and keys. After each step the window must show the very
//! frame that a replay of the same steps gives.

use std::fmt::Write;
use std::fs;

use GameMove::*;

use super::stage::{Running, VirtualDesktop, wait_for};

const OURS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/programs/TicTacToe.sb");
const BOOKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/book/TicTacToe.sb");
const TWO_PLAYERS: &str = "Tic Tac Toe - 2 Players";
const ONE_PLAYER: &str = "Tic Tac Toe - 1 Player";

#[derive(Clone, Copy)]
enum GameMove {
    /// The button that is Start Game and Stop Game by turns.
    StartOrStop,
    /// Clicks the box with this number.
    Take(i16),
    /// Chooses one player, who starts, against the smart computer, after one wrong answer.
    ChangeOptions,
    Sign(&'static str),
}

const ANSWERS: [&str; 4] = ["7", "1", "1", "2"];

fn steps() -> Vec<GameMove> {
    let game = |boxes: &[i16], sign| {
        [StartOrStop].into_iter().chain(boxes.iter().copied().map(Take)).chain([Sign(sign)]).collect()
    };
    [
        game(&[1, 4, 2, 5, 3], "X Wins!"),
        game(&[5, 1, 7, 3, 2, 8, 6, 4, 9], "It's a Draw!"),
        game(&[5], "O's Turn"),
        vec![StartOrStop, Sign("Game Stopped"), ChangeOptions],
        game(&[1, 2, 4], "O Wins!"),
    ]
    .concat()
}

impl GameMove {
    fn click(self) -> Option<(i16, i16)> {
        match self {
            StartOrStop => Some((50, 434)),
            ChangeOptions => Some((170, 434)),
            Take(number) => Some((60 + 110 * ((number - 1) % 3), 120 + 110 * ((number - 1) / 3))),
            Sign(_) => None,
        }
    }
}

/// Replays `script`, which must hold.
fn replay(stage: &VirtualDesktop, program: &[u8], script: &str) {
    fs::write(stage.path("script.replay"), script).unwrap();
    assert!(stage.sbrun(program).args(["--replay", "script.replay"]).status().unwrap().success());
}

/// Saves the frame after each step as `NUMBER.png`.
fn replay_steps(stage: &VirtualDesktop, program: &[u8], steps: &[GameMove]) {
    let mut script = String::new();
    for (number, step) in steps.iter().enumerate() {
        if let Some((x, y)) = step.click() {
            writeln!(script, "click {x} {y}").unwrap();
        }
        match step {
            ChangeOptions => ANSWERS.iter().for_each(|answer| writeln!(script, "enter \"{answer}\"").unwrap()),
            Sign(text) => writeln!(script, "expect text \"{text}\"").unwrap(),
            _ => {}
        }
        writeln!(script, "screenshot \"{number}.png\"").unwrap();
    }
    replay(stage, program, &script);
}

fn play(path: &str) {
    let (stage, program) = (VirtualDesktop::new(), fs::read(path).unwrap());
    let steps = steps();
    replay_steps(&stage, &program, &steps);

    let mut game = Running::start(stage.sbrun(&program).args(["--text", "window", "--record", "game.replay"]));
    let mut window = stage.painted_window(TWO_PLAYERS);
    for (number, step) in steps.iter().enumerate() {
        if let Some((x, y)) = step.click() {
            stage.click(window, x, y);
        }
        if let ChangeOptions = step {
            stage.painted_window("Tic Tac Toe");
            assert!(!stage.has_window(TWO_PLAYERS));
            stage.xdotool(&format!("key {} Return", ANSWERS.join(" Return ")));
            window = stage.painted_window(ONE_PLAYER);
        } else {
            let expected = image::open(stage.path(&format!("{number}.png"))).unwrap().into_rgb8();
            wait_for(&format!("the frame of step {number}"), || (stage.picture(window)? == expected).then_some(()));
        }
    }

    // The pointer rests on Exit first, so that the last frame can be seen before the click.
    let (left, top) = stage.corner(window);
    let before = stage.picture(window);
    stage.xdotool(&format!("mousemove {} {}", left + 258, top + 434));
    let last_frame =
        wait_for("Exit to light up", || stage.picture(window).filter(|frame| Some(frame) != before.as_ref()));
    stage.xdotool("click 1");
    assert!(game.status().success());

    let recording = fs::read_to_string(stage.path("game.replay")).unwrap();
    replay(&stage, &program, &format!("{recording}\nexpect ended\nscreenshot \"last.png\"\n"));
    assert!(image::open(stage.path("last.png")).unwrap().into_rgb8() == last_frame);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn our_game_plays_and_its_recording_ends_on_the_same_frame() {
    play(OURS);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and the book's listing"]
fn the_shared_books_game_plays_and_its_recording_ends_on_the_same_frame() {
    play(BOOKS);
}
