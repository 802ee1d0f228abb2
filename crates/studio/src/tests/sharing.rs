//! Sending a program or a lesson as a page or a link.

use super::platform::SITE;
use super::*;

fn add_player(computer: &Computer) {
    computer.write(".player/page.html", "<html data-player=\"1\">{{title}} {{program}}");
    computer.write(".player/page.js", "");
    computer.write(".player/player.wasm.bin", "");
}

/// Follows the link that the browser on `sender` has shown.
fn follow(visitor: &mut Pupil, sender: &Computer) {
    let link = sender.0.link.take();
    visitor.studio_mut().open_link(link.strip_prefix(&format!("{SITE}#")).unwrap());
    visitor.settle();
}

#[test]
fn share_on_a_desktop_writes_a_page_of_the_text_in_view() {
    let computer = Computer::new();
    add_player(&computer);
    computer.write("ding.wav", "ding");
    let mut pupil = computer.edit("x = \"ding.wav\"");
    pupil.type_keys("unsaved = 1\n");
    pupil.click("Share");
    pupil.click("Save it");
    let page = computer.read("game.html");
    assert!(page.contains(">game {") && page.contains("unsaved = 1") && page.contains(r#""ding.wav":"ZGluZw==""#));
}

#[test]
fn share_says_what_is_in_the_way_before_it_asks_for_a_file() {
    for (program, obstacle) in [("x = 1", "run scripts/player"), ("Turtle.Mvoe(1)", "mistakes are put right")] {
        let mut pupil = Computer::new().edit(program);
        pupil.click("Share");
        assert!(pupil.sees(obstacle) && !pupil.sees("Save it"), "{obstacle}");
    }
}

#[test]
fn a_link_opens_as_a_copy_with_its_picture_beside_the_visitors_own_work() {
    let sender = Computer::with_browser();
    let mut pupil = sender.start();
    pupil.upload("game.sb", b"cat = \"cat.png\"");
    pupil.upload("cat.png", b"a cat");
    pupil.click("Share");
    pupil.click("Make a link");

    let mut visitor = Computer::with_browser().start();
    visitor.upload("game.sb", b"mine = 1");
    follow(&mut visitor, &sender);
    assert_eq!(visitor.text(), "cat = \"cat.png\"");
    assert_eq!(visitor.kept_programs(), ["cat = \"cat.png\"", "mine = 1"]);
    assert_eq!(visitor.studio().document().name, "game 2.sb");
    let picture = visitor.studio_mut().program_path().unwrap().with_file_name("cat.png");
    assert_eq!(visitor.studio().files.read(&picture).unwrap(), b"a cat");
}

#[test]
fn a_link_leads_to_a_built_in_lesson_or_brings_a_teachers_own() {
    let sender = Computer::with_browser();
    sender.write("club/secret/lesson.md", "# The secret\n\nWrite it.");
    sender.write("club/secret/start.sb", "");
    sender.write("club/secret/check.replay", "expect ended");
    let (mut teacher, mut visitor) = (sender.open("club"), Computer::with_browser().start());
    for (row, heading) in [("2.  Meet the turtle", "2. Meet the turtle"), ("14.  The secret", "14. The secret")] {
        teacher.click("Lessons");
        teacher.click(row);
        teacher.click("Link to this lesson");
        follow(&mut visitor, &sender);
        assert!(visitor.sees(heading), "{heading}");
    }
}

#[test]
fn what_is_too_big_for_a_link_is_offered_as_a_page() {
    let computer = Computer::with_browser();
    add_player(&computer);
    let mut pupil = computer.start();
    let noise: Vec<_> = (0..20_000_u32).flat_map(|number| number.wrapping_pow(5).to_le_bytes()).collect();
    pupil.upload("game.sb", b"x = \"noise.wav\"");
    pupil.upload("noise.wav", &noise);
    pupil.click("Share");
    pupil.click("Make a link");
    assert!(pupil.sees("too big for a link"));
    pupil.click("Save a page");
    let (name, page) = computer.0.download.take();
    assert!(name == "game.html" && page.len() > noise.len() && computer.0.link.take().is_empty());
}

#[test]
fn a_bad_link_gets_a_message_and_changes_nothing() {
    let computer = Computer::with_browser();
    let mut visitor = computer.start();
    visitor.upload("game.sb", b"mine = 1");
    let (before, empty) = (computer.work(), session::share::Link::Files(Bundle::default()).to_fragment().unwrap());
    for (fragment, words) in
        [("zip=UEsD", "This link is damaged"), ("lesson=99-gone", "I don't understand"), (&empty, "no .sb file")]
    {
        visitor.studio_mut().open_link(fragment);
        visitor.settle();
        assert!(visitor.sees(words), "{words}");
        visitor.click("OK");
    }
    assert_eq!((computer.work(), visitor.text()), (before, "mine = 1"));
}
