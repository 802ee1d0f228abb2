//! `sbrun examples`, and `sbrun studio` where there is no display.

use crate::folder::Folder;

#[test]
fn examples_are_listed_with_what_they_are() {
    let done = Folder::with(&[]).run(&["examples"]);
    let line = done.out.lines().find(|line| line.starts_with("Memory ")).unwrap();
    assert!(done.status == 0 && line.ends_with("find all eight pairs."), "{done:?}");
}

#[test]
fn an_example_is_copied_with_its_assets_and_replaces_nothing() {
    let folder = Folder::with(&[("games/beep.wav", "my own")]);
    folder.run(&["examples", "tictactoe", "games"]).says(0, "");
    assert!(folder.path("games/tada.wav").is_file());
    assert_eq!(folder.read("games/beep.wav"), "my own");

    folder.write("games/TicTacToe.sb", "changed");
    folder.run(&["examples", "TicTacToe", "games"]).says(2, "is there already");
    assert_eq!(folder.read("games/TicTacToe.sb"), "changed");

    folder.run(&["examples", "Memory"]).says(0, "");
    assert!(folder.path("Memory/cat.png").is_file());
    folder.run(&["examples", "Memroy"]).says(2, "Did you mean Memory?");
}

#[test]
#[cfg(all(target_os = "linux", feature = "studio"))]
fn the_studio_says_when_there_is_no_display() {
    let folder = Folder::with(&[]);
    folder.run(&["studio"]).says(2, "there is no display");
    folder.run(&[]).says(2, "there is no display");
}
