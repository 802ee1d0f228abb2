### Eine Sprache wählen oder hinzufügen.

language-name = Deutsch

menu-language = Sprache
language-automatic = Automatisch
language-add = Sprachordner ausprobieren
choose-language = Sprachordner wählen
choose-language-elsewhere = Wähle im neuen Fenster einen Sprachordner.
key-control = Strg
key-shift = Umschalt

help-language = Die Sprache der Meldungen und der Hilfe: ein Kürzel wie `de` oder ein Sprachordner [Standard: die des Systems]
help-languages = Die Sprachen auflisten oder eine zum Übersetzen oder Verbessern herauskopieren
help-languages-folder = Wo der Sprachordner entstehen soll [Standard: .]
languages-how-to-copy = So beginnst du eine neue Sprache oder verbesserst eine von diesen: sbrun languages CODE
language-copied = Übersetze die Dateien in { $folder }. So probierst du sie aus: sbrun --language { $folder }
language-not-copied = Ich kann { $folder } nicht anlegen: { $cause }.

language-unknown = Die Sprache { $code } habe ich nicht. Diese hier gibt es: { $known }.
language-not-a-code = { $name } ist kein Sprachkürzel. Ein Sprachordner heißt wie sein Kürzel, zum Beispiel fr oder pt-BR.
language-folder-empty = In { $folder } ist keine .ftl-Datei, also ist es kein Sprachordner.
cause-no-language-folder = Die Dateien einer Sprache müssen in einem Ordner liegen, der wie ihr Kürzel heißt, zum Beispiel fr
language-file-skipped = Ich habe { $path } ausgelassen, weil ich Zeile { $line } nicht verstehe.
language-file-unreadable = Ich habe { $path } ausgelassen: { $cause }.
language-sentence-skipped = Ich habe Zeile { $line } von { $path } ausgelassen, weil { $argument } im englischen Satz nicht vorkommt.
