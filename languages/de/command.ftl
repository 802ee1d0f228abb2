### Der Befehl sbrun in der Kommandozeile.

help-usage-heading = Aufruf:
help-commands-heading = Befehle
help-arguments-heading = Argumente
help-options-heading = Optionen
help-help = Hilfe anzeigen
help-version = Version anzeigen

help-sbrun = Führt Programme in Small Basic 1.2 aus. Ohne Argumente öffnet sich das Studio
help-file = Das Programm, das laufen soll
help-arguments = Wörter für Program.GetArgument
help-replay = Eingaben und Zeit aus einem Skript nehmen, ohne Fenster, Ton und Warten
help-record = Den Ablauf als Skript aufzeichnen, das ihn genauso wiederholt
help-text = Wo das TextWindow erscheint [mögliche Werte: terminal, window]
help-no-hints = Nicht auf Fehler hinweisen, die Small Basic verschweigt
help-seed = Die Zufallszahlen festlegen
help-speed = `classic` ist etwa das Tempo des Originals, für Spiele, die sich mit leeren Schleifen bremsen [Standard: full] [mögliche Werte: classic, full]
help-compat = Mit `1.0` ergibt eine Division durch null 0, wie damals in dieser Version [Standard: 1.2] [mögliche Werte: 1.0, 1.2]
help-max-steps = Nach N Anweisungen mit einem Fehler abbrechen
help-allow-files = Dem Programm auch den Zugriff auf DIR erlauben; mehrfach möglich
help-allow-network = Dem Programm den Zugriff aufs Netzwerk erlauben
help-dictionary = Ein Ordner mit Wortlisten für Dictionary
help-pictures = Ein Ordner mit Bildern für Flickr

help-check = Fehler melden, ohne das Programm zu starten
help-check-format = [Standard: text] [mögliche Werte: text, json]
help-test = Alle gefundenen .replay-Skripte abspielen und die Ergebnisse einzeln und als Summe ausgeben
help-test-paths = Skripte oder Ordner, in denen sie gesucht werden
help-update-screens = Das Bild jedes `expect screen` durch das ersetzen, was zu sehen ist
help-class = Das eine Skript mit jeder Abgabe (Programm, ZIP oder Ordner) in FOLDER abspielen; FOLDER darf eine ZIP-Datei sein
help-report = Wohin die Webseite der Klasse kommt; die Tabelle kommt daneben [Standard: FOLDER-results.html]
help-format = Programme direkt in der Datei einrücken; `-` liest die Standardeingabe und gibt das Ergebnis aus
help-format-check = Nichts ändern und mit Exit-Code 1 enden, wenn eine Datei nicht eingerückt ist
help-extract = Das vollständige Programm aus einem gespeicherten Buchkapitel (Text oder HTML) ausgeben
help-listing = Das N-te Programm ausgeben, gezählt ab 1 [Standard: das längste]
help-share = Eine einzelne Webseite erstellen, die ein Programm samt Bildern und Tönen abspielt
help-share-output = Wohin die Webseite kommt [Standard: neben FILE]
help-associate = Einrichten, dass ein Doppelklick eine .sb-Datei startet
help-open = Ein Programm wie per Doppelklick starten: mit eigenem TextWindow und Fehlern in einem Dialog
help-studio = Den Editor öffnen
help-studio-file = Ein Programm, eine abgegebene ZIP-Datei, ein gespeichertes Buchkapitel oder ein Ordner mit Lektionen
help-examples = Die mitgelieferten Beispiele auflisten oder eines samt Bildern und Tönen kopieren
help-examples-folder = [Standard: .]

usage-unexpected-argument = unerwartetes Argument „{ $argument }“
usage-unexpected-value = unerwarteter Wert „{ $value }“ für „{ $argument }“; es war kein weiterer vorgesehen
usage-value-missing = „{ $argument }“ braucht einen Wert, aber es wurde keiner angegeben
usage-not-a-choice = ungültiger Wert „{ $value }“ für „{ $argument }“ [mögliche Werte: { $choices }]
usage-invalid-value = ungültiger Wert „{ $value }“ für „{ $argument }“: { $cause }
usage-arguments-missing = diese nötigen Argumente fehlen: { $arguments }
usage-repeated = das Argument „{ $argument }“ darf nur einmal vorkommen
usage-conflict = das Argument „{ $argument }“ geht nicht zusammen mit „{ $other }“
usage-not-utf-8 = mindestens ein Argument enthält ungültiges UTF-8
usage-wrong = diese Argumente passen nicht zusammen
usage-similar-argument = Tipp: Es gibt ein ähnliches Argument: „{ $argument }“
usage-similar-value = Tipp: Es gibt einen ähnlichen Wert: „{ $value }“
usage-pass-as-value = Tipp: Um „{ $argument }“ als Wert zu übergeben, schreib „-- { $argument }“
usage-try-help = Mehr erfährst du mit „--help“.
cause-no-folder = Diesen Ordner gibt es nicht
cause-not-a-number = Das ist keine ganze Zahl, oder sie ist zu groß oder zu klein

file-or-command = Ich finde die Datei { $path } nicht. Meinst du den Befehl `sbrun { $command }`? Seine Optionen gehören hinter seinen Namen.
output-failed = Ich kann die Ausgabe nicht schreiben: { $cause }.
record-over-program = Ich kann nicht in { $path } aufzeichnen, denn das würde ein Programm überschreiben. Nimm einen Namen, der auf .replay endet.
record-over-folder = Ich kann nicht in { $path } aufzeichnen, denn das ist ein Ordner.
record-without-folder = Ich kann nicht in { $path } aufzeichnen, denn den Ordner dazu gibt es nicht.
run-without-display = Dieses Programm braucht ein Fenster, aber es gibt keinen Bildschirm dafür. Starte es auf einem Desktop oder mit --replay ganz ohne Fenster.
built-without-windows = Dieses Programm braucht einen Bildschirm für sein Fenster, aber dieses sbrun wurde ohne Fenster gebaut.
built-without-studio = Dieses sbrun wurde ohne das Studio gebaut.

test-passed = ok     { $path }
test-failed = FEHLER { $path }
test-total = { $passed } bestanden, { $failed } nicht bestanden
test-no-scripts = Ich habe dort keine .replay-Skripte gefunden.
test-unreadable = Ich kann { $path } nicht finden oder nicht lesen.
class-needs-one-script = Gib bei --class genau ein Skript an.
class-results = Die Ergebnisse stehen in { $page } und { $sheet }.

format-needed = { $path } ist noch nicht eingerückt.
format-would-change-letters = Ich bin bei der Zeichenkodierung nicht sicher, und das Einrücken könnte Buchstaben verändern. Speichere die Datei zuerst als UTF-8.
extract-found-more = { $path } enthält { $count } Programme, und das hier ist Nummer { $number }. Ein anderes wählst du mit --listing N.
extract-no-such-listing =
    { $count ->
        [one] { $path } enthält nur { $count } Programm, eine Nummer { $number } gibt es also nicht.
       *[other] { $path } enthält nur { $count } Programme, eine Nummer { $number } gibt es also nicht.
    }
extract-found-nothing = Ich habe in { $path } keinen Small-Basic-Code gefunden.

examples-how-to-copy = So kopierst du eines in diesen Ordner: sbrun examples NAME
example-unknown = Es gibt kein Beispiel namens { $name }. `sbrun examples` listet alle auf.
example-misspelled = Es gibt kein Beispiel namens { $name }. Meinst du { $closest }?
example-in-the-way = { $path } gibt es schon, darum habe ich nichts verändert. Gib einen anderen Ordner für die Kopie an.
example-not-copied = Ich kann { $name } nicht nach { $folder } kopieren: { $cause }.

associate-done = Ein Doppelklick auf eine .sb-Datei startet sie jetzt mit sbrun.
associate-failed = Ich kann das nicht einrichten: { $cause }.
cause-tool-not-started = { $tool } lässt sich nicht starten ({ $cause })
cause-tool-failed = { $tool } meldet: { $words }
associate-kind = Small-Basic-Programm
associate-action = Small-Basic-Programm starten
