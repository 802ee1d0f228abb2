//! Programs whose `File` lines the publishing site has made into comments.

use expect_test::expect;
use proptest::prelude::*;

use super::{check, diagnostics};
use crate::testing::seeded;

const MARK: &str = "' The following line could be harmful and has been automatically commented.";

fn published(program: &str) -> String {
    let line = |line: &str| if line.contains("File.") { format!("{MARK}\r\n' {line}") } else { line.to_owned() };
    program.split_inclusive('\n').map(line).collect()
}

#[test]
fn the_mistakes_that_follow_give_way_to_their_cause() {
    let program = "File.DeleteFile(1)\nnames = File.ReadContents(1)\nname = 1\nIf File.ReadLine(1, 1) = name Then\nTurtle.Mvoe(names)\nEndIf";
    check(
        &published(program),
        expect![[r#"
        error: 3 lines that use files have been made into comments, so they don't run. This is one of them.
         --> game.sb:4:3
          |
        4 | ' names = File.ReadContents(1)
          |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        ...
        8 | Turtle.Mvoe(names)
          |             ----- this needs it
          |
          = note: Small Basic's website does this to every program that is published there.
          = fix: Bring back all 3 lines
                 File.DeleteFile(1)

        error: I can't find Mvoe in Turtle. Did you mean Move?
         --> game.sb:8:8
          |
        8 | Turtle.Mvoe(names)
          |        ^^^^
          |
          = fix: Change it to Move
                 Turtle.Move(names)
    "#]],
    );
}

#[test]
fn a_program_that_still_runs_gets_a_warning() {
    check(
        &published("File.WriteContents(\"best.txt\", 9)"),
        expect![[r#"
        warning: This line uses a file, but it has been made into a comment, so it doesn't run.
         --> game.sb:2:3
          |
        2 | ' File.WriteContents("best.txt", 9)
          |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          |
          = note: Small Basic's website does this to every program that is published there.
          = fix: Bring the line back
                 File.WriteContents("best.txt", 9)
    "#]],
    );
}

#[test]
fn without_the_mark_a_line_is_blamed_only_if_it_is_needed() {
    check(
        "name = \"a.txt\"\n' names = File.ReadContents(name)\nTextWindow.WriteLine(names)",
        expect![[r#"
        error: This line uses a file, but it has been made into a comment, so it doesn't run.
         --> game.sb:2:3
          |
        2 | ' names = File.ReadContents(name)
          |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        3 | TextWindow.WriteLine(names)
          |                      ----- this needs it
          |
          = note: Small Basic's website does this to every program that is published there.
          = fix: Bring the line back
                 names = File.ReadContents(name)
    "#]],
    );
    assert_eq!(diagnostics("' File.DeleteFile(\"a.txt\")"), []);
    assert_eq!(diagnostics("' File.DeleteFile(\"a.txt\")\nx = y")[0].message.id, "unassigned-variable");

    let program = "' If File.ReadLine(1, 1) = 1 Then\n' y = File.ReadLine(1, 1)\nx = y";
    let fixed = diagnostics(program)[0].fix.as_ref().unwrap().apply(program);
    assert_eq!(fixed, program.replace("' y", "y"));
}

#[test]
fn a_comment_of_the_authors_own_stays_one() {
    assert_eq!(diagnostics(&published("' File.DeleteFile(1)")), []);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_fix_undoes_publishing(times in 1..3_usize, parts in prop::collection::vec(prop::sample::select(vec![
        "  y = File.ReadContents(x)\r\n  x = y\r\n",
        "If File.ReadLine(x, 1) = 1 Then\r\n\tx = 2\r\nEndIf\r\n",
        "While File.LastError = \"é\" ' why\r\nEndWhile\r\n",
        "x = \"Profile.txt\"\r\n\r\n' a remark\r\n",
    ]), 0..5)) {
        let program = format!("x = 1\r\n{}File.DeleteFile(x)", parts.concat());
        let text = (0..times).fold(program.clone(), |text, _| published(&text));
        let found = diagnostics(&text);
        prop_assert_eq!(found.len(), 1);
        prop_assert_eq!(found[0].fix.as_ref().unwrap().apply(&text), program);
    }
}
