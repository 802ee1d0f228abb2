### Das Fenster des Studios.

button-run = Start
button-stop = Stopp
button-classic-speed = Altes Tempo
classic-speed-help = Läuft etwa so langsam wie das alte Small Basic. Probier das, wenn ein Spiel zu schnell ist.
button-play-again = Wiederholen
button-skip-ahead = Vorspulen
button-full-screen = Vollbild
button-leave-full-screen = Zurück zum Code
button-save-picture = Dieses Bild speichern (PNG)
button-save-film = Letzte 5 Sekunden speichern (GIF)
button-new = Neu
button-open = Öffnen
button-save = Speichern
button-save-as = Speichern unter
button-rename = Namen ändern
button-download = Programm herunterladen
button-add-asset = Bild oder Ton einfügen
button-share = Teilen
button-share-lesson = Link zur Lektion
button-pack-work = Alles als ZIP speichern
button-show-portfolio = Programme
button-hand-in = Abgeben
button-close = Programm schließen
button-next-file = Nächstes Programm
button-undo = Rückgängig
button-redo = Wiederherstellen
button-cut = Ausschneiden
button-copy = Kopieren
button-paste = Einfügen
button-select-all = Alles markieren
button-rename-symbol = Überall umbenennen
button-go-to-definition = Zeigen, wo es entsteht
button-choose-color = Farbe wählen
button-look-up = Nachschlagen
button-find = Suchen und ersetzen
button-format = Sauber einrücken
button-fix = Korrektur übernehmen
button-debug = Reinschauen
button-pause = Pause
button-continue = Weiter
button-breakpoint = Hier anhalten
button-step-in = Schritt vor
button-step-over = Darüber
button-step-out = Hinaus
button-step-back = Schritt zurück
button-slow-motion = Zeitlupe
button-previous-move = Zug zurück
button-next-move = Zug vor
button-present = Jetzt
button-who-drew = Wer malt das?
button-show-output = Dein Programm
button-show-examples = Beispiele
button-show-lessons = Lektionen
button-show-reference = Lexikon
button-add-lessons = Lektionen hinzufügen
button-check-lesson = Programm testen
button-bigger = Schrift größer
button-smaller = Schrift kleiner
button-dark = Dunkle Farben
button-light = Helle Farben
button-shortcuts = Tastenkürzel

menu-more = Mehr
menu-recent = Wieder öffnen
menu-subs = Subs
menu-main-program = Programmanfang
menu-picture = Bild speichern
tab-without-file = Noch in keiner Datei gespeichert
close-tab = { $name } schließen
studio-title = { $name } - sbrun
untitled-name =
    { $number ->
        [1] Unbenannt
       *[other] Unbenannt { $number }
    }
lesson-name = Lektion { $number }

cannot-open-program = Ich kann { $name } nicht öffnen. { $cause }
cannot-save-file = Ich konnte { $name } nicht speichern. { $cause }
saved-as = Gespeichert als { $path }
work-recovered = Das Studio wurde letztes Mal nicht richtig beendet. Ich habe deine Arbeit zurückgeholt.
cannot-autosave = Ich kann keine Sicherheitskopie von deiner Arbeit machen. Speichere also oft. { $cause }
trouble-not-found = Diese Datei oder diesen Ordner gibt es nicht.
trouble-forbidden = Diesen Speicherort darfst du nicht benutzen.
trouble-disk-full = Das Laufwerk ist voll.
trouble-known = Der Grund: { $cause }.
cause-newer-format = Ein neueres sbrun hat dort schon etwas gespeichert
cause-encoding = Mit dieser Zeichenkodierung ginge ein Teil des Textes verloren
trouble-other = Der Computer meldet: { $error }.
trouble-no-listing = Ich habe darin keinen Small-Basic-Code gefunden.
cannot-make-scratch-folder = Ich konnte keinen Ordner anlegen, in dem das Programm laufen kann. { $cause }

portfolio-in-browser = Deine Programme werden von selbst in diesem Browser gespeichert. Willst du sie sichern oder an einen anderen Computer mitnehmen? Dann speichere die ZIP-Datei und öffne sie dort.
portfolio-empty = Alles, was du schreibst oder änderst, findest du später hier.
open-program = { $name } öffnen
delete-program = { $name } löschen
ask-delete = Willst du { $name } mit allen Bildern und Tönen löschen? Das kannst du nicht rückgängig machen.
reply-delete = Löschen
cannot-delete-program = Ich konnte { $name } nicht löschen. { $cause }
ask-name = Wie soll dein Programm heißen?
kept-as = { $name } ist unter „Programme“ gespeichert. Eine eigene Datei bekommst du mit „Mehr“ und dann „Programm herunterladen“.
kept-both = { $name } wurde auch in einem anderen Tab geändert. Darum heißt dieses Programm jetzt { $copy }.
changed-in-other-tab = { $name } wurde in einem anderen Tab geändert.
downloaded-as = { $path } liegt in deinen Downloads.
work-name = Meine Small-Basic-Programme
work-unpacked =
    { $count ->
        [one] Deine Lektionen und { $count } Programm sind jetzt da.
       *[other] Deine Lektionen und { $count } Programme sind jetzt da.
    }
cause-newer-zip = Die Datei stammt von einem neueren sbrun
cannot-open-files = Ich kann diese Dateien nicht öffnen. { $cause }
cannot-open-link = Ich kann diesen Link nicht öffnen. { $cause }
store-damaged = Die Datei { $name }, die das Studio gespeichert hat, ist beschädigt. Ich habe sie beiseitegelegt. Dem Rest deiner Arbeit ist nichts passiert.
assets-added =
    { $count ->
        [one] { $name } liegt jetzt bei deinem Programm. Im Code heißt die Datei Program.Directory + "/{ $name }"
       *[other] { $count } Dateien liegen jetzt bei deinem Programm. Die letzte heißt im Code Program.Directory + "/{ $name }"
    }

ask-share =
    Ein Link öffnet eine Kopie deines Programms im Studio, zum Spielen und zum Ändern.

    Eine Webseite ist eine einzige Datei, die es in jedem Browser abspielt, sogar ohne Internet.
reply-link = Link erstellen
reply-page = Webseite speichern
ask-page-instead = Dein Programm ist mit seinen Bildern und Tönen zu groß für einen Link. In eine Webseite passt es.
lesson-too-big-for-link = Diese Lektion ist zu groß für einen Link. Verschicke ihren Ordner als ZIP-Datei. Die lässt sich mit „Öffnen“ laden.
link-copied = Der Link ist kopiert, du kannst ihn jetzt einfügen. Es wurde nichts hochgeladen.
share-with-mistakes = Verbessere erst die Fehler, dann kann eine Webseite dein Programm abspielen.
cannot-share = Das Teilen hat nicht geklappt. { $cause }

ask-save-before-closing = Willst du { $name } vor dem Schließen speichern?
reply-save = Speichern
reply-discard = Änderungen wegwerfen
reply-cancel = Abbrechen
reply-ok = OK
ask-overwrite = { $name } wurde nach dem Öffnen woanders geändert. Wenn du speicherst, ersetzt du diese Änderungen.
reply-save-as = Mit neuem Namen speichern
reply-overwrite = Ersetzen
ask-replace = Es gibt schon eine Datei namens { $name }.
reply-choose-again = Anderen Namen wählen
reply-replace = Ersetzen
ask-reencode =
    { $reason }

    Ich kann dein Programm als UTF-8 speichern, entweder mit neuem Namen oder anstelle von { $name }.
ask-open-listing =
    { $lines ->
        [one] Das sieht aus wie ein Kapitel aus einem Buch. Ich habe darin ein Programm mit { $lines } Zeile gefunden.
       *[other] Das sieht aus wie ein Kapitel aus einem Buch. Ich habe darin ein Programm mit { $lines } Zeilen gefunden.
    }
ask-choose-listing = Das sieht aus wie ein Kapitel aus einem Buch. Ich habe darin { $count } Programme gefunden. Welches möchtest du?
listing-previous = Zurück
listing-next = Weiter
listing-place =
    { $lines ->
        [one] Programm { $number } von { $count } hat { $lines } Zeile.
       *[other] Programm { $number } von { $count } hat { $lines } Zeilen.
    }
reply-open-listing = Programm öffnen
ask-save-elsewhere = { $failure }

    Dein Programm ist noch da.
reply-save-elsewhere = Woanders speichern

choose-open = Programm öffnen
choose-lessons = Ordner mit Lektionen wählen
choose-save = Programm speichern
choose-hand-in = Programm abgeben
choose-asset = Bild oder Ton wählen
choose-page = Webseite mit deinem Programm speichern
choose-work = Deine ganze Arbeit speichern
choose-picture = Bild speichern
choose-picture-elsewhere = Speichere dein Bild im neuen Fenster.
choose-asset-elsewhere = Wähle im neuen Fenster ein Bild oder einen Ton.
choose-page-elsewhere = Speichere die Webseite im neuen Fenster.
choose-work-elsewhere = Speichere deine ganze Arbeit im neuen Fenster.
choose-open-elsewhere = Öffne im neuen Fenster ein Programm.
choose-lessons-elsewhere = Wähle im neuen Fenster einen Ordner mit Lektionen.
choose-save-elsewhere = Speichere dein Programm im neuen Fenster.
choose-hand-in-elsewhere = Gib dein Programm im neuen Fenster ab.
choose-in-own-dialog = Ich sehe es nicht
choose-parent-folder = Hoch
choose-name = Name
reply-open = Öffnen
reply-use-folder = Ordner nehmen

shortcut-suggest = Wort vorschlagen
shortcut-suggest-keys = Strg+Leertaste
shortcut-focus = Editor, Programm, Knöpfe

pane-editor = Programm
caret-line = Zeile { $line } von { $lines }
editor-invitation =
    Schreib hier ein Programm und drück „Start“. Probier mal das:

    { $example }
pane-help = Hilfe
help-invitation = Klick auf ein Wort in deinem Programm, dann erfährst du, was es macht.
parameter-help = `{ $name }`: { $help }
search-wanted = Suchen
search-replacement = Ersetzen durch
search-next = Weiter
search-previous = Zurück
search-done = Fertig
search-count = { $count } Treffer
search-replace = Ersetzen
search-replace-all = Alle ersetzen
mistake-line = Zeile { $line }
pane-mistakes = Fehler
changed-on-disk = Die Datei { $name } wurde woanders geändert.
reply-reload = Die neue laden
reply-keep-mine = Meine behalten
refusing-to-run = Verbessere erst das hier, dann kann dein Programm starten:

no-name-at-caret = Klick zuerst auf den Namen einer deiner Variablen, Subs oder Sprungmarken.
ask-new-name = Wie soll { $name } heißen?
reply-rename = Umbenennen
paste-by-keys = Im Browser geht Einfügen nur mit der Tastatur.
ask-replace-subs =
    { $count ->
        [one] Dein Programm hat schon eine Sub namens { $name }. Soll die eingefügte Sub sie ersetzen?
       *[other] { $name } und andere eingefügte Subs gibt es in deinem Programm schon. Sollen die { $count } neuen die alten ersetzen?
    }
reply-replace-subs =
    { $count ->
        [one] Die alte ersetzen
       *[other] Die alten ersetzen
    }
reply-keep-both = Beide behalten
color-swatch = Farbe in Zeile { $line } ändern
color-console-only = Das TextWindow hat nur diese Farben.
color-mix = Oder misch selbst:
color-red = Rot
color-green = Grün
color-blue = Blau
reply-use-color = Farbe nehmen

pane-reference = Seiten des Lexikons
reference-search = Such einen Namen oder ein Wort wie Kreis
reference-back = Zurück
reference-objects = Objekte
reference-keywords = Schlüsselwörter
reference-nothing-found = Dazu habe ich nichts gefunden. Probier ein anderes Wort.
reference-run = Beispiel starten
reference-copy = Kopieren
reference-close-example = Beispiel schließen
reference-method = Ein Befehl.
reference-method-with-result = Ein Befehl, der dir ein Ergebnis liefert.
reference-property = Eine Eigenschaft, die du lesen und ändern kannst.
reference-read-only = Eine Eigenschaft, die du nur lesen kannst.
reference-event = Ein Ereignis.
help-more = Im Lexikon öffnen

gallery-invitation = Such dir eins aus: zum Spielen, Lesen und Ändern.
example-summary = { $title }: { $summary }
pane-lessons = Liste der Lektionen
pane-lesson = Lektion
lesson-passed-mark = Geschafft
lessons-passed = Du hast { $passed } von { $count } geschafft.
lesson-restart = Lektion neu beginnen
lesson-restart-tip = „Rückgängig“ holt dein Programm zurück
lesson-well-done = Super! Dein Programm macht genau, was es soll.
lesson-not-yet = Noch nicht ganz. { $why }
lesson-checking = Ich teste dein Programm …
lesson-next = Nächste Lektion
lesson-hint = Tipp, bitte!

pane-variables = Variablen
slow-motion-speed = Tempo
call-in-sub = { $name }, Zeile { $line }
main-program = Hauptprogramm
call-in-main-program = Hauptprogramm, Zeile { $line }
debugger-invitation =
    Mit „Schritt vor“ läuft immer nur eine Zeile. Hier siehst du dabei die Variablen.
    Klick auf die Nummer einer Zeile, dann hält das Programm dort an.
no-calls = Wartet auf ein Ereignis
calls-heading = Hier:
hidden-calls = noch { $hidden } ›
timeline-label = Spulen
timeline-seconds = { $seconds } s
array-size =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
no-variables = Noch hat keine Variable einen Wert.
variable-tip = Zur letzten Änderung springen
hidden-columns = und noch { $count }
hidden-rows =
    { $count ->
        [one] und noch { $count } Zeile
       *[other] und noch { $count } Zeilen
    }

status-paused = Pause.
status-rewound = Rückblick.
status-stopped = Gestoppt.
status-finished = Fertig.
status-with-advice = { $status } Klick ins Bild: Wer hat das gemalt?
found-drawing = Das hat Zeile { $line } gemalt.
found-no-drawing = Dort wurde nichts gemalt.
found-change = Diesen Wert hat { $variable } in Zeile { $line } bekommen.
found-no-change = { $variable } wurde noch nicht geändert.
status-running-window = Läuft: { $title }
status-running = Läuft
status-playing-again = Ich wiederhole deine Klicks und Tasten
status-waiting = Wartet auf deine Eingabe
status-failed = In Zeile { $line } ist etwas schiefgegangen.
pointer-place = x: { $x }  y: { $y }
making-picture = Dein Bild entsteht …
pane-stage = Das laufende Programm
stage-invitation = Drück „Start“. Dann siehst du hier, was dein Programm malt oder schreibt.
pane-text-window = Text
pane-picture = Bild
keypad-letters = abc

studio-no-display = Das Studio braucht ein Fenster, aber es gibt keinen Bildschirm dafür. Starte es auf einem Desktop oder starte ein Programm mit: sbrun FILE
studio-no-drawing = Das Studio kann sein Fenster nicht zeichnen ({ $error }). Es braucht OpenGL 2. Wenn du keine Grafikkarte hast, installiere den Software-Treiber von Mesa.
