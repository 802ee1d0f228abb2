### Making a check, and marking a class.

## A class's results. $problem, $first and $second are whole sentences.

class-empty = I found no hand-ins in { $folder }.
mark-passed = passed
mark-failed = failed
mark-mistake = has a mistake
mark-crashed = crashed
mark-too-slow = too slow
mark-unreadable = unreadable
marks-out-of = { $marks } of { $out_of }
work-unreadable = I can't open this work: { $cause }.
work-empty = There is no file in it.
work-other-archive = I can unpack only zip files. Ask for a zip, or unpack this one into a folder.
work-without-program = I found no Small Basic program in it.
work-has-others = Of its { $count } programs I marked { $file }, and not { $others }.
work-too-slow = It was still running after { $seconds } seconds. Does a loop never end?
work-without-result = The program stopped without a result.
trial-failure = It stopped on line { $line }. { $problem }
trial-endless = It seems that it never stops: it is still busy on line { $line }.
two-sentences = { $first } { $second }
case-failed = In “{ $name }”: { $problem }
what-was-typed = Typed: { $typed }
cover-progress = { $begun ->
    [one] Passed { $passed } of 1 lesson begun
   *[other] Passed { $passed } of { $begun } lessons begun
}
cover-lesson = { $title }: { $state ->
    [passed] passed
   *[begun] begun
}{ $hints ->
    [0] {""}
    [one] , with 1 hint
   *[other] , with { $hints } hints
}

## The results page

page-total = { $passed } of { $total } passed { $script }.
page-pupil = Pupil
page-result = Result
page-last-frame = What it showed
page-failures = What went wrong, and the program
page-frame-description = The last frame

## What a check would let through. $lines lists $count line numbers.

play-too-long = That play was too long to make a case of. Try a shorter one.
weak-solution-fails = Your own solution does not get full marks. { $problem }
weak-empty = An empty program would get full marks. Tick something that only a right program does.
weak-drawing = { $count ->
    [one] Without the drawing on line { $lines }, your solution would still get full marks. Tick a picture.
   *[other] Without the drawing on any one of the lines { $lines }, your solution would still get full marks. Tick a picture.
}
weak-always-true = { $count ->
    [one] If the condition on line { $lines } were always true, your solution would still get full marks. Play a case where it is false.
   *[other] If any one of the conditions on lines { $lines } were always true, your solution would still get full marks. Play cases where they are false.
}
weak-always-false = { $count ->
    [one] If the condition on line { $lines } were never true, your solution would still get full marks. Play a case where it is true.
   *[other] If any one of the conditions on lines { $lines } were never true, your solution would still get full marks. Play cases where they are true.
}
weak-unfinished = I stopped looking for weak spots after { $seconds } seconds, so there may be more.

## Making a check in the studio

button-make-check = Make a check
button-open-check = Open a check
button-add-case = Add this play as a case
button-save-check = Save the check
button-make-lesson = Make a lesson
button-close-check = Close the check
pane-check = Check
check-title = { $name }: { $marks ->
    [one] 1 mark
   *[other] { $marks } marks
}
check-invitation = Press Run and play your own solution once, as a pupil's program should be tried. Then press Add this play as a case. Play one case for each thing that earns marks, such as a right answer and a wrong one.
check-legend = Untick what a right program need not do. If pupils may use their own words, press 123 to keep only a line's numbers. Capitals, spaces and punctuation do not matter. A * stands for any words, {"{"}a{"}"} for a number that came by chance, and {"{"}a * b{"}"} for a sum of those.
check-needs-solution = Open your own solution first. A check is made by playing it.
check-proposing = Playing it again…
check-probing = Trying your solution with parts taken out…
check-sound = Your solution gets full marks. With any one drawing or condition taken out, it does not.
check-line-needed = That line must stay ticked, since a later one uses its numbers.
check-left-unticked = { $count ->
    [one] I left 1 line unticked, since with other random numbers it would be different.
   *[other] I left { $count } lines unticked, since with other random numbers they would be different.
}
ask-discard-check = The check that is open has changes that are not saved. Do you want to throw them away?
choose-check = Save the check
choose-check-elsewhere = Save the check in the window that has opened.
case-name = Case { $number }
case-name-field = Name of case { $number }
case-marks-field = Marks for case { $number }
case-marks = { $marks ->
    [one] mark
   *[other] marks
}
case-added-already = That play is in the check already, as { $name }. Press Run to play another.
ask-remove-case = Do you want to delete { $name } from the check?
case-steps = Steps of { $name }
case-remove = Remove { $name }
case-has-more = There are more steps, which only the check's file shows.
lesson-made = The check is now a lesson. Link to this lesson sends it to your class.
lesson-made-in = The check is now a lesson, in { $folder }.
lesson-made-cases = Your program will be tried in these ways:

## A check's steps. Most are followed by a box that holds their text.

step-numbers-only = Keep only the numbers, with any words around them
step-numbers-only-of = Keep only the numbers of { $pattern }
step-type = Type
step-click-button = Click the button
step-click = Click at { $x }, { $y }
step-key = Press { $key }
step-mouse = Press the mouse button
step-explain = If this fails, say
step-writes = Writes
step-does-not-write = Does not write
step-shows = Shows
step-does-not-show = Does not show
step-writes-exactly = Writes exactly
step-does-not-write-exactly = Does not write exactly
step-shows-exactly = Shows exactly
step-does-not-show-exactly = Does not show exactly
step-title = Has the title
step-sound = Plays the sound
step-pixel = Has the color { $color } at { $x }, { $y }
step-screen-exactly = Looks exactly like { $name }
step-drawing = Has drawn this, in the same place and colors
step-screen = Looks like mine, texts and buttons too
step-size = Has a window of { $width } by { $height }
step-chance = Has picked random numbers
step-different = Has not used the same numbers each time
step-finished = Has finished
step-ended = Has ended, with no Pause

## Marking in the studio

button-mark-class = Mark a class
button-show-class = Class
button-choose-folder = Choose a folder
button-choose-zip = Choose a zip
button-save-sheet = Save a spreadsheet
button-save-results = Save a page
pane-class = Marks
class-needs-check = A class is marked with a check. Make one by playing your own solution, or open one that you have saved.
class-invitation = Choose the folder or zip with your class's work, or drop it here. I will mark it with { $name }.
class-progress = Marked { $done } of { $total }
class-total = { $name }: { $passed } of { $total } passed. Click a name to see where it went wrong.
choose-class = Choose your class's work
choose-class-elsewhere = Choose your class's work in the window that has opened.
choose-results = Save the class's marks
choose-results-elsewhere = Save the class's marks in the window that has opened.

## Handing in

ask-pupil-name = What is your name? It goes on all that you hand in, so that your teacher knows whose work it is.
button-pupil-name = Change my name
