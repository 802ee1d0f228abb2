### The pages around the player and the studio. None of the page- messages takes an argument.

page-loading = Getting ready…
page-needs-script = This page needs JavaScript. Turn it on, or save the page and open it in a browser.
page-needs-webassembly = This page needs WebAssembly, which this browser lacks or has turned off. Try a recent Chrome, Edge or Firefox.
page-needs-decompression = This page needs DecompressionStream, which this browser is too old to have. Update it, or try a recent Chrome, Edge or Firefox.
page-needs-webgl = The studio needs WebGL, which this browser lacks or has turned off. Try another browser, or ask your teacher.
page-needs-server = The studio has to come from a web server. It can't start from a file on this computer.
page-damaged = This page is damaged, so it can't start. Ask for it to be sent again.
page-not-loaded = The studio did not arrive whole. Check the connection, then load the page again. Your work is safe.
page-crashed = sbrun has gone wrong, and it is not your fault. Load the page again to go on.
page-close = Close

## The player

page-stop = Stop
page-restart = Restart
page-full-screen = Full screen
page-see-code = See the code
page-save-code = Save the code
page-picture = The program's picture
page-text-window = Text window
page-typing = Type here
page-keys = Keys
page-keyboard = Keyboard
page-ok = OK
page-finished = The program has finished.
page-stopped = Stopped.
page-failed = Something went wrong in the program.
page-waiting = Waiting for you to type.

## The network

page-network-question = This program wants to use the internet. It could send what you type to this address:
page-network-allow = Allow it
page-network-refuse = No

## The studio

page-studio-title = sbrun: learn Small Basic
page-studio-picture = The studio. A screen reader can't read it in a browser, but can in the sbrun download.
page-link-ready = Your link holds all that is needed, so nothing has been uploaded. Whoever opens it gets a copy.
page-link = Link
page-link-copy = Copy the link
page-link-copied = Copied.
page-storage-full = This browser has no room left, so your newest work is not kept. Download it before you close this tab.
page-storage-refused = This browser does not let me keep your work. Download it before you close this tab.
page-storage-newer = A newer studio has kept work in this browser, and I have left that alone. Close all its tabs and open it again. Download anything that you make here first.
page-storage-damaged = Some of what this browser kept is damaged, so I have left it out. The rest is here, and it is wise to download it.
page-storage-forgetful = Your work is kept in this browser. A private window forgets it when it closes, and so do some school computers.
page-download-work = Download all my work
page-upload-failed = I couldn't read that. Try choosing the files with Open.
page-font-failed = Some letters need a font that did not arrive, so they show as boxes. Check the connection, then try again.
share-player-not-fetched = I could not fetch the player that the page needs. Check the network, then try again.
font-under-way = Your program starts as soon as the font for its letters has arrived.

## Notices, where there is no command line to give advice about

browser-file-not-allowed = This file or folder is not the program's own, so it can't be used.
browser-network-not-allowed = This program may not use the internet here.
browser-offline-dictionary = The online dictionary no longer exists, so Dictionary uses word lists in a Dictionary folder beside the program.
browser-offline-flickr = Flickr can't be reached without a key, so its pictures are made offline.

## Sharing. $cause is one of the causes in files.ftl.

share-without-player = This sbrun has no web player to put in a page. To add it, run scripts/player in sbrun's source folder. If you downloaded sbrun, keep its player folder beside it.
share-assets-unreadable = I can't take the program's pictures and sounds along: { $cause }.
share-too-large = The program's pictures and sounds are larger than a page's limit of { $megabytes } MB.
share-over-program = I won't put the page in { $path }, because its name should end in .html.
share-over-other-page = { $path } is already there, and I didn't make it. Give the page another name with -o.
share-saved = Saved { $path }, which plays in any browser.
link-damaged = This link is damaged. Perhaps only a part of it was copied, so ask for it again.
link-unknown = I don't understand this link. It may be damaged, or from a newer studio: close all of this one's tabs and try it again.
