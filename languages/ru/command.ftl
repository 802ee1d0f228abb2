### Команда sbrun в терминале.

help-usage-heading = Использование:
help-commands-heading = Команды
help-arguments-heading = Аргументы
help-options-heading = Параметры
help-help = Показать справку
help-version = Показать версию

help-sbrun = Запускает программы на Small Basic 1.2. Без аргументов открывает студию
help-file = Программа, которую нужно запустить
help-arguments = Слова для Program.GetArgument
help-replay = Брать ввод и время из сценария, без окон, звука и ожидания
help-record = Записать происходящее в сценарий, который повторит этот запуск
help-text = Где показывать TextWindow [возможные значения: terminal, window]
help-no-hints = Не указывать на ошибки, которые Small Basic скрывает
help-seed = Сделать случайные числа одинаковыми при каждом запуске
help-speed = `classic` — примерно темп оригинала, для игр, которые отмеряют время пустыми циклами [по умолчанию: full] [возможные значения: classic, full]
help-compat = С `1.0` деление на ноль даёт 0, как в той версии [по умолчанию: 1.2] [возможные значения: 1.0, 1.2]
help-max-steps = Остановиться с ошибкой после N инструкций
help-allow-files = Дать программе доступ ещё и к папке DIR; можно указать несколько раз
help-allow-network = Разрешить программе выход в сеть
help-dictionary = Папка со списками слов для Dictionary
help-pictures = Папка с картинками для Flickr

help-check = Показать ошибки, не запуская программу
help-check-format = [по умолчанию: text] [возможные значения: text, json]
help-test = Выполнить все найденные сценарии .replay, вывести по строке на каждый и итог
help-test-paths = Сценарии или папки, в которых их искать
help-update-screens = Заменить картинку каждого `expect screen` тем, что видно на экране
help-class = Выполнить один сценарий для каждой ученической программы, архива или папки в FOLDER (это может быть и zip-архив)
help-report = Куда записать веб-страницу с итогами класса; таблица будет рядом [по умолчанию: FOLDER-results.html]
help-format = Расставить отступы прямо в файлах; `-` читает стандартный ввод и выводит результат
help-format-check = Ничего не менять и завершиться с кодом 1, если отступы в файле не расставлены
help-extract = Вывести полный листинг из сохранённой главы книги (текст или HTML)
help-listing = Вывести листинг номер N, считая с 1 [по умолчанию: самый длинный]
help-share = Создать одну веб-страницу, которая запускает программу, с картинками и звуками внутри
help-share-output = Куда записать страницу [по умолчанию: рядом с FILE]
help-associate = Настроить запуск файлов .sb двойным щелчком
help-open = Запустить программу, как по двойному щелчку: TextWindow в своём окне, ошибки в диалоге
help-studio = Открыть редактор
help-studio-file = Программа, сданный zip-архив, сохранённая глава книги или папка с уроками
help-examples = Показать список встроенных примеров или скопировать один вместе с картинками и звуками
help-examples-folder = [по умолчанию: .]

usage-unexpected-argument = неожиданный аргумент «{ $argument }»
usage-unexpected-value = лишнее значение «{ $value }» для «{ $argument }»: больше значений не нужно
usage-value-missing = для «{ $argument }» нужно значение, но оно не указано
usage-not-a-choice = недопустимое значение «{ $value }» для «{ $argument }» [возможные значения: { $choices }]
usage-invalid-value = недопустимое значение «{ $value }» для «{ $argument }»: { $cause }
usage-arguments-missing = не указаны обязательные аргументы: { $arguments }
usage-repeated = аргумент «{ $argument }» можно указать только один раз
usage-conflict = аргумент «{ $argument }» нельзя указывать вместе с «{ $other }»
usage-not-utf-8 = в аргументах есть недопустимая последовательность UTF-8
usage-wrong = эти аргументы не сочетаются друг с другом
usage-similar-argument = совет: есть похожий аргумент «{ $argument }»
usage-similar-value = совет: есть похожее значение «{ $value }»
usage-pass-as-value = совет: чтобы передать «{ $argument }» как значение, напиши «-- { $argument }»
usage-try-help = Подробности — в «--help».
cause-no-folder = такой папки нет
cause-not-a-number = это не целое число или оно вне допустимых границ

file-or-command = Не могу найти файл { $path }. Может быть, нужна команда `sbrun { $command }`? Её параметры пишутся после её имени.
output-failed = Не могу записать вывод: { $cause }.
record-over-program = Не могу вести запись в { $path }: она заменила бы программу. Укажи имя, которое оканчивается на .replay.
record-over-folder = Не могу вести запись в { $path }: это папка.
record-without-folder = Не могу вести запись в { $path }: папки для этого файла нет.
run-without-display = Этой программе нужно окно, но нет экрана, чтобы его показать. Запусти её на рабочем столе или без окон, с параметром --replay.
built-without-windows = Этой программе нужен экран для окна, но этот sbrun собран без поддержки окон.
built-without-studio = Этот sbrun собран без студии.

test-passed = успех  { $path }
test-failed = ПРОВАЛ { $path }
test-total = пройдено: { $passed }, не пройдено: { $failed }
test-no-scripts = Не нахожу там сценариев .replay.
test-unreadable = Не могу найти или прочитать { $path }.
class-needs-one-script = С --class укажи ровно один сценарий.
class-results = Результаты — в файлах { $page } и { $sheet }.

format-needed = В { $path } ещё не расставлены отступы.
format-would-change-letters = Не могу точно определить кодировку файла, и при расстановке отступов могут испортиться буквы. Сначала сохрани его в UTF-8.
extract-found-more =
    { $count ->
        [one] В { $path } есть { $count } листинг, это номер { $number }. Другой можно выбрать так: --listing N.
        [few] В { $path } есть { $count } листинга, это номер { $number }. Другой можно выбрать так: --listing N.
       *[many] В { $path } есть { $count } листингов, это номер { $number }. Другой можно выбрать так: --listing N.
    }
extract-no-such-listing =
    { $count ->
        [one] В { $path } всего { $count } листинг, поэтому номера { $number } нет.
        [few] В { $path } всего { $count } листинга, поэтому номера { $number } нет.
       *[many] В { $path } всего { $count } листингов, поэтому номера { $number } нет.
    }
extract-found-nothing = Не нахожу в { $path } листингов на Small Basic.

examples-how-to-copy = Скопировать пример в эту папку: sbrun examples NAME
example-unknown = Примера { $name } нет. Список покажет `sbrun examples`.
example-misspelled = Примера { $name } нет. Может быть, { $closest }?
example-in-the-way = { $path } уже существует, и я ничего не трогаю. Укажи для копии другую папку.
example-not-copied = Не могу скопировать { $name } в { $folder }: { $cause }.

associate-done = Теперь двойной щелчок по файлу .sb запускает его в sbrun.
associate-failed = Не могу это настроить: { $cause }.
cause-tool-not-started = не удаётся запустить { $tool } ({ $cause })
cause-tool-failed = { $tool } сообщает: { $words }
associate-kind = Программа на Small Basic
associate-action = Запустить программу на Small Basic
