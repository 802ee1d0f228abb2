### Файлы, сеть и звук.

notice-line = к сведению: { $notice } ({ $file }:{ $line }:{ $column })
notice-file-not-allowed = Это чужой файл или папка, и программе нельзя ими пользоваться. Перенеси нужное в папку программы или открой доступ с помощью --allow-files FOLDER.
notice-file-elsewhere = { $path } — это файл на компьютере, где писали эту программу. Положи { $name } в папку программы, и я найду его там.
notice-place-elsewhere = { $path } — это место на компьютере, где писали эту программу, здесь оно недоступно. Папку самой программы подскажет Program.Directory.
notice-not-a-web-address = Не могу загрузить "{ $address }". Веб-адрес начинается с http:// или https://
notice-network-refused = Программа работает дальше без интернета, поэтому картинок и звуков оттуда не будет.
notice-network-not-allowed = Этой программе нельзя выходить в сеть. Чтобы разрешить, запусти её с --allow-network.
notice-fetch-failed = Не удалось загрузить { $address } ({ $cause }).
notice-not-a-sound = Не могу включить звук { $name }: файл повреждён или я не знаю такого формата. Подходят файлы WAV, MP3 и M4A.
notice-sound-format = Не могу включить звук { $name }: это файл в формате { $format }. Сохрани его как WAV, MP3 или M4A.
notice-picture-missing = Не могу найти картинку { $name }, поэтому её не видно.
notice-sound-missing = Не могу найти звук { $name }, поэтому программа работает дальше без него.
notice-recording-full = Запись достигла предела в { $megabytes } МБ и на этом заканчивается. Программа работает дальше.
notice-history-shortened = Весь этот запуск уже не помещается в память, поэтому до самого начала его не перемотать.
notice-no-speaker = Не могу найти динамик, поэтому программа работает дальше без звука.
notice-built-without-sound = Этот sbrun собран без поддержки звука, поэтому программа работает дальше без него.

editor-file-not-allowed = У программы нет доступа к { $path }: это не её файл или папка. Держи программу и её файлы вместе, в отдельной папке.
editor-busy-animation = В этой анимации нет Program.Delay, и она может промелькнуть слишком быстро. Чтобы было как в старом Small Basic, нажми «Старый темп».
editor-empty-loop = Этот пустой цикл должен тянуть время, но здесь он проходит почти мгновенно. Чтобы было как в старом Small Basic, нажми «Старый темп».

ask-network-title = Разрешить выход в интернет?
ask-network =
    Эта программа хочет выйти в интернет, для начала — на { $host }.
    Она сможет отправить то, что ты вводишь, или файлы из своей папки. Разрешаешь?
ask-network-in-terminal = Введи «{ $yes }», чтобы разрешить, или просто нажми Enter, чтобы отказать:
reply-yes = да
reply-network-allow = Разрешить
reply-network-refuse = Нет

file-not-found = Не могу найти файл { $path }.
file-is-folder = { $path } — это папка, а не файл.
file-not-read = Не могу прочитать { $path }: { $cause }.
file-not-saved = Не могу сохранить { $path }: { $cause }.
file-left-alone = Оставляю { $path } как есть. { $problem }
file-too-large = Файл { $path } слишком большой: предел — { $megabytes } МБ.

problem-at-line = { $path }:{ $line }: { $problem }
problem-at-column = { $path }:{ $line }:{ $column }: { $problem }
problem-in-file = { $path }: { $problem }
problem-as-error = ошибка: { $problem }
problem-place = в { $path }:{ $line }:{ $column }
problem-note = пояснение: { $note }
problem-fix = исправление: { $fix }

cause-not-found = такого файла или папки нет
cause-permission-denied = нет доступа
cause-name-taken = такое имя уже занято
cause-is-folder = это папка
cause-not-folder = одна из частей пути — не папка
cause-disk-full = на диске нет места
cause-read-only = файл доступен только для чтения
cause-not-ordinary-file = это не обычный файл
cause-not-a-picture = файл, который там лежит, — не картинка
cause-not-a-pictures-name = сценарий сохраняет только картинки, поэтому имя должно оканчиваться на .png
cause-outside-tested-folders = это место вне проверяемых папок
cause-no-program = внутри нет файла .sb
cause-too-many-files =
    { $limit ->
        [one] внутри больше { $limit } файла, а это предел
        [few] внутри больше { $limit } файлов, а это предел
       *[many] внутри больше { $limit } файлов, а это предел
    }
cause-too-large = размер превышает предел в { $megabytes } МБ
cause-damaged-zip = архив повреждён, защищён паролем или это вовсе не zip
