//! Objects, members and colors.

use expect_test::expect;

use super::check;

#[test]
fn misspelled_member() {
    check(
        "Turtle.Mvoe(100)",
        expect![[r#"
            error: I can't find Mvoe in Turtle. Did you mean Move?
             --> game.sb:1:8
              |
            1 | Turtle.Mvoe(100)
              |        ^^^^
              |
              = fix: Change it to Move
                     Turtle.Move(100)
        "#]],
    );
}

#[test]
fn misspelled_object() {
    check(
        "TextWindw.WriteLine(1)",
        expect![[r#"
            error: I don't know an object called TextWindw. Did you mean TextWindow?
             --> game.sb:1:1
              |
            1 | TextWindw.WriteLine(1)
              | ^^^^^^^^^
              |
              = fix: Change it to TextWindow
                     TextWindow.WriteLine(1)
        "#]],
    );
}

#[test]
fn british_spelling() {
    check(
        r#"GraphicsWindow.PenColour = "Red""#,
        expect![[r#"
            error: I can't find PenColour in GraphicsWindow. Did you mean PenColor?
             --> game.sb:1:16
              |
            1 | GraphicsWindow.PenColour = "Red"
              |                ^^^^^^^^^
              |
              = fix: Change it to PenColor
                     GraphicsWindow.PenColor = "Red"
        "#]],
    );
}

#[test]
fn member_from_another_language() {
    check(
        "Turtle.Forward(100)",
        expect![[r#"
            error: I can't find Forward in Turtle. Did you mean Move?
             --> game.sb:1:8
              |
            1 | Turtle.Forward(100)
              |        ^^^^^^^
              |
              = fix: Change it to Move
                     Turtle.Move(100)
        "#]],
    );
}

#[test]
fn part_of_a_members_name() {
    check(
        "GraphicsWindow.Ellipse(1, 2, 3, 4)",
        expect![[r#"
            error: I can't find Ellipse in GraphicsWindow.
             --> game.sb:1:16
              |
            1 | GraphicsWindow.Ellipse(1, 2, 3, 4)
              |                ^^^^^^^
              |
              = note: Perhaps you want GraphicsWindow.DrawEllipse(x, y, width, height) or GraphicsWindow.FillEllipse(x, y, width, height)
        "#]],
    );
}

#[test]
fn member_of_another_object() {
    check(
        r#"GraphicsWindow.WriteLine("Hi")"#,
        expect![[r#"
            error: I can't find WriteLine in GraphicsWindow.
             --> game.sb:1:16
              |
            1 | GraphicsWindow.WriteLine("Hi")
              |                ^^^^^^^^^
              |
              = note: Perhaps you want File.WriteLine(filePath, lineNumber, contents) or TextWindow.WriteLine(data)
        "#]],
    );
}

#[test]
fn member_without_its_object() {
    check(
        "DrawLine(1, 2, 3, 4)",
        expect![[r#"
            error: DrawLine needs its object and a dot in front of it.
             --> game.sb:1:1
              |
            1 | DrawLine(1, 2, 3, 4)
              | ^^^^^^^^
              |
              = fix: Change it to GraphicsWindow.DrawLine
                     GraphicsWindow.DrawLine(1, 2, 3, 4)
        "#]],
    );
}

#[test]
fn unknown_object() {
    check(
        "Robot.Dance()",
        expect![[r#"
            error: I don't know an object called Robot.
             --> game.sb:1:1
              |
            1 | Robot.Dance()
              | ^^^^^
              |
              = note: Check its spelling. If it comes from an extension, sbrun can't run it.
        "#]],
    );
}

#[test]
fn missing_dot() {
    check(
        "Turtle Move(100)",
        expect![[r#"
            error: Put a dot between Turtle and Move.
             --> game.sb:1:7
              |
            1 | Turtle Move(100)
              |       ^
              |
              = fix: Add the dot
                     Turtle.Move(100)
        "#]],
    );
}

#[test]
fn object_in_two_words() {
    check(
        "Graphics Window.Show()",
        expect![[r#"
            error: GraphicsWindow is one word.
             --> game.sb:1:1
              |
            1 | Graphics Window.Show()
              | ^^^^^^^^^^^^^^^
              |
              = fix: Change it to GraphicsWindow
                     GraphicsWindow.Show()
        "#]],
    );
}

#[test]
fn extension_is_named_once() {
    check(
        "LDShapes.ZIndex(1, 2)\nx = LDText.Trim(\" \")\nFCDialogs.Show()",
        expect![[r#"
            error: LDShapes comes from the LitDev extension, which sbrun doesn't have.
             --> game.sb:1:1
              |
            1 | LDShapes.ZIndex(1, 2)
              | ^^^^^^^^
              |
              = note: Extensions are add-ons for Microsoft's Small Basic on Windows. sbrun has the standard objects.

            error: FCDialogs comes from the FC extension, which sbrun doesn't have.
             --> game.sb:3:1
              |
            3 | FCDialogs.Show()
              | ^^^^^^^^^
              |
              = note: Extensions are add-ons for Microsoft's Small Basic on Windows. sbrun has the standard objects.
        "#]],
    );
}

#[test]
fn method_without_brackets() {
    check(
        "name = TextWindow.Read",
        expect![[r#"
            error: TextWindow.Read needs brackets after it.
             --> game.sb:1:8
              |
            1 | name = TextWindow.Read
              |        ^^^^^^^^^^^^^^^
              |
              = fix: Add ( )
                     name = TextWindow.Read()
        "#]],
    );
}

#[test]
fn method_alone() {
    check(
        "Turtle.PenUp",
        expect![[r#"
            error: Turtle.PenUp needs brackets after it.
             --> game.sb:1:1
              |
            1 | Turtle.PenUp
              | ^^^^^^^^^^^^
              |
              = fix: Add ( )
                     Turtle.PenUp()
        "#]],
    );
}

#[test]
fn values_without_brackets() {
    check(
        "Turtle.Move 100",
        expect![[r#"
            error: What you give to Turtle.Move goes in round brackets.
             --> game.sb:1:13
              |
            1 | Turtle.Move 100
              |             ^^^
              |
              = note: Write it like this: Turtle.Move(distance)
              = fix: Add the brackets
                     Turtle.Move(100)
        "#]],
    );
}

#[test]
fn method_assigned() {
    check(
        "Turtle.Move = 100",
        expect![[r#"
            error: Turtle.Move needs brackets after it, not =
             --> game.sb:1:1
              |
            1 | Turtle.Move = 100
              | ^^^^^^^^^^^
              |
              = fix: Use brackets
                     Turtle.Move(100)
        "#]],
    );
}

#[test]
fn method_without_a_result() {
    check(
        "x = Turtle.Move(5)",
        expect![[r#"
            error: Turtle.Move does something, but doesn't give back a value.
             --> game.sb:1:5
              |
            1 | x = Turtle.Move(5)
              |     ^^^^^^^^^^^
              |
              = note: Put it on a line of its own: Turtle.Move(distance)
        "#]],
    );
}

#[test]
fn too_few_values() {
    check(
        "GraphicsWindow.DrawLine(1, 2, 3)",
        expect![[r#"
            error: GraphicsWindow.DrawLine needs 4 values, but here it has 3.
             --> game.sb:1:24
              |
            1 | GraphicsWindow.DrawLine(1, 2, 3)
              |                        ^^^^^^^^^
              |
              = note: Write it like this: GraphicsWindow.DrawLine(x1, y1, x2, y2)
        "#]],
    );
}

#[test]
fn too_many_values() {
    check(
        r#"TextWindow.WriteLine("Score: ", 5)"#,
        expect![[r#"
            error: TextWindow.WriteLine needs 1 value, but here it has 2.
             --> game.sb:1:33
              |
            1 | TextWindow.WriteLine("Score: ", 5)
              |                                 ^
              |
              = note: Write it like this: TextWindow.WriteLine(data)
              = note: To show several things together, join them with +
        "#]],
    );
}

#[test]
fn values_for_a_method_that_takes_none() {
    check(
        "Turtle.TurnLeft(90)",
        expect![[r#"
            error: Turtle.TurnLeft takes nothing in its brackets.
             --> game.sb:1:17
              |
            1 | Turtle.TurnLeft(90)
              |                 ^^
              |
              = note: Write it like this: Turtle.TurnLeft()
              = note: To choose the angle, use Turtle.Turn(angle).
        "#]],
    );
}

#[test]
fn property_read_with_brackets() {
    check(
        "x = Clock.Hour()",
        expect![[r#"
            error: Clock.Hour is a value, so it has no brackets.
             --> game.sb:1:15
              |
            1 | x = Clock.Hour()
              |               ^^
              |
              = fix: Remove the brackets
                     x = Clock.Hour
        "#]],
    );
}

#[test]
fn property_set_with_brackets() {
    check(
        "Turtle.Speed(10)",
        expect![[r#"
            error: Turtle.Speed is set with = instead of brackets.
             --> game.sb:1:13
              |
            1 | Turtle.Speed(10)
              |             ^^^^
              |
              = fix: Use =
                     Turtle.Speed = 10
        "#]],
    );
}

#[test]
fn property_without_equals() {
    check(
        "Turtle.Speed 10",
        expect![[r#"
            error: Turtle.Speed needs = and then its new value.
             --> game.sb:1:1
              |
            1 | Turtle.Speed 10
              | ^^^^^^^^^^^^
              |
              = fix: Add =
                     Turtle.Speed = 10
        "#]],
    );
}

#[test]
fn read_only_property() {
    check(
        "Math.Pi = 3",
        expect![[r#"
            error: You can read Math.Pi, but you can't change it.
             --> game.sb:1:1
              |
            1 | Math.Pi = 3
              | ^^^^^^^
              |
              = note: To keep its value, put your variable first: value = Math.Pi
        "#]],
    );
}

#[test]
fn read_only_property_in_an_index_is_a_warning() {
    check(
        "a[Clock.Hour] = 1",
        expect![[r#"
            warning: This runs here, but Microsoft's Small Basic refuses Clock.Hour inside [ ] before an =
             --> game.sb:1:3
              |
            1 | a[Clock.Hour] = 1
              |   ^^^^^^^^^^
              |
              = note: To make it run there too, put the value in a variable first.
        "#]],
    );
}

#[test]
fn event_given_a_call() {
    check(
        "Timer.Tick = Hop()\nSub Hop\nEndSub",
        expect![[r#"
            error: Give an event the sub's name without brackets.
             --> game.sb:1:17
              |
            1 | Timer.Tick = Hop()
              |                 ^^
              |
              = note: With ( ) a sub runs right now. An event runs it later, when something happens.
              = fix: Remove the brackets
                     Timer.Tick = Hop
        "#]],
    );
}

#[test]
fn event_given_a_text() {
    check(
        "Timer.Tick = \"Hop\"\nSub Hop\nEndSub",
        expect![[r#"
            error: Give an event the sub's name without quotes.
             --> game.sb:1:14
              |
            1 | Timer.Tick = "Hop"
              |              ^^^^^
              |
              = fix: Remove the quotes
                     Timer.Tick = Hop
        "#]],
    );
}

#[test]
fn event_given_a_misspelled_sub() {
    check(
        "Timer.Tick = OnTik\nSub OnTick\nEndSub",
        expect![[r#"
            error: I can't find a sub called OnTik. Did you mean OnTick?
             --> game.sb:1:14
              |
            1 | Timer.Tick = OnTik
              |              ^^^^^
              |
              = fix: Change it to OnTick
                     Timer.Tick = OnTick
        "#]],
    );
}

#[test]
fn event_set_below_its_sub() {
    check(
        "Sub Hop\nEndSub\nTimer.Tick = Hop",
        expect![[r#"
            error: This line has to come above Sub Hop.
             --> game.sb:3:14
              |
            1 | Sub Hop
              |     --- the sub starts here
            2 | EndSub
            3 | Timer.Tick = Hop
              |              ^^^
              |
              = note: Small Basic only lets an event use a sub that is further down. Move the sub to the end of the program.
        "#]],
    );
}

#[test]
fn event_read() {
    check(
        "If GraphicsWindow.MouseDown Then\nEndIf",
        expect![[r#"
            error: GraphicsWindow.MouseDown is an event. It can only be given a sub to run.
             --> game.sb:1:4
              |
            1 | If GraphicsWindow.MouseDown Then
              |    ^^^^^^^^^^^^^^^^^^^^^^^^
              |
              = note: Write GraphicsWindow.MouseDown = OnMouseDown, and further down a Sub OnMouseDown.
        "#]],
    );
}

#[test]
fn misspelled_color() {
    check(
        r#"GraphicsWindow.BrushColor = "Light Blu""#,
        expect![[r#"
            warning: I don't know the color "Light Blu", so it will be black. Did you mean "LightBlue"?
             --> game.sb:1:29
              |
            1 | GraphicsWindow.BrushColor = "Light Blu"
              |                             ^^^^^^^^^^^
              |
              = fix: Change it to "LightBlue"
                     GraphicsWindow.BrushColor = "LightBlue"
        "#]],
    );
}

#[test]
fn unknown_color() {
    check(
        r#"GraphicsWindow.SetPixel(1, 1, "Rainbow")"#,
        expect![[r##"
            warning: I don't know the color "Rainbow", so it will be black.
             --> game.sb:1:31
              |
            1 | GraphicsWindow.SetPixel(1, 1, "Rainbow")
              |                               ^^^^^^^^^
              |
              = note: Use a name such as "SkyBlue", or a code such as "#FF8800".
        "##]],
    );
}

#[test]
fn color_that_the_text_window_lacks() {
    check(
        r#"TextWindow.ForegroundColor = "Orange""#,
        expect![[r#"
            warning: The TextWindow has no color "Orange", so this line will do nothing.
             --> game.sb:1:30
              |
            1 | TextWindow.ForegroundColor = "Orange"
              |                              ^^^^^^^^
              |
              = note: Its colors are Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray, DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White.
        "#]],
    );
}

#[test]
fn color_without_quotes() {
    check(
        "GraphicsWindow.PenColor = Red",
        expect![[r#"
            error: Red needs quotes around it: "Red"
             --> game.sb:1:27
              |
            1 | GraphicsWindow.PenColor = Red
              |                           ^^^
              |
              = note: Without them it is a variable, and nothing gives that variable a value.
              = fix: Add the quotes
                     GraphicsWindow.PenColor = "Red"
        "#]],
    );
}
