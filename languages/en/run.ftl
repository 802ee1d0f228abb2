### What a running program and the library say.

## Advice for a call with the wrong number of values

advice-empty-line = For an empty line, put "" in the brackets.
advice-join-values = To show several things together, join them with +
advice-ask-first = Ask your question first, with TextWindow.Write.
advice-choose-angle = To choose the angle, use Turtle.Turn(angle).

## Limits

limit-call-depth = Subs are calling subs { $limit } deep, which is the call depth limit. Does this one ever stop calling itself?
limit-text-length = This text would be longer than the limit of { $limit } characters.
limit-array-length = This array would have more than the limit of { $limit } items.
limit-array-depth = This would put arrays inside arrays deeper than the limit of { $limit }.
limit-stack-length = This stack would have more than the limit of { $limit } items.
limit-memory = The program's texts, arrays and pictures have passed the memory limit of { $megabytes } MB.
limit-disk = The files that this program has written would pass the disk limit of { $megabytes } MB. Is it writing in a loop that never ends?
limit-notes = This tune is longer than the limit of { $limit } notes.
limit-steps = The program was stopped after { $limit } statements, the limit set by --max-steps.
limit-font-size = GraphicsWindow.FontSize is { $size }, which is past the font size limit of { $limit }.
limit-window-size = A window of { $pixels } pixels is past the window size limit of { $limit }.
limit-image-size = This picture is { $width } by { $height }, which is past the image size limit of { $limit } pixels.
limit-shapes = The window has reached the limit of { $limit } shapes and turtle lines. Shapes.Remove and GraphicsWindow.Clear make room.
limit-events = This passes the limit of { $limit } events waiting for their turn. Is the sub of an earlier event still running?

## What stops a program

negative-width = The width is { $width }, but a width can't be less than 0.
negative-height = The height is { $height }, but a height can't be less than 0.
no-font-size = GraphicsWindow.FontSize is { $size }, but text needs a size above 0.
division-by-zero = A number can't be divided by zero.
old-division-note = In Small Basic 1.0 this gave 0, and some old programs count on that.
old-division-option-note = To run one of those, use --compat 1.0.
fix-run-as-1-0 = Run it as Small Basic 1.0 did
number-too-large = This number is too large. The largest is { $largest }.
number-out-of-range = { $number } is too large here. It must be between { $min } and { $max }.
zero-length-note = A note's length can't be 0. Use 4 for a normal note, 8 for a quick one or 2 for a slow one.
out-of-input = The program is asking for more input, but the input has run out.
unknown-key = There is no key called { $name }. Use a name that GraphicsWindow.LastKey gives, such as A, D1, Space or Return.
impossible-random = The script chose { $chosen } as the next random number, but the program asked for one from 1 to { $sides }.
copy-needs-destination = File.CopyFile needs to know where to put the copy, but that path is empty.
impossible-delay = Program.Delay can't wait { $wanted } milliseconds. Use a number from 0 to { $max }.
empty-stack = The stack { $name } is empty, so there is nothing to pop. Stack.GetCount can tell you first.
empty-queue = The queue { $name } is empty, so there is nothing to take. LDQueue.GetCount can tell you first.
repeated-key = The table already has the key { $key }. LDHashTable.ContainsKey can tell you first.
too-few-numbers = There are not enough numbers to work this out.
impossible-figures = A number can keep from 0 to { $max } significant figures.
bad-pattern = I can't use the pattern "{ $pattern }". Check its brackets and backslashes.
limit-search = This search would take too long. Try a shorter text, or look for something simpler.
negative-text-length = A piece of text can't be { $length } characters long.
no-such-column = The cursor can't go to column { $wanted }. Use a number from 0 to { $last }.
no-such-row = The cursor can't go to row { $wanted }. Use a number from 0 to { $last }.

## Hints. A value is a number, a text in quotes, or one of the value- messages below.

hint-console-color = The TextWindow has no color called "{ $name }", so nothing changes. It has { $known }.
hint-comma-in-number = A comma can't be typed in a number, so 3,5 becomes 35. For three and a half, type 3.5
hint-last-column = The TextWindow's last column is { $last }, so the cursor goes there instead of to { $wanted }.
hint-no-file = There is no file called "{ $path }", so this gives an empty text.
hint-no-stack = There is no stack called { $name }, so this gives an empty text.
hint-shape-gone = The shape { $name } is not in the window, so this does nothing. Was it removed or cleared?
hint-empty-shape-name = This needs the name of a shape or control, but got nothing. Has the shape been added yet?
hint-no-shape = There is no shape or control called { $name }, so this does nothing. Keep the name that an Add method gives in a variable, and use that.
hint-array-as-shape = This needs one shape, but got { $name }, so it does nothing. Pick one with [ ].
hint-no-shape-to-remove = There is no shape or control called { $name } to remove.
hint-no-picture = I can't find the picture { $name }, so nothing is shown. Is it in the program's folder?
hint-unreadable-picture = { $name } is not a picture that I can read. PNG, JPEG, GIF, BMP, TIFF and ICO files work.
hint-needs-color = This needs a color like "Red" or "#FF8800", but got { $value }, which counts as black.
hint-not-a-button = This only works on a button, and { $name } is not one.
hint-not-a-text-box = This only works on a text box, and { $name } is not one.
hint-not-a-text = This only works on a text from Shapes.AddText, and { $name } is not one.
hint-needs-number = This needs a number, but got { $value }, which counts as 0.
hint-needs-truth = This needs "True" or "False", but got { $value }, which counts as false.
hint-half-comparison = Each side of And or Or needs a whole comparison, such as x = { $value }. By itself, { $value } counts as false.
hint-busy-animation = This animates with no Program.Delay, so it may be too fast to see. To get the original's pace, press Classic speed in the studio, or run it with --speed classic.
hint-empty-loop = This empty loop is meant to waste time, but here it takes almost none. To get the original's pace, press Classic speed in the studio, or run it with --speed classic.
hint-division-by-zero = This divides by zero, which gives 0 as in Small Basic 1.0. Version 1.2 would stop here.
hint-padded-index = The index here is { $key }, and an array keeps { $key } apart from { $whole }. Math.Round would make it { $whole }.

## Notices

notice-no-libraries = This program tried to run code from a .dll file, which sbrun does not do. It goes on without it.
notice-events-dropped = { $limit } events are waiting for their turn, which is the limit, so later keys and clicks are lost. Is the sub of an earlier event still running?
notice-offline-dictionary = The online dictionary no longer exists, so Dictionary uses offline word lists. Choose a folder of them with --dictionary.
notice-offline-flickr = Flickr can't be reached without a key, so its pictures are made offline. Choose a folder of your own with --pictures.

## Values, and the notes under a failure

value-array =
    { $count ->
        [one] an array of { $count } item
       *[other] an array of { $count } items
    }
value-unset = nothing yet
# One item of the list in the next two.
variable-is = { $name } is { $value }
values-here-one = Here { $only }.
values-here = Here { $others } and { $last }.
called-from-main =
    { $times ->
        [1] { $sub } was called on line { $line }, in the main program.
       *[other] { $sub } was called on line { $line }, in the main program ({ $times } times over).
    }
called-from-sub =
    { $times ->
        [1] { $sub } was called on line { $line }, in { $caller }.
       *[other] { $sub } was called on line { $line }, in { $caller } ({ $times } times over).
    }
started-by-event = { $sub } was started by an event.
more-calls = { $count } more calls came before those.

## Windows of our own

alert-ok = OK
dialog-yes = Yes
dialog-no = No
dialog-cancel = Cancel
dialog-color = Choose a color
dialog-red = Red
dialog-green = Green
dialog-blue = Blue
dialog-font = Choose a font
dialog-size = Size
dialog-bold = Bold
dialog-italic = Italic
dialog-calendar = Calendar
# The next two are lists with commas. The week starts on Sunday.
dialog-months = January, February, March, April, May, June, July, August, September, October, November, December
dialog-weekdays = Su, Mo, Tu, We, Th, Fr, Sa
dialog-open-file = Open a file
dialog-open = Open
dialog-save-file = Save a file
dialog-save = Save
dialog-folder = Choose a folder
dialog-up = Up
dialog-name = Name
dialog-no-folder = That folder is not there, or this program may not use it.
dialog-no-file = There is no file with that name.
dialog-replace = That file is there already. Press Save again to replace it.
text-menu-cut = Cut
text-menu-copy = Copy
text-menu-select-all = Select All
wallpaper-title = Wallpaper preview
