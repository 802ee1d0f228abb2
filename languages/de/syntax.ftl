### Fehler, die man erkennt, ohne die Bibliothek zu kennen.

wrong-closer =
    { $opener ->
        [Sub] Eine Sub endet mit { $closer }, nicht mit { $typed }.
       *[other] Ein { $opener } endet mit { $closer }, nicht mit { $typed }.
    }
nested-sub =
    { $opener ->
        [Sub] Eine Sub darf nicht in einer anderen Sub stehen.
        [If] Eine Sub darf nicht in einem If stehen.
       *[other] Eine Sub darf nicht in einer { $opener }-Schleife stehen.
    }
block-starts-here = hier beginnt der { $opener }-Block
unclosed-block = Diesem { $opener }-Block fehlt ein { $closer }.
unclosed-block-note = Schreib { $closer } in eine eigene Zeile, unter die letzte Zeile, die zum { $opener }-Block gehört.
crossed-blocks = { $inner } muss vor diesem { $outer } kommen.
crossed-blocks-opener = dieser { $opener }-Block hat zuletzt begonnen, also muss er zuerst enden
stray-closer = Zu diesem { $closer } gibt es keine { $opener }-Zeile.
stray-closer-note = Fehlt die { $opener }-Zeile, oder ist ein { $closer } zu viel?
stray-else = Dieses { $typed } gehört zu keinem If.
stray-else-note = Es muss zwischen einem If und seinem EndIf stehen.
second-else = Dieses If hatte sein Else schon.
second-else-note = Ein If kann viele ElseIf haben, aber nur ein Else, und das kommt zuletzt.
nested-sub-note = Verschieb die ganze Sub nach unten, unter das { $closer }.
blocks-too-deep = Hier stecken zu viele Blöcke ineinander. Es dürfen höchstens { $limit } sein.
commented-opener = diese { $opener }-Zeile zählt nicht, denn das ' macht sie zum Kommentar

unclosed-bracket = Diese Klammer { $opener } musst du noch schließen. Es fehlt eine { $closer }
unopened-bracket = Diese Klammer { $closer } wurde nie geöffnet. Davor fehlt eine { $opener }
wrong-bracket = Die Klammer { $opener } schließt du mit { $closer } und nicht mit { $typed }
comma-in-index = Jeder Index braucht seine eigenen Klammern, wie bei board[row][column]
list-literal = Listen in Klammern gibt es in Small Basic nicht.
list-literal-note = Füll ein Array Eintrag für Eintrag, zum Beispiel pets[1] = "cat"

invisible-character = Hier versteckt sich ein unsichtbares Zeichen ({ $code }).
final-semicolon = In Small Basic endet eine Zeile nicht mit einem Semikolon.
semicolon = Small Basic benutzt kein Semikolon.
semicolon-note = Texte verbindest du mit +, und zwischen die Werte in Klammern kommen Kommas.
type-mark = In Small Basic endet ein Name nicht mit { $mark }
type-mark-note = In jede Variable passt ein Text oder eine Zahl.
letter-as-times = Small Basic schreibt „mal“ als * und nicht als x
exponent = In einer Zahl darf kein e stehen.
exponent-note = Schreib alle Ziffern aus oder nimm Math.Power(10, 3) für 1000.
damaged-character = Hier ist beim Speichern oder Kopieren ein Zeichen kaputtgegangen.
damaged-character-note = Lösch es und tippe ein, was dort stehen soll.
full-width = Dieses { $wide } ist die breite Sorte. Small Basic braucht die schmale: { $plain }
full-width-note = Stell die Tastatur auf normale lateinische Buchstaben um, wenn du Code tippst.
fix-narrow = Zeichen in dieser Zeile schmal machen
unknown-character = Dieses Zeichen benutzt Small Basic nicht: { $sign }
unknown-character-note = Es darf nur in Anführungszeichen oder in einem Kommentar stehen.

foreign-comment = In Small Basic beginnt ein Kommentar mit ' und nicht mit { $mark }
foreign-comment-note = Beginne jede Zeile des Kommentars mit einem eigenen '

statement-after-then = Was nach Then kommt, gehört in die nächste Zeile.
statement-after-then-note = Danach kommt EndIf in eine eigene Zeile.
second-statement = Das gehört in eine eigene Zeile.
second-statement-note = Small Basic macht in jeder Zeile nur eine Sache.
fix-move-to-next-line = In die nächste Zeile schieben

expression-too-deep = Das ist zu tief verschachtelt. Höchstens { $limit } Klammern und Rechenzeichen dürfen ineinanderstecken.
expression-too-deep-note = Rechne ein paar Teile in den Zeilen davor aus und merk sie dir in Variablen.
doubled-token = { $typed } steht hier doppelt.
fix-remove-one = Eins davon löschen
prose-line = Diese Zeile sieht nicht nach Small Basic aus.
prose-line-note = Wenn sie eine Notiz für Menschen ist, beginne sie mit '
digit-starts-name = Ein Name darf nicht mit einer Ziffer beginnen.
digit-starts-name-note = Schreib die Ziffer weiter hinten, wie bei player1.
bad-line-start = Eine Zeile darf nicht mit { $typed } beginnen.
bad-line-start-note = Beginne mit einer Variablen (score = 1), einem Befehl (Turtle.Move(50)) oder einem Wort wie If.
space-in-name = In einem Namen darf kein Leerzeichen stehen.
space-in-name-note = Schreib ihn als ein Wort, zum Beispiel { $joined }.
lone-value = Ich weiß nicht, was ich mit { $typed } machen soll.
lone-value-note = Mit = gibst du einer Variablen einen Wert. Eine Sub rufst du mit ( ) hinter ihrem Namen auf.
missing-equal = Um { $typed } einen Wert zu geben, schreib = dahinter.
missing-value = Hier fehlt etwas hinter { $typed }
missing-value-note = Dorthin gehört eine Zahl, ein Text in Anführungszeichen oder eine Variable.
half-comparison = Schreib vor { $typed } noch einmal, was du vergleichen willst.
half-comparison-note = Zum Beispiel: If age > 5 And age < 12 Then
unary-plus = Ein Wert darf nicht mit + beginnen.
unary-plus-note = Um zu einer Variablen etwas dazuzuzählen, schreib score = score + 1
bare-words = Diese Wörter gehören in Anführungszeichen, oder es fehlt ein Zeichen wie + dazwischen.
missing-sub-name = Hinter Sub gehört ein Name, zum Beispiel Sub DrawStar
missing-label-name = Hinter Goto gehört der Name einer Sprungmarke, zum Beispiel Goto start
missing-counter = For braucht eine Variable zum Zählen, zum Beispiel For i = 1 To 10
missing-member-name = Hinter diesen Punkt gehört ein Name, wie bei Turtle.Move(50)
comparison-as-value = Mit { $typed } kann ich hier nichts anfangen.
comparison-as-value-note = Bedingungen stehen nur direkt hinter If, ElseIf oder While. Du kannst sie nicht speichern und nicht in die Klammern eines Befehls schreiben.
decimal-comma = In einer Zahl darf kein Komma stehen.
decimal-comma-note = Schreib 1.5 mit Punkt für eineinhalb und einfach 1000 für tausend.
missing-times = Zum Malnehmen schreibst du * dazwischen.
missing-operator = Ein Zeichen wie + oder = fehlt vor { $typed }
call-as-value = Direkt hinter diesem Namen darf keine ( stehen.
call-as-value-note = Zum Malnehmen schreibst du * dazwischen. Einen Eintrag im Array wählst du mit [ ].
sub-arguments = Einer Sub kannst du keine Werte in Klammern mitgeben.
sub-arguments-note = Leg die Werte vor dem Aufruf in Variablen. Jede Sub kann alle Variablen sehen.
dot-after-value = Ein Punkt steht nur direkt hinter dem Namen eines Objekts, wie bei Turtle.Move(50)
assigned-call = Etwas mit ( ) dahinter kann keinen Wert bekommen.
assigned-call-note = Die Variable, die den Wert bekommt, steht links vom =
unexpected-token = { $typed } habe ich hier nicht erwartet.

missing-then = Bei diesem { $keyword } fehlt hinter der Bedingung das Wort Then.
needless-ending = Diese { $keyword }-Zeile braucht am Ende kein { $typed }.
fix-remove = { $typed } löschen
missing-condition = Hinter { $keyword } gehört eine Bedingung, zum Beispiel score > 10
else-with-condition = Else kann keine Bedingung prüfen, ElseIf aber schon.
foreign-for = In Small Basic beginnt eine For-Schleife so: For { $counter } = 1 To 10
foreign-for-note = Sie endet mit EndFor.
missing-to = Diesem For fehlen To und die Zahl, bis zu der es zählen soll.
missing-to-note = Zum Beispiel: For i = 1 To 10
missing-keyword = Am Anfang dieser Zeile fehlt { $keyword }.
sub-header-brackets = Eine Sub-Zeile braucht keine Klammern.
sub-header-brackets-note = ( ) schreibst du nur, wenn du die Sub aufrufst.
sub-parameters = Eine Sub kann keine Werte in Klammern annehmen.
goto-number = Goto springt zu einer Sprungmarke, nicht zu einer Zeilennummer.
goto-number-note = Schreib eine Sprungmarke wie start: in eine eigene Zeile und dann Goto start

split-word = { $word } schreibt man zusammen.
foreign-keyword = In Small Basic heißt es { $keyword } und nicht { $typed }.
misspelled-keyword = Das Wort { $typed } kenne ich nicht. Meinst du { $keyword }?
joined-keyword = Hinter { $keyword } gehört ein Leerzeichen.
fix-add-space = Leerzeichen einfügen
foreign-sub-note = Beginne mit Sub { $name } und schreib ans Ende EndSub.
do-while = In Small Basic heißt es nur While, ohne Do.
do-while-note = Die Schleife endet mit EndWhile.
bare-end = Ich weiß nicht, was hier enden soll.
bare-end-note = Ein Block endet mit EndIf, EndFor, EndWhile oder EndSub. Das ganze Programm beendest du mit Program.End()
keyword-as-name = Das Wort { $word } gehört schon zu Small Basic. Darum kann es kein Name sein.
keyword-as-name-note = Wähle einen anderen Namen, zum Beispiel mein{ $word }.

line-numbers = In diesem Programm stehen Zeilennummern. Small Basic benutzt keine.
line-numbers-note = Bücher und Webseiten zeigen sie nur, damit du dich besser zurechtfindest.
fix-remove-line-numbers = Alle Zeilennummern löschen
stray-stars = In dieser Zeile stehen nur Sternchen, und die sind kein Small Basic.
stray-stars-note = Sie rutschen manchmal mit, wenn du aus einem Buch oder von einer Webseite kopierst.
fix-remove-stars =
    { $count ->
        [one] Zeile löschen
       *[other] Alle { $count } Sternchenzeilen löschen
    }
wrapped-line = Diese Zeile ist in zwei Teile zerbrochen. Sie muss aber eine einzige Zeile sein.
wrapped-line-rest = das hier ist der Rest
wrapped-line-note = Das passiert oft, wenn eine Zeile zu lang für die Seite ist.
fix-join-lines = Zeilen verbinden
wrapped-comment = Das sieht aus wie der Rest des Kommentars darüber, der in eine neue Zeile gerutscht ist.
fix-make-comment = Auch zum Kommentar machen

open-text = Diesem Text fehlt das Anführungszeichen am Ende. Darum verschluckt er den Rest der Zeile.
unquoted-words = Diese Wörter gehören in Anführungszeichen.
unclosed-text = Diesem Text fehlt am Ende ein Anführungszeichen: "
fix-add-quote = Anführungszeichen setzen
unpaired-quote = In dieser Zeile fehlt ein Anführungszeichen.
unpaired-quote-note = Jeder Text braucht ein " am Anfang und eins am Ende.
apostrophes-as-quotes = Ein Text gehört in doppelte Anführungszeichen: "genau so"
apostrophes-as-quotes-note = Mit ' beginnt in Small Basic ein Kommentar.
fix-use-double-quotes = Doppelte Anführungszeichen nehmen
quote-in-text = Dieser Teil steht außerhalb der Anführungszeichen.
quote-in-text-note = Um ihn mit dem Text zu verbinden, schreib + davor und dahinter. Ein Anführungszeichen zeigst du mit Text.GetCharacter(34).

foreign-operator =
    { $operator ->
        [equal] Small Basic schreibt „gleich“ als { $ours } und nicht als { $typed }
        [not-equal] Small Basic schreibt „ungleich“ als { $ours } und nicht als { $typed }
        [at-least] Small Basic schreibt „mindestens“ als { $ours } und nicht als { $typed }
        [at-most] Small Basic schreibt „höchstens“ als { $ours } und nicht als { $typed }
        [and] Small Basic schreibt „und“ als { $ours } und nicht als { $typed }
        [or] Small Basic schreibt „oder“ als { $ours } und nicht als { $typed }
        [times] Small Basic schreibt „mal“ als { $ours } und nicht als { $typed }
       *[divide] Small Basic schreibt „geteilt durch“ als { $ours } und nicht als { $typed }
    }
fix-use-our-operators = Zeichen von Small Basic nehmen
unknown-operator = { $typed } gibt es in Small Basic nicht.
power-note = Für „2 hoch 3“ schreibst du Math.Power(2, 3)
remainder-note = Für den Rest beim Teilen schreibst du Math.Remainder(7, 2)
whole-division-note = Zum Teilen nimmst du /. Soll eine ganze Zahl herauskommen, schreib Math.Floor(7 / 2)
negation-note = Frag nach dem Gegenteil. Zum Beispiel bedeutet <> „ungleich“.
braces-note = Ein Block endet mit EndIf, EndFor, EndWhile oder EndSub.
is-note = Ob zwei Dinge gleich sind, fragst du mit =. Ob sie verschieden sind, fragst du mit <>.
ampersand-note = Texte verbindest du mit +. Zwei Bedingungen verbindest du mit And.
bar-note = Ob mindestens eine von zwei Bedingungen wahr ist, fragst du mit Or.
compound-assignment = Die Abkürzung { $typed } gibt es in Small Basic nicht.
compound-assignment-note = Schreib es ganz aus, zum Beispiel score = score + 1
fix-write-out = Ganz ausschreiben

curly-quote = Dieses Anführungszeichen ist geschwungen. Ich lese es als gerades: "
fix-straighten-quotes = Anführungszeichen gerade machen
curly-apostrophe = Dieser Apostroph ist geschwungen. Ich lese ihn als geraden: '
fix-straighten-apostrophes = Apostrophe gerade machen
long-dash = Das ist ein Gedankenstrich. Ich lese ihn als Minuszeichen: -
fix-shorten-dashes = Gedankenstriche in Minus ändern
hidden-character = Hier versteckt sich ein unsichtbares Zeichen. Ich habe es übersprungen.
fix-remove-hidden = Unsichtbare Zeichen löschen
look-alikes-note =
    { $count ->
        [1] Solche Zeichen kommen aus Schreibprogrammen und von Webseiten.
       *[other] Solche Zeichen kommen aus Schreibprogrammen und von Webseiten. Dieses Programm hat { $count } davon.
    }

fix-add = { $code } einfügen
fix-remove-it = Löschen
fix-remove-brackets = Klammern löschen
fix-add-quotes = Anführungszeichen setzen

not-text-word = Das ist ein Word-Dokument und keine reine Textdatei. Kopiere das Programm heraus und speichere es als reinen Text in einer .sb-Datei.
not-text-open-document = Das ist ein Dokument aus einem Schreibprogramm und keine reine Textdatei. Kopiere das Programm heraus und speichere es als reinen Text in einer .sb-Datei.
not-text-rich-text = Das ist ein Rich-Text-Dokument (RTF) und keine reine Textdatei. Kopiere das Programm heraus und speichere es als reinen Text in einer .sb-Datei.
not-text-pdf = Das ist ein PDF-Dokument und keine reine Textdatei. Kopiere das Programm heraus und speichere es als reinen Text in einer .sb-Datei.
not-text-executable = Das ist ein fertig übersetztes Programm (eine .exe-Datei). Such die .sb-Datei, aus der es gemacht wurde.
not-text-picture = Das ist ein Bild und kein Small-Basic-Programm.
not-text-sound = Das ist eine Tondatei und kein Small-Basic-Programm.
not-text-zip = Das ist eine ZIP-Datei. Entpacke sie zuerst und such darin nach einer .sb-Datei.
not-text-binary = Das ist keine Textdatei, also kann es kein Small-Basic-Programm sein.
not-text-too-big = Diese Datei ist zu groß. Ein Programm darf höchstens { $megabytes } MB haben.

encoding-guessed = Diese Datei ist nicht als Unicode gespeichert. Darum habe ich ihre Zeichenkodierung geraten: { $encoding }. Wenn Buchstaben falsch aussehen, speichere sie neu als UTF-8.
encoding-damaged = Manche Bytes in dieser Datei ergeben in ihrer Zeichenkodierung ({ $encoding }) keinen Sinn. Einige Buchstaben können darum falsch sein.
encoding-would-lose-bytes = Manche Bytes in dieser Datei ergeben in ihrer Zeichenkodierung ({ $encoding }) keinen Sinn. Beim Speichern gingen sie verloren.
encoding-cannot-hold = Diese Datei hat anscheinend die Zeichenkodierung { $encoding }, und damit ließe sich der neue Text nicht wieder richtig lesen. Speichere die Datei zuerst als UTF-8.
