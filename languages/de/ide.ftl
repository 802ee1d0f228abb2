### Hilfe beim Tippen.

keyword-if = Führt die Zeilen zwischen `Then` und `EndIf` nur aus, wenn die Bedingung wahr ist.
keyword-else = `ElseIf` prüft eine weitere Bedingung, wenn die davor falsch waren. `Else` ist dran, wenn alle falsch waren.
keyword-and-or = Verbindet zwei Bedingungen. Bei `And` müssen beide wahr sein. Bei `Or` reicht eine.
keyword-for = Wiederholt die Zeilen bis `EndFor`, und eine Variable zählt dabei mit. `Step` sagt, wie viel jedes Mal dazukommt.
keyword-while = Wiederholt die Zeilen bis `EndWhile`, solange die Bedingung wahr ist.
keyword-sub = Gibt ein paar Zeilen einen Namen. Sie laufen überall dort, wo du diesen Namen mit `()` dahinter schreibst.
keyword-goto = Springt zu einer Sprungmarke. Das ist ein Name mit einem Doppelpunkt dahinter.

rename-keyword = Das Wort { $name } gehört schon zu Small Basic. Wähle einen anderen Namen.
rename-object = { $name } ist ein Objekt von Small Basic. Wähle einen anderen Namen.
rename-taken = Der Name { $name } kommt schon in Zeile { $line } vor. Wähle einen anderen.
rename-malformed = Ein Name beginnt mit einem Buchstaben. Er besteht nur aus Buchstaben, Ziffern und _ und hat keine Leerzeichen.
rename-after-mistake = In Zeile { $line } steht { $name }, aber auch ein Fehler. Verbessere den zuerst.

suggestion-variable = Variable
suggestion-sub = Sub
suggestion-label = Sprungmarke
suggestion-object = Objekt
suggestion-keyword = Schlüsselwort
suggestion-method = Befehl
suggestion-property = Eigenschaft
suggestion-event = Ereignis
suggestion-color = Farbe
