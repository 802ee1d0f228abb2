//! The games' replay scripts, and the book's own listing.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use engine::check::{Needs, check};
use engine::machine::OptLevel;
use engine::render::Renderer;
use session::content::EXAMPLES;
use session::load::{Conditions, LoadedProgram, ScriptFile};
use session::task::Task;

use crate::folder::{Folder, assert_none_failed, project};
use crate::memory;

#[test]
fn every_game_reaches_its_endings_in_memory_with_no_hint() {
    let files = memory::copy_of(&[(&project("programs"), "/programs"), (&project("tests/games"), "/tests/games")]);
    let failure = |(path, level): (&PathBuf, OptLevel)| {
        let file = ScriptFile::read(&*files, path).unwrap();
        let done = memory::play(&files, &file.program().unwrap(), file.script, path, level);
        (done.status != 0 || !done.err.is_empty()).then(|| format!("{}: {}", path.display(), done.err))
    };
    let scripts = memory::find(&*files, Path::new("/tests/games"), "replay");
    let plays = scripts.iter().flat_map(|script| [(script, OptLevel::Full), (script, OptLevel::Plain)]);
    assert_none_failed(&plays.filter_map(failure).collect::<Vec<_>>());
}

/// A shared page holds only these, and would show no text in any other.
#[test]
fn every_game_uses_only_the_fonts_that_its_page_would_hold() {
    let files = memory::copy_of(&[(&project("programs"), "/programs"), (&project("tests/games"), "/tests/games")]);
    let (mut played, mut all_used) = (BTreeSet::new(), BTreeSet::new());
    for path in memory::find(&*files, Path::new("/tests/games"), "replay") {
        let file = ScriptFile::read(&*files, &path).unwrap();
        let program = LoadedProgram::read(files.clone(), &file.program().unwrap()).unwrap();
        if played.insert(program.path.clone()) {
            let mut replay = program.replay(file.script, path.parent().unwrap(), &Conditions::default(), None);
            replay.finish().unwrap();
            let world = replay.player.machine.world();
            // A page shows the TextWindow as HTML, but a replay's picture of it takes a font.
            let is_for_console = |file: String| world.console.visible && file == "DejaVuSansMono.ttf";
            Renderer::default().render(&world.graphics, replay.player.machine.now());
            let used = world.console.fonts.faces_used();
            let held = Needs::of(&check(program.code.source())).faces;
            let mut lacking = used.difference(&held).map(|face| face.file_name());
            assert!(lacking.all(is_for_console), "{}: {used:?}, {held:?}", path.display());
            all_used.extend(used);
        }
    }
    assert!(played.len() == EXAMPLES.len() && all_used.len() > 1, "{played:?}, {all_used:?}");
}

#[test]
fn a_games_scripts_pass_through_the_command() {
    let done = Folder::with(&[]).run(&["test", project("tests/games/TicTacToe").to_str().unwrap()]);
    assert!(done.status == 0 && done.err.is_empty() && done.out.ends_with(" passed, 0 failed\n"), "{done:#?}");
}

#[test]
fn every_program_is_indented_and_has_no_warning() {
    let programs =
        project("programs").read_dir().unwrap().map(|entry| entry.unwrap().path().to_str().unwrap().to_owned());
    let programs: Vec<_> = programs.filter(|path| path.ends_with(".sb")).collect();
    for command in [&["check"][..], &["format", "--check"]] {
        let arguments: Vec<_> = command.iter().copied().chain(programs.iter().map(String::as_str)).collect();
        assert_eq!(Folder::with(&[]).run(&arguments).prints("").err, "");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_books_listing_gives_the_same_frames_and_keeps_its_bug() {
    let (folder, book) = (Folder::with(&[]), project("../shared/book/TicTacToe.sb"));
    let play = |script: &std::path::Path| folder.run(&[book.to_str().unwrap(), "--replay", script.to_str().unwrap()]);
    let mut played = 0;
    for script in project("tests/games/TicTacToe").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = script.file_name().unwrap().to_str().unwrap();
        if name.ends_with(".replay") && (name.starts_with("two-") || name.starts_with("smart-")) {
            let done = play(&script);
            assert!(
                done.status == 0 && done.err.lines().all(|line| line.contains("can't find the sound")),
                "{done:#?}"
            );
            played += 1;
        }
    }
    assert!(played >= 5);

    // After a draw its random computer moves once more, which takes the place of the message.
    folder.write("draw.replay", fs::read(project("tests/games/TicTacToe/random-draw.replay")).unwrap());
    play(&folder.path("draw.replay")).says(3, "It's a Draw!");
}

#[test]
#[ignore = "needs ../shared"]
fn extract_prints_exactly_the_shared_books_listing() {
    let listing = fs::read_to_string(project("../shared/book/TicTacToe.sb")).unwrap();
    Folder::with(&[]).run(&["extract", project("../shared/book/chapter-6.txt").to_str().unwrap()]).prints(&listing);
}
