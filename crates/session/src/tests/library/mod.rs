//! Behavior of the objects that need no window, beyond what `tests/conformance` pins down.

mod controls;
mod desktop;
mod files;
mod graphics_window;
mod image_list;
mod manual;
mod mouse;
mod probe;
mod scripts;
mod shapes;
mod table;
mod text_window;
mod turtle;

use crate::files::FileSystem;
use crate::replay::to_png;
use crate::testing::{folder_with, output, path, play, play_in};

/// What each of `expressions` gives, after `before` has run.
fn values(before: &str, expressions: &[&str]) -> Vec<String> {
    let writes: String = expressions.iter().map(|expression| format!("TextWindow.WriteLine({expression})\n")).collect();
    output(&format!("{before}\n{writes}")).lines().map(String::from).collect()
}

#[test]
fn the_clock_follows_program_time() {
    let later = "Program.Delay(((8 * 24 + 5) * 60 + 4) * 60000 + 3250)";
    let parts = ["Clock.Time", "Clock.Date", "Clock.WeekDay", "Clock.Year", "Clock.Month", "Clock.Day"];
    let program: String = parts.iter().map(|part| format!("TextWindow.Write({part} + \"|\")\n")).collect();
    let more = "TextWindow.Write(Clock.Hour + \"|\" + Clock.Minute + \"|\" + Clock.Second + \"|\" + Clock.Millisecond)";
    let written = play(&format!("{later}\n{program}{more}"), "wait 800000000").output();
    assert_eq!(written, "5:04:03 PM|1/9/2020|Thursday|2020|1|9|17|4|3|250");
    assert_eq!(
        values("", &["Clock.ElapsedMilliseconds", "Clock.ElapsedMilliseconds"]),
        ["3786868800000", "3786868800000.1"]
    );
}

/// People keep seeds, so these numbers may never change.
#[test]
fn a_seed_gives_the_same_numbers_in_every_release() {
    let program = "For i = 1 To 5\nTextWindow.Write(Math.GetRandomNumber(1000) + \",\")\nEndFor";
    expect_test::expect!["418,459,601,284,968, 419,267,410,836,997,"]
        .assert_eq(&[play(program, "").output(), play(program, "seed 42").output()].join(" "));
}

#[test]
fn arcs_and_tangents() {
    let angles = ["Math.ArcSin(1)", "Math.ArcCos(1)", "Math.ArcTan(1)", "Math.Tan(Math.ArcTan(2))", "Math.Cos(0)"];
    assert_eq!(values("", &angles), ["1.5707963267949", "0", "0.785398163397448", "2", "1"]);
}

#[test]
fn arguments_count_from_one() {
    let program = "TextWindow.Write(Program.ArgumentCount + Program.GetArgument(0) + Program.GetArgument(2) + Program.GetArgument(3))";
    assert_eq!(play(program, "arguments \"a\" \"b\"").output(), "2b");
}

#[test]
fn a_delay_is_rounded_and_minus_one_is_forever() {
    let timed = "start = Clock.ElapsedMilliseconds\nProgram.Delay(9.6)";
    assert_eq!(values(timed, &["Math.Round(Clock.ElapsedMilliseconds - start)"]), ["10"]);
    assert_eq!(play("Program.Delay(-1)\nTextWindow.Write(1)", "wait 9000000000\nwait idle").output(), "");
    assert!(play("Program.Delay(-2)", "").messages().contains("can't wait -2 milliseconds"));
}

#[test]
fn the_interval_is_held_in_range_and_setting_it_ends_a_pause() {
    assert_eq!(values("a = Timer.Interval\nTimer.Interval = 3.9", &["a", "Timer.Interval"]), ["100000000", "10"]);
    let program = "Timer.Tick = Dot\nTimer.Pause()\nTimer.Interval = 100\nSub Dot\nTextWindow.Write(\".\")\nEndSub";
    assert_eq!(play(program, "wait 350").output(), "...");
}

#[test]
fn sounds_that_wait_take_their_length() {
    for (statement, milliseconds) in [
        ("Sound.PlayClickAndWait()", 110),
        ("Sound.PlayChimeAndWait()", 2600),
        ("Sound.PlayChimesAndWait()", 700),
        ("Sound.PlayBellRingAndWait()", 1800),
        ("Sound.PlayMusic(\"C D8 R2\")", 1400),
        ("Sound.PlayAndWait(\"missing.wav\")", 6400),
        ("Sound.PlayChime()", 0),
    ] {
        assert_eq!(play(statement, "wait idle").player.machine.now().as_millis(), milliseconds, "{statement}");
    }
}

#[test]
fn each_sound_is_asked_for_by_name() {
    let program = "Sound.PlayClick()\nSound.PlayChimes()\nSound.PlayBellRing()\nSound.Play(\"a\\b.wav\")\nSound.Play(\"a\\b.wav\")";
    let run = play(program, "");
    assert_eq!(run.player.host.unmatched_sounds(), ["Click", "Chimes", "BellRing", "b.wav", "b.wav"]);
    assert_eq!(
        run.messages(),
        "notice: I can't find the sound b.wav, so the program goes on without it. (test.sb:4:1)\n"
    );
}

#[test]
fn a_file_plays_on_from_where_it_was_paused_until_it_is_stopped() {
    let folder = folder_with(&[("tada.wav", include_bytes!("../../../../../programs/tada.wav"))]);
    let waited = |before: &str| {
        let program = format!(
            "s = \"TADA.wav\"\nSound.Play(s)\nProgram.Delay(500)\n{before}\nProgram.Delay(2000)\nSound.PlayAndWait(s)"
        );
        play_in(&folder, &program, "wait idle").player.machine.now().as_millis() - 2500
    };
    // The file lasts 1.06 seconds, and the end is looked for five times a second.
    assert_eq!([waited("Sound.Stop(s)"), waited("Sound.Pause(s)"), waited("")], [1200, 600, 200]);
}

#[test]
fn each_dictionary_reads_the_list_of_its_name() {
    for member in engine::library::find_object("Dictionary").unwrap().members {
        let list = match member.name.strip_prefix("GetDefinition").unwrap() {
            "" | "EnglishToEnglish" => "English",
            list => list,
        };
        let words = format!("dog: woof\r\nCat = from {list}");
        let folder = folder_with(&[(&format!("Dictionary/{list}.txt"), words.as_bytes())]);
        let call = format!("Dictionary.{}", member.name);
        let run = play_in(&folder, &format!("TextWindow.Write({call}(\"cat\") + \"|\" + {call}(\"cow\"))"), "");
        assert_eq!(run.output(), format!("from {list}|"));
        assert_eq!(run.messages().matches("notice:").count(), 1);
    }
    assert!(output("TextWindow.Write(Dictionary.GetDefinition(\"cat\"))").contains("English.txt"));
}

#[test]
fn flickr_paints_pictures_unless_the_teacher_has_some() {
    let folder = folder_with(&[]);
    let width = |address: &str| {
        let program = format!("TextWindow.Write(ImageList.GetWidthOfImage(ImageList.LoadImage({address})))");
        play_in(&folder, &program, "").output()
    };
    assert_eq!(width("Flickr.GetPictureOfMoment()"), "500");
    for (name, width) in [("a dog.png", 3), ("my Cat.png", 7)] {
        folder.write_if_missing(&path("Flickr").join(name), &to_png(&image::RgbImage::new(width, 1)).unwrap()).unwrap();
    }
    assert_eq!(width("Flickr.GetRandomPicture(\"cat\")"), "7");
    assert_eq!(width("Network.DownloadFile(Flickr.GetRandomPicture(\"dog\"))"), "3");
}

#[test]
fn a_slide_show_with_no_pause_of_its_own_is_paced_by_flickr() {
    let program = "While \"True\"\n  picture = Flickr.GetPictureOfMoment()\n  TextWindow.Write(\".\")\nEndWhile";
    assert_eq!(["", "wait 3500"].map(|script| play(program, script).output().len()), [24, 27]);
}

#[test]
fn draw_leaves_the_inside_empty_and_fill_does_not() {
    let program = "GraphicsWindow.PenWidth = 6\nGraphicsWindow.DrawEllipse(10, 10, 80, 80)\n\
        GraphicsWindow.DrawTriangle(100, 10, 190, 10, 100, 90)\nGraphicsWindow.FillTriangle(200, 10, 290, 10, 200, 90)";
    let pixels = [
        "50 10 Black",
        "50 50 White",
        "140 10 Black",
        "120 30 White",
        "220 30 SlateBlue",
        "240 8 White",
        "280 80 White",
    ];
    assert_eq!(play(program, &pixels.map(|pixel| format!("expect pixel {pixel}\n")).concat()).messages(), "");
}

#[test]
fn a_removed_control_is_gone() {
    let program = "Controls.AddButton(\"Stay\", 0, 0)\nControls.Remove(Controls.AddButton(\"Go\", 0, 50))";
    assert_eq!(play(program, "expect text \"Stay\"\nexpect no text \"Go\"").messages(), "");
}
