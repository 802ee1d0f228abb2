### Выбор и добавление языка.

language-name = Русский

menu-language = Язык
language-automatic = Как на этом компьютере
language-add = Попробовать папку с языком
choose-language = Выбери папку с языком
choose-language-elsewhere = Выбери папку с языком в открывшемся окне.
key-control = Ctrl
key-shift = Shift

help-language = Язык сообщений и справки: код, например `de`, или папка с языком [по умолчанию: язык системы]
help-languages = Показать список языков или скопировать один, чтобы перевести или исправить
help-languages-folder = Где создать папку с языком [по умолчанию: .]
languages-how-to-copy = Чтобы начать новый язык или исправить один из этих: sbrun languages CODE
language-copied = Переведи файлы в папке { $folder }. Чтобы их попробовать: sbrun --language { $folder }
language-not-copied = Не могу создать { $folder }: { $cause }.

language-unknown = У меня нет языка { $code }. Есть такие: { $known }.
language-not-a-code = { $name } — это не код языка. Папка с языком называется по его коду, например fr или pt-BR.
language-folder-empty = В папке { $folder } нет файлов .ftl, значит, это не папка с языком.
cause-no-language-folder = файлы языка должны лежать в папке, которая названа по его коду, например fr
language-file-skipped = Пропускаю файл { $path }: не понимаю строку { $line }.
language-file-unreadable = Пропускаю файл { $path }: { $cause }.
language-sentence-skipped = Пропускаю строку { $line } в файле { $path }: в английской фразе нет { $argument }.
