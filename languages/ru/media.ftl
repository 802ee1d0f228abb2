### Картинки и звуки для программы.

button-show-media = Картинки и звуки

media-pictures = Картинки
media-sounds = Звуки
media-search = Поиск
media-invitation = Щёлкни, чтобы добавить в программу. Свой файл можно перетащить или вставить.
media-none-found = С таким именем ничего нет. Попробуй другое слово или добавь свой файл.
media-own = Рядом с программой
media-own-none = Здесь будет то, что ты добавишь.
media-add = Добавить { $name }
media-listen = Послушать { $name }
media-no-speaker = Не могу найти динамик, чтобы включить этот звук.
media-group-animals = Животные
media-group-people = Люди и существа
media-group-backgrounds = Фоны
media-group-game = Для игр
media-group-vehicles = Транспорт
media-group-space = Космос
media-group-food = Еда
media-group-things = Предметы

media-made-smaller = Картинка { $name } слишком велика, чтобы двигать её по окну, поэтому вот копия поменьше: { $copy }. Если нужен фон, щёлкни по большой на вкладке «Картинки и звуки».
media-not-added = Не удалось добавить { $name }. { $problem }
media-too-large = Файл слишком большой: предел — { $megabytes } МБ.
media-too-many-pixels =
    { $height ->
        [one] Размер картинки — { $width } на { $height } пиксель, это слишком много. Сначала уменьши её.
        [few] Размер картинки — { $width } на { $height } пикселя, это слишком много. Сначала уменьши её.
       *[many] Размер картинки — { $width } на { $height } пикселей, это слишком много. Сначала уменьши её.
    }
media-not-a-picture = Файл повреждён, или я не знаю такого формата картинок. Подходят PNG, JPEG, WebP, GIF и BMP.
media-not-a-sound = Файл повреждён, или я не знаю такого формата звука. Подходят WAV, MP3 и M4A.
media-sound-format = Это файл в формате { $format }. Сохрани его как WAV, MP3 или M4A.

media-fix-rename = Заменить на { $name }
media-fix-built-in = Добавить готовый файл { $built_in } как { $name }
media-fix-pick-picture = Выбрать готовую картинку
media-fix-pick-sound = Выбрать готовый звук
media-fix-choose = Выбрать файл
media-standing-in = Щёлкни по тому, что должно стать файлом { $name }.

suggestion-built-in-file = готовый
suggestion-own-file = твой файл
