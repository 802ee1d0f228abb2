//! The program's own variables, subs and labels.

use expect_test::expect;

use super::check;

#[test]
fn misspelled_variable_is_fixed_everywhere() {
    check(
        "total = 1\nx = totl + total\ny = totl",
        expect![[r#"
            error: Nothing gives totl a value. Did you mean total?
             --> game.sb:2:5
              |
            2 | x = totl + total
              |     ^^^^
              |
              = fix: Change it to total
                     x = total + total
        "#]],
    );
}

#[test]
fn misspelled_assignment_is_blamed_when_the_other_spelling_is_common() {
    check(
        "scoer = 0\nTurtle.Move(score)\nTurtle.Turn(score)",
        expect![[r#"
            error: Nothing uses scoer. Did you mean score?
             --> game.sb:1:1
              |
            1 | scoer = 0
              | ^^^^^
            2 | Turtle.Move(score)
              |             ----- this is never given a value
              |
              = fix: Change it to score
                     score = 0
        "#]],
    );
}

#[test]
fn variable_never_assigned() {
    check(
        "TextWindow.WriteLine(Hello)",
        expect![[r#"
            error: Nothing in this program gives Hello a value.
             --> game.sb:1:22
              |
            1 | TextWindow.WriteLine(Hello)
              |                      ^^^^^
              |
              = note: Give it one first, such as Hello = 0. If you meant the word itself, put it in quotes: "Hello"
        "#]],
    );
}

#[test]
fn sibling_names_are_not_offered() {
    check(
        "ballX = 1\nTurtle.MoveTo(ballX, ballY)",
        expect![[r#"
            error: Nothing in this program gives ballY a value.
             --> game.sb:2:22
              |
            2 | Turtle.MoveTo(ballX, ballY)
              |                      ^^^^^
              |
              = note: Give it one first, such as ballY = 0. If you meant the word itself, put it in quotes: "ballY"
        "#]],
    );
}

#[test]
fn property_without_its_object() {
    check(
        "x = pi * 2",
        expect![[r#"
            error: Nothing in this program gives pi a value.
             --> game.sb:1:5
              |
            1 | x = pi * 2
              |     ^^
              |
              = note: Perhaps you want Math.Pi
        "#]],
    );
}

#[test]
fn misspelled_sub() {
    check(
        "DrawStra()\nSub DrawStar\nEndSub",
        expect![[r#"
            error: I can't find a sub called DrawStra. Did you mean DrawStar?
             --> game.sb:1:1
              |
            1 | DrawStra()
              | ^^^^^^^^
            2 | Sub DrawStar
              |     -------- this sub has nearly the same name
              |
              = fix: Change it to DrawStar
                     DrawStar()
        "#]],
    );
}

#[test]
fn unknown_sub() {
    check(
        "Greet()",
        expect![[r#"
            error: I can't find a sub called Greet.
             --> game.sb:1:1
              |
            1 | Greet()
              | ^^^^^
              |
              = note: To make one, write Sub Greet, then its lines, then EndSub.
        "#]],
    );
}

#[test]
fn sub_without_brackets() {
    check(
        "Greet\nSub Greet\nEndSub",
        expect![[r#"
            error: To run the sub Greet, put ( ) after its name.
             --> game.sb:1:1
              |
            1 | Greet
              | ^^^^^
              |
              = fix: Add ( )
                     Greet()
        "#]],
    );
}

#[test]
fn sub_with_values() {
    check(
        "Greet(\"Ann\")\nSub Greet\nEndSub",
        expect![[r#"
            error: A sub can't take values in brackets.
             --> game.sb:1:6
              |
            1 | Greet("Ann")
              |      ^^^^^^^
              |
              = note: Put the values in variables before you call it. Every sub can see every variable.
        "#]],
    );
}

#[test]
fn sub_as_a_value() {
    check(
        "x = Greet\nSub Greet\nEndSub",
        expect![[r#"
            error: Greet is a sub, and a sub doesn't give back a value.
             --> game.sb:1:5
              |
            1 | x = Greet
              |     ^^^^^
              |
              = note: Let the sub put its answer in a variable. Call it on a line of its own, then use that variable.
        "#]],
    );
}

#[test]
fn sub_called_for_a_value() {
    check(
        "x = Greet()\nSub Greet\nEndSub",
        expect![[r#"
            error: Greet is a sub, and a sub doesn't give back a value.
             --> game.sb:1:5
              |
            1 | x = Greet()
              |     ^^^^^
              |
              = note: Let the sub put its answer in a variable. Call it on a line of its own, then use that variable.
        "#]],
    );
}

#[test]
fn sub_defined_twice() {
    check(
        "Sub Greet\nEndSub\nSub GREET\nEndSub",
        expect![[r#"
            error: There is already a sub called Greet.
             --> game.sb:3:5
              |
            1 | Sub Greet
              |     ----- the first one is here
            2 | EndSub
            3 | Sub GREET
              |     ^^^^^
              |
              = note: If this is a newer one, it can replace the first. If you need both, give one of them another name.
              = fix: Replace the first one with this one
                     Sub GREET
                     EndSub
        "#]],
    );
}

#[test]
fn variable_named_like_a_sub() {
    check(
        "score = 1\nSub Score\nEndSub",
        expect![[r#"
            error: score is already the name of a sub.
             --> game.sb:1:1
              |
            1 | score = 1
              | ^^^^^
            2 | Sub Score
              |     ----- the sub is here
              |
              = note: Give the variable another name.
        "#]],
    );
}

#[test]
fn misspelled_label() {
    check(
        "start:\nGoto strat",
        expect![[r#"
            error: I can't find a label called strat. Did you mean start?
             --> game.sb:2:6
              |
            1 | start:
              | ----- this label has nearly the same name
            2 | Goto strat
              |      ^^^^^
              |
              = fix: Change it to start
                     Goto start
        "#]],
    );
}

#[test]
fn unknown_label() {
    check(
        "Goto finish",
        expect![[r#"
            error: I can't find a label called finish.
             --> game.sb:1:6
              |
            1 | Goto finish
              |      ^^^^^^
              |
              = note: Put finish: on a line of its own, where the program should jump to.
        "#]],
    );
}

#[test]
fn label_without_a_colon() {
    check(
        "start\nGoto start",
        expect![[r#"
            error: A label needs a colon after it.
             --> game.sb:1:1
              |
            1 | start
              | ^^^^^
              |
              = fix: Add :
                     start:
        "#]],
    );
}

#[test]
fn label_defined_twice() {
    check(
        "done:\nSub Work\n  done:\nEndSub",
        expect![[r#"
            error: There is already a label called done.
             --> game.sb:3:3
              |
            1 | done:
              | ---- the first one is here
            2 | Sub Work
            3 |   done:
              |   ^^^^
              |
              = note: Each label needs a name of its own, even in different subs.
        "#]],
    );
}

#[test]
fn goto_out_of_a_sub() {
    check(
        "start:\nSub Work\n  Goto start\nEndSub",
        expect![[r#"
            error: Goto can't jump out of a sub.
             --> game.sb:3:8
              |
            1 | start:
              | ----- the label is outside it
            2 | Sub Work
            3 |   Goto start
              |        ^^^^^
              |
              = note: To leave a sub early, jump to a label just above its EndSub.
        "#]],
    );
}

#[test]
fn goto_into_a_sub() {
    check(
        "Goto inside\nSub Work\n  inside:\nEndSub",
        expect![[r#"
            error: Goto can't jump into a sub.
             --> game.sb:1:6
              |
            1 | Goto inside
              |      ^^^^^^
            2 | Sub Work
            3 |   inside:
              |   ------ the label is inside a sub
              |
              = note: To run a sub, write its name with ( ) after it.
        "#]],
    );
}

#[test]
fn goto_a_sub() {
    check(
        "Goto Work\nSub Work\nEndSub",
        expect![[r#"
            error: Work is a sub, not a label.
             --> game.sb:1:6
              |
            1 | Goto Work
              |      ^^^^
              |
              = note: To run it, write Work() without Goto.
        "#]],
    );
}

#[test]
fn a_goto_across_a_subs_edge_that_lands_is_shown_its_landing() {
    check(
        "top:\nSub Work\n  If 1 = 1 Then\n    Goto top\n  EndIf\nEndSub",
        expect![[r#"
        warning: Goto can't jump out of a sub. This one goes to another place in its own sub, as it does in Small Basic.
         --> game.sb:4:10
          |
        1 | top:
          | --- the label is outside it
        ...
        4 |     Goto top
          |          ^^^
        5 |   EndIf
          |   ----- it really goes to just below this line
          |
          = note: To leave a sub early, jump to a label just above its EndSub.
    "#]],
    );
    check(
        "again:\nGoto inside\nSub Work\n  inside:\nEndSub",
        expect![[r#"
        warning: Goto can't jump into a sub. This one goes to another place in the main program, as it does in Small Basic.
         --> game.sb:2:6
          |
        1 | again:
          | ----- it really goes here
        2 | Goto inside
          |      ^^^^^^
        3 | Sub Work
        4 |   inside:
          |   ------ the label is inside a sub
          |
          = note: To run a sub, write its name with ( ) after it.
    "#]],
    );
}

#[test]
fn a_missing_handler_points_to_the_sub_that_waits_for_an_event() {
    check(
        "GraphicsWindow.KeyDown = KeyHandler\nSub OnMouseDown\nEndSub",
        expect![[r#"
            error: I can't find a sub called KeyHandler.
             --> game.sb:1:26
              |
            1 | GraphicsWindow.KeyDown = KeyHandler
              |                          ^^^^^^^^^^
            2 | Sub OnMouseDown
              |     ----------- nothing runs this sub
              |
              = note: Nothing runs your sub OnMouseDown. Its name says that it is for the MouseDown event.
              = fix: Change it to GraphicsWindow.MouseDown = OnMouseDown
        "#]],
    );
}

#[test]
fn a_sub_whose_event_is_taken_is_not_offered_as_a_handler() {
    let program = "GraphicsWindow.MouseDown = A\nTimer.Tick = Tock\nSub A\nEndSub\nSub OldMouseDown\nEndSub";
    assert!(matches!(&super::diagnostics(program)[..], [only] if only.fix.is_none()));
}

#[test]
fn a_program_that_runs_none_of_its_subs_is_told_so() {
    check(
        "size = 9\nSub Start\n  Draw()\nEndSub\nSub Draw\n  Turtle.Move(size)\nEndSub",
        expect![[r#"
        warning: This program does nothing yet, because no line runs the sub Start.
         --> game.sb:2:5
          |
        2 | Sub Start
          |     ^^^^^
          |
          = note: A sub waits until it is called. To run it, write Start() outside every sub.
          = fix: Add Start()
    "#]],
    );
}

#[test]
fn a_name_that_is_never_read_and_a_letter_from_another_is_a_slip() {
    check(
        "balloon[1] = \"X\"\nballoons[1] = \"\"\nTextWindow.Write(balloon[1])",
        expect![[r#"
        warning: Nothing uses balloons. Did you mean balloon?
         --> game.sb:2:1
          |
        2 | balloons[1] = ""
          | ^^^^^^^^
          |
          = fix: Change it to balloon
                 balloon[1] = ""
    "#]],
    );
}

#[test]
fn spare_subs_and_variables_are_left_in_peace() {
    for program in [
        "Turtle.Move(1)\nSub Spare\n  Turtle.Move(2)\nEndSub",
        "speed = 1\nspeedX = 2\nspeed2 = 3\nsteed = 4\nnSpeed = 5\nTurtle.Move(speed)",
    ] {
        assert_eq!(super::diagnostics(program), [], "{program}");
    }
}
