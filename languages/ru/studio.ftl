### Окно студии.

button-run = Пуск
button-stop = Стоп
button-classic-speed = Старый темп
classic-speed-help = Программа работает примерно так же медленно, как в старом Small Basic. Попробуй, если игра слишком быстрая.
button-play-again = Повтор
button-skip-ahead = Пропустить
button-full-screen = Весь экран
button-leave-full-screen = Назад к коду
button-save-picture = Сохранить картинку (PNG)
button-save-film = Сохранить последние 5 секунд (GIF)
button-new = Новая
button-open = Открыть
button-save = Сохранить
button-save-as = Сохранить как
button-rename = Изменить имя
button-download = Скачать программу
button-add-asset = Добавить картинку или звук
button-share = Поделиться
button-share-lesson = Ссылка на урок
button-pack-work = Сохранить все работы в zip
button-show-portfolio = Мои работы
button-hand-in = Сдать
button-close = Закрыть программу
button-next-file = Следующая программа
button-undo = Отменить
button-redo = Вернуть
button-cut = Вырезать
button-copy = Копировать
button-paste = Вставить
button-select-all = Выделить всё
button-rename-symbol = Переименовать везде
button-go-to-definition = Где это создано
button-choose-color = Выбрать цвет
button-look-up = Найти в справке
button-find = Найти и заменить
button-format = Выровнять отступы
button-fix = Исправить ошибку рядом
button-debug = Что внутри
button-pause = Пауза
button-continue = Дальше
button-breakpoint = Пауза на этой строке
button-step-in = Шаг
button-step-over = Перешагнуть
button-step-out = Наружу
button-step-back = Назад
button-slow-motion = Медленно
button-previous-move = Ход назад
button-next-move = Ход вперёд
button-present = Сейчас
button-who-drew = Кто рисовал?
button-show-output = Результат
button-show-examples = Примеры
button-show-lessons = Уроки
button-show-reference = Справка
button-add-lessons = Добавить уроки учителя
button-check-lesson = Проверить
button-bigger = Текст крупнее
button-smaller = Текст мельче
button-dark = Тёмная тема
button-light = Светлая тема
button-shortcuts = Горячие клавиши

menu-more = Ещё
menu-recent = Недавние
menu-subs = Процедуры
menu-main-program = Начало программы
menu-picture = Сохранить кадр
tab-without-file = Ещё не сохранено в файл
close-tab = Закрыть { $name }
studio-title = { $name } — sbrun
untitled-name =
    { $number ->
        [1] Без имени
       *[other] Без имени { $number }
    }
lesson-name = Урок { $number }

cannot-open-program = Не могу открыть { $name }. { $cause }
cannot-save-file = Не удалось сохранить { $name }. { $cause }
saved-as = Сохранено: { $path }
work-recovered = В прошлый раз студия закрылась неправильно, но твою работу удалось вернуть.
cannot-autosave = Не могу сделать запасную копию твоей работы, так что сохраняй её почаще. { $cause }
trouble-not-found = Такого файла или папки нет.
trouble-forbidden = У тебя нет туда доступа.
trouble-disk-full = На диске нет места.
trouble-known = Дело в том, что { $cause }.
cause-newer-format = там уже лежат данные более новой версии sbrun
cause-encoding = в кодировке этого файла часть текста пропадёт
trouble-other = Компьютер сообщает: { $error }.
trouble-no-listing = Не нахожу там программы на Small Basic.
cannot-make-scratch-folder = Не удалось создать папку для запуска программы. { $cause }

portfolio-in-browser = Твои программы сами сохраняются в этом браузере. Чтобы не потерять их или перенести на другой компьютер, сохрани zip-архив, а потом открой его там.
portfolio-empty = Здесь появится всё, что ты напишешь или изменишь.
open-program = Открыть { $name }
delete-program = Удалить { $name }
ask-delete = Удалить { $name } вместе с картинками и звуками? Вернуть их будет нельзя.
reply-delete = Удалить
cannot-delete-program = Не удалось удалить { $name }. { $cause }
ask-name = Как называется твоя программа?
kept-as = Программа { $name } сохранена в разделе «Мои работы». Если нужен файл, нажми «Ещё», а потом «Скачать программу».
kept-both = Программу { $name } изменили и в другой вкладке, поэтому эта теперь называется { $copy }.
changed-in-other-tab = Программу { $name } изменили в другой вкладке.
downloaded-as = Файл { $path } лежит в твоих загрузках.
work-name = Мои работы на Small Basic
work-unpacked =
    { $count ->
        [one] Твои уроки и { $count } программа теперь здесь.
        [few] Твои уроки и { $count } программы теперь здесь.
       *[many] Твои уроки и { $count } программ теперь здесь.
    }
cause-newer-zip = архив создан более новой версией sbrun
cannot-open-files = Не могу открыть эти файлы. { $cause }
cannot-open-link = Не могу открыть эту ссылку. { $cause }
store-damaged = Один из файлов студии, { $name }, повреждён, и его пришлось отложить в сторону. Остальные твои работы целы.
assets-added =
    { $count ->
        [1] Файл { $name } теперь лежит рядом с твоей программой. В ней называй его так: Program.Directory + "/{ $name }"
        [one] Рядом с твоей программой теперь лежит { $count } новый файл. Последний называй в ней так: Program.Directory + "/{ $name }"
        [few] Рядом с твоей программой теперь лежат { $count } новых файла. Последний называй в ней так: Program.Directory + "/{ $name }"
       *[many] Рядом с твоей программой теперь лежат { $count } новых файлов. Последний называй в ней так: Program.Directory + "/{ $name }"
    }

ask-share =
    Ссылка открывает в студии копию твоей программы: её можно запускать и менять.

    Страница — это один файл, который запускает программу в любом браузере, даже без интернета.
reply-link = Создать ссылку
reply-page = Сохранить страницу
ask-page-instead = Твоя программа вместе с картинками и звуками слишком велика для ссылки. А в страницу она поместится.
lesson-too-big-for-link = Этот урок слишком велик для ссылки. Отправь его папку в zip-архиве: кнопка «Открыть» понимает и архивы.
link-copied = Ссылка скопирована, можно вставлять. В интернет ничего не отправлено.
share-with-mistakes = Сначала исправь ошибки, и тогда страница сможет запустить твою программу.
cannot-share = Не удалось поделиться. { $cause }

ask-save-before-closing = Сохранить { $name } перед закрытием?
reply-save = Сохранить
reply-discard = Не сохранять
reply-cancel = Отмена
reply-ok = ОК
ask-overwrite = Пока файл { $name } был открыт здесь, его изменили где-то ещё. Если сохранить, те изменения пропадут.
reply-save-as = Сохранить под другим именем
reply-overwrite = Заменить
ask-replace = Файл { $name } уже есть.
reply-choose-again = Выбрать другое имя
reply-replace = Заменить
ask-reencode =
    { $reason }

    Могу сохранить твою программу в UTF-8: под другим именем или вместо { $name }.
ask-open-listing =
    { $lines ->
        [one] Похоже, это глава из книги. В ней нашлась программа из { $lines } строки.
        [few] Похоже, это глава из книги. В ней нашлась программа из { $lines } строк.
       *[many] Похоже, это глава из книги. В ней нашлась программа из { $lines } строк.
    }
ask-choose-listing =
    { $count ->
        [one] Похоже, это глава из книги. В ней есть { $count } программа. Какую открыть?
        [few] Похоже, это глава из книги. В ней есть { $count } программы. Какую открыть?
       *[many] Похоже, это глава из книги. В ней есть { $count } программ. Какую открыть?
    }
listing-previous = Назад
listing-next = Дальше
listing-place =
    { $lines ->
        [one] Программа { $number } из { $count }, в ней { $lines } строка.
        [few] Программа { $number } из { $count }, в ней { $lines } строки.
       *[many] Программа { $number } из { $count }, в ней { $lines } строк.
    }
reply-open-listing = Открыть программу
ask-save-elsewhere = { $failure }

    Твоя программа никуда не пропала.
reply-save-elsewhere = Сохранить в другом месте

choose-open = Открой программу
choose-lessons = Выбери папку с уроками
choose-save = Сохрани программу
choose-hand-in = Сдай программу
choose-asset = Выбери картинку или звук
choose-page = Сохрани страницу со своей программой
choose-work = Сохрани все свои работы
choose-picture = Сохрани картинку
choose-picture-elsewhere = Сохрани картинку в открывшемся окне.
choose-asset-elsewhere = Выбери картинку или звук в открывшемся окне.
choose-page-elsewhere = Сохрани страницу в открывшемся окне.
choose-work-elsewhere = Сохрани все свои работы в открывшемся окне.
choose-open-elsewhere = Выбери программу в открывшемся окне.
choose-lessons-elsewhere = Выбери папку с уроками в открывшемся окне.
choose-save-elsewhere = Сохрани программу в открывшемся окне.
choose-hand-in-elsewhere = Сдай программу в открывшемся окне.
choose-in-own-dialog = Не вижу окна
choose-parent-folder = Вверх
choose-name = Имя
reply-open = Открыть
reply-use-folder = Выбрать папку

shortcut-suggest = Подсказать слово
shortcut-suggest-keys = Ctrl+Пробел
shortcut-focus = Редактор, программа, кнопки

pane-editor = Программа
caret-line = Строка { $line } из { $lines }
editor-invitation =
    Напиши здесь программу и нажми «Пуск». Например:

    { $example }
pane-help = Помощь
help-invitation = Щёлкни по слову в программе, чтобы узнать, что оно делает.
parameter-help = `{ $name }`: { $help }
search-wanted = Найти
search-replacement = Заменить на
search-next = Далее
search-previous = Назад
search-done = Готово
search-count = Найдено: { $count }
search-replace = Заменить
search-replace-all = Заменить всё
mistake-line = Строка { $line }
pane-mistakes = Ошибки
changed-on-disk = Файл { $name } на диске изменили где-то ещё.
reply-reload = Загрузить новый
reply-keep-mine = Оставить мой
refusing-to-run = Программа запустится, как только ты исправишь вот это:

no-name-at-caret = Сначала щёлкни по имени своей переменной, процедуры или метки.
ask-new-name = Как теперь назвать { $name }?
reply-rename = Переименовать
paste-by-keys = В браузере вставляй с помощью клавиатуры.
ask-replace-subs =
    { $count ->
        [1] В твоей программе уже есть процедура { $name }. Заменить её вставленной?
        [one] В твоей программе уже есть { $name } и другие процедуры с теми же именами, что у вставленных. Заменить { $count } старую процедуру новыми?
        [few] В твоей программе уже есть { $name } и другие процедуры с теми же именами, что у вставленных. Заменить { $count } старые процедуры новыми?
       *[many] В твоей программе уже есть { $name } и другие процедуры с теми же именами, что у вставленных. Заменить { $count } старых процедур новыми?
    }
reply-replace-subs =
    { $count ->
        [1] Заменить старую
       *[other] Заменить старые
    }
reply-keep-both = Оставить все
color-swatch = Изменить цвет в строке { $line }
color-console-only = У TextWindow есть только эти цвета.
color-mix = Или смешай свой:
color-red = Красный
color-green = Зелёный
color-blue = Синий
reply-use-color = Взять этот цвет

pane-reference = Страницы справки
reference-search = Ищи по имени или по слову, например «круг»
reference-back = Назад
reference-objects = Объекты
reference-keywords = Ключевые слова
reference-nothing-found = Ничего не нашлось. Попробуй другое слово.
reference-run = Запустить пример
reference-copy = Копировать
reference-close-example = Закрыть пример
reference-method = Команда.
reference-method-with-result = Команда, которая даёт ответ.
reference-property = Свойство: его можно читать и менять.
reference-read-only = Свойство: его можно только читать.
reference-event = Событие.
help-more = Открыть в справке

gallery-invitation = Выбери пример: его можно запустить, прочитать и изменить.
example-summary = { $title }: { $summary }
pane-lessons = Список уроков
pane-lesson = Урок
lesson-passed-mark = Пройден
lessons-passed = Пройдено уроков: { $passed } из { $count }.
lesson-restart = Начать урок заново
lesson-restart-tip = Команда «Отменить» вернёт твою программу
lesson-well-done = Молодец! Твоя программа делает именно то, что нужно.
lesson-not-yet = Пока не получилось. { $why }
lesson-checking = Проверяю твою программу…
lesson-next = Следующий урок
lesson-hint = Подсказка

pane-variables = Переменные
slow-motion-speed = Темп
call-in-sub = { $name }, строка { $line }
main-program = основная программа
call-in-main-program = основная программа, строка { $line }
debugger-invitation =
    Нажимай «Шаг», чтобы выполнять по одной строке, и следи здесь за переменными.
    Щёлкни по номеру строки, и программа встанет там на паузу.
no-calls = Жду события
calls-heading = Мы здесь:
hidden-calls = ещё { $hidden } ›
timeline-label = Время
timeline-seconds = { $seconds } с
array-size =
    { $count ->
        [one] { $count } элемент
        [few] { $count } элемента
       *[many] { $count } элементов
    }
no-variables = Пока ни у одной переменной нет значения.
variable-tip = Показать, где она изменилась в последний раз
hidden-columns = и ещё { $count }
hidden-rows =
    { $count ->
        [one] и ещё { $count } строка
        [few] и ещё { $count } строки
       *[many] и ещё { $count } строк
    }

status-paused = Пауза.
status-rewound = Смотрим назад.
status-stopped = Остановлено.
status-finished = Готово.
status-with-advice = { $status } Щёлкни по картинке: кто рисовал?
found-drawing = Это нарисовала строка { $line }.
found-no-drawing = Здесь ничего не нарисовано.
found-change = Строка { $line } записала в { $variable } это значение.
found-no-change = Значение { $variable } ещё не менялось.
status-running-window = Работает: { $title }
status-running = Работает
status-playing-again = Повторяю твои щелчки и нажатия
status-waiting = Жду ответа
status-failed = В строке { $line } что-то пошло не так.
pointer-place = x: { $x }  y: { $y }
making-picture = Готовлю картинку…
pane-stage = Запущенная программа
stage-invitation = Нажми «Пуск», и здесь появится всё, что рисует или пишет твоя программа.
pane-text-window = Текст
pane-picture = Картинка
keypad-letters = абв

studio-no-display = Студии нужно окно, но нет экрана, чтобы его показать. Открой её на рабочем столе или запусти программу так: sbrun FILE
studio-no-drawing = Студия не может нарисовать своё окно ({ $error }). Ей нужен OpenGL 2. Если видеокарты нет, установи программный драйвер Mesa.
