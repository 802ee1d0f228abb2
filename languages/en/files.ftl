### Files, the network and sound, as a user hears of them.

## Notices: something outside a program is missing or not allowed.

# $notice is a whole sentence.
notice-line = notice: { $notice } ({ $file }:{ $line }:{ $column })
notice-file-not-allowed = This file or folder is not the program's own, so it can't be used. Move it into the program's folder, or allow its folder with --allow-files FOLDER.
notice-file-elsewhere = { $path } is a file on the computer where this program was written. Put { $name } in the program's folder, and I will find it there.
notice-place-elsewhere = { $path } is a place on the computer where this program was written, so it can't be used here. Program.Directory gives the program's own folder.
notice-not-a-web-address = I can't fetch "{ $address }". A web address starts with http:// or https://
notice-network-refused = The program goes on without the internet, so pictures and sounds from there are missing.
notice-network-not-allowed = This program may not use the network. To let it, run it with --allow-network.
# $cause is in the network library's words.
notice-fetch-failed = I couldn't fetch { $address } ({ $cause }).
notice-not-a-sound = I can't play { $name }, because it is damaged, or not a kind of sound that I know. WAV, MP3 and M4A files work.
notice-sound-format = I can't play { $name }, because it is in the { $format } format. Save it as WAV, MP3 or M4A.
notice-picture-missing = I can't find the picture { $name }, so nothing is shown.
notice-sound-missing = I can't find the sound { $name }, so the program goes on without it.
notice-recording-full = The recording has reached its limit of { $megabytes } MB, so it ends here. The program goes on.
notice-history-shortened = This run has grown too large to keep whole, so the timeline no longer goes back to its start.
notice-no-speaker = I can't find a speaker, so the program goes on without sound.
notice-built-without-sound = This sbrun was built without sound, so the program goes on without it.

## The same in the studio, which has no options to give advice about.

editor-file-not-allowed = The program may not use { $path }, because that is not its own. Keep the program and its files together, in a folder of their own.
editor-busy-animation = This animates with no Program.Delay, so it may be too fast to see. To get the original's pace, press Classic speed.
editor-empty-loop = This empty loop is meant to waste time, but here it takes almost none. To get the original's pace, press Classic speed.

## Asking whether a program may use the network. $host is the first computer that it wants to reach.

ask-network-title = Allow the internet?
ask-network =
    This program wants to use the internet, starting with { $host }.
    It could send out what you type, or the files in its folder. Do you allow it?
ask-network-in-terminal = Type { $yes } to allow it, or just press Enter for no:
# What a user types in a terminal to agree. It may be cut short.
reply-yes = yes
reply-network-allow = Allow it
reply-network-refuse = No

## Reading and saving. $cause is one of the causes below, or the system's own words.

file-not-found = I can't find the file { $path }.
file-is-folder = { $path } is a folder, not a file.
file-not-read = I can't read { $path }: { $cause }.
file-not-saved = I can't save { $path }: { $cause }.
# $problem is a whole sentence.
file-left-alone = I left { $path } as it is. { $problem }
file-too-large = { $path } is larger than the limit of { $megabytes } MB.

## A whole sentence, $problem, with its place or its label.

problem-at-line = { $path }:{ $line }: { $problem }
problem-at-column = { $path }:{ $line }:{ $column }: { $problem }
problem-in-file = { $path }: { $problem }
problem-as-error = error: { $problem }
# Lines of a message box.
problem-place = in { $path }:{ $line }:{ $column }
problem-note = note: { $note }
problem-fix = fix: { $fix }

## Causes. Each stands after a colon.

cause-not-found = there is no such file or folder
cause-permission-denied = permission denied
cause-name-taken = something of that name is there already
cause-is-folder = it is a folder
cause-not-folder = a part of its path is not a folder
cause-disk-full = the disk is full
cause-read-only = the file is read-only
cause-not-ordinary-file = it is not an ordinary file
cause-not-a-picture = the file that is there is not a picture
cause-not-a-pictures-name = a script saves only pictures, so the name must end in .png
cause-outside-tested-folders = it is outside the folders that are being tested
cause-no-program = there is no .sb file in it
cause-too-many-files = it holds more than the limit of { $limit } files
cause-too-large = it is larger than the limit of { $megabytes } MB
cause-damaged-zip = it is damaged, locked with a password, or not a zip file
