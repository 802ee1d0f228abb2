//! Arguments, exit statuses, pipes and recordings.

use std::io::Read;
use std::process::Stdio;

use crate::folder::{Folder, finish};

const DICE: &str = "For i = 1 To 9\nTextWindow.Write(Math.GetRandomNumber(1000))\nEndFor";

#[test]
fn options_stand_anywhere_and_arguments_reach_the_program() {
    let program = "For i = 1 To Program.ArgumentCount\nTextWindow.Write(Program.GetArgument(i) + \"|\")\nEndFor";
    let folder = Folder::with(&[("my café.sb", program)]);
    folder
        .run(&["--seed", "1", "my café.sb", "test", "-5", "--no-hints", "--", "--seed", "b c"])
        .prints("test|-5|--seed|b c|");
    folder.run(&["my café.sb", "check"]).prints("check|");
}

#[test]
fn each_kind_of_trouble_has_its_status() {
    let folder = Folder::with(&[
        ("fine.sb", "x = 1"),
        ("mistake.sb", "TextWindow.WriteLine(1)\nx = = 1"),
        ("fails.sb", "TextWindow.Write(1)\nx = 1 / 0"),
        ("asks.sb", "x = TextWindow.Read()"),
        ("draws.sb", "GraphicsWindow.Show()"),
        ("essay.sb", "%PDF-1.4"),
        ("unmet.replay", "\nexpect output \"a\""),
        ("malformed.replay", "jump"),
    ]);
    assert_eq!(folder.run(&["mistake.sb"]).says(1, "mistake.sb:2:5").out, "");
    assert_eq!(folder.run(&["fails.sb"]).says(1, "fails.sb:2:5").out, "1");
    folder.run(&["asks.sb"]).says(1, "input has run out");
    folder.run(&["draws.sb"]).says(2, "no display");
    folder.run(&["essay.sb"]).says(2, "PDF");
    folder.run(&["absent.sb"]).says(2, "can't find the file absent.sb");
    folder.run(&["chek", "fine.sb"]).says(2, "Did you mean the command `sbrun check`?");
    folder.run(&["--seed", "3", "test", "unmet.replay"]).says(2, "`sbrun test`? Its options go after its name.");
    folder.run(&["fine.sb", "--fast"]).says(2, "--fast");
    folder.run(&["fine.sb", "--replay", "malformed.replay"]).says(2, "malformed.replay:1");
    folder.run(&["fine.sb", "--replay", "unmet.replay"]).says(3, "unmet.replay:2");
    folder.run(&["check", "fine.sb", "mistake.sb"]).says(1, "mistake.sb:2:5");
    folder.run(&["extract", "unmet.replay"]).says(1, "no Small Basic listing");
}

#[test]
fn check_reports_in_json() {
    let done = Folder::with(&[("a.sb", "Turtle.Mvoe(1)")]).run(&["check", "--format", "json", "a.sb"]);
    assert!(
        serde_json::from_str::<serde_json::Value>(&done.says(1, "").out).unwrap().to_string().contains("\"column\":8")
    );
}

#[test]
fn format_keeps_a_files_encoding_and_line_ends() {
    let folder = Folder::with(&[]);
    folder.write("a.sb", b"While 1 = 2\r\nx = \"\xE9\"\r\nEndWhile\r\n");
    folder.run(&["format", "--check", "a.sb"]).says(1, "not indented");
    folder.run(&["format", "a.sb"]).prints("");
    assert_eq!(std::fs::read(folder.path("a.sb")).unwrap(), b"While 1 = 2\r\n  x = \"\xE9\"\r\nEndWhile\r\n");
}

#[test]
fn a_seed_fixes_the_run_and_no_seed_does_not() {
    let folder = Folder::with(&[("dice.sb", DICE), ("five.replay", "seed 5")]);
    folder.run(&["dice.sb", "--replay", "five.replay"]).prints(&folder.run(&["dice.sb", "--seed", "5"]).out);
    assert_ne!(folder.run(&["dice.sb"]).out, folder.run(&["dice.sb"]).out);
}

#[test]
fn max_steps_counts_statements() {
    let folder = Folder::with(&[("a.sb", "x = 1\nx = 2\nTextWindow.Write(x)")]);
    folder.run(&["a.sb", "--max-steps", "3"]).prints("2");
    folder.run(&["a.sb", "--max-steps", "2"]).says(1, "a.sb:3:1");
}

#[test]
fn the_classic_speed_makes_empty_loops_take_time() {
    let program = "t = Clock.ElapsedMilliseconds\nFor i = 1 To 100000\nEndFor\nTextWindow.Write(Math.Round(Clock.ElapsedMilliseconds - t))";
    let folder = Folder::with(&[("a.sb", program), ("a.replay", "")]);
    folder.run(&["a.sb", "--replay", "a.replay"]).prints("100");
    folder.run(&["a.sb", "--replay", "a.replay", "--speed", "classic"]).prints("200");
}

#[test]
fn hints_go_to_standard_error_and_can_be_turned_off() {
    let folder = Folder::with(&[("a.sb", "TextWindow.Write(\"a\" * 2)")]);
    folder.run(&["a.sb"]).prints("0").says(0, "a.sb:1:18");
    assert_eq!(folder.run(&["a.sb", "--no-hints"]).prints("0").err, "");
}

#[test]
fn a_pipe_carries_plain_text() {
    let program = "TextWindow.ForegroundColor = \"Red\"\nTextWindow.Clear()\nTextWindow.CursorLeft = 5\n\
        TextWindow.Write(TextWindow.ReadKey() + TextWindow.Read() + \"|\" + TextWindow.Read())\nTextWindow.PauseWithoutMessage()";
    finish(Folder::with(&[("a.sb", program)]).sbrun(&["a.sb"]).write_stdin("abc\r\né")).prints("abc|é");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::with(&[("a.sb", "While 1 = 1\nTextWindow.WriteLine(\"y\")\nEndWhile")]);
    let mut command = folder.process(env!("CARGO_BIN_EXE_sbrun"));
    let mut child = command.arg("a.sb").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_recording_repeats_time_chance_typing_ticks_and_files() {
    let program = r#"
        Timer.Tick = Count
        Timer.Interval = 10
        While ticks < 5
          spins = spins + Math.GetRandomNumber(9)
        EndWhile
        TextWindow.WriteLine(spins + "," + Clock.ElapsedMilliseconds + TextWindow.Read() + File.ReadContents("note.txt"))
        File.WriteContents("note.txt", "changed")
        Program.End()
        Sub Count
          ticks = ticks + 1
        EndSub"#;
    let folder = Folder::with(&[("game/a.sb", program), ("game/note.txt", "first \"note\"\r\n")]);
    let live = finish(folder.sbrun(&["game/a.sb", "--record", "a.replay"]).write_stdin("typed\n"));
    assert!(live.out.ends_with("typedfirst \"note\"\r\n\n"), "{live:?}");
    folder.run(&["game/a.sb", "--replay", "a.replay"]).prints(&live.out);
    folder.run(&["test", "."]).prints("ok     ./a.replay\n1 passed, 0 failed\n");
    folder.run(&["game/a.sb", "--record", "game/a.sb"]).says(2, "would replace a program");
}

#[test]
fn test_prints_a_line_for_each_script_and_fails_if_one_does() {
    let script = |text| format!("program \"../a.sb\"\nexpect output \"{text}\"");
    let folder = Folder::with(&[
        ("a.sb", "TextWindow.Write(\"yes\")"),
        ("t/1.replay", &script("yes")),
        ("t/2.replay", &script("no")),
    ]);
    assert_eq!(
        folder.run(&["test", "t"]).says(3, "2.replay:2").out,
        "ok     t/1.replay\nFAILED t/2.replay\n1 passed, 1 failed\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn runaway_programs_meet_a_named_limit_within_two_gigabytes() {
    for (body, limit) in [
        ("s = s + s + \"x\"", "limit of 50000000 characters"),
        ("a[1] = a\na[2] = \"=\" + a", "limit of 50000000 characters"),
        ("i = i + 1\nIf i < 24 Then\ns = s + s + \"x\"\nEndIf\na[i] = \"y\" + s", "memory limit"),
        (&format!("i = i + 1\na[i] = i{}", format!(" + \"{}\"", "y".repeat(190)).repeat(37)), "memory limit"),
        ("GraphicsWindow.Width = 100000", "limit"),
        ("Again()", "call depth limit"),
    ] {
        let program = format!("Again()\nSub Again\nWhile 1 = 1\n{body}\nEndWhile\nEndSub");
        let folder = Folder::with(&[("a.sb", &program), ("a.replay", "wait idle")]);
        let mut capped = assert_cmd::Command::from_std(folder.process("sh"));
        capped.args(["-c", "ulimit -v 2000000 && exec \"$0\" a.sb --replay a.replay", env!("CARGO_BIN_EXE_sbrun")]);
        finish(&mut capped).says(1, limit);
    }
}

#[test]
fn compat_holds_for_runs_recordings_tests_and_classes() {
    let program = "TextWindow.Write(1 / 0 + 7)";
    let script = "program \"a.sb\"\nexpect output \"7\"";
    let folder = Folder::with(&[("a.sb", program), ("class/Ann.sb", program), ("a.replay", script)]);
    folder.run(&["a.sb"]).says(1, "--compat 1.0");
    folder.run(&["a.sb", "--compat", "1.1"]).says(2, "1.0, 1.2");
    folder.run(&["a.sb", "--compat", "1.0", "--record", "b.replay"]).prints("7").says(0, "hint: This divides by zero");
    folder.run(&["a.sb", "--replay", "b.replay"]).prints("7");
    folder.run(&["a.sb", "--replay", "b.replay", "--compat", "1.2"]).says(1, "divided by zero");
    assert_ne!(folder.run(&["test", "a.replay"]).status, 0);
    folder.run(&["test", "a.replay", "--compat", "1.0"]).says(0, "");
    folder.run(&["test", "a.replay", "--class", "class", "--compat", "1.0"]);
    assert!(folder.read("class-results.csv").contains("\"Ann\",passed"), "{}", folder.read("class-results.csv"));
}

#[test]
fn extract_says_how_many_listings_there_are_and_gives_any() {
    let (short, long) = ("Turtle.Move(1)\n", "Turtle.Move(2)\nTurtle.Turn(2)\n");
    let folder = Folder::with(&[("two.txt", &format!("{short}And here is another.\n{long}")), ("one.txt", short)]);
    folder.run(&["extract", "two.txt"]).prints(long).says(0, "2 listings, and this is number 2");
    assert_eq!(folder.run(&["extract", "two.txt", "--listing", "1"]).prints(short).err, "");
    assert_eq!(folder.run(&["extract", "one.txt"]).prints(short).err, "");
    folder.run(&["extract", "two.txt", "--listing", "3"]).says(1, "only 2 listings");
    folder.run(&["extract", "two.txt", "--listing", "0"]).says(2, "--listing");
}
