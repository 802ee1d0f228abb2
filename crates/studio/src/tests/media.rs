//! Adding pictures and sounds to a program.

use egui::{ColorImage, RawInput};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use session::content::BuiltInMedia;

use super::*;
use crate::command::StudioCommand;
use crate::media::to_png;

const CAT_LINES: &str = "cat = Shapes.AddImage(Program.Directory + \"\\cat.png\")\nShapes.Move(cat, 40, 180)";
const GAME: &str = "' My game\nGraphicsWindow.Width = 700\nx = 1\n\n' The loop\nWhile x > 0\n  x = x - 1\nEndWhile\n";

fn red(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba([255, 0, 0, 255]))
}

fn webp(picture: &RgbaImage) -> Vec<u8> {
    let mut file = Vec::new();
    let (width, height) = picture.dimensions();
    image_webp::WebPEncoder::new(&mut file).encode(picture, width, height, image_webp::ColorType::Rgba8).unwrap();
    file
}

fn built_in(name: &str) -> Vec<u8> {
    BuiltInMedia::find(name).unwrap().bytes()
}

impl Pupil {
    fn add(&mut self, name: &str) {
        self.studio_mut().add_built_in(BuiltInMedia::find(name).unwrap());
        self.settle();
    }

    fn add_file(&mut self, name: &str, bytes: &[u8]) {
        self.studio_mut().add_files(vec![(name.to_owned(), Ok(bytes.to_vec()))]);
        self.settle();
    }

    fn beside(&mut self, name: &str) -> Option<Vec<u8>> {
        let path = self.studio_mut().program_path().unwrap().with_file_name(name);
        self.studio().files.read(&path).ok()
    }

    fn put_caret_after(&mut self, part: &str) {
        let offset = self.text().find(part).unwrap() + part.len();
        self.studio_mut().edit(|buffer| buffer.place_caret(offset, false));
    }

    #[track_caller]
    fn assert_runs_cleanly(&mut self) {
        self.run();
        let said: Vec<_> = self.studio().diagnostics().iter().map(|entry| entry.diagnostic.message.clone()).collect();
        assert_eq!((said, &self.studio().notices), (vec![], &vec![]), "{}", self.text());
    }

    fn save_as(&mut self, computer: &Computer, name: &str) {
        computer.0.files.create_folders(computer.path(name).parent().unwrap()).unwrap();
        computer.0.next_choice.set(Some(crate::FileChoice::Chosen(computer.path(name))));
        self.studio_mut().perform(StudioCommand::SaveAs);
        self.settle();
    }
}

#[test]
fn a_click_adds_the_file_and_its_lines_which_one_undo_takes_back() {
    for computer in [Computer::new(), Computer::with_browser()] {
        let mut pupil = computer.start();
        pupil.click("Pictures and sounds");
        pupil.click("Add cat");
        assert_eq!(pupil.text().trim_end(), CAT_LINES);
        pupil.click("Add cat.png");
        assert!(pupil.text().contains("Shapes.Move(cat2, 150, 180)") && pupil.beside("cat 2.png").is_none());
        pupil.press_with(CONTROL, Key::Z);
        assert_eq!(pupil.text().trim_end(), CAT_LINES);

        pupil.click("Sounds");
        pupil.click("Listen to meow");
        assert!(computer.0.sounding.get() == 1 && pupil.beside("meow.wav").is_none());
        pupil.click("Add meow");
        pupil.assert_runs_cleanly();
        assert_eq!(computer.0.sounding.get(), 2);
    }
}

#[test]
fn a_search_looks_through_pictures_and_sounds() {
    let mut pupil = Computer::new().start();
    pupil.click("Pictures and sounds");
    pupil.click("Search");
    pupil.type_keys("Coins");
    assert!(pupil.0.get_all_by_label("Add coin").count() == 2 && !pupil.sees("Add cat") && pupil.text().is_empty());
    pupil.type_keys("zz");
    assert!(pupil.sees("I have nothing of that name."));
}

#[test]
fn every_built_in_picture_gives_a_program_that_runs() {
    let mut pupil = Computer::new().start();
    let pictures = BuiltInMedia::all().iter().filter(|media| media.file_name().ends_with(".png"));
    assert!(pictures.clone().count() >= 60);
    pictures.for_each(|picture| pupil.studio_mut().add_built_in(picture));
    pupil.settle();
    pupil.assert_runs_cleanly();
}

#[test]
fn lines_go_where_they_will_run() {
    let mut pupil = Computer::new().edit(GAME);
    for name in ["cat.png", "meadow.png"] {
        pupil.put_caret_after("EndWhile\n");
        pupil.add(name);
    }
    pupil.put_caret_after("x = x - 1");
    pupil.add("pop.wav");
    let background = "GraphicsWindow.DrawResizedImage(Program.Directory + \"\\meadow.png\", 0, 0, GraphicsWindow.Width, GraphicsWindow.Height)";
    let pop = "  Sound.Stop(Program.Directory + \"\\pop.wav\")\n  Sound.Play(Program.Directory + \"\\pop.wav\")";
    let wanted = GAME
        .replace("x = 1\n", &format!("{background}\nx = 1\n{CAT_LINES}\n"))
        .replace("EndWhile", &format!("{pop}\nEndWhile"));
    assert_eq!(pupil.text(), wanted);

    let mut pupil = Computer::new().edit("tom = Shapes.AddImage()");
    pupil.put_caret_after("(");
    pupil.add("cat.png");
    assert_eq!(pupil.text(), "tom = Shapes.AddImage(Program.Directory + \"\\cat.png\")");
}

#[test]
fn files_of_an_unsaved_program_outlive_the_studio_and_go_with_it() {
    let computer = Computer::new();
    let mut pupil = computer.start();
    pupil.add("cat.png");
    pupil.add_file("me.png", &to_png(&red(9, 9)));
    drop(pupil);

    let mut pupil = computer.start();
    assert!(pupil.studio().document().file.is_none());
    pupil.assert_runs_cleanly();
    let handed_in = pupil.studio_mut().gather().unwrap();
    assert_eq!(handed_in.iter().count(), 3);

    computer.write("games/cat.png", "another program's cat");
    pupil.save_as(&computer, "games/Tom.sb");
    assert_eq!(computer.bytes("games/cat 2.png"), built_in("cat.png"));
    assert!(computer.read("games/Tom.sb").contains("\"\\cat 2.png\"") && !pupil.studio().document().is_unsaved());
    assert_eq!(computer.read("games/cat.png"), "another program's cat");
    pupil.assert_runs_cleanly();
    assert_eq!(computer.0.files.files_in(Path::new("/state/unsaved-files")), [] as [PathBuf; 0]);
}

#[test]
fn only_the_files_of_a_program_that_was_given_up_are_cleared_away() {
    let computer = Computer::new();
    let [mut first, mut second] = [(); 2].map(|()| computer.start());
    first.add("cat.png");
    second.add("dog.png");
    second.studio_mut().discard_document();
    second.add("fish.png");
    let kept = computer.0.files.files_in(Path::new("/state/unsaved-files"));
    let is_kept = |name| kept.iter().any(|path| path.ends_with(name));
    assert_eq!(["cat.png", "dog.png", "fish.png"].map(is_kept), [true, false, true]);
}

#[test]
fn a_lessons_check_sees_what_was_added_on_another_day_or_another_computer() {
    let lesson_on = |computer: &Computer| {
        computer.write("club/red/lesson.md", "# Red");
        computer.write("club/red/check.replay", "wait idle\nexpect pixel 45 185 Red");
        computer.open("club")
    };
    let school = Computer::new();
    let mut pupil = lesson_on(&school);
    pupil.click("14.  Red");
    pupil.add_file("red.webp", &webp(&red(20, 20)));
    let work = pupil.studio_mut().pack_work().unwrap();
    pupil.studio_mut().close(crate::opening::Closing::Studio);
    drop(pupil);

    let mut at_home = Computer::with_browser().start();
    at_home.upload("work.zip", &work);
    for mut pupil in [school.start(), at_home] {
        pupil.click("Lessons");
        pupil.click("14.  Red");
        pupil.click("Check my program");
        pupil.wait_for("Well done!");
        assert!(pupil.beside("red.png").unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_pasted_picture_and_a_copied_file_are_added() {
    let computer = Computer::new();
    computer.write("far/my \"best\" 2 Pals.webp", webp(&red(5, 5)));
    let mut pupil = computer.start();
    let picture = ColorImage::from_rgba_unmultiplied([3, 2], &red(3, 2));
    for (event, copied) in [
        (Event::PasteImage(picture.into()), vec![]),
        (Event::Paste("its name".into()), vec![computer.path("far/my \"best\" 2 Pals.webp")]),
    ] {
        let mut input = RawInput { events: vec![event], ..RawInput::default() };
        pupil.0.state_mut().as_mut().unwrap().take_media(&mut input, copied);
        assert!(input.events.is_empty());
    }
    assert_eq!(pupil.beside("picture.png"), Some(to_png(&red(3, 2))));
    assert!(pupil.text().contains("myBest = Shapes.AddImage(Program.Directory + \"\\my best 2 Pals.png\")"));
    pupil.assert_runs_cleanly();
}

#[test]
fn a_photo_gets_a_small_copy_unless_the_program_was_waiting_for_it() {
    let photo = to_png(&red(1200, 600));
    let mut pupil = Computer::new().edit("");
    pupil.add_file("IMG_7.png", &photo);
    assert!(pupil.text().starts_with("img = Shapes.AddImage(Program.Directory + \"\\IMG_7-small.png\")"));
    assert_eq!(pupil.beside("IMG_7-small.png"), Some(to_png(&red(240, 120))));
    pupil.click("Pictures and sounds");
    pupil.click("Add IMG_7.png");
    assert!(pupil.text().starts_with("GraphicsWindow.DrawResizedImage(Program.Directory + \"\\IMG_7.png\""));

    let program = "GraphicsWindow.DrawImage(Program.Directory + \"/sky.png\", 0, 0)";
    let mut pupil = Computer::new().edit(program);
    pupil.add_file("Sky.png", &photo);
    assert!(pupil.text() == program && pupil.beside("Sky.png") == Some(photo));
}

#[test]
fn a_photo_that_a_phone_saved_on_its_side_is_turned_upright() {
    let mut photo = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut photo);
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    image::ImageEncoder::set_exif_metadata(&mut encoder, quarter_turn.into()).unwrap();
    image::RgbImage::new(16, 8).write_with_encoder(encoder).unwrap();
    let mut pupil = Computer::new().start();
    pupil.add_file("me.jpg", &photo);
    assert_eq!(paint::codec::decode(&pupil.beside("me.png").unwrap(), 128).unwrap().dimensions(), (8, 16));
}

#[test]
fn a_bad_file_is_named_and_affects_only_itself() {
    let mut pupil = Computer::new().start();
    let mut vast = webp(&red(1, 1));
    vast[21..25].copy_from_slice(&[0xFF, 0xFF, 0xFF, 0x0F]);
    let files = [
        ("torn.png", built_in("cat.png")[..60].to_vec()),
        ("vast.webp", vast),
        ("song.ogg", b"OggS".to_vec()),
        ("long.wav", vec![0; crate::media::MAX_FILE_BYTES + 1]),
        ("cat.png", built_in("cat.png")),
    ];
    pupil.studio_mut().add_files(files.map(|(name, bytes)| (name.to_owned(), Ok(bytes))).into());
    pupil.settle();
    for part in [
        "torn.png. It is damaged",
        "vast.webp. It is 16384 by 16384",
        "song.ogg. It is in the Ogg",
        "long.wav. It is larger",
    ] {
        assert!(pupil.sees(part), "{part}");
    }
    assert!(pupil.text().trim_end() == CAT_LINES && pupil.beside("torn.png").is_none());
}

#[test]
fn a_missing_file_offers_fixes_at_its_line() {
    let computer = Computer::new();
    computer.write("kitten.png", built_in("cat.png"));
    let mut pupil = computer.edit(
        "Sound.Play(Program.Directory + \"\\sounds\\TaDa.wav\")\nShapes.AddImage(\"kiten.png\")\nSound.Play(\"C:\\Book\\ping.wav\")\nShapes.AddImage(\"dog\")",
    );
    pupil.run();
    assert!((1..=4).all(|line| pupil.sees(&format!("Line {line}"))) && pupil.studio().notices.is_empty());
    pupil.click("Add the built-in tada as sounds\\TaDa.wav");
    assert_eq!(computer.bytes("sounds/TaDa.wav"), built_in("tada.wav"));
    pupil.wait(0.2);
    pupil.click("Change it to kitten.png");
    pupil.wait(0.2);
    pupil.click("Add the built-in dog as dog");
    pupil.wait(0.2);
    pupil.click("Pick a built-in sound");
    pupil.add_file("torn.wav", b"RIFF");
    pupil.click("Add woof");
    assert_eq!(computer.bytes("ping.wav"), built_in("woof.wav"));
    assert!(pupil.text().lines().count() == 4 && pupil.text().ends_with("(\"dog.png\")"));
    pupil.assert_runs_cleanly();
}

#[test]
fn no_notice_speaks_of_the_command_line() {
    let mut pupil = Computer::new().edit("\nFile.WriteContents(\"../diary.txt\", Flickr.GetRandomPicture(\"cat\"))");
    pupil.run();
    assert!(
        pupil.sees("may not use ../diary.txt")
            && pupil.sees("Flickr can't")
            && pupil.sees("Line 2")
            && !pupil.sees("--")
    );
}

#[test]
fn a_members_example_finds_the_files_that_it_names() {
    let members = engine::library::OBJECTS.iter().flat_map(|object| object.members);
    let members: Vec<_> = members.filter(|member| BuiltInMedia::named_in(member.example()).count() > 0).collect();
    assert!(members.len() >= 10);
    let mut pupil = Computer::new().start();
    for member in members {
        pupil.studio_mut().new_document();
        pupil.studio_mut().edit(|buffer| buffer.rewrite(member.example()));
        pupil.assert_runs_cleanly();

        pupil.studio_mut().look_up(Some(ide::HoverTarget::Member(member, None)));
        pupil.settle();
        pupil.click("Run this example");
        let demo = pupil.studio().reference.demo.as_ref().unwrap();
        assert!(demo.notice.is_none(), "{}", member.name);
        assert!(!member.example().contains("Shapes") || !demo.run.seen().world().graphics.scene.is_empty());
    }
}

#[test]
fn file_names_complete_and_a_built_in_one_brings_its_file() {
    let computer = Computer::new();
    computer.write("my cat.png", built_in("cat.png"));
    let mut pupil = computer.edit("");
    pupil.type_keys("Shapes.AddImage");
    pupil.type_keys("(\"my c");
    pupil.type_keys("\n)\nSound.Play(Program.Directory + \"me");
    assert!(pupil.sees("meow.wav") && !pupil.sees("meadow.png"));
    pupil.type_keys("\n)");
    let wanted =
        "Shapes.AddImage(Program.Directory + \"\\my cat.png\")\nSound.Play(Program.Directory + \"\\meow.wav\")";
    assert_eq!((pupil.text(), computer.bytes("meow.wav")), (wanted, built_in("meow.wav")));
}

#[test]
fn a_dot_finishes_an_objects_name() {
    let mut pupil = Computer::new().edit("");
    pupil.type_keys("gra.");
    assert!(pupil.text() == "GraphicsWindow." && pupil.sees("BackgroundColor"));
    pupil.type_keys("clea\n()\nte");
    pupil.press(Key::ArrowDown);
    let marked = pupil.studio().completion.as_ref().unwrap().choice().word.clone();
    pupil.type_keys(".");
    assert_eq!(pupil.text(), format!("GraphicsWindow.Clear()\n{marked}."));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_name_and_no_place_breaks_the_program(stem in "([ -.0-Z_a-zßéЖя]{1,12}|if|Text|[\"' .%“a]{1,6})", caret in 0..=GAME.len(), is_sound: bool) {
        let mut pupil = Computer::new().edit(GAME);
        pupil.studio_mut().edit(|buffer| buffer.place_caret(caret, false));
        let (ending, bytes) = if is_sound { ("wav", built_in("pop.wav")) } else { ("webp", webp(&red(2, 2))) };
        pupil.add_file(&format!("{stem}.{ending}"), &bytes);
        prop_assert!(pupil.text().contains("Program.Directory"), "{:?}", pupil.studio().notices);
        pupil.assert_runs_cleanly();
    }
}
