//! A program beside its editor.

use super::*;

#[test]
fn stop_ends_a_program_that_never_rests() {
    let computer = Computer::new();
    let mut pupil = computer.edit("While 1 = 1\n  n = n + 1\n  TextWindow.WriteLine(n)\nEndWhile");
    pupil.click("Run");
    assert!(pupil.sees("Running"));
    pupil.click("Stop");
    let count = pupil.variable("n");
    pupil.wait(0.5);
    assert!(pupil.sees("Stopped"));
    assert_eq!(pupil.variable("n"), count);
}

#[test]
fn classic_speed_starts_a_going_program_again_at_the_originals_pace() {
    let program = "start = Clock.ElapsedMilliseconds\nFor i = 1 To 500\n  GraphicsWindow.SetPixel(i, 1, \"Red\")\nEndFor\n\
        took = Clock.ElapsedMilliseconds - start\nTextWindow.Read()";
    let mut pupil = Computer::new().edit(program);
    let took = |pupil: &mut Pupil| {
        pupil.wait_for("Waiting");
        pupil.variable("took").parse::<f64>().unwrap()
    };
    pupil.click("Run");
    assert!(took(&mut pupil) < 50.0);
    pupil.click("Classic speed");
    assert!(took(&mut pupil) >= 200.0);
    pupil.click("Classic speed");
    assert!(took(&mut pupil) < 50.0);
}

#[test]
fn the_next_frame_is_asked_for_when_a_games_rest_ends() {
    let mut pupil = Computer::new().edit("Turtle.Hide()\nWhile 1 = 1\n  Program.Delay(20)\nEndWhile");
    pupil.click("Run");
    pupil.wait(3.0);
    let delay = pupil.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!(!delay.is_zero() && delay <= Duration::from_millis(20), "{delay:?}");
}

#[test]
fn typing_goes_to_the_program_and_then_back_to_the_editor() {
    let computer = Computer::new();
    let mut pupil = computer.edit("TextWindow.WriteLine(\"Hi \" + TextWindow.Read())");
    pupil.run();
    pupil.type_keys("Adx");
    pupil.press(Key::Backspace);
    pupil.type_keys("a\n");
    assert_eq!(pupil.output(), "Ada\nHi Ada");
    assert!(pupil.sees("Finished") && pupil.0.get_by_label("Program").is_focused());
}

#[test]
fn keys_have_their_small_basic_names() {
    let computer = Computer::new();
    let mut pupil = computer
        .edit("GraphicsWindow.KeyDown = OnKey\nSub OnKey\n  keys = keys + GraphicsWindow.LastKey + \" \"\nEndSub");
    pupil.run();
    for key in [Key::ArrowLeft, Key::A, Key::Num1, Key::Enter, Key::Tab, Key::Escape, Key::Comma] {
        pupil.press(key);
    }
    assert_eq!(pupil.variable("keys"), "\"Left A D1 Return Tab Escape OemComma \"");
}

#[test]
fn text_boxes_buttons_and_message_boxes_work() {
    let program = "box = Controls.AddTextBox(10, 10)\nControls.AddButton(\"Go\", 10, 60)\nControls.ButtonClicked = OnGo\n\
        Sub OnGo\n  GraphicsWindow.ShowMessage(\"Hi \" + Controls.GetTextBoxText(box), \"News\")\n  after = 1\nEndSub";
    let computer = Computer::new();
    let mut pupil = computer.edit(program);
    pupil.run();
    pupil.click_pixel(30.0, 20.0);
    pupil.type_keys("Bo");
    pupil.click_pixel(18.0, 70.0);
    pupil.wait_for("Hi Bo");
    assert_eq!(pupil.variable("after"), "nothing yet");
    pupil.settle();
    pupil.press(Key::Enter);
    assert_eq!(pupil.variable("after"), "1");
}

#[test]
fn hints_and_notices_are_shown_while_the_program_goes_on() {
    let computer = Computer::new();
    let mut pupil = computer.edit("Sound.Play(\"moo.wav\")\nword = \"cow\"\nTextWindow.Write(word * 2)");
    pupil.run();
    assert!(pupil.sees("I can't find the sound moo.wav") && pupil.sees("Line 3"));
    assert_eq!(pupil.output(), "0");
}

#[test]
fn a_failure_is_shown_at_its_line_even_after_an_edit_above() {
    let computer = Computer::new();
    let mut pupil = computer.edit("x = 1\ny = 0\nx = Math.Remainder(x, y)");
    pupil.run();
    assert!(pupil.sees("Something went wrong on line 3."));
    pupil.type_keys("\n");
    assert!(pupil.sees("Line 4"));
    assert_eq!(pupil.marked(), "x = Math.Remainder(x, y)");
}

#[test]
fn the_date_and_the_speaker_are_the_platforms_and_stop_brings_silence() {
    let computer = Computer::new();
    let mut pupil = computer.edit("Sound.PlayBellRing()\nyear = Clock.Year\nTextWindow.Read()");
    pupil.run();
    assert_eq!((pupil.variable("year").as_str(), computer.0.sounding.get()), ("2031", 1));
    pupil.click("Stop");
    assert_eq!(computer.0.sounding.get(), 0);
}

#[test]
fn one_button_runs_an_old_program_that_divides_by_zero() {
    let computer = Computer::new();
    let mut pupil = computer.edit("TextWindow.Write(1 / 0 + 7)");
    pupil.run();
    assert!(pupil.sees("In Small Basic 1.0 this gave 0") && !pupil.sees("--compat"));
    pupil.click("Run it as Small Basic 1.0 did");
    pupil.wait_for("This divides by zero");
    assert_eq!((pupil.output().trim(), pupil.text()), ("7", "' sbrun: compat 1.0\nTextWindow.Write(1 / 0 + 7)"));
}

#[test]
fn a_program_that_wants_the_network_asks_once() {
    const QUESTION: &str = "wants to use the internet, starting with a.invalid";
    let computer = Computer::new();
    let fetch = |host| format!("TextWindow.Write(Network.GetWebPageContents(\"http://{host}.invalid\") + \"|\")\n");
    let mut pupil = computer.edit(&(fetch("a") + &fetch("b")));
    for (is_allowed, written) in [(false, "||"), (true, "http://a.invalid|http://b.invalid|")] {
        pupil.click("Run");
        pupil.wait_for(QUESTION);
        // A key that was meant for the program says no.
        if is_allowed {
            pupil.click("Allow it")
        } else {
            pupil.press(egui::Key::Space)
        }
        pupil.wait_until(|pupil| pupil.output().trim() == written);
        assert!(!pupil.sees("wants to use the internet"));
    }
    pupil.click("Run");
    pupil.wait_for(QUESTION);
    pupil.studio_mut().perform(crate::command::StudioCommand::Stop);
    pupil.wait_until(|pupil| !pupil.sees(QUESTION));
}
