### Was ein laufendes Programm und die Bibliothek melden.

advice-empty-line = Für eine leere Zeile schreibst du "" in die Klammern.
advice-join-values = Willst du mehrere Dinge zusammen zeigen, verbinde sie mit +
advice-ask-first = Stell deine Frage vorher mit TextWindow.Write.
advice-choose-angle = Willst du den Winkel selbst wählen, nimm Turtle.Turn(angle).

limit-call-depth = Hier rufen Subs immer weiter Subs auf, schon { $limit } Ebenen tief. Tiefer geht es nicht. Hört diese Sub jemals auf, sich selbst aufzurufen?
limit-text-length = Dieser Text wäre länger als die erlaubten { $limit } Zeichen.
limit-array-length = Dieses Array hätte mehr als die erlaubten { $limit } Einträge.
limit-array-depth = Damit würden Arrays tiefer ineinanderstecken als die erlaubten { $limit } Ebenen.
limit-stack-length = Dieser Stapel hätte mehr als die erlaubten { $limit } Einträge.
limit-memory = Die Texte, Arrays und Bilder des Programms brauchen mehr als die erlaubten { $megabytes } MB Speicher.
limit-disk = Die Dateien, die dieses Programm schreibt, bräuchten mehr als die erlaubten { $megabytes } MB Platz. Schreibt es in einer Schleife, die nie endet?
limit-notes = Diese Melodie ist länger als die erlaubten { $limit } Noten.
limit-steps =
    { $limit ->
        [one] Das Programm wurde nach { $limit } Anweisung gestoppt. Diese Grenze kommt von --max-steps.
       *[other] Das Programm wurde nach { $limit } Anweisungen gestoppt. Diese Grenze kommt von --max-steps.
    }
limit-font-size = GraphicsWindow.FontSize ist { $size }, aber die Schriftgröße darf höchstens { $limit } sein.
limit-window-size = { $pixels } Pixel sind zu viel für ein Fenster. Erlaubt sind höchstens { $limit }.
limit-image-size = Dieses Bild ist { $width } × { $height } groß und hat damit mehr als die erlaubten { $limit } Pixel.
limit-shapes = Im Fenster sind jetzt { $limit } Formen und Linien der Schildkröte, mehr geht nicht. Shapes.Remove und GraphicsWindow.Clear schaffen Platz.
limit-events = Damit warten mehr als die erlaubten { $limit } Ereignisse darauf, dranzukommen. Läuft die Sub eines früheren Ereignisses noch?

negative-width = Die Breite ist { $width }, aber eine Breite kann nicht kleiner als 0 sein.
negative-height = Die Höhe ist { $height }, aber eine Höhe kann nicht kleiner als 0 sein.
no-font-size = GraphicsWindow.FontSize ist { $size }, aber Schrift braucht eine Größe über 0.
division-by-zero = Durch null kann man nicht teilen.
old-division-note = In Small Basic 1.0 kam dabei 0 heraus, und manche alten Programme verlassen sich darauf.
old-division-option-note = So ein Programm startest du mit --compat 1.0.
fix-run-as-1-0 = Wie in Small Basic 1.0 starten
number-too-large = Diese Zahl ist zu groß. Die größte ist { $largest }.
number-out-of-range = { $number } ist hier zu groß. Die Zahl muss zwischen { $min } und { $max } liegen.
zero-length-note = Eine Note kann nicht die Länge 0 haben. Nimm 4 für eine normale Note, 8 für eine kurze oder 2 für eine lange.
out-of-input = Das Programm möchte noch eine Eingabe, aber es ist keine mehr da.
unknown-key = Es gibt keine Taste namens { $name }. Nimm einen Namen, wie GraphicsWindow.LastKey ihn liefert, etwa A, D1, Space oder Return.
impossible-random = Das Skript gibt { $chosen } als nächste Zufallszahl vor, aber das Programm wollte eine von 1 bis { $sides }.
copy-needs-destination = File.CopyFile muss wissen, wohin die Kopie soll, aber dieser Pfad ist leer.
impossible-delay = Program.Delay kann nicht { $wanted } Millisekunden warten. Nimm eine Zahl von 0 bis { $max }.
empty-stack = Der Stapel { $name } ist leer, du kannst also nichts herunternehmen. Frag vorher mit Stack.GetCount nach.
empty-queue = Die Warteschlange { $name } ist leer, du kannst also nichts herausnehmen. Frag vorher mit LDQueue.GetCount nach.
repeated-key = Die Tabelle hat den Schlüssel { $key } schon. Frag vorher mit LDHashTable.ContainsKey nach.
too-few-numbers = Es gibt nicht genug Zahlen, um das auszurechnen.
impossible-figures = Eine Zahl kann 0 bis { $max } gültige Ziffern behalten.
bad-pattern = Ich kann das Muster "{ $pattern }" nicht verwenden. Prüfe seine Klammern und Backslashes.
limit-search = Diese Suche würde zu lange dauern. Nimm einen kürzeren Text oder suche nach etwas Einfacherem.
negative-text-length = Ein Stück Text kann nicht { $length } Zeichen lang sein.
no-such-column = Der Cursor kann nicht in Spalte { $wanted } gehen. Nimm eine Zahl von 0 bis { $last }.
no-such-row = Der Cursor kann nicht in Zeile { $wanted } gehen. Nimm eine Zahl von 0 bis { $last }.

hint-console-color = Im TextWindow gibt es die Farbe "{ $name }" nicht, darum ändert sich nichts. Dort gibt es diese Farben: { $known }.
hint-comma-in-number = In einer Zahl kannst du kein Komma tippen, aus 3,5 wird also 35. Für dreieinhalb nimmst du einen Punkt: 3.5
hint-last-column = Die letzte Spalte im TextWindow ist { $last }. Darum geht der Cursor dorthin und nicht in Spalte { $wanted }.
hint-no-file = Es gibt keine Datei namens "{ $path }", darum kommt hier ein leerer Text heraus.
hint-no-stack = Es gibt keinen Stapel namens { $name }, darum kommt hier ein leerer Text heraus.
hint-shape-gone = Die Form { $name } ist nicht im Fenster, darum passiert hier nichts. Wurde sie entfernt oder das Fenster geleert?
hint-empty-shape-name = Ich brauche hier den Namen einer Form, eines Knopfs oder Textfelds, habe aber nichts bekommen. Wurde die Form schon hinzugefügt?
hint-no-shape = Keine Form, kein Knopf und kein Textfeld heißt { $name }, darum passiert hier nichts. Merk dir den Namen, den ein Add-Befehl liefert, in einer Variablen und benutze die.
hint-array-as-shape = Ich brauche hier eine einzelne Form, habe aber { $name } bekommen. Darum passiert nichts. Wähle mit [ ] eine aus.
hint-no-shape-to-remove = Hier gibt es nichts zu entfernen: Keine Form, kein Knopf und kein Textfeld heißt { $name }.
hint-no-picture = Ich finde das Bild { $name } nicht, darum ist nichts zu sehen. Liegt es im Ordner des Programms?
hint-unreadable-picture = { $name } ist kein Bild, das ich lesen kann. PNG, JPEG, GIF, BMP, TIFF und ICO funktionieren.
hint-needs-color = Ich brauche hier eine Farbe wie "Red" oder "#FF8800", habe aber { $value } bekommen. Das zählt als Schwarz.
hint-not-a-button = Das geht nur mit einem Knopf, und { $name } ist keiner.
hint-not-a-text-box = Das geht nur mit einem Textfeld, und { $name } ist keins.
hint-not-a-text = Das geht nur mit einem Text von Shapes.AddText, und { $name } ist keiner.
hint-needs-number = Ich brauche hier eine Zahl, habe aber { $value } bekommen. Das zählt als 0.
hint-needs-truth = Ich brauche hier "True" oder "False", habe aber { $value } bekommen. Das zählt als falsch.
hint-half-comparison = Auf jede Seite von And oder Or gehört ein ganzer Vergleich, etwa x = { $value }. Für sich allein zählt { $value } als falsch.
hint-busy-animation = Hier bewegt sich etwas ohne Program.Delay, vielleicht zu schnell zum Zuschauen. Damit es so langsam läuft wie früher, drück im Studio „Altes Tempo“ oder starte mit --speed classic.
hint-empty-loop = Diese leere Schleife soll Zeit vertrödeln, ist hier aber fast sofort fertig. Damit sie so langsam läuft wie früher, drück im Studio „Altes Tempo“ oder starte mit --speed classic.
hint-division-by-zero = Hier wird durch null geteilt. Das ergibt 0, wie in Small Basic 1.0. Version 1.2 würde hier abbrechen.
hint-padded-index = Der Index ist hier { $key }, und für ein Array ist { $key } etwas anderes als { $whole }. Math.Round würde { $whole } daraus machen.

notice-no-libraries = Dieses Programm wollte Code aus einer .dll-Datei ausführen, und das tut sbrun nicht. Es läuft ohne ihn weiter.
notice-events-dropped = { $limit } Ereignisse warten darauf, dranzukommen, und mehr geht nicht. Weitere Tasten und Klicks gehen darum verloren. Läuft die Sub eines früheren Ereignisses noch?
notice-offline-dictionary = Das Online-Wörterbuch gibt es nicht mehr. Dictionary nimmt darum Wortlisten von diesem Computer. Den Ordner dafür wählst du mit --dictionary.
notice-offline-flickr = Flickr ist ohne Zugangsschlüssel nicht erreichbar, darum entstehen die Bilder ohne Internet. Einen eigenen Ordner wählst du mit --pictures.

value-array =
    { $count ->
        [one] ein Array mit { $count } Eintrag
       *[other] ein Array mit { $count } Einträgen
    }
value-unset = noch nichts
variable-is = { $name } enthält { $value }
values-here-one = An dieser Stelle gilt: { $only }.
values-here = An dieser Stelle gilt: { $others } und { $last }.
called-from-main =
    { $times ->
        [1] { $sub } wurde in Zeile { $line } aufgerufen, im Hauptprogramm.
       *[other] { $sub } wurde in Zeile { $line } aufgerufen, im Hauptprogramm ({ $times }-mal).
    }
called-from-sub =
    { $times ->
        [1] { $sub } wurde in Zeile { $line } aufgerufen, in { $caller }.
       *[other] { $sub } wurde in Zeile { $line } aufgerufen, in { $caller } ({ $times }-mal).
    }
started-by-event = { $sub } wurde von einem Ereignis gestartet.
more-calls =
    { $count ->
        [one] Davor kam noch { $count } Aufruf.
       *[other] Davor kamen noch { $count } Aufrufe.
    }

alert-ok = OK
dialog-yes = Ja
dialog-no = Nein
dialog-cancel = Abbrechen
dialog-color = Wähle eine Farbe
dialog-red = Rot
dialog-green = Grün
dialog-blue = Blau
dialog-font = Wähle eine Schrift
dialog-size = Größe
dialog-bold = Fett
dialog-italic = Kursiv
dialog-calendar = Kalender
dialog-months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
dialog-weekdays = So, Mo, Di, Mi, Do, Fr, Sa
dialog-open-file = Datei öffnen
dialog-open = Öffnen
dialog-save-file = Datei speichern
dialog-save = Speichern
dialog-folder = Wähle einen Ordner
dialog-up = Nach oben
dialog-name = Name
dialog-no-folder = Diesen Ordner gibt es nicht, oder das Programm darf ihn nicht benutzen.
dialog-no-file = Es gibt keine Datei mit diesem Namen.
dialog-replace = Die Datei gibt es schon. Drücke noch einmal Speichern, um sie zu ersetzen.
text-menu-cut = Ausschneiden
text-menu-copy = Kopieren
text-menu-select-all = Alles markieren
wallpaper-title = Vorschau des Hintergrundbilds
