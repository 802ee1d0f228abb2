//! Habits from Python, C, Logo and QBasic.

use expect_test::expect;

use super::check;

#[test]
fn double_equals_and_its_friends_are_fixed_together() {
    check(
        "x = 1\nIf x == 1 && x != 2 Then\nEndIf",
        expect![[r#"
            error: Small Basic writes "equals" as = instead of ==
             --> game.sb:2:6
              |
            2 | If x == 1 && x != 2 Then
              |      ^^
              |
              = fix: Use Small Basic's signs
                     If x = 1 And x <> 2 Then
        "#]],
    );
}

#[test]
fn not_equal() {
    check(
        "If 1 != 2 Then\nEndIf",
        expect![[r#"
            error: Small Basic writes "is not equal to" as <> instead of !=
             --> game.sb:1:6
              |
            1 | If 1 != 2 Then
              |      ^^
              |
              = fix: Change it to <>
                     If 1 <> 2 Then
        "#]],
    );
}

#[test]
fn double_bar() {
    check(
        "If 1 = 2||2 = 2 Then\nEndIf",
        expect![[r#"
            error: Small Basic writes "or" as Or instead of ||
             --> game.sb:1:9
              |
            1 | If 1 = 2||2 = 2 Then
              |         ^^
              |
              = fix: Change it to Or
                     If 1 = 2 Or 2 = 2 Then
        "#]],
    );
}

#[test]
fn at_least_backwards() {
    check(
        "If 2 => 1 Then\nEndIf",
        expect![[r#"
            error: Small Basic writes "at least" as >= instead of =>
             --> game.sb:1:6
              |
            1 | If 2 => 1 Then
              |      ^^
              |
              = fix: Change it to >=
                     If 2 >= 1 Then
        "#]],
    );
}

#[test]
fn not() {
    check(
        "x = 1\nIf Not x = 2 Then\nEndIf",
        expect![[r#"
            error: Small Basic doesn't use Not
             --> game.sb:2:4
              |
            2 | If Not x = 2 Then
              |    ^^^
              |
              = note: Ask the opposite question. For example, <> means "is not equal to".
        "#]],
    );
}

#[test]
fn percent() {
    check(
        "x = 7 % 2",
        expect![[r#"
            error: Small Basic doesn't use %
             --> game.sb:1:7
              |
            1 | x = 7 % 2
              |       ^
              |
              = note: For the remainder of a division, write Math.Remainder(7, 2)
        "#]],
    );
}

#[test]
fn mod_word() {
    check(
        "x = 7 Mod 2",
        expect![[r#"
            error: Small Basic doesn't use Mod
             --> game.sb:1:7
              |
            1 | x = 7 Mod 2
              |       ^^^
              |
              = note: For the remainder of a division, write Math.Remainder(7, 2)
        "#]],
    );
}

#[test]
fn power() {
    check(
        "x = 2 ** 3",
        expect![[r#"
            error: Small Basic doesn't use **
             --> game.sb:1:7
              |
            1 | x = 2 ** 3
              |       ^^
              |
              = note: For a power, write Math.Power(2, 3)
        "#]],
    );
}

#[test]
fn plus_equals() {
    check(
        "x = 1\nx *= x + 1",
        expect![[r#"
            error: Small Basic has no *= shortcut.
             --> game.sb:2:3
              |
            2 | x *= x + 1
              |   ^^
              |
              = fix: Write it out in full
                     x = x * (x + 1)
        "#]],
    );
}

#[test]
fn plus_plus() {
    check(
        "x = 1\nx++",
        expect![[r#"
            error: Small Basic has no ++ shortcut.
             --> game.sb:2:2
              |
            2 | x++
              |  ^^
              |
              = fix: Write it out in full
                     x = x + 1
        "#]],
    );
}

#[test]
fn semicolon() {
    check(
        "Turtle.Move(5);",
        expect![[r#"
            error: Lines in Small Basic don't end with a semicolon.
             --> game.sb:1:15
              |
            1 | Turtle.Move(5);
              |               ^
              |
              = fix: Remove it
                     Turtle.Move(5)
        "#]],
    );
}

#[test]
fn slash_comment() {
    check(
        "x = 1 // it's the start",
        expect![[r#"
            error: In Small Basic a comment starts with ' instead of //
             --> game.sb:1:7
              |
            1 | x = 1 // it's the start
              |       ^^
              |
              = fix: Change it to '
                     x = 1 ' it's the start
        "#]],
    );
}

#[test]
fn hash_comment() {
    check(
        "# my game",
        expect![[r#"
            error: In Small Basic a comment starts with ' instead of #
             --> game.sb:1:1
              |
            1 | # my game
              | ^
              |
              = fix: Change it to '
                     ' my game
        "#]],
    );
}

#[test]
fn rem_comment() {
    check(
        "REM my game",
        expect![[r#"
            error: In Small Basic a comment starts with ' instead of REM
             --> game.sb:1:1
              |
            1 | REM my game
              | ^^^
              |
              = fix: Change it to '
                     ' my game
        "#]],
    );
}

#[test]
fn block_comment() {
    check(
        "/* my game\n   by me\n*/",
        expect![[r#"
            error: In Small Basic a comment starts with ' instead of /*
             --> game.sb:1:1
              |
            1 | /* my game
              | ^^
              |
              = note: Start each line of the comment with its own '
        "#]],
    );
}

#[test]
fn python_print() {
    check(
        r#"print("Hello")"#,
        expect![[r#"
            error: Small Basic doesn't have print.
             --> game.sb:1:1
              |
            1 | print("Hello")
              | ^^^^^
              |
              = note: Write it like this: TextWindow.WriteLine("Hello")
        "#]],
    );
}

#[test]
fn python_input() {
    check(
        r#"name = input("Who? ")"#,
        expect![[r#"
            error: Small Basic doesn't have input.
             --> game.sb:1:8
              |
            1 | name = input("Who? ")
              |        ^^^^^
              |
              = note: Write it like this: answer = TextWindow.Read()
        "#]],
    );
}

#[test]
fn python_if() {
    check(
        "x = 1\nif x > 0:\n    x = 0\nelif x < 0:\n    x = 1\nelse:\n    x = 2",
        expect![[r#"
            error: This If needs the word Then after its question.
             --> game.sb:2:9
              |
            2 | if x > 0:
              |         ^
              |
              = fix: Add Then
                     if x > 0 Then

            error: Small Basic says ElseIf instead of elif.
             --> game.sb:4:1
              |
            4 | elif x < 0:
              | ^^^^
              |
              = fix: Change it to ElseIf
                     ElseIf x < 0:

            error: This Else line doesn't need : at the end.
             --> game.sb:6:5
              |
            6 | else:
              |     ^
              |
              = fix: Remove :
                     else
        "#]],
    );
}

#[test]
fn python_for() {
    check(
        "for n in range(10):\n    Turtle.Move(n)",
        expect![[r#"
            error: In Small Basic a For loop starts like this: For n = 1 To 10
             --> game.sb:1:1
              |
            1 | for n in range(10):
              | ^^^^^^^^^^^^^^^^^^^
              |
              = note: It ends with EndFor.
        "#]],
    );
}

#[test]
fn python_def() {
    check(
        "def hop():\n    Turtle.Move(5)\nhop()",
        expect![[r#"
            error: Small Basic says Sub instead of def.
             --> game.sb:1:1
              |
            1 | def hop():
              | ^^^
              |
              = note: Start with Sub hop, and end with EndSub.
              = fix: Change it to Sub hop
        "#]],
    );
}

#[test]
fn python_list() {
    check(
        r#"pets = ["cat", "dog"]"#,
        expect![[r#"
            error: Small Basic has no lists in brackets.
             --> game.sb:1:8
              |
            1 | pets = ["cat", "dog"]
              |        ^^^^^^^^^^^^^^
              |
              = note: Fill an array one item at a time, such as pets[1] = "cat"
        "#]],
    );
}

#[test]
fn python_import() {
    check(
        "import turtle",
        expect![[r#"
            error: Small Basic doesn't have import.
             --> game.sb:1:1
              |
            1 | import turtle
              | ^^^^^^
              |
              = note: All of Small Basic is always ready, so you can remove this line.
        "#]],
    );
}

#[test]
fn python_method_on_a_variable() {
    check(
        "name = \"Ann\"\nloud = name.upper()",
        expect![[r#"
            error: name is a variable, so it can't have a dot after it.
             --> game.sb:2:8
              |
            2 | loud = name.upper()
              |        ^^^^^^^^^^
              |
              = note: Write it like this: loud = Text.ConvertToUpperCase("Hello")
        "#]],
    );
}

#[test]
fn c_braces() {
    check(
        "x = 1\nwhile (x < 3) {\n  x = x + 1\n}",
        expect![[r#"
            error: This While line doesn't need { at the end.
             --> game.sb:2:15
              |
            2 | while (x < 3) {
              |               ^
              |
              = fix: Remove {
                     while (x < 3)

            error: Small Basic doesn't use }
             --> game.sb:4:1
              |
            4 | }
              | ^
              |
              = note: A block ends with EndIf, EndFor, EndWhile or EndSub.
        "#]],
    );
}

#[test]
fn c_for() {
    check(
        "for (i = 0; i < 3; i++)\nEndFor",
        expect![[r#"
            error: In Small Basic a For loop starts like this: For i = 1 To 10
             --> game.sb:1:1
              |
            1 | for (i = 0; i < 3; i++)
              | ^^^^^^^^^^^^^^^^^^^^^^^
              |
              = note: It ends with EndFor.
        "#]],
    );
}

#[test]
fn c_declaration() {
    check(
        "int score = 0",
        expect![[r#"
            error: A variable doesn't need int in front of it.
             --> game.sb:1:1
              |
            1 | int score = 0
              | ^^^
              |
              = fix: Remove it
                     score = 0
        "#]],
    );
}

#[test]
fn c_break() {
    check(
        "While 1 = 1\n  break\nEndWhile",
        expect![[r#"
            error: Small Basic doesn't have break.
             --> game.sb:2:3
              |
            2 |   break
              |   ^^^^^
              |
              = note: To leave a loop early, use Goto with a label below the loop.
        "#]],
    );
}

#[test]
fn console_object() {
    check(
        r#"Console.WriteLine("Hello")"#,
        expect![[r#"
            error: I don't know an object called Console. Did you mean TextWindow?
             --> game.sb:1:1
              |
            1 | Console.WriteLine("Hello")
              | ^^^^^^^
              |
              = fix: Change it to TextWindow
                     TextWindow.WriteLine("Hello")
        "#]],
    );
}

#[test]
fn logo_forward() {
    check(
        "fd 100",
        expect![[r#"
            error: Small Basic doesn't have fd.
             --> game.sb:1:1
              |
            1 | fd 100
              | ^^
              |
              = note: Write it like this: Turtle.Move(100)
        "#]],
    );
}

#[test]
fn logo_repeat() {
    check(
        "repeat 4 [fd 100 rt 90]",
        expect![[r#"
            error: Small Basic doesn't have repeat.
             --> game.sb:1:1
              |
            1 | repeat 4 [fd 100 rt 90]
              | ^^^^^^
              |
              = note: Write it like this:
                      For i = 1 To 4
                        Turtle.Move(100)
                      EndFor
        "#]],
    );
}

#[test]
fn qbasic_print() {
    check(
        r#"PRINT "Hello""#,
        expect![[r#"
            error: Small Basic doesn't have PRINT.
             --> game.sb:1:1
              |
            1 | PRINT "Hello"
              | ^^^^^
              |
              = note: Write it like this: TextWindow.WriteLine("Hello")
        "#]],
    );
}

#[test]
fn qbasic_next() {
    check(
        "For i = 1 To 3\nNext i",
        expect![[r#"
            error: Small Basic says EndFor instead of Next.
             --> game.sb:2:1
              |
            2 | Next i
              | ^^^^
              |
              = fix: Change it to EndFor
        "#]],
    );
}

#[test]
fn qbasic_do_loop() {
    check(
        "Do While 1 < 2\nLoop",
        expect![[r#"
            error: Small Basic says just While, without Do.
             --> game.sb:1:1
              |
            1 | Do While 1 < 2
              | ^^^^^^^^
              |
              = note: The loop ends with EndWhile.
              = fix: Change it to While
                     While 1 < 2

            error: Small Basic says EndWhile instead of Loop.
             --> game.sb:2:1
              |
            2 | Loop
              | ^^^^
              |
              = fix: Change it to EndWhile
        "#]],
    );
}

#[test]
fn qbasic_dollar() {
    check(
        r#"name$ = "Ann""#,
        expect![[r#"
            error: A name in Small Basic doesn't end with $
             --> game.sb:1:5
              |
            1 | name$ = "Ann"
              |     ^
              |
              = note: Any variable can hold a text or a number.
              = fix: Remove it
                     name = "Ann"
        "#]],
    );
}

#[test]
fn qbasic_round_index() {
    check(
        "scores(1) = 5",
        expect![[r#"
            error: An item of an array is picked with square brackets, like scores[1]
             --> game.sb:1:7
              |
            1 | scores(1) = 5
              |       ^
              |
              = fix: Use [ ]
                     scores[1] = 5
        "#]],
    );
}

#[test]
fn qbasic_goto_number() {
    check(
        "Goto 10",
        expect![[r#"
            error: Goto jumps to a label, not to a line number.
             --> game.sb:1:6
              |
            1 | Goto 10
              |      ^^
              |
              = note: Put a label such as start: on a line of its own, then write Goto start
        "#]],
    );
}

#[test]
fn qbasic_end() {
    check(
        "x = 1\nEND",
        expect![[r#"
            error: I can't tell what should end here.
             --> game.sb:2:1
              |
            2 | END
              | ^^^
              |
              = note: A block ends with EndIf, EndFor, EndWhile or EndSub. To stop the program, write Program.End()
        "#]],
    );
}

#[test]
fn bare_true() {
    check(
        "done = True",
        expect![[r#"
            error: True needs quotes around it: "True"
             --> game.sb:1:8
              |
            1 | done = True
              |        ^^^^
              |
              = note: Without them it is a variable, and nothing gives that variable a value.
              = fix: Add the quotes
                     done = "True"
        "#]],
    );
}
