### Bilder und Töne für ein Programm.

button-show-media = Bilder und Töne

media-pictures = Bilder
media-sounds = Töne
media-search = Suchen
media-invitation = Klick etwas an, dann kommt es in dein Programm. Eigene Dateien kannst du hierher ziehen oder einfügen.
media-none-found = Dazu habe ich nichts gefunden. Probier ein anderes Wort oder füge eine eigene Datei ein.
media-own = Bei deinem Programm
media-own-none = Was du einfügst, findest du hier.
media-add = { $name } einfügen
media-listen = { $name } anhören
media-no-speaker = Ich finde keinen Lautsprecher zum Abspielen.
media-group-animals = Tiere
media-group-people = Menschen und Wesen
media-group-backgrounds = Hintergründe
media-group-game = Für Spiele
media-group-vehicles = Fahrzeuge
media-group-space = Weltall
media-group-food = Essen
media-group-things = Dinge

media-made-smaller = { $name } ist zu groß, um es im Fenster zu bewegen. Darum habe ich die kleinere Kopie { $copy } gemacht. Willst du es als Hintergrund, klick unter „Bilder und Töne“ auf das große Bild.
media-not-added = Ich konnte { $name } nicht einfügen. { $problem }
media-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB.
media-too-many-pixels = Das Bild hat { $width } × { $height } Pixel, das sind zu viele. Mach es zuerst kleiner.
media-not-a-picture = Die Datei ist beschädigt oder hat ein Bildformat, das ich nicht kenne. PNG, JPEG, WebP, GIF und BMP funktionieren.
media-not-a-sound = Die Datei ist beschädigt oder hat ein Tonformat, das ich nicht kenne. WAV, MP3 und M4A funktionieren.
media-sound-format = Die Datei hat das Format { $format }. Speichere sie als WAV, MP3 oder M4A.

media-fix-rename = Ändern in { $name }
media-fix-built-in = { $built_in } aus dem Studio als { $name } einfügen
media-fix-pick-picture = Bild aus dem Studio wählen
media-fix-pick-sound = Ton aus dem Studio wählen
media-fix-choose = Datei wählen
media-standing-in = Klick an, was du als { $name } nehmen willst.

suggestion-built-in-file = vom Studio
suggestion-own-file = deine Datei
