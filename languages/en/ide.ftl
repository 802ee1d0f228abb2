### Help while typing. The library's English help is declared with each member. A translation gives it
### under ids such as help-Turtle, help-Turtle-Move and help-Turtle-Move-distance.

## Keywords. Words between back quotes are code.

keyword-if = Runs the lines between `Then` and `EndIf` only when the condition is true.
keyword-else = `ElseIf` tries another condition when those above it were false. `Else` runs when all of them were.
keyword-and-or = Joins two conditions. With `And` both must be true. With `Or` one is enough.
keyword-for = Repeats the lines down to `EndFor` while a variable counts. `Step` says how much to add each time.
keyword-while = Repeats the lines down to `EndWhile` for as long as the condition is true.
keyword-sub = Gives a name to some lines. They run whenever you write that name with `()` after it.
keyword-goto = Jumps to a label, which is a name with a colon after it.

## Why a name can't be changed

rename-keyword = { $name } is one of Small Basic's own words. Choose another name.
rename-object = { $name } is one of Small Basic's objects. Choose another name.
rename-taken = Line { $line } already uses the name { $name }. Choose another one.
rename-malformed = A name starts with a letter, and has only letters, digits and _ in it, with no spaces.
rename-after-mistake = Line { $line } has { $name } in it, and a mistake too. Put that right first.

## One word beside each suggestion, saying what sort of thing it is.

suggestion-variable = variable
suggestion-sub = sub
suggestion-label = label
suggestion-object = object
suggestion-keyword = keyword
suggestion-method = operation
suggestion-property = property
suggestion-event = event
suggestion-color = color
