### The sbrun command. Its commands, options and their values are never translated.
### $cause is one of the causes in files.ftl or below, or the system's own words.

## Help

help-usage-heading = Usage:
help-commands-heading = Commands
help-arguments-heading = Arguments
help-options-heading = Options
help-help = Print help
help-version = Print version

help-sbrun = Runs Small Basic 1.2 programs. With no arguments, opens the studio
help-file = The program to run
help-arguments = Words for Program.GetArgument
help-replay = Take input and time from a script, with no windows, sound or waiting
help-record = Save what happens as a script that replays the same run
help-text = Where the TextWindow appears [possible values: terminal, window]
help-no-hints = Do not point out the mistakes that Small Basic hides
help-seed = Fix the random numbers
help-speed = `classic` is about the original's pace, for games that time themselves with empty loops [default: full] [possible values: classic, full]
help-compat = `1.0` gives 0 for a division by zero, as that version did [default: 1.2] [possible values: 1.0, 1.2]
help-max-steps = Stop with an error after N statements
help-allow-files = Let the program use DIR too; may be repeated
help-allow-network = Let the program use the network
help-dictionary = A folder of word lists for Dictionary
help-pictures = A folder of pictures for Flickr

help-check = Report mistakes without running
help-check-format = [default: text] [possible values: text, json]
help-test = Play every .replay script found, and print a line each and a total
help-test-paths = Scripts, or folders to search for them
help-update-screens = Save what is seen in place of each `expect screen`'s picture
help-class = Play the one script on every pupil's program, zip or folder in FOLDER, which may be a zip
help-report = Where the class's web page goes; its spreadsheet goes beside it [default: FOLDER-results.html]
help-format = Indent programs, in place; `-` reads standard input and prints the result
help-format-check = Change nothing, and exit with 1 if a file is not indented
help-extract = Print the complete listing found in a saved book chapter (text or HTML)
help-listing = Print the Nth listing, counting from 1 [default: the longest]
help-share = Make one web page that plays a program, with its pictures and sounds inside
help-share-output = Where the page goes [default: beside FILE]
help-associate = Make a double-click on a .sb file run it
help-open = Run a program as a double-click does: its own TextWindow, and errors in a dialog
help-studio = Open the editor
help-studio-file = A program, a handed-in zip, a saved book chapter or a folder of lessons
help-examples = List the built-in examples, or copy one out with its pictures and sounds
help-examples-folder = [default: .]

## A wrong command line

usage-unexpected-argument = unexpected argument '{ $argument }' found
usage-unexpected-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
usage-value-missing = a value is required for '{ $argument }' but none was supplied
usage-not-a-choice = invalid value '{ $value }' for '{ $argument }' [possible values: { $choices }]
usage-invalid-value = invalid value '{ $value }' for '{ $argument }': { $cause }
usage-arguments-missing = the following required arguments were not provided: { $arguments }
usage-repeated = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
usage-not-utf-8 = invalid UTF-8 was detected in one or more arguments
usage-wrong = these arguments do not fit together
usage-similar-argument = tip: a similar argument exists: '{ $argument }'
usage-similar-value = tip: a similar value exists: '{ $value }'
usage-pass-as-value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
usage-try-help = For more information, try '--help'.
cause-no-folder = there is no such folder
cause-not-a-number = it is not a whole number, or it is out of range

## Running

file-or-command = I can't find the file { $path }. Did you mean the command `sbrun { $command }`? Its options go after its name.
output-failed = I can't write the output: { $cause }.
record-over-program = I can't record to { $path }, because it would replace a program. Give it a name that ends in .replay.
record-over-folder = I can't record to { $path }, because it is a folder.
record-without-folder = I can't record to { $path }, because its folder does not exist.
run-without-display = This program needs a window, but there is no display to show one on. Run it on a desktop, or without windows by using --replay.
built-without-windows = This program needs a display for its window, but this sbrun was built without windows.
built-without-studio = This sbrun was built without the studio.

## test

# The paths of these two should line up.
test-passed = ok     { $path }
test-failed = FAILED { $path }
test-total = { $passed } passed, { $failed } failed
test-no-scripts = I found no .replay scripts there.
test-unreadable = I can't find or read { $path }.
class-needs-one-script = With --class, give exactly one script.
class-results = The results are in { $page } and { $sheet }.

## format and extract

format-needed = { $path } is not indented yet.
format-would-change-letters = I am not sure of its encoding, and indenting it could change its letters. Save it as UTF-8 first.
extract-found-more = { $path } has { $count } listings, and this is number { $number }. Choose another with --listing N.
extract-no-such-listing =
    { $count ->
        [one] { $path } has only { $count } listing, so there is no number { $number }.
       *[other] { $path } has only { $count } listings, so there is no number { $number }.
    }
extract-found-nothing = I found no Small Basic listing in { $path }.

## examples

examples-how-to-copy = To copy one into this folder: sbrun examples NAME
example-unknown = There is no example called { $name }. `sbrun examples` lists them.
example-misspelled = There is no example called { $name }. Did you mean { $closest }?
example-in-the-way = { $path } is there already, so I left it alone. Name another folder to copy it into.
example-not-copied = I can't copy { $name } into { $folder }: { $cause }.

## associate

associate-done = Double-clicking a .sb file now runs it with sbrun.
associate-failed = I can't set that up: { $cause }.
cause-tool-not-started = { $tool } can't be started ({ $cause })
cause-tool-failed = { $tool } said: { $words }
# What a file manager shows. These go into XML and JSON, so they must not hold quotes, < or &.
associate-kind = Small Basic program
associate-action = Run a Small Basic program
