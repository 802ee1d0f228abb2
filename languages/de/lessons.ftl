### Lektionen.

lesson-not-found = In { $folder } ist keine Lektion. Eine Lektion ist ein Ordner, in dem { $explanation } liegt.
lesson-unreadable = Ich kann { $path } nicht lesen.
lesson-left-out = Eine Lektion habe ich weggelassen. { $problem }
lesson-picture-missing = Ich kann { $name } nicht zeigen. Die Bilder einer Lektion müssen in ihrem eigenen Ordner liegen.

lesson-mark-done = Ich bin fertig
lesson-marked-done = Du hast diese Lektion abgehakt.

grade-not-run = Ich konnte den Test nicht starten: { $cause }.
grade-mistake = In Zeile { $line } steckt ein Fehler. { $problem }
grade-failure = Dein Programm ist in Zeile { $line } stehen geblieben. { $problem }
grade-endless = Dein Programm lief und lief, darum habe ich es gestoppt. Gibt es eine Schleife, die nie endet?
