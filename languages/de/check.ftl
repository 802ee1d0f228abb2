### Fehler, die man erst mit dem ganzen Programm oder der Bibliothek erkennt.

huge-number = Diese Zahl ist zu groß. Zahlen in Small Basic haben höchstens 28 Stellen.
unknown-color = Die Farbe "{ $typed }" kenne ich nicht, darum nehme ich Schwarz.
misspelled-color = Die Farbe "{ $typed }" kenne ich nicht, darum nehme ich Schwarz. Meinst du { $meant }?
unknown-color-note = Nimm einen englischen Namen wie "SkyBlue" oder einen Code wie "#FF8800".
unknown-console-color = Im TextWindow gibt es die Farbe "{ $typed }" nicht, darum tut diese Zeile nichts.
misspelled-console-color = Im TextWindow gibt es die Farbe "{ $typed }" nicht, darum tut diese Zeile nichts. Meinst du { $meant }?
unknown-console-color-note = Dort gibt es diese Farben: { $colors }.

missing-extension = { $object } gehört zur Erweiterung { $extension }, und die hat sbrun nicht.
missing-extension-note = Erweiterungen sind Zusätze für Microsofts Small Basic unter Windows. sbrun hat die Standardobjekte.
member-left-out = { $name } wurde in sbrun absichtlich weggelassen.
member-left-out-note = sbrun lässt die Teile von LitDev weg, die Geräte, andere Programme oder deren Code oder fremde Dienste und Bibliotheken brauchen.
member-missing = { $name } fehlt in sbrun.
member-missing-note = sbrun hat nur die meistbenutzten Teile der Erweiterungen LitDev und FC. Sie stehen im Lexikon.

declaration-note = Eine Variable entsteht, sobald du ihr einen Wert gibst, zum Beispiel score = 0
conversion-note = Aus Zahlen werden von selbst Texte und umgekehrt.
import-note = In Small Basic ist immer schon alles da. Du kannst diese Zeile löschen.
return-note = Eine Sub endet bei ihrem EndSub. Soll sie ein Ergebnis liefern, leg es in eine Variable.
break-note = Um eine Schleife früher zu verlassen, spring mit Goto zu einer Sprungmarke unter der Schleife.
call-sub-note = Um eine Sub aufzurufen, schreib ihren Namen und dahinter ( ).
repeat-note = Zum Wiederholen schreibst du die Zeilen zwischen While und EndWhile.
switch-note = Um zwischen mehreren Möglichkeiten zu wählen, nimm If, ElseIf und Else.
needless-line-note = Du kannst diese Zeile löschen.
foreign-command = { $typed } gibt es in Small Basic nicht.
missing-object = Vor { $member } fehlen das Objekt und ein Punkt.
example-note = Schreib es so: { $example }
long-example-note =
    Schreib es so:
    { $example }
empty-value-note = Für einen leeren Wert schreibst du ""
perhaps-note = Vielleicht meinst du { $choices }
either = { $first } oder { $second }

unknown-label = Ich finde keine Sprungmarke namens { $typed }.
misspelled-label = Ich finde keine Sprungmarke namens { $typed }. Meinst du { $meant }?
unknown-label-note = Schreib { $typed }: in eine eigene Zeile, und zwar dort, wo das Programm hinspringen soll.
similar-label = diese Sprungmarke heißt fast genauso
duplicate-label = Es gibt schon eine Sprungmarke namens { $name }.
duplicate-label-note = Jede Sprungmarke braucht ihren eigenen Namen, auch in verschiedenen Subs.
first-definition = die erste steht hier
goto-out-of-sub = Goto kann nicht aus einer Sub herausspringen.
goto-out-of-sub-label = die Sprungmarke steht außerhalb
goto-out-of-sub-note = Um eine Sub früher zu verlassen, spring zu einer Sprungmarke direkt über ihrem EndSub.
goto-into-sub = Goto kann nicht in eine Sub hineinspringen.
goto-into-sub-label = die Sprungmarke steht in einer Sub
goto-stays-in-sub = Goto kann nicht aus einer Sub herausspringen. Dieses Goto landet an einer anderen Stelle in seiner eigenen Sub, genau wie in Small Basic.
goto-stays-outside-sub = Goto kann nicht in eine Sub hineinspringen. Dieses Goto landet an einer anderen Stelle im Hauptprogramm, genau wie in Small Basic.
goto-lands-here = in Wirklichkeit landet es hier
goto-lands-at-test = in Wirklichkeit landet es bei der Bedingung dieser Schleife
goto-lands-below = in Wirklichkeit landet es direkt unter dieser Zeile
sub-as-label = { $typed } ist eine Sub und keine Sprungmarke.
sub-as-label-note = Um sie aufzurufen, schreib { $typed }() ohne Goto.
unknown-sub = Ich finde keine Sub namens { $typed }.
misspelled-sub = Ich finde keine Sub namens { $typed }. Meinst du { $meant }?
unknown-sub-note = So legst du sie an: Schreib Sub { $typed }, dann ihre Zeilen, dann EndSub.
similar-sub = diese Sub heißt fast genauso
duplicate-sub = Es gibt schon eine Sub namens { $name }.
duplicate-sub-note = Wenn diese hier neuer ist, kann sie die erste ersetzen. Brauchst du beide, gib einer davon einen anderen Namen.
fix-replace-sub = Die erste durch diese ersetzen
unused-sub = diese Sub wird nie aufgerufen
nothing-runs = Dieses Programm tut noch nichts, denn keine Zeile ruft die Sub { $name } auf.
nothing-runs-note = Eine Sub wartet, bis sie aufgerufen wird. Ruf sie mit { $name }() auf, und zwar außerhalb aller Subs.
sub-as-value = { $name } ist eine Sub, und eine Sub liefert keinen Wert.
sub-as-value-note = Lass die Sub ihr Ergebnis in eine Variable legen. Ruf sie in einer eigenen Zeile auf und benutze dann diese Variable.
label-as-sub = { $typed } ist eine Sprungmarke und keine Sub.
label-as-sub-note = Um dorthin zu springen, schreib Goto { $typed }

variable-named-like-sub = { $name } ist schon der Name einer Sub.
variable-named-like-sub-label = hier steht die Sub
variable-named-like-sub-note = Gib der Variablen einen anderen Namen.
handler-below-sub = Diese Zeile muss über Sub { $name } stehen.
handler-below-sub-label = hier beginnt die Sub
handler-below-sub-note = In Small Basic kann ein Ereignis nur eine Sub benutzen, die weiter unten steht. Verschieb die Sub ans Ende des Programms.
unquoted-word = { $typed } gehört in Anführungszeichen: "{ $typed }"
unquoted-word-note = Ohne sie ist es eine Variable, und die bekommt nirgends einen Wert.
object-as-value = Hinter { $object } gehören ein Punkt und ein Name, wie bei { $example }
unassigned-variable = { $typed } bekommt in diesem Programm nirgends einen Wert.
unassigned-variable-note = Gib der Variablen zuerst einen, zum Beispiel { $typed } = 0. Meinst du das Wort selbst, setz es in Anführungszeichen: "{ $typed }"
misspelled-assignment = { $typed } wird nirgends benutzt. Meinst du { $meant }?
misspelled-assignment-label = das hier bekommt nie einen Wert
misspelled-variable = { $typed } bekommt nirgends einen Wert. Meinst du { $meant }?
index-repeated-too-often = Das ist zu tief verschachtelt. Nach einem Index, der sich von selbst ändern kann, dürfen höchstens { $limit } weitere kommen.

file-lines-commented-out =
    { $count ->
        [one] Diese Zeile benutzt eine Datei. Sie wurde aber zu einem Kommentar gemacht und läuft darum nicht.
       *[other] { $count } Zeilen, die Dateien benutzen, wurden zu Kommentaren gemacht und laufen darum nicht. Das hier ist eine davon.
    }
file-lines-commented-out-label = hier wird sie gebraucht
file-lines-commented-out-note = Die Website von Small Basic macht das mit jedem Programm, das dort veröffentlicht wird.
fix-restore-file-lines =
    { $count ->
        [one] Zeile zurückholen
       *[other] Alle { $count } Zeilen zurückholen
    }

unknown-object = Ich kenne kein Objekt namens { $typed }.
misspelled-object = Ich kenne kein Objekt namens { $typed }. Meinst du { $meant }?
unknown-member = Ich finde { $typed } nicht in { $object }.
misspelled-member = Ich finde { $typed } nicht in { $object }. Meinst du { $meant }?
unknown-object-note = Ist es richtig geschrieben? Wenn es zu einer Erweiterung gehört, kann sbrun es nicht ausführen.
variable-as-object = { $typed } ist eine Variable, darum darf dahinter kein Punkt stehen.
variable-as-object-note = Willst du dir darin mehrere Dinge merken, schreib { $typed }["{ $key }"]

needless-arguments = Bei { $member } bleiben die Klammern leer.
missing-arguments =
    { $wanted ->
        [one] { $member } braucht { $wanted } Wert in den Klammern.
       *[other] { $member } braucht { $wanted } Werte in den Klammern.
    }
argument-count =
    { $wanted ->
        [one] { $member } braucht { $wanted } Wert, bekommt hier aber { $given }.
       *[other] { $member } braucht { $wanted } Werte, bekommt hier aber { $given }.
    }
missing-comma-note = Fehlt ein Komma vor einem Minuszeichen?
method-without-brackets = Hinter { $member } gehören Klammern.
no-result = { $member } tut etwas, liefert aber keinen Wert.
no-result-note = Schreib es in eine eigene Zeile: { $example }
assigned-method = Hinter { $member } gehören Klammern und kein =
fix-use-brackets = Klammern benutzen
read-only = Du kannst { $member } lesen, aber nicht ändern.
read-only-note = Willst du dir den Wert merken, kommt deine Variable nach vorn: value = { $member }
read-only-in-index = Hier läuft das, aber Microsofts Small Basic erlaubt { $member } nicht in [ ] vor einem =
read-only-in-index-note = Damit es auch dort läuft, leg den Wert vorher in eine Variable.
values-side-by-side = Ein Zeichen wie + fehlt zwischen { $first } und { $second }
event-as-value = { $member } ist ein Ereignis. Du kannst ihm nur eine Sub geben, die es aufrufen soll.
handler-note = Schreib { $member } = On{ $name } und weiter unten eine Sub On{ $name }.
called-property = { $member } ist ein Wert und hat darum keine Klammern.
property-set-by-call = { $member } änderst du mit = und nicht mit Klammern.
set-property-note = Zum Ändern schreibst du { $member } = und den neuen Wert.
read-property-note = Zum Lesen schreibst du value = { $member }
not-a-handler = { $member } braucht den Namen einer Sub.
quoted-handler = Gib einem Ereignis den Namen der Sub ohne Anführungszeichen.
fix-remove-quotes = Anführungszeichen löschen
unknown-handler-note = So legst du sie an: Schreib weiter unten Sub { $typed }, dann ihre Zeilen, dann EndSub.
unused-handler-note = Deine Sub { $name } wird nie aufgerufen. Dem Namen nach ist sie für das Ereignis { $event } gedacht.
fix-use = { $code } benutzen

sub-without-brackets = Um die Sub { $name } aufzurufen, schreib ( ) hinter ihren Namen.
called-handler = Gib einem Ereignis den Namen der Sub ohne Klammern.
called-handler-note = Mit ( ) läuft eine Sub sofort. Ein Ereignis ruft sie erst später auf, wenn etwas passiert.
label-without-colon = Hinter eine Sprungmarke gehört ein Doppelpunkt.
round-index = Einen Eintrag im Array wählst du mit eckigen Klammern, wie bei scores[1]
round-index-note = Wolltest du malnehmen? Dann schreib * vor die (
missing-dot = Setz einen Punkt zwischen { $object } und { $name }.
fix-add-dot = Punkt einfügen
arguments-without-brackets = Was { $object }.{ $name } bekommen soll, gehört in runde Klammern.
fix-add-brackets = Klammern einfügen
lone-property = { $member } ist ein Wert. Sag, was damit passieren soll.
lone-property-note = Zum Beispiel: TextWindow.WriteLine({ $member })
property-without-equal = { $member } braucht ein = und dann den neuen Wert.
needless-declaration = Vor einer Variablen brauchst du kein { $typed }.
