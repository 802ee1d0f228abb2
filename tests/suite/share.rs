//! `sbrun share`, with a stand-in for the player.

use crate::folder::Folder;

const GAME: &str = "Sound.Play(Program.Directory + \"/ding.wav\")\n";

fn with_player() -> Folder {
    Folder::with(&[
        ("games/Bell.sb", GAME),
        ("games/ding.wav", "ding"),
        ("games/diary.txt", "secret"),
        ("state/player/page.html", "<html data-player=\"1\">\n{{title}}\n{{script}}\n{{parts}}\n{{program}}"),
        ("state/player/page.js", "play()"),
        ("state/player/player.wasm.bin", "wasm"),
    ])
}

#[test]
fn the_page_goes_beside_the_program_with_just_the_files_that_it_uses() {
    let folder = with_player();
    let done = folder.run(&["share", "games/Bell.sb", "--language", "en"]);
    assert!(done.status == 0 && done.out.contains("Bell.html, which plays in any browser"), "{done:#?}");
    let expected = r#"<html data-player="1">
Bell
play()
{"player.wasm":"d2FzbQ=="}
{"name":"Bell.sb","text":"Sound.Play(Program.Directory + \"/ding.wav\")\n","files":{"ding.wav":"ZGluZw=="},"seed":null,"is_classic":false,"languages":[["en",""]]}"#;
    assert_eq!(folder.read("games/Bell.html"), expected);
}

#[test]
fn a_page_keeps_the_seed_and_the_speed_and_replaces_an_earlier_page() {
    let folder = with_player();
    folder.write("site.html", "earlier");
    folder.run(&["share", "games/Bell.sb", "-o", "site.html", "--seed", "7", "--speed", "classic"]).says(0, "");
    assert!(folder.read("site.html").contains(r#""seed":7,"is_classic":true,"#));
    folder.run(&["share", "games/Bell.sb", "-o", "site.html", "--compat", "1.0"]).says(0, "");
    assert!(folder.read("site.html").contains(r#""compat":"1.0","#));
}

#[test]
fn a_page_never_replaces_a_program_or_a_sound() {
    let folder = with_player();
    for (name, contents) in [("games/Bell.sb", GAME), ("games/ding.wav", "ding")] {
        folder.run(&["share", "games/Bell.sb", "-o", name]).says(2, "should end in .html");
        assert_eq!(folder.read(name), contents);
    }
    folder.write("odd.html", GAME);
    folder.run(&["share", "odd.html", "-o", "games/../odd.html"]).says(2, "I won't put the page in");
    assert_eq!(folder.read("odd.html"), GAME);
}

#[test]
fn unasked_a_page_replaces_only_another_of_its_kind() {
    let folder = with_player();
    for _ in 0..2 {
        folder.run(&["share", "games/Bell.sb"]).says(0, "");
    }
    folder.write("games/Bell.html", "<html>A chapter");
    folder.run(&["share", "games/Bell.sb"]).says(2, "another name with -o");
    assert_eq!(folder.read("games/Bell.html"), "<html>A chapter");
}

#[test]
fn a_program_with_a_mistake_gets_no_page() {
    let folder = with_player();
    folder.write("Broken.sb", "Turtle.Mvoe(100)");
    folder.run(&["share", "Broken.sb"]).says(1, "Mvoe");
    assert!(!folder.path("Broken.html").exists());
}

#[test]
fn without_a_player_it_names_the_one_command_that_adds_it() {
    let folder = Folder::with(&[("Bell.sb", GAME)]);
    folder.run(&["share", "Bell.sb"]).says(2, "run scripts/player");
    assert!(!folder.path("Bell.html").exists() && crate::folder::project("scripts/player").is_file());
}
