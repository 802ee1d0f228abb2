### Mistakes that need the whole program or the library to be seen.
### $typed is a name as the program has it, and $meant is the name that was probably meant.

## Numbers and colors

huge-number = This number is too big. Small Basic's numbers have up to 28 digits.
unknown-color = I don't know the color "{ $typed }", so it will be black.
misspelled-color = I don't know the color "{ $typed }", so it will be black. Did you mean { $meant }?
unknown-color-note = Use a name such as "SkyBlue", or a code such as "#FF8800".
unknown-console-color = The TextWindow has no color "{ $typed }", so this line will do nothing.
misspelled-console-color = The TextWindow has no color "{ $typed }", so this line will do nothing. Did you mean { $meant }?
unknown-console-color-note = Its colors are { $colors }.

## Extensions

missing-extension = { $object } comes from the { $extension } extension, which sbrun doesn't have.
missing-extension-note = Extensions are add-ons for Microsoft's Small Basic on Windows. sbrun has the standard objects.
member-left-out = { $name } is left out of sbrun on purpose.
member-left-out-note = sbrun leaves out the parts of LitDev that need devices, other programs or their code, or outside services and libraries.
member-missing = { $name } is missing from sbrun.
member-missing-note = sbrun has only the most used parts of the LitDev and FC extensions. The reference lists them.

## Words from other languages

declaration-note = To make a variable, just give it a value, such as score = 0
conversion-note = Numbers and texts change into each other by themselves.
import-note = All of Small Basic is always ready, so you can remove this line.
return-note = A sub ends at its EndSub. To hand back an answer, put it in a variable.
break-note = To leave a loop early, use Goto with a label below the loop.
call-sub-note = To run a sub, write its name with ( ) after it.
repeat-note = To repeat, put the lines between While and EndWhile.
switch-note = To choose between several things, use If, ElseIf and Else.
needless-line-note = You can remove this line.
foreign-command = Small Basic doesn't have { $typed }.
missing-object = { $member } needs its object and a dot in front of it.
example-note = Write it like this: { $example }
long-example-note =
    Write it like this:
    { $example }
empty-value-note = For an empty value, write ""
perhaps-note = Perhaps you want { $choices }
# Joins pieces of code in a list of choices. $first may itself be such a list.
either = { $first } or { $second }

## Labels and subs

unknown-label = I can't find a label called { $typed }.
misspelled-label = I can't find a label called { $typed }. Did you mean { $meant }?
unknown-label-note = Put { $typed }: on a line of its own, where the program should jump to.
similar-label = this label has nearly the same name
duplicate-label = There is already a label called { $name }.
duplicate-label-note = Each label needs a name of its own, even in different subs.
first-definition = the first one is here
goto-out-of-sub = Goto can't jump out of a sub.
goto-out-of-sub-label = the label is outside it
goto-out-of-sub-note = To leave a sub early, jump to a label just above its EndSub.
goto-into-sub = Goto can't jump into a sub.
goto-into-sub-label = the label is inside a sub
goto-stays-in-sub = Goto can't jump out of a sub. This one goes to another place in its own sub, as it does in Small Basic.
goto-stays-outside-sub = Goto can't jump into a sub. This one goes to another place in the main program, as it does in Small Basic.
goto-lands-here = it really goes here
goto-lands-at-test = it really goes to this loop's test
goto-lands-below = it really goes to just below this line
sub-as-label = { $typed } is a sub, not a label.
sub-as-label-note = To run it, write { $typed }() without Goto.
unknown-sub = I can't find a sub called { $typed }.
misspelled-sub = I can't find a sub called { $typed }. Did you mean { $meant }?
unknown-sub-note = To make one, write Sub { $typed }, then its lines, then EndSub.
similar-sub = this sub has nearly the same name
duplicate-sub = There is already a sub called { $name }.
duplicate-sub-note = If this is a newer one, it can replace the first. If you need both, give one of them another name.
fix-replace-sub = Replace the first one with this one
unused-sub = nothing runs this sub
nothing-runs = This program does nothing yet, because no line runs the sub { $name }.
nothing-runs-note = A sub waits until it is called. To run it, write { $name }() outside every sub.
sub-as-value = { $name } is a sub, and a sub doesn't give back a value.
sub-as-value-note = Let the sub put its answer in a variable. Call it on a line of its own, then use that variable.
label-as-sub = { $typed } is a label, not a sub.
label-as-sub-note = To jump there, write Goto { $typed }

## Variables

variable-named-like-sub = { $name } is already the name of a sub.
variable-named-like-sub-label = the sub is here
variable-named-like-sub-note = Give the variable another name.
handler-below-sub = This line has to come above Sub { $name }.
handler-below-sub-label = the sub starts here
handler-below-sub-note = Small Basic only lets an event use a sub that is further down. Move the sub to the end of the program.
unquoted-word = { $typed } needs quotes around it: "{ $typed }"
unquoted-word-note = Without them it is a variable, and nothing gives that variable a value.
object-as-value = { $object } needs a dot and a name after it, as in { $example }
unassigned-variable = Nothing in this program gives { $typed } a value.
unassigned-variable-note = Give it one first, such as { $typed } = 0. If you meant the word itself, put it in quotes: "{ $typed }"
misspelled-assignment = Nothing uses { $typed }. Did you mean { $meant }?
misspelled-assignment-label = this is never given a value
misspelled-variable = Nothing gives { $typed } a value. Did you mean { $meant }?
index-repeated-too-often = This is nested too deeply. An index that can change by itself may have only { $limit } more after it.

## Lines that use File, and have been made into comments

file-lines-commented-out =
    { $count ->
        [one] This line uses a file, but it has been made into a comment, so it doesn't run.
       *[other] { $count } lines that use files have been made into comments, so they don't run. This is one of them.
    }
file-lines-commented-out-label = this needs it
file-lines-commented-out-note = Small Basic's website does this to every program that is published there.
fix-restore-file-lines =
    { $count ->
        [one] Bring the line back
       *[other] Bring back all { $count } lines
    }

## Objects and members that the library does not have

unknown-object = I don't know an object called { $typed }.
misspelled-object = I don't know an object called { $typed }. Did you mean { $meant }?
unknown-member = I can't find { $typed } in { $object }.
misspelled-member = I can't find { $typed } in { $object }. Did you mean { $meant }?
unknown-object-note = Check its spelling. If it comes from an extension, sbrun can't run it.
variable-as-object = { $typed } is a variable, so it can't have a dot after it.
variable-as-object-note = To keep several things in it, write { $typed }["{ $key }"]

## Members used in the wrong way. $member is a whole name, such as Turtle.Move.

needless-arguments = { $member } takes nothing in its brackets.
missing-arguments =
    { $wanted ->
        [one] { $member } needs { $wanted } value in its brackets.
       *[other] { $member } needs { $wanted } values in its brackets.
    }
argument-count =
    { $wanted ->
        [one] { $member } needs { $wanted } value, but here it has { $given }.
       *[other] { $member } needs { $wanted } values, but here it has { $given }.
    }
missing-comma-note = Is a comma missing before a minus sign?
method-without-brackets = { $member } needs brackets after it.
no-result = { $member } does something, but doesn't give back a value.
no-result-note = Put it on a line of its own: { $example }
assigned-method = { $member } needs brackets after it, not =
fix-use-brackets = Use brackets
read-only = You can read { $member }, but you can't change it.
read-only-note = To keep its value, put your variable first: value = { $member }
read-only-in-index = This runs here, but Microsoft's Small Basic refuses { $member } inside [ ] before an =
read-only-in-index-note = To make it run there too, put the value in a variable first.
values-side-by-side = A sign such as + is missing between { $first } and { $second }
event-as-value = { $member } is an event. It can only be given a sub to run.
handler-note = Write { $member } = On{ $name }, and further down a Sub On{ $name }.
called-property = { $member } is a value, so it has no brackets.
property-set-by-call = { $member } is set with = instead of brackets.
set-property-note = To change it, write { $member } = and the new value.
read-property-note = To read it, write value = { $member }
not-a-handler = { $member } needs the name of a sub.
quoted-handler = Give an event the sub's name without quotes.
fix-remove-quotes = Remove the quotes
unknown-handler-note = To make one, write Sub { $typed } further down, then its lines, then EndSub.
unused-handler-note = Nothing runs your sub { $name }. Its name says that it is for the { $event } event.
# $code is a sign.
fix-use = Use { $code }

## Lines that do not parse, where a name shows what was meant

sub-without-brackets = To run the sub { $name }, put ( ) after its name.
called-handler = Give an event the sub's name without brackets.
called-handler-note = With ( ) a sub runs right now. An event runs it later, when something happens.
label-without-colon = A label needs a colon after it.
round-index = An item of an array is picked with square brackets, like scores[1]
round-index-note = If you meant to multiply, put * before the (
missing-dot = Put a dot between { $object } and { $name }.
fix-add-dot = Add the dot
arguments-without-brackets = What you give to { $object }.{ $name } goes in round brackets.
fix-add-brackets = Add the brackets
lone-property = { $member } is a value. Say what to do with it.
lone-property-note = For example: TextWindow.WriteLine({ $member })
property-without-equal = { $member } needs = and then its new value.
needless-declaration = A variable doesn't need { $typed } in front of it.
