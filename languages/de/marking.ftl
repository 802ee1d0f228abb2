### Einen Test erstellen und eine Klasse auswerten.

class-empty = Ich habe in { $folder } keine Abgaben gefunden.
mark-passed = bestanden
mark-failed = nicht bestanden
mark-mistake = Fehler im Code
mark-crashed = abgestürzt
mark-too-slow = zu langsam
mark-unreadable = unlesbar
marks-out-of = { $marks } von { $out_of }
work-unreadable = Ich kann diese Abgabe nicht öffnen: { $cause }.
work-empty = Die Abgabe enthält keine Datei.
work-other-archive = Ich kann nur ZIP-Dateien entpacken. Lass dir eine ZIP-Datei geben oder entpacke dieses Archiv in einen Ordner.
work-without-program = Ich habe in der Abgabe kein Small-Basic-Programm gefunden.
work-has-others = Von den { $count } Programmen habe ich { $file } ausgewertet, nicht aber { $others }.
work-too-slow = Das Programm lief nach { $seconds } Sekunden immer noch. Gibt es eine Endlosschleife?
work-without-result = Das Programm hat ohne Ergebnis aufgehört.
trial-failure = Das Programm ist in Zeile { $line } stehen geblieben. { $problem }
trial-endless = Das Programm hört anscheinend nie auf: Es ist immer noch mit Zeile { $line } beschäftigt.
two-sentences = { $first } { $second }
case-failed = Bei „{ $name }“: { $problem }
what-was-typed = Eingabe: { $typed }
cover-progress = { $begun ->
    [one] { $passed } von 1 begonnenen Lektion geschafft
   *[other] { $passed } von { $begun } begonnenen Lektionen geschafft
}
cover-lesson = { $title }: { $state ->
    [passed] geschafft
   *[begun] begonnen
}{ $hints ->
    [0] {""}
    [one] , mit 1 Tipp
   *[other] , mit { $hints } Tipps
}

page-total = { $passed ->
    [one] { $passed } von { $total } hat { $script } bestanden.
   *[other] { $passed } von { $total } haben { $script } bestanden.
}
page-pupil = Name
page-result = Ergebnis
page-last-frame = Was zu sehen war
page-failures = Was schiefging, und das Programm
page-frame-description = Das letzte Bild

play-too-long = Dieser Durchlauf war zu lang für einen Fall. Versuch es mit einem kürzeren.
weak-solution-fails = Deine eigene Lösung bekommt nicht die volle Punktzahl. { $problem }
weak-empty = Ein leeres Programm bekäme die volle Punktzahl. Setz ein Häkchen bei etwas, das nur ein richtiges Programm tut.
weak-drawing = { $count ->
    [one] Auch ohne die Zeichnung in Zeile { $lines } bekäme deine Lösung die volle Punktzahl. Setz ein Häkchen bei einem Bild.
   *[other] Auch wenn eine der Zeichnungen in den Zeilen { $lines } fehlte, bekäme deine Lösung die volle Punktzahl. Setz ein Häkchen bei einem Bild.
}
weak-always-true = { $count ->
    [one] Wäre die Bedingung in Zeile { $lines } immer wahr, bekäme deine Lösung trotzdem die volle Punktzahl. Spiel einen Fall durch, in dem sie falsch ist.
   *[other] Wäre eine der Bedingungen in den Zeilen { $lines } immer wahr, bekäme deine Lösung trotzdem die volle Punktzahl. Spiel Fälle durch, in denen sie falsch sind.
}
weak-always-false = { $count ->
    [one] Wäre die Bedingung in Zeile { $lines } nie wahr, bekäme deine Lösung trotzdem die volle Punktzahl. Spiel einen Fall durch, in dem sie wahr ist.
   *[other] Wäre eine der Bedingungen in den Zeilen { $lines } nie wahr, bekäme deine Lösung trotzdem die volle Punktzahl. Spiel Fälle durch, in denen sie wahr sind.
}
weak-unfinished = Ich habe die Suche nach Schwachstellen nach { $seconds } Sekunden beendet. Es kann also noch mehr geben.

button-make-check = Test erstellen
button-open-check = Test öffnen
button-add-case = Als Fall hinzufügen
button-save-check = Test speichern
button-make-lesson = Lektion erstellen
button-close-check = Test schließen
pane-check = Test
check-title = { $name }: { $marks ->
    [one] 1 Punkt
   *[other] { $marks } Punkte
}
check-invitation = Drück „Start“ und spiel deine eigene Lösung einmal so durch, wie die Programme der Kinder getestet werden sollen. Drück dann „Als Fall hinzufügen“. Spiel für alles, was Punkte bringt, einen eigenen Fall durch, etwa für eine richtige und eine falsche Antwort.
check-legend = Entferne das Häkchen bei allem, was ein richtiges Programm nicht tun muss. Dürfen die Kinder eigene Worte wählen, drück „123“: Dann zählen nur die Zahlen einer Zeile. Großschreibung, Leerzeichen und Satzzeichen spielen keine Rolle. Ein * steht für beliebige Wörter, {"{"}a{"}"} für eine Zufallszahl und {"{"}a * b{"}"} für eine Rechnung mit solchen Zahlen.
check-needs-solution = Öffne zuerst deine eigene Lösung. Ein Test entsteht, indem du sie durchspielst.
check-proposing = Ich spiele es noch einmal durch …
check-probing = Ich teste deine Lösung und lasse dabei Teile weg …
check-sound = Deine Lösung bekommt die volle Punktzahl. Fehlt auch nur eine Zeichnung oder Bedingung, gibt es weniger.
check-line-needed = Diese Zeile muss ihr Häkchen behalten, weil eine spätere ihre Zahlen benutzt.
check-left-unticked = { $count ->
    [one] Bei 1 Zeile habe ich kein Häkchen gesetzt, weil sie mit anderen Zufallszahlen anders aussähe.
   *[other] Bei { $count } Zeilen habe ich kein Häkchen gesetzt, weil sie mit anderen Zufallszahlen anders aussähen.
}
ask-discard-check = Der offene Test hat Änderungen, die nicht gespeichert sind. Willst du sie wegwerfen?
choose-check = Test speichern
choose-check-elsewhere = Speichere den Test im neuen Fenster.
case-name = Fall { $number }
case-name-field = Name von Fall { $number }
case-marks-field = Punkte für Fall { $number }
case-marks = { $marks ->
    [one] Punkt
   *[other] Punkte
}
case-added-already = Dieser Durchlauf ist schon im Test, als „{ $name }“. Drück „Start“ für einen anderen.
ask-remove-case = Willst du „{ $name }“ aus dem Test löschen?
case-steps = Schritte von { $name }
case-remove = { $name } entfernen
case-has-more = Es gibt weitere Schritte, die nur in der Datei des Tests zu sehen sind.
lesson-made = Aus dem Test ist eine Lektion geworden. Mit „Link zur Lektion“ schickst du sie deiner Klasse.
lesson-made-in = Aus dem Test ist eine Lektion geworden. Sie liegt in { $folder }.
lesson-made-cases = So wird dein Programm getestet:

step-numbers-only = Nur die Zahlen zählen, die Wörter drumherum sind egal
step-numbers-only-of = In { $pattern } zählen nur die Zahlen
step-type = Tippe
step-click-button = Drücke den Knopf
step-click = Klicke bei { $x }, { $y }
step-key = Drücke { $key }
step-mouse = Drücke die Maustaste
step-explain = Wenn nicht, sage
step-writes = Schreibt
step-does-not-write = Schreibt nicht
step-shows = Zeigt
step-does-not-show = Zeigt nicht
step-writes-exactly = Schreibt genau
step-does-not-write-exactly = Schreibt nicht genau
step-shows-exactly = Zeigt genau
step-does-not-show-exactly = Zeigt nicht genau
step-title = Hat den Titel
step-sound = Spielt den Ton
step-pixel = Hat bei { $x }, { $y } die Farbe { $color }
step-screen-exactly = Sieht genau aus wie { $name }
step-drawing = Hat das gemalt, Ort und Farben stimmen
step-screen = Sieht aus wie meins, samt Text und Knöpfen
step-size = Hat ein Fenster von { $width } × { $height }
step-chance = Hat Zufallszahlen gezogen
step-different = Nimmt nicht immer dieselben Zahlen
step-finished = Ist fertig
step-ended = Ist beendet, ohne Pause

button-mark-class = Klasse auswerten
button-show-class = Klasse
button-choose-folder = Ordner wählen
button-choose-zip = ZIP wählen
button-save-sheet = Tabelle speichern
button-save-results = Als Webseite
pane-class = Punkte
class-needs-check = Zum Auswerten einer Klasse brauchst du einen Test. Erstelle einen, indem du deine eigene Lösung durchspielst, oder öffne einen gespeicherten.
class-invitation = Wähle den Ordner oder die ZIP-Datei mit den Abgaben deiner Klasse oder zieh sie hierher. Ich werte sie mit { $name } aus.
class-progress = { $done } von { $total } ausgewertet
class-total = { $name }: { $passed } von { $total } bestanden. Klick auf einen Namen, um zu sehen, wo es hakt.
choose-class = Abgaben der Klasse wählen
choose-class-elsewhere = Wähle im neuen Fenster die Abgaben deiner Klasse.
choose-results = Punkte der Klasse speichern
choose-results-elsewhere = Speichere die Punkte der Klasse im neuen Fenster.

ask-pupil-name = Wie heißt du? Dein Name steht auf allem, was du abgibst. So weiß deine Lehrkraft, von wem es ist.
button-pupil-name = Meinen Namen ändern
