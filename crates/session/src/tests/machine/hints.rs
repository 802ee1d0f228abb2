//! A hint points at a slip, and keeps quiet about code that does what its author meant.

use crate::testing::play;

const BALL: &str = "ball = Shapes.AddEllipse(9, 9)\n";

/// The numbers of the lines that get a hint.
fn hinted(program: &str) -> Vec<usize> {
    let run = play(program, "wait idle");
    run.output();
    let source = run.player.machine.code().source();
    let line = |report: &crate::host::Report| match report {
        crate::host::Report::Hint(hint) => Some(source.line_number(hint.span.start)),
        crate::host::Report::Notice { .. } => None,
    };
    run.player.host.reports().iter().filter_map(line).collect()
}

#[track_caller]
fn assert_quiet(programs: &[&str]) {
    programs.iter().for_each(|program| assert_eq!(hinted(program), [0; 0], "{program}"));
}

#[test]
fn what_means_no_may_stand_for_false() {
    let set = |value| hinted(&format!("GraphicsWindow.CanResize = {value}")).len();
    assert_eq!(["0", "\"0\"", "\"No\"", "\"n\"", "\"off\"", "\"Flase\""].map(set), [0; 6]);
    assert_eq!(["1", "\"yes\"", "\"Ture\"", "-1"].map(set), [1; 4]);
    assert_quiet(&["done = 0\nIf done Or done Then\nEndIf"]);
}

#[test]
fn half_a_comparison_is_a_slip_whatever_it_says() {
    let messages = play("key = \"Y\"\nIf key = \"N\" Or \"n\" Then\nEndIf", "").messages();
    assert!(messages.contains("needs a whole comparison, such as x = \"n\""), "{messages}");
    assert_eq!(hinted("x = 2\nIf x = 1 Or 0 Then\nEndIf"), [2]);
}

#[test]
fn a_test_for_a_number_may_meet_a_word() {
    for test in ["w * 1 = w", "W <> 1 * w", "w + 0 = w And w > 0", "Math.Floor(w) = w", "w / 1 = 0", "(w - 0) > 5"] {
        assert_quiet(&[&format!("w = \"abc\"\nIf {test} Then\nEndIf")]);
    }
    assert_quiet(&["cell[1] = \" \"\nn = cell[1] * 2"]);
    assert_eq!(hinted("w = \"abc\"\nn = w * 1\nn = w * 2\nIf w * 2 = 5 Then\nElseIf w > 1 Then\nEndIf"), [3, 4, 5]);
}

#[test]
fn a_table_may_leave_a_color_out_but_not_misspell_it() {
    let table = "part[1] = \"Rde\"\nGraphicsWindow.PenColor = part[2]\nGraphicsWindow.PenColor = part[1]";
    assert_eq!(hinted(table), [3]);
    assert_eq!(hinted("GraphicsWindow.PenColor = shade\nshade = \"Red\""), [1]);
}

#[test]
fn a_game_may_move_or_hide_what_is_not_there() {
    assert_quiet(&[
        "Shapes.HideShape(mark)\nControls.HideControl(mark)\nmark = Shapes.AddEllipse(9, 9)",
        &format!("{BALL}For i = 1 To 2\nShapes.Move(shot, i, 0)\nshot = Shapes.AddEllipse(2, 2)\nEndFor"),
        &format!("{BALL}top:\nShapes.Move(shot, 1, 0)\nIf shot = \"\" Then\nshot = ball\nGoto top\nEndIf"),
        &format!(
            "{BALL}shot = Shapes.AddEllipse(2, 2)\nFor i = 1 To 2\nShapes.Move(shot, i, 0)\nShapes.Remove(shot)\nEndFor"
        ),
        "Draw()\nSub Start\nscore = Shapes.AddText(0)\nEndSub\nSub Draw\nShapes.SetText(score, 1)\nEndSub",
        "parts[2][1] = 1\nFor i = 1 To 2\nShapes.Move(parts[i], i, 0)\nEndFor",
    ]);
}

#[test]
fn a_shape_that_can_never_be_there_is_a_slip() {
    assert_eq!(hinted(&format!("{BALL}Shapes.Move(bat, 1, 1)\nbat = ball")), [2]);
    assert_eq!(hinted(&format!("For i = 1 To 2\nShapes.Move(ball, i, 1)\nEndFor\n{BALL}")), [2]);
    assert_eq!(hinted(&format!("{BALL}For i = 1 To 2\nGraphicsWindow.Clear()\nShapes.Move(ball, i, 1)\nEndFor")), [4]);
    assert_eq!(hinted(&format!("{BALL}For i = 1 To 2\nShapes.HideShape(\"ball\")\nEndFor")), [3]);
    let messages = play("balls[1] = Shapes.AddEllipse(9, 9)\nShapes.Move(balls, 1, 1)", "").messages();
    assert!(messages.contains("needs one shape, but got an array of 1 item"), "{messages}");
}

#[test]
fn following_a_mouse_that_stands_still_is_no_animation() {
    assert_quiet(&[&format!("{BALL}For i = 1 To 400\nShapes.Move(ball, GraphicsWindow.MouseX, 0)\nEndFor")]);
}

#[test]
fn a_file_of_scores_is_missing_on_the_first_run() {
    let program = |read| format!("best = File.ReadContents(\"{read}\")\nFile.WriteContents(\"Best.txt\", 9)");
    assert_eq!(["best.txt", "bets.txt"].map(|read| hinted(&program(read)).len()), [0, 1]);
}

#[test]
fn missing_pictures_do_not_bury_other_hints() {
    assert_eq!(hinted("Shapes.AddImage(\"a.png\")\nShapes.AddImage(\"b.png\")\nx = \"a\" * 2"), [1, 3]);
}

#[test]
fn a_comma_that_is_kept_out_of_a_number_is_pointed_out() {
    let typing = |typed| play("TextWindow.Write(TextWindow.ReadNumber())", &format!("enter \"{typed}\"")).messages();
    assert!(typing("3,5").contains("For three and a half, type 3.5"));
    assert_eq!(typing("3.5"), "");
}
