//! Slips within one line.

use expect_test::expect;

use super::check;

#[test]
fn missing_closing_quote() {
    check(
        r#"TextWindow.WriteLine("Hello, World!)"#,
        expect![[r#"
            error: This text needs a closing quote: "
             --> game.sb:1:22
              |
            1 | TextWindow.WriteLine("Hello, World!)
              |                      ^^^^^^^^^^^^^^^
              |
              = fix: Add the quote
                     TextWindow.WriteLine("Hello, World!")
        "#]],
    );
}

#[test]
fn missing_closing_quote_before_then() {
    check(
        "a = 1\nIf a = \"yes Then\nEndIf",
        expect![[r#"
            error: This text needs a closing quote: "
             --> game.sb:2:8
              |
            2 | If a = "yes Then
              |        ^^^^^^^^^
              |
              = fix: Add the quote
                     If a = "yes" Then
        "#]],
    );
}

#[test]
fn missing_opening_quote() {
    check(
        r#"TextWindow.WriteLine(Hello there")"#,
        expect![[r#"
            error: A quote is missing on this line.
             --> game.sb:1:33
              |
            1 | TextWindow.WriteLine(Hello there")
              |                                 ^
              |
              = note: Every text needs one " where it starts and one where it ends.
        "#]],
    );
}

#[test]
fn missing_quote_between_texts() {
    check(
        "n = 1\nTextWindow.WriteLine(\"You have + n + \"lives\")",
        expect![[r#"
            error: A quote is missing on this line.
             --> game.sb:2:22
              |
            2 | TextWindow.WriteLine("You have + n + "lives")
              |                      ^
              |
              = note: Every text needs one " where it starts and one where it ends.
        "#]],
    );
}

#[test]
fn open_text_that_swallows_code_is_a_warning() {
    check(
        r#"greeting = "Hello + name"#,
        expect![[r#"
            warning: This text has no closing quote, so it takes in the rest of the line.
             --> game.sb:1:12
              |
            1 | greeting = "Hello + name
              |            ^^^^^^^^^^^^^
        "#]],
    );
}

#[test]
fn single_quotes() {
    check(
        "TextWindow.WriteLine('don't')",
        expect![[r#"
            error: A text goes in double quotes: "like this"
             --> game.sb:1:22
              |
            1 | TextWindow.WriteLine('don't')
              |                      ^^^^^^^
              |
              = note: In Small Basic, ' starts a comment.
              = fix: Use double quotes
                     TextWindow.WriteLine("don't")
        "#]],
    );
}

#[test]
fn the_quotes_of_other_languages() {
    check(
        "TextWindow.WriteLine(«Привет, мир!»)\nx = 「やあ、元気？」 + 1\nx「1」 = 2",
        expect![[r#"
        error: A text goes in double quotes: "like this"
         --> game.sb:1:22
          |
        1 | TextWindow.WriteLine(«Привет, мир!»)
          |                      ^^^^^^^^^^^^^^
          |
          = fix: Use double quotes
                 TextWindow.WriteLine("Привет, мир!")

        error: A text goes in double quotes: "like this"
         --> game.sb:2:5
          |
        2 | x = 「やあ、元気？」 + 1
          |     ^^^^^^^^^^^^^^^^
          |
          = fix: Use double quotes
                 x = "やあ、元気？" + 1

        error: Small Basic doesn't use the sign 「
         --> game.sb:3:2
          |
        3 | x「1」 = 2
          |  ^^
          |
          = note: It can only stand inside quotes or in a comment.
    "#]],
    );
}

#[test]
fn quotes_inside_a_text() {
    check(
        r#"x = "She said "hi" to me""#,
        expect![[r#"
            error: This part is outside the quotes.
             --> game.sb:1:16
              |
            1 | x = "She said "hi" to me"
              |                ^^
              |
              = note: To join it to the text, put + on each side of it. To show a quote, use Text.GetCharacter(34).
        "#]],
    );
}

#[test]
fn words_without_quotes() {
    check(
        "greeting = Good morning",
        expect![[r#"
            error: These words need quotes around them, or a sign such as + between them.
             --> game.sb:1:12
              |
            1 | greeting = Good morning
              |            ^^^^^^^^^^^^
        "#]],
    );
}

#[test]
fn missing_closing_bracket() {
    check(
        "Turtle.Move(10 + 5",
        expect![[r#"
            error: This ( needs a ) to close it.
             --> game.sb:1:12
              |
            1 | Turtle.Move(10 + 5
              |            ^
              |
              = fix: Add )
                     Turtle.Move(10 + 5)
        "#]],
    );
}

#[test]
fn missing_bracket_that_could_go_in_two_places_has_no_fix() {
    check(
        "x = (1 + 2 * 3",
        expect![[r#"
            error: This ( needs a ) to close it.
             --> game.sb:1:5
              |
            1 | x = (1 + 2 * 3
              |     ^
        "#]],
    );
}

#[test]
fn extra_closing_bracket() {
    check(
        "Turtle.Move(10))",
        expect![[r#"
            error: This ) has no ( before it.
             --> game.sb:1:16
              |
            1 | Turtle.Move(10))
              |                ^
              |
              = fix: Remove it
                     Turtle.Move(10)
        "#]],
    );
}

#[test]
fn bracket_of_the_wrong_shape() {
    check(
        "a[1) = 5",
        expect![[r#"
            error: A [ closes with ] instead of )
             --> game.sb:1:4
              |
            1 | a[1) = 5
              |    ^
              |
              = fix: Change it to ]
                     a[1] = 5
        "#]],
    );
}

#[test]
fn two_indices_in_one_bracket() {
    check(
        "board[1, 2] = 5",
        expect![[r#"
            error: Each index needs its own brackets, like board[row][column]
             --> game.sb:1:8
              |
            1 | board[1, 2] = 5
              |        ^
              |
              = fix: Change it to ][
                     board[1][2] = 5
        "#]],
    );
}

#[test]
fn missing_value() {
    check(
        "x = 1 +",
        expect![[r#"
            error: Something is missing after this +
             --> game.sb:1:7
              |
            1 | x = 1 +
              |       ^
              |
              = note: It needs a number, a text in quotes or a variable.
        "#]],
    );
}

#[test]
fn missing_argument() {
    check(
        "Turtle.MoveTo(1, , 2)",
        expect![[r#"
            error: Something is missing after this ,
             --> game.sb:1:16
              |
            1 | Turtle.MoveTo(1, , 2)
              |                ^
              |
              = note: It needs a number, a text in quotes or a variable.
        "#]],
    );
}

#[test]
fn missing_plus() {
    check(
        "name = \"Ann\"\ngreeting = \"Hi \" name",
        expect![[r#"
            error: A sign such as + or = is missing before name
             --> game.sb:2:18
              |
            2 | greeting = "Hi " name
              |                  ^^^^
        "#]],
    );
}

#[test]
fn multiplying_without_a_sign() {
    check(
        "x = 1\ny = 2x",
        expect![[r#"
            error: To multiply, put * in between.
             --> game.sb:2:6
              |
            2 | y = 2x
              |      ^
              |
              = fix: Add *
                     y = 2 * x
        "#]],
    );
}

#[test]
fn multiplying_with_the_letter_x() {
    check(
        "y = 2 x 3",
        expect![[r#"
            error: Small Basic writes "times" as * instead of x
             --> game.sb:1:7
              |
            1 | y = 2 x 3
              |       ^
              |
              = fix: Change it to *
                     y = 2 * 3
        "#]],
    );
}

#[test]
fn decimal_comma() {
    check(
        "x = 1,5",
        expect![[r#"
            error: A number can't have a comma in it.
             --> game.sb:1:6
              |
            1 | x = 1,5
              |      ^
              |
              = note: Write one and a half as 1.5, and a thousand as 1000.
        "#]],
    );
}

#[test]
fn exponent() {
    check(
        "x = 1e3",
        expect![[r#"
            error: A number can't have an e in it.
             --> game.sb:1:5
              |
            1 | x = 1e3
              |     ^^^
              |
              = note: Write out all its digits, or use Math.Power(10, 3) for 1000.
        "#]],
    );
}

#[test]
fn unary_plus() {
    check(
        "x = +1",
        expect![[r#"
            error: A value can't start with +
             --> game.sb:1:5
              |
            1 | x = +1
              |     ^
              |
              = note: To add to a variable, write score = score + 1
        "#]],
    );
}

#[test]
fn comparison_as_a_value() {
    check(
        "small = 1 < 2",
        expect![[r#"
            error: I can't use < here.
             --> game.sb:1:11
              |
            1 | small = 1 < 2
              |           ^
              |
              = note: Questions only go straight after If, ElseIf or While. They can't be stored, or put in a command's brackets.
        "#]],
    );
}

#[test]
fn half_a_comparison() {
    check(
        "x = 1\nIf x > 1 And < 5 Then\nEndIf",
        expect![[r#"
            error: Say again what to compare before this <
             --> game.sb:2:14
              |
            2 | If x > 1 And < 5 Then
              |              ^
              |
              = note: For example: If age > 5 And age < 12 Then
        "#]],
    );
}

#[test]
fn keyword_as_a_variable() {
    check(
        "step = 2",
        expect![[r#"
            error: step is one of Small Basic's own words, so it can't be a name.
             --> game.sb:1:1
              |
            1 | step = 2
              | ^^^^
              |
              = note: Choose another name, such as myStep.
        "#]],
    );
}

#[test]
fn keyword_as_a_value() {
    check(
        "x = 1 + to",
        expect![[r#"
            error: to is one of Small Basic's own words, so it can't be a name.
             --> game.sb:1:9
              |
            1 | x = 1 + to
              |         ^^
              |
              = note: Choose another name, such as myTo.
        "#]],
    );
}

#[test]
fn space_in_a_variable() {
    check(
        "high score = 0\nx = highscore",
        expect![[r#"
            error: A name can't have a space in it.
             --> game.sb:1:1
              |
            1 | high score = 0
              | ^^^^^^^^^^
              |
              = note: Write it as one word, such as highscore.
        "#]],
    );
}

#[test]
fn digit_starts_a_name() {
    check(
        "2player = 1",
        expect![[r#"
            error: A name can't start with a digit.
             --> game.sb:1:1
              |
            1 | 2player = 1
              | ^^^^^^^
              |
              = note: Put the digit further on, as in player1.
        "#]],
    );
}

#[test]
fn missing_equals() {
    check(
        "score 10",
        expect![[r#"
            error: To give score a value, put = after it.
             --> game.sb:1:6
              |
            1 | score 10
              |      ^
        "#]],
    );
}

#[test]
fn backwards_assignment() {
    check(
        "10 = score",
        expect![[r#"
            error: A line can't start with 10
             --> game.sb:1:1
              |
            1 | 10 = score
              | ^^
              |
              = note: Start with a variable (score = 1), a command (Turtle.Move(50)) or a word such as If.
        "#]],
    );
}

#[test]
fn two_statements_on_a_line() {
    check(
        "x = 1 : y = 2",
        expect![[r#"
            error: This has to go on a line of its own.
             --> game.sb:1:9
              |
            1 | x = 1 : y = 2
              |         ^^^^^
              |
              = note: Small Basic does one thing on each line.
              = fix: Move it to the next line
                     x = 1
                     y = 2
        "#]],
    );
}

#[test]
fn statement_after_a_label() {
    check(
        "top: x = 1\nGoto top",
        expect![[r#"
            error: This has to go on a line of its own.
             --> game.sb:1:6
              |
            1 | top: x = 1
              |      ^^^^^
              |
              = note: Small Basic does one thing on each line.
              = fix: Move it to the next line
                     top:
                     x = 1
        "#]],
    );
}

#[test]
fn doubled_word() {
    check(
        "If 1 = 1 Then Then\nEndIf",
        expect![[r#"
            error: This Then is here twice.
             --> game.sb:1:15
              |
            1 | If 1 = 1 Then Then
              |               ^^^^
              |
              = fix: Remove one
                     If 1 = 1 Then
        "#]],
    );
}

#[test]
fn prose() {
    check(
        "This program draws a star",
        expect![[r#"
            error: This line doesn't look like Small Basic.
             --> game.sb:1:1
              |
            1 | This program draws a star
              | ^^^^^^^^^^^^^^^^^^^^^^^^^
              |
              = note: If it is a note for people to read, start it with '
        "#]],
    );
}

#[test]
fn unknown_sign() {
    check(
        "price = £5",
        expect![[r#"
            error: Small Basic doesn't use the sign £
             --> game.sb:1:9
              |
            1 | price = £5
              |         ^
              |
              = note: It can only stand inside quotes or in a comment.
        "#]],
    );
}

#[test]
fn control_character() {
    check(
        "x = 1\u{1B}",
        expect![[r#"
            error: An invisible character (U+001B) is hiding here.
             --> game.sb:1:6
              |
            1 | x = 1␛
              |      ^
              |
              = fix: Remove it
                     x = 1
        "#]],
    );
}

#[test]
fn huge_number() {
    check(
        &format!("x = {}", "9".repeat(400)),
        expect![[r#"
            error: This number is too big. Small Basic's numbers have up to 28 digits.
             --> game.sb:1:5
              |
            1 | x = 99999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999...
              |     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        "#]],
    );
}

#[test]
fn independent_slips_are_all_reported() {
    check(
        "total = 0\nIf total == 0 Then\n  Turtle.Mvoe(totl)\nEnd If",
        expect![[r#"
            error: Small Basic writes "equals" as = instead of ==
             --> game.sb:2:10
              |
            2 | If total == 0 Then
              |          ^^
              |
              = fix: Change it to =
                     If total = 0 Then

            error: I can't find Mvoe in Turtle. Did you mean Move?
             --> game.sb:3:10
              |
            3 |   Turtle.Mvoe(totl)
              |          ^^^^
              |
              = fix: Change it to Move
                     Turtle.Move(totl)

            error: Nothing gives totl a value. Did you mean total?
             --> game.sb:3:15
              |
            3 |   Turtle.Mvoe(totl)
              |               ^^^^
              |
              = fix: Change it to total
                     Turtle.Mvoe(total)

            error: EndIf is one word.
             --> game.sb:4:1
              |
            4 | End If
              | ^^^^^^
              |
              = fix: Change it to EndIf
        "#]],
    );
}

#[test]
fn sentence_without_quotes() {
    check(
        "TextWindow.WriteLine(Welcome to my game!)",
        expect![[r#"
        error: These words need quotes around them.
         --> game.sb:1:22
          |
        1 | TextWindow.WriteLine(Welcome to my game!)
          |                      ^^^^^^^^^^^^^^^^^^^
          |
          = fix: Add the quotes
                 TextWindow.WriteLine("Welcome to my game!")
    "#]],
    );
}

#[test]
fn words_without_quotes_that_parse_as_variables() {
    check(
        "TextWindow.WriteLine(Hello there)",
        expect![[r#"
            error: These words need quotes around them.
             --> game.sb:1:22
              |
            1 | TextWindow.WriteLine(Hello there)
              |                      ^^^^^^^^^^^
              |
              = fix: Add the quotes
                     TextWindow.WriteLine("Hello there")
        "#]],
    );
}

#[test]
fn missing_plus_in_brackets() {
    check(
        "name = 1\nTextWindow.WriteLine(\"Hi \" name)",
        expect![[r#"
            error: A sign such as + is missing between "Hi " and name
             --> game.sb:2:28
              |
            2 | TextWindow.WriteLine("Hi " name)
              |                            ^^^^
        "#]],
    );
}
