### Was um andere Meldungen herum steht.

verbatim = { $text }
list-separator = { ", " }

label-error = Fehler
label-warning = Warnung
label-hint = Tipp
label-note = Hinweis
label-fix = Korrektur

more-diagnostics = Zu { $file } gibt es noch mehr zu sagen. Verbessere erst diese Stellen.
fix-replace = Ändern in { $replacement }
fix-below-line = Unter Zeile { $line }: { $title }.
