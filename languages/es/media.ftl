### Imágenes y sonidos para un programa.

button-show-media = Imágenes y sonidos

media-pictures = Imágenes
media-sounds = Sonidos
media-search = Buscar
media-invitation = Haz clic en lo que quieras poner en tu programa. También puedes arrastrar o pegar tus archivos.
media-none-found = No tengo nada con ese nombre. Prueba con otra palabra, o añade un archivo tuyo.
media-own = Junto a tu programa
media-own-none = Aquí estará lo que añadas.
media-add = Añadir { $name }
media-listen = Escuchar { $name }
media-no-speaker = No encuentro ningún altavoz para que suene.
media-group-animals = Animales
media-group-people = Personas y criaturas
media-group-backgrounds = Fondos
media-group-game = Para juegos
media-group-vehicles = Vehículos
media-group-space = Espacio
media-group-food = Comida
media-group-things = Cosas

media-made-smaller = La imagen { $name } es demasiado grande para moverla por la ventana, así que hice { $copy }. Si la quieres de fondo, haz clic en la grande, en «Imágenes y sonidos».
media-not-added = No pude añadir { $name }. { $problem }
media-too-large = Supera el límite de { $megabytes } MB.
media-too-many-pixels = Mide { $width } por { $height } píxeles, y son demasiados. Reduce primero su tamaño.
media-not-a-picture = El archivo está dañado, o es un tipo de imagen que no conozco. Sirven los archivos PNG, JPEG, WebP, GIF y BMP.
media-not-a-sound = El archivo está dañado, o es un tipo de sonido que no conozco. Sirven los archivos WAV, MP3 y M4A.
media-sound-format = Está en formato { $format }. Guárdalo como WAV, MP3 o M4A.

media-fix-rename = Cambiarlo por { $name }
media-fix-built-in = Añadir { $built_in }, del estudio, como { $name }
media-fix-pick-picture = Elegir una imagen del estudio
media-fix-pick-sound = Elegir un sonido del estudio
media-fix-choose = Elegir un archivo
media-standing-in = Haz clic en lo que quieras usar como { $name }.

suggestion-built-in-file = del estudio
suggestion-own-file = tu archivo
