### Mistakes that can be seen without knowing the library. Keywords and examples of code stay in English.

## Blocks that do not pair up. $opener is If, For, While or Sub, and $closer is its EndIf, EndFor, EndWhile or EndSub.

wrong-closer =
    { $opener ->
        [If] An If ends with { $closer }, not { $typed }.
       *[other] A { $opener } ends with { $closer }, not { $typed }.
    }
nested-sub =
    { $opener ->
        [Sub] A Sub can't be inside another Sub.
        [If] A Sub can't be inside an If.
       *[other] A Sub can't be inside a { $opener }.
    }
block-starts-here = the { $opener } starts here
unclosed-block = This { $opener } needs an { $closer }.
unclosed-block-note = Put { $closer } on a line of its own, after the last line that belongs to the { $opener }.
# Both are closers.
crossed-blocks = { $inner } has to come before this { $outer }.
crossed-blocks-opener = this { $opener } started last, so it must end first
stray-closer = This { $closer } has no { $opener } to end.
stray-closer-note = Is the { $opener } line missing, or is there one { $closer } too many?
stray-else = This { $typed } has no If to belong to.
stray-else-note = It has to stand between an If and its EndIf.
second-else = This If has already had its Else.
second-else-note = An If can have many ElseIf parts, but only one Else, which comes last.
nested-sub-note = Move the whole Sub down, below the { $closer }.
blocks-too-deep = Blocks are nested too deeply here. The limit is { $limit }, one inside another.
commented-opener = this { $opener } doesn't count, because the ' makes it a comment

## Brackets

unclosed-bracket = This { $opener } needs a { $closer } to close it.
unopened-bracket = This { $closer } has no { $opener } before it.
wrong-bracket = A { $opener } closes with { $closer } instead of { $typed }
comma-in-index = Each index needs its own brackets, like board[row][column]
list-literal = Small Basic has no lists in brackets.
list-literal-note = Fill an array one item at a time, such as pets[1] = "cat"

## Characters that are no part of the language

invisible-character = An invisible character ({ $code }) is hiding here.
final-semicolon = Lines in Small Basic don't end with a semicolon.
semicolon = Small Basic doesn't use semicolons.
semicolon-note = Put + between texts to join them, and commas between the values in brackets.
type-mark = A name in Small Basic doesn't end with { $mark }
type-mark-note = Any variable can hold a text or a number.
letter-as-times = Small Basic writes "times" as * instead of x
exponent = A number can't have an e in it.
exponent-note = Write out all its digits, or use Math.Power(10, 3) for 1000.
damaged-character = A character here was damaged when the program was saved or copied.
damaged-character-note = Delete it, and type what should be there.
full-width = This { $wide } is the wide kind. Small Basic needs the narrow one: { $plain }
full-width-note = Switch the keyboard to plain English letters when you type code.
fix-narrow = Make the signs on this line narrow
unknown-character = Small Basic doesn't use the sign { $sign }
unknown-character-note = It can only stand inside quotes or in a comment.

## Comments

foreign-comment = In Small Basic a comment starts with ' instead of { $mark }
foreign-comment-note = Start each line of the comment with its own '

## Several statements on one line

statement-after-then = What comes after Then has to go on the next line.
statement-after-then-note = After it, EndIf goes on a line of its own.
second-statement = This has to go on a line of its own.
second-statement-note = Small Basic does one thing on each line.
fix-move-to-next-line = Move it to the next line

## What the grammar expected. $typed is a piece of the program.

expression-too-deep = This is nested too deeply. The limit is { $limit } brackets and operators, one inside another.
expression-too-deep-note = Work out some parts on earlier lines, and keep them in variables.
doubled-token = This { $typed } is here twice.
fix-remove-one = Remove one
prose-line = This line doesn't look like Small Basic.
prose-line-note = If it is a note for people to read, start it with '
digit-starts-name = A name can't start with a digit.
digit-starts-name-note = Put the digit further on, as in player1.
bad-line-start = A line can't start with { $typed }
bad-line-start-note = Start with a variable (score = 1), a command (Turtle.Move(50)) or a word such as If.
space-in-name = A name can't have a space in it.
space-in-name-note = Write it as one word, such as { $joined }.
lone-value = I don't know what to do with { $typed }
lone-value-note = To give a variable a value, use =. To call a sub, put ( ) after its name.
missing-equal = To give { $typed } a value, put = after it.
missing-value = Something is missing after this { $typed }
missing-value-note = It needs a number, a text in quotes or a variable.
half-comparison = Say again what to compare before this { $typed }
half-comparison-note = For example: If age > 5 And age < 12 Then
unary-plus = A value can't start with +
unary-plus-note = To add to a variable, write score = score + 1
bare-words = These words need quotes around them, or a sign such as + between them.
missing-sub-name = Sub needs a name after it, such as Sub DrawStar
missing-label-name = Goto needs the name of a label after it, such as Goto start
missing-counter = For needs a variable to count with, such as For i = 1 To 10
missing-member-name = A name has to come after this dot, as in Turtle.Move(50)
comparison-as-value = I can't use { $typed } here.
comparison-as-value-note = Questions only go straight after If, ElseIf or While. They can't be stored, or put in a command's brackets.
decimal-comma = A number can't have a comma in it.
decimal-comma-note = Write one and a half as 1.5, and a thousand as 1000.
missing-times = To multiply, put * in between.
missing-operator = A sign such as + or = is missing before { $typed }
call-as-value = A ( can't come straight after this name.
call-as-value-note = To multiply, put * in between. To pick an item of an array, use [ ].
sub-arguments = A sub can't take values in brackets.
sub-arguments-note = Put the values in variables before you call it. Every sub can see every variable.
dot-after-value = A dot only goes straight after an object's name, as in Turtle.Move(50)
assigned-call = Something with ( ) after it can't be given a value.
assigned-call-note = The variable that gets the value goes on the left of the =
unexpected-token = I didn't expect { $typed } here.

## The first lines of blocks, and Goto

missing-then = This { $keyword } needs the word Then after its question.
needless-ending = This { $keyword } line doesn't need { $typed } at the end.
fix-remove = Remove { $typed }
missing-condition = { $keyword } needs a question after it, such as score > 10
else-with-condition = Else can't ask a question, but ElseIf can.
foreign-for = In Small Basic a For loop starts like this: For { $counter } = 1 To 10
foreign-for-note = It ends with EndFor.
missing-to = This For needs To, and the number to count up to.
missing-to-note = For example: For i = 1 To 10
missing-keyword = This line needs { $keyword } at the start.
sub-header-brackets = A Sub line doesn't need brackets.
sub-header-brackets-note = Use ( ) only when you call the sub.
sub-parameters = A Sub can't take values in brackets.
goto-number = Goto jumps to a label, not to a line number.
goto-number-note = Put a label such as start: on a line of its own, then write Goto start

## Keywords

split-word = { $word } is one word.
foreign-keyword = Small Basic says { $keyword } instead of { $typed }.
misspelled-keyword = I don't know the word { $typed }. Did you mean { $keyword }?
joined-keyword = { $keyword } needs a space after it.
fix-add-space = Add a space
foreign-sub-note = Start with Sub { $name }, and end with EndSub.
do-while = Small Basic says just While, without Do.
do-while-note = The loop ends with EndWhile.
bare-end = I can't tell what should end here.
bare-end-note = A block ends with EndIf, EndFor, EndWhile or EndSub. To stop the program, write Program.End()
keyword-as-name = { $word } is one of Small Basic's own words, so it can't be a name.
# $word is the keyword with a capital letter, so that the example reads myStep.
keyword-as-name-note = Choose another name, such as my{ $word }.

## Listings copied from a page

line-numbers = This program has line numbers in it. Small Basic doesn't use them.
line-numbers-note = Books and web pages show them only to help you read.
fix-remove-line-numbers = Remove all the line numbers
stray-stars = This line has only stars, which are not Small Basic.
stray-stars-note = They can come along when you copy from a book or a web page.
fix-remove-stars =
    { $count ->
        [one] Remove the line
       *[other] Remove all { $count } lines of stars
    }
wrapped-line = This line was wrapped: it is split in two, but has to be one line.
wrapped-line-rest = this is the rest of it
wrapped-line-note = A page often wraps a line that is too long to fit.
fix-join-lines = Join the lines
wrapped-comment = This looks like the rest of the comment above, wrapped onto a new line.
fix-make-comment = Make it a comment too

## Quotes

open-text = This text has no closing quote, so it takes in the rest of the line.
unquoted-words = These words need quotes around them.
unclosed-text = This text needs a closing quote: "
fix-add-quote = Add the quote
unpaired-quote = A quote is missing on this line.
unpaired-quote-note = Every text needs one " where it starts and one where it ends.
apostrophes-as-quotes = A text goes in double quotes: "like this"
apostrophes-as-quotes-note = In Small Basic, ' starts a comment.
fix-use-double-quotes = Use double quotes
quote-in-text = This part is outside the quotes.
quote-in-text-note = To join it to the text, put + on each side of it. To show a quote, use Text.GetCharacter(34).

## Operators from other languages

# $ours is Small Basic's sign, and $typed the one in the program.
foreign-operator =
    { $operator ->
        [equal] Small Basic writes "equals" as { $ours } instead of { $typed }
        [not-equal] Small Basic writes "is not equal to" as { $ours } instead of { $typed }
        [at-least] Small Basic writes "at least" as { $ours } instead of { $typed }
        [at-most] Small Basic writes "at most" as { $ours } instead of { $typed }
        [and] Small Basic writes "and" as { $ours } instead of { $typed }
        [or] Small Basic writes "or" as { $ours } instead of { $typed }
        [times] Small Basic writes "times" as { $ours } instead of { $typed }
       *[divide] Small Basic writes "divided by" as { $ours } instead of { $typed }
    }
fix-use-our-operators = Use Small Basic's signs
unknown-operator = Small Basic doesn't use { $typed }
power-note = For a power, write Math.Power(2, 3)
remainder-note = For the remainder of a division, write Math.Remainder(7, 2)
whole-division-note = To divide, use /. To drop the fraction too, write Math.Floor(7 / 2)
negation-note = Ask the opposite question. For example, <> means "is not equal to".
braces-note = A block ends with EndIf, EndFor, EndWhile or EndSub.
is-note = To ask whether two things are the same, use =. To ask whether they differ, use <>.
ampersand-note = To join texts, use +. To ask two questions at once, use And.
bar-note = To ask whether either of two things is true, use Or.
compound-assignment = Small Basic has no { $typed } shortcut.
compound-assignment-note = Write it out in full, such as score = score + 1
fix-write-out = Write it out in full

## Look-alike characters from word processors

curly-quote = This quote is curly. I read it as a straight one: "
fix-straighten-quotes = Make the quotes straight
curly-apostrophe = This apostrophe is curly. I read it as a straight one: '
fix-straighten-apostrophes = Make the apostrophes straight
long-dash = This is a long dash. I read it as a minus sign: -
fix-shorten-dashes = Change long dashes to minus signs
hidden-character = An invisible character is hiding here. I skipped it.
fix-remove-hidden = Remove the invisible characters
look-alikes-note =
    { $count ->
        [1] Word processors and web pages put these in.
       *[other] Word processors and web pages put these in. This program has { $count }.
    }

## Fixes that several mistakes share. Each is the label of a button.

# $code is a keyword or a sign.
fix-add = Add { $code }
fix-remove-it = Remove it
fix-remove-brackets = Remove the brackets
fix-add-quotes = Add the quotes

## Files that are not programs

not-text-word = This is a Word document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
not-text-open-document = This is a word processor's document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
not-text-rich-text = This is a Rich Text (RTF) document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
not-text-pdf = This is a PDF document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
not-text-executable = This is a compiled program (an .exe file). Look for the .sb file that it was made from.
not-text-picture = This is a picture, not a Small Basic program.
not-text-sound = This is a sound, not a Small Basic program.
not-text-zip = This is a zip file. Unpack it first, and look for a .sb file inside.
not-text-binary = This is not a text file, so it can't be a Small Basic program.
not-text-too-big = This file is too big. The size limit for a program is { $megabytes } MB.

## Encodings. $encoding is a name such as windows-1251.

encoding-guessed = This file is not saved as Unicode, so I guessed its encoding: { $encoding }. If some letters look wrong, save it again as UTF-8.
encoding-damaged = Some bytes in this file make no sense in its encoding, { $encoding }, so some letters may be wrong.
encoding-would-lose-bytes = Some bytes in this file make no sense in its encoding, { $encoding }, and writing it again would lose them.
encoding-cannot-hold = This file's encoding seems to be { $encoding }, and the new text would not read back from it. Save the file as UTF-8 first.
