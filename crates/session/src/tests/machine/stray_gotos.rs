//! A `Goto` across a sub's edge goes to the jump target on its own side that has the label's number.

use crate::testing::output;

/// `body`, in which `JUMP` once goes to label `number` across an edge, and a lone letter writes itself.
fn programs(body: &str, number: usize) -> [String; 3] {
    let line = |line: &str| match line.trim() {
        "JUMP" => "Goto far\n".to_owned(),
        letter if letter.len() == 1 => format!("TextWindow.Write(\"{letter}\")\n"),
        other => format!("{other}\n"),
    };
    let body: String = body.split(';').map(line).collect();
    let labels = (0..number).map(|other| format!("other{other}:\n")).collect::<String>() + "far:\n";
    [
        format!("{labels}Work()\nSub Work\n{body}EndSub"),
        format!("Sub Other\nIf 1 = 1 Then\n{labels}EndIf\nEndSub\n{body}"),
        format!("Work()\nSub Work\n{body}EndSub\nSub Other\n{labels}EndSub"),
    ]
}

/// What is written for label 0, 1 and so on. With `None`, the program is refused.
#[track_caller]
fn check(body: &str, expected: &[Option<&str>]) {
    for (number, expected) in expected.iter().enumerate() {
        for program in programs(body, number) {
            let compiled = engine::machine::compile(&syntax::source::Source::new("", &program));
            assert_eq!(compiled.code.map(|_| output(&program)).as_deref(), *expected, "{program}");
        }
    }
}

#[test]
fn own_labels_come_first_even_inside_blocks() {
    check(
        "JUMP; If 1 = 2 Then; a; one:; b; EndIf; c; two:; d",
        &[Some("bcd"), Some("d"), Some("cd"), Some("cd"), None],
    );
}

#[test]
fn an_if_has_its_end_and_each_next_branch() {
    let body = "JUMP; If 1 = 1 Then; If 1 = 1 Then; a; EndIf; b; ElseIf 1 = 1 Then; c; Else; d; EndIf; e";
    check(body, &[Some("e"), Some("ce"), Some("be"), Some("be"), Some("de"), None]);
}

#[test]
fn a_while_has_its_end_and_its_test() {
    check("JUMP; n = 9; While n < 2; n = n + 1; a; EndWhile; b", &[Some("b"), Some("aab"), None]);
}

#[test]
fn a_for_has_its_end_its_test_no_target_and_its_body() {
    check("i = 2; JUMP; For i = 1 To 3; a; EndFor; b", &[Some("b"), Some("aab"), None, Some("aab"), None]);
    check("i = 9; JUMP; For i = 1 To 3; a; EndFor; b", &[Some("b"), Some("b"), None, Some("ab"), None]);
}

#[test]
fn a_sub_that_jumps_still_returns_so_calls_do_not_pile_up() {
    let program =
        "top:\nFor i = 1 To 5000\nWork()\nEndFor\nProgram.Delay(-1)\nSub Work\nIf i > 0 Then\nGoto top\nEndIf\nEndSub";
    assert_eq!(crate::testing::play(program, "").player.machine.frames().len(), 1);
}
