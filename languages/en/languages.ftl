### Choosing and adding a language.

# This language's name, in its own words.
language-name = English

## The studio's menu

menu-language = Language
language-automatic = Same as this computer
language-add = Try a language's folder
choose-language = Choose a language's folder
choose-language-elsewhere = Choose a language's folder in the window that has opened.
key-control = Ctrl
key-shift = Shift

## The command

help-language = The language of messages and help: a code such as `de`, or a language's folder [default: the system's]
help-languages = List the languages, or copy one out to translate or correct
help-languages-folder = Where to make the language's folder [default: .]
languages-how-to-copy = To start a new language, or correct one of these: sbrun languages CODE
language-copied = Translate the files in { $folder }. To try them: sbrun --language { $folder }
language-not-copied = I can't make { $folder }: { $cause }.

## What can be wrong. $code is such as de or pt-BR.

language-unknown = I don't have the language { $code }. These are here: { $known }.
language-not-a-code = { $name } is not a language's code. A language's folder is named by its code, such as fr or pt-BR.
language-folder-empty = { $folder } holds no .ftl file, so it is not a language's folder.
cause-no-language-folder = a language's files must be in a folder that is named by its code, such as fr
language-file-skipped = I skipped { $path }, because I can't understand line { $line }.
language-file-unreadable = I skipped { $path }: { $cause }.
language-sentence-skipped = I skipped line { $line } of { $path }, because the English sentence has no { $argument }.
