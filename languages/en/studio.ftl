### The studio's window.

## Commands: each is a button, a menu item or a line in the list of shortcuts

button-run = Run
button-stop = Stop
button-classic-speed = Classic speed
classic-speed-help = Runs about as slowly as the original Small Basic. Try it if a game is too fast.
button-play-again = Play it again
button-skip-ahead = Skip ahead
button-full-screen = Fill the screen
button-leave-full-screen = Back to the code
button-save-picture = Save this picture (PNG)
button-save-film = Save the last 5 seconds (GIF)
button-new = New
button-open = Open
button-save = Save
button-save-as = Save as
button-rename = Change its name
button-download = Download the program
button-add-asset = Add a picture or sound
button-share = Share
button-share-lesson = Link to this lesson
button-pack-work = Save all my work as a zip
button-show-portfolio = My programs
button-hand-in = Hand in
button-close = Close this program
button-next-file = Next open program
button-undo = Undo
button-redo = Redo
button-cut = Cut
button-copy = Copy
button-paste = Paste
button-select-all = Select all
button-rename-symbol = Rename everywhere
button-go-to-definition = Go to where it is made
button-choose-color = Choose a color
button-look-up = Look it up
button-find = Find and replace
button-format = Tidy the indentation
button-fix = Take the nearest fix
button-debug = Look inside
button-pause = Pause
button-continue = Go on
button-breakpoint = Stop at this line
button-step-in = Step in
button-step-over = Step over
button-step-out = Step out
button-step-back = Step back
button-slow-motion = Slow motion
button-previous-move = Previous move
button-next-move = Next move
button-present = Now
button-who-drew = Who drew this?
button-show-output = Your program
button-show-examples = Examples
button-show-lessons = Lessons
button-show-reference = Reference
button-add-lessons = Add a teacher's lessons
button-check-lesson = Check my program
button-bigger = Bigger text
button-smaller = Smaller text
button-dark = Dark colors
button-light = Light colors
button-shortcuts = Keyboard shortcuts

## The toolbar and the tabs

menu-more = More
menu-recent = Open again
menu-subs = Subs
menu-main-program = Top of the program
menu-picture = Save the picture
tab-without-file = Not saved in a file yet
close-tab = Close { $name }
studio-title = { $name } - sbrun
# The names of new files, without .sb
untitled-name =
    { $number ->
        [1] Untitled
       *[other] Untitled { $number }
    }
lesson-name = Lesson { $number }

## Opening and saving. $cause is a whole sentence.

cannot-open-program = I can't open { $name }. { $cause }
cannot-save-file = I couldn't save { $name }. { $cause }
saved-as = Saved as { $path }
work-recovered = The studio did not close properly last time, so I have brought your work back.
cannot-autosave = I can't keep a spare copy of your work, so save it often. { $cause }
trouble-not-found = That file or folder is not there.
trouble-forbidden = You are not allowed to use that place.
trouble-disk-full = The disk is full.
# $cause is a short cause, such as "the file is read-only".
trouble-known = The trouble is that { $cause }.
cause-newer-format = a newer sbrun has saved its own there
cause-encoding = its encoding would lose some of the text
trouble-other = The computer says: { $error }.
trouble-no-listing = I found no Small Basic listing in it.
cannot-make-scratch-folder = I couldn't make a folder for the program to run in. { $cause }

## My programs, and what comes and goes in a browser

portfolio-in-browser = Your programs save themselves in this browser. To keep them safe, or to move them to another computer, save the zip, and open it there.
portfolio-empty = Whatever you type or change will be listed here.
open-program = Open { $name }
delete-program = Delete { $name }
ask-delete = Do you want to delete { $name }, with its pictures and sounds? This can't be undone.
reply-delete = Delete
cannot-delete-program = I couldn't delete { $name }. { $cause }
ask-name = What is your program called?
kept-as = { $name } is saved in My programs. For a file of your own, choose More, then Download the program.
kept-both = Another tab has changed { $name } too, so this one is now called { $copy }.
changed-in-other-tab = Another tab has changed { $name }.
downloaded-as = { $path } is in your downloads.
# The name of a zip, without .zip
work-name = My Small Basic work
work-unpacked =
    { $count ->
        [one] Your lessons and { $count } program are here now.
       *[other] Your lessons and { $count } programs are here now.
    }
cause-newer-zip = a newer sbrun made it
cannot-open-files = I can't open those files. { $cause }
cannot-open-link = I can't open this link. { $cause }
store-damaged = One of the studio's saved files, { $name }, is damaged, so I have put it aside. The rest of your work is safe.
# Program.Directory is Small Basic, and stays as it is.
assets-added =
    { $count ->
        [one] { $name } is beside your program now. Its name there is Program.Directory + "/{ $name }"
       *[other] { $count } files are beside your program now. The last one's name there is Program.Directory + "/{ $name }"
    }

## Sharing

ask-share =
    A link opens a copy of your program in the studio, to play and to change.

    A page is one file that plays it in any browser, even with no internet.
reply-link = Make a link
reply-page = Save a page
ask-page-instead = Your program, with its pictures and sounds, is too big for a link. A page can hold it.
lesson-too-big-for-link = This lesson is too big for a link. Send a zip of its folder, which Open takes.
link-copied = The link is copied, ready to paste. Nothing has been uploaded.
share-with-mistakes = A page can play your program as soon as its mistakes are put right.
cannot-share = I couldn't share it. { $cause }

## Questions, and the buttons that answer them

ask-save-before-closing = Do you want to save { $name } before it closes?
reply-save = Save it
reply-discard = Throw my changes away
reply-cancel = Cancel
reply-ok = OK
ask-overwrite = Something else has changed { $name } since you opened it. Saving would replace those changes.
reply-save-as = Save under another name
reply-overwrite = Replace them
ask-replace = There is a file called { $name } already.
reply-choose-again = Choose another name
reply-replace = Replace it
# $reason is a whole sentence about the file's encoding.
ask-reencode =
    { $reason }

    I can save your program as UTF-8, either under another name or in place of { $name }.
ask-open-listing = This looks like a chapter of a book. I found a program of { $lines } lines in it.
ask-choose-listing = This looks like a chapter of a book. I found { $count } listings in it. Which one do you want?
listing-previous = Previous
listing-next = Next
listing-place =
    { $lines ->
        [one] Listing { $number } of { $count } has { $lines } line.
       *[other] Listing { $number } of { $count } has { $lines } lines.
    }
reply-open-listing = Open the program
ask-save-elsewhere = { $failure }

    Your program is still here.
reply-save-elsewhere = Save somewhere else

## The file dialog

choose-open = Open a program
choose-lessons = Choose a folder of lessons
choose-save = Save your program
choose-hand-in = Hand in your program
choose-asset = Choose a picture or sound
choose-page = Save a page that plays your program
choose-work = Save all your work
choose-picture = Save your picture
choose-picture-elsewhere = Save your picture in the window that has opened.
choose-asset-elsewhere = Choose a picture or sound in the window that has opened.
choose-page-elsewhere = Save the page in the window that has opened.
choose-work-elsewhere = Save all your work in the window that has opened.
choose-open-elsewhere = Open a program in the window that has opened.
choose-lessons-elsewhere = Choose a folder of lessons in the window that has opened.
choose-save-elsewhere = Save your program in the window that has opened.
choose-hand-in-elsewhere = Hand in your program in the window that has opened.
choose-in-own-dialog = I can't see it
choose-parent-folder = Up
choose-name = Name
reply-open = Open it
reply-use-folder = Use this folder

## The list of shortcuts

shortcut-suggest = Suggest a word
shortcut-suggest-keys = Ctrl+Space
shortcut-focus = Editor, program, buttons

## The editor. Names of panes are read out by screen readers.

pane-editor = Program
caret-line = Line { $line } of { $lines }
editor-invitation =
    Type a program here, then press Run. Try this:

    { $example }
pane-help = Help
help-invitation = Click on a word in your program to find out what it does.
# Markdown. $help is what the library says about the parameter at the caret.
parameter-help = `{ $name }`: { $help }
search-wanted = Find
search-replacement = Replace with
search-next = Next
search-previous = Previous
search-done = Done
search-count = { $count } found
search-replace = Replace
search-replace-all = Replace all
mistake-line = Line { $line }
pane-mistakes = Mistakes
changed-on-disk = Something else has changed { $name } on the disk.
reply-reload = Load the new one
reply-keep-mine = Keep mine
refusing-to-run = Your program can run as soon as this is put right:

## Renaming, pasting and colors

no-name-at-caret = First click on the name of one of your variables, subs or labels.
ask-new-name = What should { $name } be called?
reply-rename = Rename it
paste-by-keys = In a browser, paste with the keyboard.
# $name is the first of them.
ask-replace-subs =
    { $count ->
        [one] Your program has a sub called { $name } already. Should the one that you pasted replace it?
       *[other] Your program has { $name } and other subs that you pasted already. Should the { $count } new ones replace them?
    }
reply-replace-subs =
    { $count ->
        [one] Replace the old one
       *[other] Replace the old ones
    }
reply-keep-both = Keep both
color-swatch = Change the color on line { $line }
color-console-only = The TextWindow has only these colors.
color-mix = Or mix your own:
color-red = Red
color-green = Green
color-blue = Blue
reply-use-color = Use this color

## The reference

pane-reference = Pages of the reference
reference-search = Search for a name, or a word such as circle
reference-back = Back
reference-objects = Objects
reference-keywords = Keywords
reference-nothing-found = I found nothing about that. Try another word.
reference-run = Run this example
reference-copy = Copy it
reference-close-example = Close the example
reference-method = An operation.
reference-method-with-result = An operation that gives you an answer.
reference-property = A property that you can read and change.
reference-read-only = A property that you can only read.
reference-event = An event.
help-more = Open in the reference

## Examples and lessons

gallery-invitation = Pick one to play it, read it and change it.
example-summary = { $title }: { $summary }
pane-lessons = List of lessons
pane-lesson = Lesson
lesson-passed-mark = Passed
lessons-passed = You have passed { $passed } of { $count }.
lesson-restart = Start this lesson again
lesson-restart-tip = Undo brings your program back
lesson-well-done = Well done! Your program does just what was asked.
lesson-not-yet = Not yet. { $why }
lesson-checking = Trying your program…
lesson-next = Next lesson
lesson-hint = Give me a hint

## The debugger

pane-variables = Variables
slow-motion-speed = Speed
call-in-sub = { $name }, line { $line }
main-program = the main program
call-in-main-program = the main program, line { $line }
debugger-invitation =
    Press Step in to run one line at a time, and watch the variables here.
    Click a line's number to make the program pause there.
no-calls = Waiting for an event
calls-heading = Inside
hidden-calls = { $hidden } more ›
timeline-label = Rewind
timeline-seconds = { $seconds } s
array-size =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
no-variables = No variable has a value yet.
variable-tip = Go to where it last changed
hidden-columns = and { $count } more
hidden-rows = and { $count } more rows

## The running program

status-paused = Paused.
status-rewound = Looking back.
status-stopped = Stopped.
status-finished = Finished.
# $status is one of the four sentences above.
status-with-advice = { $status } Click the picture to find who drew it.
found-drawing = Line { $line } drew this.
found-no-drawing = Nothing has been drawn there.
found-change = Line { $line } gave { $variable } this value.
found-no-change = Nothing has changed { $variable } yet.
status-running-window = Running: { $title }
status-running = Running
status-playing-again = Playing your clicks and keys again
status-waiting = Waiting for you to type
status-failed = Something went wrong on line { $line }.
pointer-place = x: { $x }  y: { $y }
making-picture = Making your picture…
pane-stage = The running program
stage-invitation = Press Run, and what your program draws or writes appears here.
pane-text-window = Text
pane-picture = Picture
# On the button that raises the keyboard.
keypad-letters = abc

## A window that can't open

studio-no-display = The studio needs a window, but there is no display to show one on. Run it on a desktop, or run a program with: sbrun FILE
studio-no-drawing = The studio can't draw its window ({ $error }). It needs OpenGL 2. With no graphics card, install Mesa's software driver.
