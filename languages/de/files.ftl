### Meldungen zu Dateien, Netzwerk und Ton.

notice-line = Hinweis: { $notice } ({ $file }:{ $line }:{ $column })
notice-file-not-allowed = Diese Datei oder dieser Ordner gehört nicht zum Programm und ist darum gesperrt. Verschieb alles Nötige in den Ordner des Programms oder gib den anderen Ordner mit --allow-files FOLDER frei.
notice-file-elsewhere = { $path } ist eine Datei auf dem Computer, auf dem dieses Programm geschrieben wurde. Leg { $name } in den Ordner des Programms, dann finde ich sie dort.
notice-place-elsewhere = { $path } ist ein Ort auf dem Computer, auf dem dieses Programm geschrieben wurde. Hier lässt er sich nicht benutzen. Program.Directory liefert den eigenen Ordner des Programms.
notice-not-a-web-address = Ich kann "{ $address }" nicht laden. Eine Internetadresse beginnt mit http:// oder https://
notice-network-refused = Das Programm läuft ohne Internet weiter. Bilder und Töne von dort fehlen also.
notice-network-not-allowed = Dieses Programm darf nicht ins Netzwerk. Um es zu erlauben, starte es mit --allow-network.
notice-fetch-failed = Ich konnte { $address } nicht laden ({ $cause }).
notice-not-a-sound = Ich kann { $name } nicht abspielen. Die Datei ist beschädigt oder hat ein Format, das ich nicht kenne. WAV, MP3 und M4A funktionieren.
notice-sound-format = Ich kann { $name } nicht abspielen, denn die Datei hat das Format { $format }. Speichere sie als WAV, MP3 oder M4A.
notice-picture-missing = Ich finde das Bild { $name } nicht, darum ist nichts zu sehen.
notice-sound-missing = Ich finde den Ton { $name } nicht. Das Programm läuft ohne ihn weiter.
notice-recording-full = Die Aufzeichnung hat ihre Grenze von { $megabytes } MB erreicht und endet hier. Das Programm läuft weiter.
notice-history-shortened = Ich kann mir nicht mehr den ganzen Ablauf merken. Darum kannst du nicht mehr bis zum Anfang zurückspulen.
notice-no-speaker = Ich finde keinen Lautsprecher. Das Programm läuft ohne Ton weiter.
notice-built-without-sound = Dieses sbrun wurde ohne Ton gebaut. Das Programm läuft stumm weiter.

editor-file-not-allowed = Das Programm darf { $path } nicht benutzen, denn das gehört nicht zu ihm. Leg das Programm und seine Dateien zusammen in einen eigenen Ordner.
editor-busy-animation = Hier bewegt sich etwas ohne Program.Delay, vielleicht zu schnell zum Zuschauen. Drück „Altes Tempo“, dann läuft es so langsam wie früher.
editor-empty-loop = Diese leere Schleife soll Zeit vertrödeln, ist hier aber fast sofort fertig. Drück „Altes Tempo“, dann läuft sie so langsam wie früher.

ask-network-title = Internet erlauben?
ask-network =
    Dieses Programm möchte ins Internet, zuerst zu { $host }.
    Es könnte verschicken, was du eintippst, oder auch die Dateien aus seinem Ordner. Erlaubst du das?
ask-network-in-terminal = Tippe { $yes }, um es zu erlauben, oder drück für Nein einfach Enter:
reply-yes = ja
reply-network-allow = Erlauben
reply-network-refuse = Nein

file-not-found = Ich finde die Datei { $path } nicht.
file-is-folder = { $path } ist ein Ordner und keine Datei.
file-not-read = Ich kann { $path } nicht lesen: { $cause }.
file-not-saved = Ich kann { $path } nicht speichern: { $cause }.
file-left-alone = Ich habe { $path } nicht verändert. { $problem }
file-too-large = { $path } ist größer als die erlaubten { $megabytes } MB.

problem-at-line = { $path }:{ $line }: { $problem }
problem-at-column = { $path }:{ $line }:{ $column }: { $problem }
problem-in-file = { $path }: { $problem }
problem-as-error = Fehler: { $problem }
problem-place = in { $path }:{ $line }:{ $column }
problem-note = Hinweis: { $note }
problem-fix = Korrektur: { $fix }

cause-not-found = Diese Datei oder diesen Ordner gibt es nicht
cause-permission-denied = Der Zugriff ist nicht erlaubt
cause-name-taken = Dort gibt es schon etwas mit diesem Namen
cause-is-folder = Das ist ein Ordner
cause-not-folder = Ein Teil des Pfads ist kein Ordner
cause-disk-full = Das Laufwerk ist voll
cause-read-only = Die Datei ist schreibgeschützt
cause-not-ordinary-file = Das ist keine gewöhnliche Datei
cause-not-a-picture = Die Datei, die dort liegt, ist kein Bild
cause-not-a-pictures-name = Ein Skript speichert nur Bilder, darum muss der Name auf .png enden
cause-outside-tested-folders = Das liegt außerhalb der Ordner, die getestet werden
cause-no-program = Darin ist keine .sb-Datei
cause-too-many-files = Darin sind mehr als die erlaubten { $limit } Dateien
cause-too-large = Das ist größer als die erlaubten { $megabytes } MB
cause-damaged-zip = Die Datei ist beschädigt, mit einem Passwort geschützt oder keine ZIP-Datei
