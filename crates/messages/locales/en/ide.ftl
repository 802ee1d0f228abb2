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
