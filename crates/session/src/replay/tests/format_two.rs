//! Cases, loose matching and answers that are worked out.

use expect_test::expect;

use crate::replay::Script;
use crate::testing::{folder_with, play, play_in, worded};

/// Every line that format 2 adds. People keep scripts, so this must be read the same way in every release.
const FORMAT_TWO: &str = r#"format 2
seed 1

case "first" 2
seed 7
wait quiet
expect output like "what is {a} x {b}"
enter "{a * b} {{}}"
type "{Math.Abs(a)}"
click like "Start"
expect no output like "wrong*"
expect line like "{(a)}"
expect no line like "no *"
expect text like "* wins"
expect no text like "turn"
expect screen like "a.png"
expect drawing like "b.png"
expect size 400 300
expect chance
expect different "{a}" "{b}"
skip expect title "Quiz"
skip expect finished

case "second" 0
seed 1
expect finished

picture "b.png" "AAEC"
"#;

fn messages(program: &str, script: &str) -> String {
    play(program, &format!("format 2\n{script}")).messages()
}

#[test]
fn format_two_is_read_and_written_back_unchanged() {
    let script = Script::read(FORMAT_TWO).unwrap();
    assert_eq!((script.to_string(), script.runs().len(), script.full_marks()), (FORMAT_TWO.to_owned(), 2, Some(2)));
}

#[test]
fn in_format_one_a_brace_is_only_a_brace() {
    assert_eq!(play("TextWindow.Write(TextWindow.Read())", "enter \"{a} {{\"").output(), "{a} {{");
}

#[test]
fn mistakes_are_found_when_the_script_is_read() {
    let scripts = [
        "case \"a\" 1",
        "expect output like \"a\"",
        "format 2\ncase \"a\" 5000",
        "format 2\nenter \"{a\"",
        "format 2\ncase \"a\" 1\nexpect output like \"{a}\"\ncase \"b\" 1\nenter \"{a}\"",
        "format 2\nexpect output like \"{a}\"\nenter \"{a *}\"",
        "format 2\nexpect output like \"?!\"",
    ];
    let errors = scripts.map(|script| Script::read(script).unwrap_err());
    expect![[r#"
        1: This needs the line format 2 at the top of the script.
        1: This needs the line format 2 at the top of the script.
        2: A case can be worth 1000 marks at most.
        2: This { needs a } after it. For a brace itself, write two.
        5: No earlier line of this case keeps a number called a.
        3: I can't work out a *. Something is missing after this *
        2: This has no letters or numbers, so it would be like anything.
    "#]]
    .assert_eq(&errors.map(|error| format!("{}: {}\n", error.line, worded(&error.problem))).concat());
}

#[test]
fn answers_are_worked_out_exactly() {
    let program = "TextWindow.Write(\"-2.5 and 12345678901234567890? \")\nTextWindow.Write(TextWindow.Read())";
    let script = "expect output like \"{A} and {b}\"\nenter \"{a * 2} {b + 1} {{\"\nexpect output \"-5.0 12345678901234567891 {\"";
    assert_eq!(messages(program, script), "");
    assert!(messages(program, "expect output like \"{a}\"\nenter \"{a / 0}\"").contains("divided by zero"));
}

#[test]
fn a_button_is_found_by_its_words_or_a_part_of_them() {
    let clicked = |captions: &[&str]| {
        let buttons = captions
            .iter()
            .zip(0..)
            .map(|(caption, row)| format!("Controls.AddButton(\"{caption}\", 0, {row} * 50)\n"));
        let handler = "Controls.ButtonClicked = Go\nSub Go\nTextWindow.Write(Controls.LastClickedButton)\nEndSub";
        let run = play(&(String::from_iter(buttons) + handler), "format 2\nclick like \"Start Game\"");
        run.messages() + run.player.host.output()
    };
    assert_eq!([clicked(&["Exit", "Start"]), clicked(&["Start", "START GAME!"])], ["Button2", "Button2"]);
    assert!(clicked(&["Start", "Game"]).contains("one button") && clicked(&["Art", "?"]).contains("I found only"));
}

#[test]
fn only_a_last_pause_counts_as_finished() {
    let finished = [
        "",
        "TextWindow.Pause()",
        "TextWindow.Pause()\nProgram.Delay(9)\nProgram.End()",
        "Timer.Tick = T\nSub T\nEndSub",
    ];
    let unfinished =
        ["x = TextWindow.Read()", "TextWindow.Pause()\nx = TextWindow.Read()", "a:\nGoto a", "Program.Delay(9)"];
    assert_eq!(finished.map(|program| messages(program, "expect finished")), [""; 4]);
    assert!(unfinished.iter().all(|program| messages(program, "expect finished").contains("to have finished")));
}

#[test]
fn waiting_for_quiet_passes_delays_and_pauses_and_always_ends() {
    let slow = "Program.Delay(60000)\nTextWindow.Pause()\nTextWindow.Write(\"late\")\n";
    for ending in ["", "a:\nGoto a", "a:\nProgram.Delay(5)\nGoto a", "a:\nTextWindow.Pause()\nGoto a"] {
        assert_eq!(messages(&format!("{slow}{ending}"), "wait quiet\nexpect output like \"late\""), "", "{ending}");
    }
}

#[test]
fn drawn_text_counts_until_it_is_painted_over() {
    let draw =
        |text: &str| format!("GraphicsWindow.BrushColor = \"Black\"\nGraphicsWindow.DrawText(9, 9, \"{text}\")\n");
    let white = "GraphicsWindow.BrushColor = \"White\"\n";
    let erasers = [
        "GraphicsWindow.FillRectangle(0, 0, 200, 50)\n",
        "GraphicsWindow.DrawText(9, 9, \"X to go\")\n",
        "GraphicsWindow.Clear()\n",
    ];
    let script = "expect text like \"o to go\"\nexpect no text like \"x to go\"";
    for eraser in erasers {
        assert_eq!(messages(&[&draw("X to go"), white, eraser, &draw("O to go")].concat(), script), "", "{eraser}");
    }
    assert!(messages(&(draw("X to go") + &draw("O to go")), script).contains("the window shows \"X to go\"."));
}

#[test]
fn the_turtle_counts_neither_in_the_window_nor_in_the_screenshot() {
    let (files, square) = (folder_with(&[]), "For i = 1 To 4\nTurtle.Move(100)\nTurtle.TurnRight()\nEndFor\n");
    play_in(&files, &format!("{square}Turtle.Turn(33)"), "wait idle\nscreenshot \"a.png\"").output();
    let judge =
        |program: &str| play_in(&files, program, "format 2\nwait idle\nexpect screen like \"a.png\"").messages();
    assert_eq!(judge(&format!("Turtle.Speed = 2\nTurtle.X = 322\n{square}Turtle.PenUp()\nTurtle.Move(200)")), "");
    assert!(
        judge(&square.replace('4', "3")).contains("missing")
            && judge(&format!("{square}Turtle.Move(-20)")).contains("extra")
    );
}
