use engine::render::ConsoleRenderer;

use super::testing::{folder_with, play, play_in, values};

#[test]
fn the_wheel_gives_its_notches_in_turn() {
    let program = "LDEvents.MouseWheel = F\nSub F\nTextWindow.Write(LDEvents.LastMouseWheelDelta)\nEndSub";
    assert_eq!(play(program, "move 9 9\nwheel 1\nwheel -2"), "1-2");
}

#[test]
fn a_double_click_comes_before_its_second_press_and_a_third_raises_none() {
    let program = "LDEvents.MouseDoubleClick = Two\nGraphicsWindow.MouseDown = One\n\
                   Sub One\nTextWindow.Write(1)\nEndSub\nSub Two\nTextWindow.Write(2)\nEndSub";
    assert_eq!(play(program, "click 9 9\nclick 9 9\nclick 9 9\nwait 600\nclick 9 9"), "12111");
}

#[test]
fn an_errors_sub_runs_before_the_rest_of_the_statement() {
    let program = "LDEvents.Error = F\nLDTextWindow.SetColour(1, \"nocolor\")\nTextWindow.Write(\"after\")\n\
                   Sub F\nTextWindow.WriteLine(Text.GetLength(LDEvents.LastError))\nEndSub";
    assert_eq!(play(program, "wait idle"), "LDTextWindow.SetColour : \"nocolor\" is not a color.\n50\nafter");
}

#[test]
fn keys_are_heard_while_the_program_reads_and_are_not_used_up() {
    let program = "LDTextWindow.KeyDown = F\nline = TextWindow.Read()\nProgram.Delay(9)\nTextWindow.Write(line + heard)\n\
                   Sub F\nheard = heard + \" \" + LDTextWindow.LastKey\nEndSub";
    let script = "console character 61\nconsole key Up\nconsole character 97\nconsole enter\nwait idle";
    assert_eq!(play(program, script), "=a Oemplus Up A Return");
}

#[test]
fn a_known_encoding_is_remembered() {
    assert_eq!(values("", "LDTextWindow.Encoding"), "Unicode (UTF-8)");
    let program = "LDTextWindow.Encoding = \"ascii\"\nLDTextWindow.Encoding = \"Klingon\"";
    assert_eq!(values(program, "LDTextWindow.Encoding"), "US-ASCII");
}

#[test]
fn a_redefined_color_changes_what_is_on_the_screen() {
    let run = play_in(&folder_with(&[]), "TextWindow.Write(1)\nLDTextWindow.SetColour(0, \"#123456\")", "");
    let pixel = ConsoleRenderer::default().render(&run.player.machine.world().console, 0).pixel(200, 200).unwrap();
    assert_eq!([pixel.red(), pixel.green(), pixel.blue()], [0x12, 0x34, 0x56]);
}

#[test]
fn copying_and_the_arrow_are_asked_of_the_system() {
    let program = "Mouse.HideCursor()\nLDCursors.Arrow()\nTextWindow.Write(LDClipboard.SetText(\"hi\"))";
    let run = play_in(&folder_with(&[]), program, "");
    let requests = &run.player.machine.world().graphics.requests;
    assert_eq!((&*run.output(), requests.hide_cursor), ("SUCCESS", false));
    assert_eq!(requests.copy.news(&mut 0).map(|text| &**text), Some("hi"));
}

#[test]
fn a_tune_holds_its_lane_and_each_channel_keeps_its_length() {
    let program = "start = Clock.ElapsedMilliseconds\nLDMusic.PlayMusic2(\"L8 C\", 41, 100, 100, 0, 1)\n\
                   LDMusic.PlayMusic2(\"C\", 9, 100, 100, 0, 2)\nLDMusic.PlayMusic2(\"C\", 57, 100, 100, 0, 1)";
    assert_eq!(values(program, "Math.Floor((Clock.ElapsedMilliseconds - start) / 100); LDMusic.Instrument"), "8|57");
}

#[test]
fn a_notes_value_tells_its_key_and_channel() {
    let notes = r#"LDMusic.PlayNote(5, "C#", 1); LDMusic.PlayNote(5, "d", 3); LDMusic.PlayNote(99, "E-", 99)"#;
    assert_eq!(values("LDMusic.Instrument = 7.9", &format!("{notes}; LDMusic.Instrument")), "61|2060|16191|7");
}

#[test]
fn a_held_note_is_released_by_its_value() {
    use engine::host::{Answer, Effect, Host, Request};
    use engine::sound::SoundEffect;

    struct Listener(Vec<(bool, u32)>);
    impl Host for Listener {
        fn ask(&mut self, _: &Request) -> Answer {
            Answer::Missing
        }
        fn emit(&mut self, effect: Effect) {
            match effect {
                Effect::Sound(SoundEffect::Part { number, .. }) => self.0.push((true, number)),
                Effect::Sound(SoundEffect::Release(number)) => self.0.push((false, number)),
                _ => {}
            }
        }
    }
    let program = "note = LDMusic.PlayNote(5, \"A\", 2)\nLDMusic.EndNote(note)";
    play(program, "expect sound \"Music\"");
    let (mut machine, mut listener) = (session::testing::machine(program), Listener(Vec::new()));
    while machine.ending().is_none() {
        machine.run(&mut listener, 100);
    }
    assert_eq!(listener.0, [(true, 1069), (false, 1069)]);
}

#[test]
fn instruments_have_their_general_midi_numbers() {
    let names = "LDMusic.Acoustic_Grand_Piano; LDMusic.Electric_Guitar_clean; LDMusic.Overdriven_Guitar; LDMusic.Electric_Bass_finger; LDMusic.Pad_1_new_age; LDMusic.Pad_2_warm; LDMusic.Pad_3_polysynth; LDMusic.Pad_5_bowed; LDMusic.Pad_6_metallic; LDMusic.Tinkle_Bell; LDMusic.Woodblock";
    assert_eq!(values("", names), "1|28|30|34|89|90|91|93|94|113|116");
}
