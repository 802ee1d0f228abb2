//! What word processors and pages do to a listing.

use expect_test::expect;

use super::check;

#[test]
fn curly_quotes() {
    check(
        "TextWindow.WriteLine(“it’s”)\nTextWindow.WriteLine(\"me”)",
        expect![[r#"
            warning: This quote is curly. I read it as a straight one: "
             --> game.sb:1:22
              |
            1 | TextWindow.WriteLine(“it’s”)
              |                      ^
              |
              = note: Word processors and web pages put these in. This program has 3.
              = fix: Make the quotes straight
                     TextWindow.WriteLine("it’s")
        "#]],
    );
}

#[test]
fn curly_apostrophe() {
    check(
        "x = 1 ‘ start",
        expect![[r#"
            warning: This apostrophe is curly. I read it as a straight one: '
             --> game.sb:1:7
              |
            1 | x = 1 ‘ start
              |       ^
              |
              = note: Word processors and web pages put these in.
              = fix: Make the apostrophes straight
                     x = 1 ' start
        "#]],
    );
}

#[test]
fn long_dash() {
    check(
        "x = 5 – 3",
        expect![[r#"
            warning: This is a long dash. I read it as a minus sign: -
             --> game.sb:1:7
              |
            1 | x = 5 – 3
              |       ^
              |
              = note: Word processors and web pages put these in.
              = fix: Change long dashes to minus signs
                     x = 5 - 3
        "#]],
    );
}

#[test]
fn zero_width_space() {
    check(
        "Text\u{200B}Window.WriteLine(1\u{200B}0)",
        expect![[r#"
            warning: An invisible character is hiding here. I skipped it.
             --> game.sb:1:5
              |
            1 | Text·Window.WriteLine(1·0)
              |     ^
              |
              = note: Word processors and web pages put these in. This program has 2.
              = fix: Remove the invisible characters
                     TextWindow.WriteLine(10)
        "#]],
    );
}

#[test]
fn line_numbers() {
    check(
        "1 For i = 1 To 3\n2   Turtle.Move(i)\n3\n4 EndFor",
        expect![[r#"
            error: This program has line numbers in it. Small Basic doesn't use them.
             --> game.sb:1:1
              |
            1 | 1 For i = 1 To 3
              | ^^
              |
              = note: Books and web pages show them only to help you read.
              = fix: Remove all the line numbers
                     For i = 1 To 3
        "#]],
    );
}

#[test]
fn line_numbers_do_not_hide_other_slips() {
    check(
        "10: x = 1\n20: Turtle.Mvoe(x)",
        expect![[r#"
            error: This program has line numbers in it. Small Basic doesn't use them.
             --> game.sb:1:1
              |
            1 | 10: x = 1
              | ^^^^
              |
              = note: Books and web pages show them only to help you read.
              = fix: Remove all the line numbers
                     x = 1

            error: I can't find Mvoe in Turtle. Did you mean Move?
             --> game.sb:2:12
              |
            2 | 20: Turtle.Mvoe(x)
              |            ^^^^
              |
              = fix: Change it to Move
                     20: Turtle.Move(x)
        "#]],
    );
}

#[test]
fn wrapped_call() {
    check(
        "Turtle.MoveTo(100,\n200)",
        expect![[r#"
            error: This line was wrapped: it is split in two, but has to be one line.
             --> game.sb:1:19
              |
            1 | Turtle.MoveTo(100,
              |                   ^
            2 | 200)
              | ---- this is the rest of it
              |
              = note: A page often wraps a line that is too long to fit.
              = fix: Join the lines
                     Turtle.MoveTo(100, 200)
        "#]],
    );
}

#[test]
fn wrapped_text() {
    check(
        "TextWindow.WriteLine(\"Once upon\na time\")",
        expect![[r#"
            error: This line was wrapped: it is split in two, but has to be one line.
             --> game.sb:1:32
              |
            1 | TextWindow.WriteLine("Once upon
              |                                ^
            2 | a time")
              | -------- this is the rest of it
              |
              = note: A page often wraps a line that is too long to fit.
              = fix: Join the lines
                     TextWindow.WriteLine("Once upon a time")
        "#]],
    );
}

#[test]
fn wrapped_condition() {
    check(
        "x = 1\nIf x = 1 Or\nx = 2 Then\nEndIf",
        expect![[r#"
            error: This line was wrapped: it is split in two, but has to be one line.
             --> game.sb:2:12
              |
            2 | If x = 1 Or
              |            ^
            3 | x = 2 Then
              | ---------- this is the rest of it
              |
              = note: A page often wraps a line that is too long to fit.
              = fix: Join the lines
                     If x = 1 Or x = 2 Then
        "#]],
    );
}

#[test]
fn wrapped_sum() {
    check(
        "x = 1\n+ 2",
        expect![[r#"
            error: This line was wrapped: it is split in two, but has to be one line.
             --> game.sb:1:6
              |
            1 | x = 1
              |      ^
            2 | + 2
              | --- this is the rest of it
              |
              = note: A page often wraps a line that is too long to fit.
              = fix: Join the lines
                     x = 1 + 2
        "#]],
    );
}

#[test]
fn wrapped_comment() {
    check(
        "' This comment is so long that the edge of the page has cut\nit in two",
        expect![[r#"
            error: This looks like the rest of the comment above, wrapped onto a new line.
             --> game.sb:2:1
              |
            2 | it in two
              | ^^^^^^^^^
              |
              = fix: Make it a comment too
                     ' it in two
        "#]],
    );
}

#[test]
fn wrapped_before_a_call_that_gives_a_value() {
    check(
        "GraphicsWindow.BrushColor =\nGraphicsWindow.GetColorFromRGB(1, 2, 3)",
        expect![[r#"
        error: This line was wrapped: it is split in two, but has to be one line.
         --> game.sb:1:28
          |
        1 | GraphicsWindow.BrushColor =
          |                            ^
        2 | GraphicsWindow.GetColorFromRGB(1, 2, 3)
          | --------------------------------------- this is the rest of it
          |
          = note: A page often wraps a line that is too long to fit.
          = fix: Join the lines
                 GraphicsWindow.BrushColor = GraphicsWindow.GetColorFromRGB(1, 2, 3)
    "#]],
    );
    for program in ["x = 1 +\n  Math.Abs(2)", "For i = 1 To\nText.GetLength(1)\nEndFor", "Turtle.Move(\nMath.Abs(2)\n)"]
    {
        let ids: Vec<_> = super::diagnostics(program).iter().map(|found| found.message.id).collect();
        assert_eq!(ids, ["wrapped-line"], "{program}");
    }
}

#[test]
fn a_call_that_gives_nothing_is_a_line_of_its_own() {
    assert_ne!(super::diagnostics("x =\nTextWindow.WriteLine(1)")[0].message.id, "wrapped-line");
}

#[test]
fn lines_of_stars_go_in_one_fix() {
    check(
        "**\nTurtle.Move(1)\n * \nTurtle.Turn(1)\n**",
        expect![[r#"
        error: This line has only stars, which are not Small Basic.
         --> game.sb:1:1
          |
        1 | **
          | ^^
          |
          = note: They can come along when you copy from a book or a web page.
          = fix: Remove all 3 lines of stars
                 Turtle.Move(1)
    "#]],
    );
}

#[test]
fn wide_signs_and_digits_are_made_narrow() {
    check(
        "Turtle.Move（１０）",
        expect![[r#"
        error: This （ is the wide kind. Small Basic needs the narrow one: (
         --> game.sb:1:12
          |
        1 | Turtle.Move（１０）
          |            ^^
          |
          = note: Switch the keyboard to plain English letters when you type code.
          = fix: Make the signs on this line narrow
                 Turtle.Move(10)
    "#]],
    );
    check(
        "TextWindow。WriteLine(＂はい！＂) ＇ よし！",
        expect![[r#"
        error: This 。 is the wide kind. Small Basic needs the narrow one: .
         --> game.sb:1:11
          |
        1 | TextWindow。WriteLine(＂はい！＂) ＇ よし！
          |           ^^
          |
          = note: Switch the keyboard to plain English letters when you type code.
          = fix: Make the signs on this line narrow
                 TextWindow.WriteLine("はい！") ' よし！
    "#]],
    );
}

#[test]
fn a_newer_sub_takes_the_old_ones_place() {
    let program = "Go()\nSub Go\n  x = 1\nEndSub\nSub Stay\nEndSub\nSub Go\n  x = 2\nEndSub";
    let fixed = super::diagnostics(program)[0].fix.as_ref().unwrap().apply(program);
    assert_eq!(fixed, "Go()\nSub Go\n  x = 2\nEndSub\nSub Stay\nEndSub\n");
}
