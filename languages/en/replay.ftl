### Replay scripts. Their commands and keywords, such as click, idle and dismiss, are never translated.

## Reading a script

script-part-missing = { $part ->
    [command] I expected a command here, but the line ends.
   *[number] I expected a whole number here, but the line ends.
    [text] I expected a text in double quotes here, but the line ends.
    [end] I expected the end of the line here, but the line ends.
    [time] I expected a time like 2020-01-01T12:00:00 here, but the line ends.
    [cost] I expected a number of nanoseconds above 0 here, but the line ends.
    [version] I expected 1.0 or 1.2 here, but the line ends.
    [click] I expected a whole number, or a caption in double quotes here, but the line ends.
    [wait] I expected a number of milliseconds, or the word idle here, but the line ends.
    [year] I expected at most a year here, but the line ends.
    [button] I expected left or right here, but the line ends.
    [console-key] I expected a key such as enter here, but the line ends.
    [character] I expected a character's code here, but the line ends.
    [key] I expected a key as GraphicsWindow.LastKey names it, such as A, D1, Space or Return here, but the line ends.
    [expectation] I expected text, no text, title, pixel, screen, output, no output, sound, ended or finished here, but the line ends.
    [color] I expected a color's name or #RRGGBB here, but the line ends.
    [answer] I expected done, text, list, bytes, milliseconds, missing, failed or pending here, but the line ends.
    [base64] I expected Base64 here, but the line ends.
}
script-part-wrong = { $part ->
    [command] I expected a command here, but found { $found }.
   *[number] I expected a whole number here, but found { $found }.
    [text] I expected a text in double quotes here, but found { $found }.
    [end] I expected the end of the line here, but found { $found }.
    [time] I expected a time like 2020-01-01T12:00:00 here, but found { $found }.
    [cost] I expected a number of nanoseconds above 0 here, but found { $found }.
    [version] I expected 1.0 or 1.2 here, but found { $found }.
    [click] I expected a whole number, or a caption in double quotes here, but found { $found }.
    [wait] I expected a number of milliseconds, or the word idle here, but found { $found }.
    [year] I expected at most a year here, but found { $found }.
    [button] I expected left or right here, but found { $found }.
    [console-key] I expected a key such as enter here, but found { $found }.
    [character] I expected a character's code here, but found { $found }.
    [key] I expected a key as GraphicsWindow.LastKey names it, such as A, D1, Space or Return here, but found { $found }.
    [expectation] I expected text, no text, title, pixel, screen, output, no output, sound, ended or finished here, but found { $found }.
    [color] I expected a color's name or #RRGGBB here, but found { $found }.
    [answer] I expected done, text, list, bytes, milliseconds, missing, failed or pending here, but found { $found }.
    [base64] I expected Base64 here, but found { $found }.
}
script-open-text = This text needs a " at its end.
script-unknown-command = I don't know the command { $name }.
script-misspelled-command = I don't know the command { $name }. Did you mean { $closest }?
script-no-earlier-answer = There is no answer number { $number } before this line.
script-late-setting = { $name } must come before any input.
script-newer-format = This script is in format { $format }, so it needs a newer sbrun.
script-needs-format-two = This needs the line format 2 at the top of the script.
script-too-many-marks = A case can be worth { $limit } marks at most.
script-open-brace = This {"{"} needs a {"}"} after it. For a brace itself, write two.
script-unknown-name = No earlier line of this case keeps a number called { $name }.
# $problem is a whole sentence.
script-bad-expression = I can't work out { $code }. { $problem }
script-empty-pattern = This has no letters or numbers, so it would be like anything.
script-names-no-program = This script needs a line like program "Game.sb" to say what it plays.

## What a script expected. Texts, titles and names come in their quotes.

# $shown lists the window's $count texts.
expect-text = { $count ->
    [0] I expected the text { $text }, but the window shows no text.
   *[other] I expected the text { $text }, but the window shows { $shown }.
}
expect-no-text = I expected not to see the text { $text }, but it is showing.
expect-title = I expected the title { $title }, but it is { $seen }.
expect-pixel = I expected the pixel at { $x }, { $y } to be { $color }, but it is { $seen }.
expect-pixel-outside = I expected the pixel at { $x }, { $y } to be { $color }, but the window is only { $width } by { $height }.
# $part says how much of the new output $written is.
expect-output = { $part ->
    [nothing] I expected the output { $text }, but it wrote nothing new.
    [end] I expected the output { $text }, but what it wrote ends with { $written }.
   *[all] I expected the output { $text }, but it wrote { $written }.
}
expect-no-output = { $part ->
    [nothing] I expected not to see the output { $text }, but it wrote nothing new.
    [end] I expected not to see the output { $text }, but what it wrote ends with { $written }.
   *[all] I expected not to see the output { $text }, but it wrote { $written }.
}
expect-sound = { $count ->
    [0] I expected the sound { $name }, but it asked for none.
   *[other] I expected the sound { $name }, but it asked for { $heard }.
}
expect-ended = I expected the program to have ended, but it is still running.
expect-finished = { $state ->
    [asking] I expected the program to have finished, but it is waiting for more typing.
   *[running] I expected the program to have finished, but it is still running.
}
expect-size = I expected a window of { $width } by { $height }, but it is { $seen_width } by { $seen_height }.
expect-chance = I expected the program to pick random numbers, but it picked none.
expect-different = I expected new numbers, but they were { $text } each time.
expect-picture-missing = The picture is not as I expected: something is missing near { $x }, { $y }.
expect-picture-extra = The picture is not as I expected: near { $x }, { $y } something is extra, out of place or in another color.
expect-picture-without-window = I expected a picture, but the program shows no graphics window.
expect-button-like = { $count ->
    [0] I expected a button like { $button } to click, but there is no button.
   *[other] I expected a button like { $button } to click, but I found only { $shown }.
}
expect-one-button = I expected one button like { $button } to click, but I found { $shown }.
expect-idle = I expected the program to become idle, but it was still going after { $seconds } seconds of program time.
expect-button = { $count ->
    [0] I expected a button { $button } to click, but the window shows no text.
   *[other] I expected a button { $button } to click, but the window shows { $shown }.
}
expect-button-behind-box = I expected a button { $button } to click, but a message box is open. The command dismiss closes it.
expect-button-out-of-reach = I expected a button { $button } to click, but that is not a button, or it is covered or outside the window.
expect-choice = I expected an item { $item } to choose, but no list, tree or menu has one.
expect-slider = I expected a slider number { $slider } to move, but there is none.
expect-dialog = I expected a dialog to reply to, but none is open.
expect-fitting-reply = The dialog that is open can't take the reply { $reply }.
expect-no-box = I expected to reach the controls, but a message box is open. The command dismiss closes it.
expect-screen = { $count ->
    [one] I expected the window to look like { $picture }, but 1 pixel differs.
   *[other] I expected the window to look like { $picture }, but { $count } pixels differ.
}
expect-screen-size = I expected the window to look like { $picture }, but the window is { $width } by { $height } and the picture { $picture_width } by { $picture_height }.
expect-screen-unreadable = I expected the window to look like { $picture }, but that picture can't be read.
# $problem is one of the three sentences above. The others are paths.
screen-saved = { $problem } What I saw is in { $actual }.
screen-and-difference-saved = { $problem } What I saw is in { $actual }, and the difference in { $marked }.
# A list that was cut short.
texts-and-more = { $items } and { $more } more
