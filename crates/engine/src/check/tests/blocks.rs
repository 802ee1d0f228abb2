//! Blocks that do not pair up, and their first lines.

use expect_test::expect;

use super::check;

#[test]
fn missing_endif_points_at_the_opener_that_indentation_suggests() {
    check(
        "x = 1\nIf x > 0 Then\n  If x > 5 Then\n    x = 5\n  x = x + 1\nEndIf",
        expect![[r#"
            error: This If needs an EndIf.
             --> game.sb:3:3
              |
            3 |   If x > 5 Then
              |   ^^
              |
              = fix: Add EndIf below line 4.
        "#]],
    );
}

#[test]
fn missing_endfor_inside_a_sub() {
    check(
        "Sub Square\n  For i = 1 To 4\n    Turtle.Move(50)\nEndSub",
        expect![[r#"
            error: This For needs an EndFor.
             --> game.sb:2:3
              |
            2 |   For i = 1 To 4
              |   ^^^
              |
              = fix: Add EndFor below line 3.
        "#]],
    );
}

#[test]
fn missing_endwhile_without_indentation_has_no_fix() {
    check(
        "x = 1\nWhile x < 3\nx = x + 1",
        expect![[r#"
            error: This While needs an EndWhile.
             --> game.sb:2:1
              |
            2 | While x < 3
              | ^^^^^
              |
              = note: Put EndWhile on a line of its own, after the last line that belongs to the While.
        "#]],
    );
}

#[test]
fn missing_endsub_before_the_next_sub() {
    check(
        "Sub One\n  x = 1\n\nSub Two\n  x = 2\nEndSub",
        expect![[r#"
            error: This Sub needs an EndSub.
             --> game.sb:1:1
              |
            1 | Sub One
              | ^^^
              |
              = fix: Add EndSub below line 2.
        "#]],
    );
}

#[test]
fn missing_inner_endif_before_an_else() {
    check(
        "x = 1\nIf x = 1 Then\n  If x = 2 Then\n    x = 3\nElse\n  x = 4\nEndIf",
        expect![[r#"
            error: This If needs an EndIf.
             --> game.sb:3:3
              |
            3 |   If x = 2 Then
              |   ^^
              |
              = fix: Add EndIf below line 4.
        "#]],
    );
}

#[test]
fn wrong_closer() {
    check(
        "For i = 1 To 4\n  Turtle.Move(50)\nEndWhile",
        expect![[r#"
            error: A For ends with EndFor, not EndWhile.
             --> game.sb:3:1
              |
            1 | For i = 1 To 4
              | --- the For starts here
            2 |   Turtle.Move(50)
            3 | EndWhile
              | ^^^^^^^^
              |
              = fix: Change it to EndFor
        "#]],
    );
}

#[test]
fn crossed_closers() {
    check(
        "For i = 1 To 4\n  If i = 2 Then\n  EndFor\nEndIf",
        expect![[r#"
            error: EndIf has to come before this EndFor.
             --> game.sb:3:3
              |
            2 |   If i = 2 Then
              |   -- this If started last, so it must end first
            3 |   EndFor
              |   ^^^^^^
        "#]],
    );
}

#[test]
fn closer_without_opener_is_found_by_indentation() {
    check(
        "x = 1\nIf x = 1 Then\n    x = 2\n  EndIf\nEndIf",
        expect![[r#"
            error: This EndIf has no If to end.
             --> game.sb:4:3
              |
            4 |   EndIf
              |   ^^^^^
              |
              = note: Is the If line missing, or is there one EndIf too many?
        "#]],
    );
}

#[test]
fn else_without_if_does_not_blame_its_endif() {
    check(
        "x = 1\nElse\n  x = 2\nEndIf",
        expect![[r#"
            error: This Else has no If to belong to.
             --> game.sb:2:1
              |
            2 | Else
              | ^^^^
              |
              = note: It has to stand between an If and its EndIf.
        "#]],
    );
}

#[test]
fn second_else() {
    check(
        "x = 1\nIf x = 1 Then\nElse\nElse\nEndIf",
        expect![[r#"
            error: This If has already had its Else.
             --> game.sb:4:1
              |
            4 | Else
              | ^^^^
              |
              = note: An If can have many ElseIf parts, but only one Else, which comes last.
        "#]],
    );
}

#[test]
fn sub_inside_a_block() {
    check(
        "For i = 1 To 2\n  Sub Hop\n  EndSub\nEndFor",
        expect![[r#"
            error: A Sub can't be inside a For.
             --> game.sb:2:3
              |
            1 | For i = 1 To 2
              | --- the For starts here
            2 |   Sub Hop
              |   ^^^
              |
              = note: Move the whole Sub down, below the EndFor.
        "#]],
    );
}

#[test]
fn missing_then() {
    check(
        "x = 1\nIf x = 1 ' one\n  x = 2\nEndIf",
        expect![[r#"
            error: This If needs the word Then after its question.
             --> game.sb:2:9
              |
            2 | If x = 1 ' one
              |         ^
              |
              = fix: Add Then
                     If x = 1 Then ' one
        "#]],
    );
}

#[test]
fn missing_condition() {
    check(
        "If Then\nEndIf",
        expect![[r#"
            error: If needs a question after it, such as score > 10
             --> game.sb:1:1
              |
            1 | If Then
              | ^^
        "#]],
    );
}

#[test]
fn if_on_one_line_needs_no_endif() {
    check(
        "x = 1\nIf x > 0 Then\n  If x = 1 Then x = 2\nEndIf",
        expect![[r#"
            error: What comes after Then has to go on the next line.
             --> game.sb:3:17
              |
            3 |   If x = 1 Then x = 2
              |                 ^^^^^
              |
              = note: After it, EndIf goes on a line of its own.
        "#]],
    );
}

#[test]
fn end_if_in_two_words() {
    check(
        "If 1 = 1 Then\nEnd If",
        expect![[r#"
            error: EndIf is one word.
             --> game.sb:2:1
              |
            2 | End If
              | ^^^^^^
              |
              = fix: Change it to EndIf
        "#]],
    );
}

#[test]
fn else_if_in_two_words() {
    check(
        "x = 1\nIf x = 1 Then\nElse If x = 2 Then\nEndIf",
        expect![[r#"
            error: ElseIf is one word.
             --> game.sb:3:1
              |
            3 | Else If x = 2 Then
              | ^^^^^^^
              |
              = fix: Change it to ElseIf
                     ElseIf x = 2 Then
        "#]],
    );
}

#[test]
fn else_with_a_condition() {
    check(
        "x = 1\nIf x = 1 Then\nElse x = 2 Then\nEndIf",
        expect![[r#"
            error: Else can't ask a question, but ElseIf can.
             --> game.sb:3:6
              |
            3 | Else x = 2 Then
              |      ^^^^^^^^^^
              |
              = fix: Change it to ElseIf
                     ElseIf x = 2 Then
        "#]],
    );
}

#[test]
fn while_with_then() {
    check(
        "While 1 < 2 Then\nEndWhile",
        expect![[r#"
            error: This While line doesn't need Then at the end.
             --> game.sb:1:13
              |
            1 | While 1 < 2 Then
              |             ^^^^
              |
              = fix: Remove Then
                     While 1 < 2
        "#]],
    );
}

#[test]
fn misspelled_opener() {
    check(
        "x = 1\nWhlie x < 3\nEndWhile",
        expect![[r#"
            error: I don't know the word Whlie. Did you mean While?
             --> game.sb:2:1
              |
            2 | Whlie x < 3
              | ^^^^^
              |
              = fix: Change it to While
                     While x < 3
        "#]],
    );
}

#[test]
fn misspelled_closer() {
    check(
        "For i = 1 To 3\nEndFro",
        expect![[r#"
            error: I don't know the word EndFro. Did you mean EndFor?
             --> game.sb:2:1
              |
            2 | EndFro
              | ^^^^^^
              |
              = fix: Change it to EndFor
        "#]],
    );
}

#[test]
fn misspelled_then() {
    check(
        "If 1 < 2 Than\nEndIf",
        expect![[r#"
            error: I don't know the word Than. Did you mean Then?
             --> game.sb:1:10
              |
            1 | If 1 < 2 Than
              |          ^^^^
              |
              = fix: Change it to Then
                     If 1 < 2 Then
        "#]],
    );
}

#[test]
fn keyword_joined_to_a_name() {
    check(
        "x = 1\nIfx = 1 Then\nEndIf",
        expect![[r#"
            error: If needs a space after it.
             --> game.sb:2:1
              |
            2 | Ifx = 1 Then
              | ^^
              |
              = fix: Add a space
                     If x = 1 Then
        "#]],
    );
}

#[test]
fn missing_if() {
    check(
        "x = 1\nx = 1 Then\nEndIf",
        expect![[r#"
            error: This line needs If at the start.
             --> game.sb:2:1
              |
            2 | x = 1 Then
              | ^
        "#]],
    );
}

#[test]
fn for_with_a_comma() {
    check(
        "For i = 1, 10\nEndFor",
        expect![[r#"
            error: This For needs To, and the number to count up to.
             --> game.sb:1:10
              |
            1 | For i = 1, 10
              |          ^
              |
              = note: For example: For i = 1 To 10
              = fix: Add To
                     For i = 1 To 10
        "#]],
    );
}

#[test]
fn sub_line_with_brackets() {
    check(
        "Hop()\nSub Hop()\nEndSub",
        expect![[r#"
            error: A Sub line doesn't need brackets.
             --> game.sb:2:8
              |
            2 | Sub Hop()
              |        ^^
              |
              = note: Use ( ) only when you call the sub.
              = fix: Remove the brackets
                     Sub Hop
        "#]],
    );
}

#[test]
fn sub_line_with_parameters() {
    check(
        "Sub Hop(height)\n  Turtle.Move(height)\nEndSub",
        expect![[r#"
            error: A Sub can't take values in brackets.
             --> game.sb:1:8
              |
            1 | Sub Hop(height)
              |        ^^^^^^^^
              |
              = note: Put the values in variables before you call it. Every sub can see every variable.
        "#]],
    );
}

#[test]
fn sub_name_with_a_space() {
    check(
        "DrawStar()\nSub Draw Star\nEndSub",
        expect![[r#"
            error: A name can't have a space in it.
             --> game.sb:2:5
              |
            2 | Sub Draw Star
              |     ^^^^^^^^^
              |
              = note: Write it as one word, such as DrawStar.
        "#]],
    );
}

#[test]
fn sub_without_a_name() {
    check(
        "Sub\nEndSub",
        expect![[r#"
            error: Sub needs a name after it, such as Sub DrawStar
             --> game.sb:1:1
              |
            1 | Sub
              | ^^^
        "#]],
    );
}

#[test]
fn opener_turned_into_a_comment() {
    check(
        "' If 1 = 1 Then\n  x = 1\nEndIf",
        expect![[r#"
        error: This EndIf has no If to end.
         --> game.sb:3:1
          |
        1 | ' If 1 = 1 Then
          | --------------- this If doesn't count, because the ' makes it a comment
        2 |   x = 1
        3 | EndIf
          | ^^^^^
    "#]],
    );
}

#[test]
fn lost_inner_if_is_not_blamed_on_the_outer_elseif() {
    check(
        "If 1 = 1 Then\n    x = 1\n  EndIf\nElseIf 1 = 2 Then\nEndIf",
        expect![[r#"
            error: This EndIf has no If to end.
             --> game.sb:3:3
              |
            3 |   EndIf
              |   ^^^^^
              |
              = note: Is the If line missing, or is there one EndIf too many?
        "#]],
    );
}

#[test]
fn mangled_closer_does_not_get_its_opener_blamed() {
    check(
        "If 1 = 1 Then\n  x = 1\nfinished",
        expect![[r#"
        error: I don't know what to do with finished
         --> game.sb:3:1
          |
        3 | finished
          | ^^^^^^^^
          |
          = note: To give a variable a value, use =. To call a sub, put ( ) after its name.
    "#]],
    );
}

#[test]
fn mangled_opener_does_not_get_its_closer_blamed() {
    check(
        "Hop()\nHop\n  x = 1\nEndSub",
        expect![[r#"
        error: I don't know what to do with Hop
         --> game.sb:2:1
          |
        2 | Hop
          | ^^^
          |
          = note: To give a variable a value, use =. To call a sub, put ( ) after its name.
    "#]],
    );
}
