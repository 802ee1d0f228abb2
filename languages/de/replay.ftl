### Replay-Skripte. Ihre Befehle und Schlüsselwörter bleiben englisch.

script-part-missing = { $part ->
    [command] Ich habe hier einen Befehl erwartet, aber die Zeile ist zu Ende.
   *[number] Ich habe hier eine ganze Zahl erwartet, aber die Zeile ist zu Ende.
    [text] Ich habe hier einen Text in doppelten Anführungszeichen erwartet, aber die Zeile ist zu Ende.
    [end] Ich habe hier das Ende der Zeile erwartet, aber die Zeile ist zu Ende.
    [time] Ich habe hier eine Zeitangabe wie 2020-01-01T12:00:00 erwartet, aber die Zeile ist zu Ende.
    [cost] Ich habe hier eine Anzahl Nanosekunden über 0 erwartet, aber die Zeile ist zu Ende.
    [version] Ich habe hier 1.0 oder 1.2 erwartet, aber die Zeile ist zu Ende.
    [click] Ich habe hier eine ganze Zahl oder eine Aufschrift in doppelten Anführungszeichen erwartet, aber die Zeile ist zu Ende.
    [wait] Ich habe hier eine Anzahl Millisekunden oder das Wort idle erwartet, aber die Zeile ist zu Ende.
    [year] Ich habe hier höchstens ein Jahr erwartet, aber die Zeile ist zu Ende.
    [button] Ich habe hier left oder right erwartet, aber die Zeile ist zu Ende.
    [console-key] Ich habe hier eine Taste wie enter erwartet, aber die Zeile ist zu Ende.
    [character] Ich habe hier den Code eines Zeichens erwartet, aber die Zeile ist zu Ende.
    [key] Ich habe hier einen Tastennamen wie bei GraphicsWindow.LastKey (etwa A, D1, Space oder Return) erwartet, aber die Zeile ist zu Ende.
    [expectation] Ich habe hier text, no text, title, pixel, screen, output, no output, sound, ended oder finished erwartet, aber die Zeile ist zu Ende.
    [color] Ich habe hier einen Farbnamen oder #RRGGBB erwartet, aber die Zeile ist zu Ende.
    [answer] Ich habe hier done, text, list, bytes, milliseconds, missing, failed oder pending erwartet, aber die Zeile ist zu Ende.
    [base64] Ich habe hier Base64 erwartet, aber die Zeile ist zu Ende.
}
script-part-wrong = { $part ->
    [command] Ich habe hier einen Befehl erwartet, aber da steht { $found }.
   *[number] Ich habe hier eine ganze Zahl erwartet, aber da steht { $found }.
    [text] Ich habe hier einen Text in doppelten Anführungszeichen erwartet, aber da steht { $found }.
    [end] Ich habe hier das Ende der Zeile erwartet, aber da steht { $found }.
    [time] Ich habe hier eine Zeitangabe wie 2020-01-01T12:00:00 erwartet, aber da steht { $found }.
    [cost] Ich habe hier eine Anzahl Nanosekunden über 0 erwartet, aber da steht { $found }.
    [version] Ich habe hier 1.0 oder 1.2 erwartet, aber da steht { $found }.
    [click] Ich habe hier eine ganze Zahl oder eine Aufschrift in doppelten Anführungszeichen erwartet, aber da steht { $found }.
    [wait] Ich habe hier eine Anzahl Millisekunden oder das Wort idle erwartet, aber da steht { $found }.
    [year] Ich habe hier höchstens ein Jahr erwartet, aber da steht { $found }.
    [button] Ich habe hier left oder right erwartet, aber da steht { $found }.
    [console-key] Ich habe hier eine Taste wie enter erwartet, aber da steht { $found }.
    [character] Ich habe hier den Code eines Zeichens erwartet, aber da steht { $found }.
    [key] Ich habe hier einen Tastennamen wie bei GraphicsWindow.LastKey (etwa A, D1, Space oder Return) erwartet, aber da steht { $found }.
    [expectation] Ich habe hier text, no text, title, pixel, screen, output, no output, sound, ended oder finished erwartet, aber da steht { $found }.
    [color] Ich habe hier einen Farbnamen oder #RRGGBB erwartet, aber da steht { $found }.
    [answer] Ich habe hier done, text, list, bytes, milliseconds, missing, failed oder pending erwartet, aber da steht { $found }.
    [base64] Ich habe hier Base64 erwartet, aber da steht { $found }.
}
script-open-text = Am Ende dieses Textes fehlt ein ".
script-unknown-command = Den Befehl { $name } kenne ich nicht.
script-misspelled-command = Den Befehl { $name } kenne ich nicht. Meinst du { $closest }?
script-no-earlier-answer = Vor dieser Zeile gibt es keine Antwort Nummer { $number }.
script-late-setting = { $name } muss vor allen Eingaben stehen.
script-newer-format = Dieses Skript hat das Format { $format } und braucht darum ein neueres sbrun.
script-needs-format-two = Dafür muss oben im Skript die Zeile format 2 stehen.
script-too-many-marks = Ein Fall kann höchstens { $limit } Punkte bringen.
script-open-brace = Zu dieser {"{"} fehlt eine {"}"}. Meinst du die Klammer selbst, schreib sie doppelt.
script-unknown-name = Keine frühere Zeile dieses Falls merkt sich eine Zahl namens { $name }.
script-bad-expression = Ich kann { $code } nicht ausrechnen. { $problem }
script-empty-pattern = Hier stehen weder Buchstaben noch Zahlen, das würde also auf alles passen.
script-names-no-program = Dieses Skript braucht eine Zeile wie program "Game.sb", die sagt, was es abspielt.

expect-text = { $count ->
    [0] Ich habe den Text { $text } erwartet, aber das Fenster zeigt keinen Text.
   *[other] Ich habe den Text { $text } erwartet, aber das Fenster zeigt { $shown }.
}
expect-no-text = Der Text { $text } sollte nicht zu sehen sein, ist aber da.
expect-title = Ich habe den Titel { $title } erwartet, aber er lautet { $seen }.
expect-pixel = Das Pixel bei { $x }, { $y } sollte die Farbe { $color } haben, hat aber die Farbe { $seen }.
expect-pixel-outside = Das Pixel bei { $x }, { $y } sollte die Farbe { $color } haben, aber das Fenster ist nur { $width } × { $height } groß.
expect-output = { $part ->
    [nothing] Ich habe die Ausgabe { $text } erwartet, aber das Programm hat nichts Neues geschrieben.
    [end] Ich habe die Ausgabe { $text } erwartet, aber das Programm hat zuletzt { $written } geschrieben.
   *[all] Ich habe die Ausgabe { $text } erwartet, aber das Programm hat { $written } geschrieben.
}
expect-no-output = { $part ->
    [nothing] Die Ausgabe { $text } sollte nicht vorkommen, aber das Programm hat nichts Neues geschrieben.
    [end] Die Ausgabe { $text } sollte nicht vorkommen, aber das Programm hat zuletzt { $written } geschrieben.
   *[all] Die Ausgabe { $text } sollte nicht vorkommen, aber das Programm hat { $written } geschrieben.
}
expect-sound = { $count ->
    [0] Ich habe den Ton { $name } erwartet, aber das Programm wollte keinen abspielen.
   *[other] Ich habe den Ton { $name } erwartet, aber das Programm wollte { $heard } abspielen.
}
expect-ended = Das Programm sollte beendet sein, läuft aber noch.
expect-finished = { $state ->
    [asking] Das Programm sollte fertig sein, wartet aber noch auf eine Eingabe.
   *[running] Das Programm sollte fertig sein, läuft aber noch.
}
expect-size = Das Fenster sollte { $width } × { $height } groß sein, ist aber { $seen_width } × { $seen_height } groß.
expect-chance = Das Programm sollte Zufallszahlen ziehen, hat aber keine gezogen.
expect-different = Ich habe neue Zahlen erwartet, aber jedes Mal kam { $text }.
expect-picture-missing = Das Bild ist anders als erwartet: In der Nähe von { $x }, { $y } fehlt etwas.
expect-picture-extra = Das Bild ist anders als erwartet: In der Nähe von { $x }, { $y } ist etwas zu viel, verrutscht oder anders gefärbt.
expect-picture-without-window = Ich habe ein Bild erwartet, aber das Programm zeigt kein Grafikfenster.
expect-button-like = { $count ->
    [0] Ich wollte auf einen Knopf wie { $button } klicken, aber es gibt keinen Knopf.
   *[other] Ich wollte auf einen Knopf wie { $button } klicken, habe aber nur { $shown } gefunden.
}
expect-one-button = Ich wollte auf genau einen Knopf wie { $button } klicken, habe aber { $shown } gefunden.
expect-idle = Das Programm sollte zur Ruhe kommen, war aber nach { $seconds } s Programmzeit immer noch beschäftigt.
expect-button = { $count ->
    [0] Ich wollte auf den Knopf { $button } klicken, aber das Fenster zeigt keinen Text.
   *[other] Ich wollte auf den Knopf { $button } klicken, aber das Fenster zeigt { $shown }.
}
expect-button-behind-box = Ich wollte auf den Knopf { $button } klicken, aber ein Meldungsfenster ist offen. Der Befehl dismiss schließt es.
expect-button-out-of-reach = Ich wollte auf den Knopf { $button } klicken, aber das ist kein Knopf, oder er ist verdeckt oder außerhalb des Fensters.
expect-choice = Ich habe einen Eintrag { $item } zum Auswählen erwartet, aber keine Liste, kein Baum und kein Menü hat ihn.
expect-slider = Ich habe einen Schieberegler Nummer { $slider } erwartet, aber es gibt keinen.
expect-dialog = Ich habe einen Dialog zum Antworten erwartet, aber es ist keiner offen.
expect-fitting-reply = Der offene Dialog kann mit der Antwort { $reply } nichts anfangen.
expect-no-box = Ich wollte die Steuerelemente bedienen, aber ein Meldungsfenster ist offen. Der Befehl dismiss schließt es.
expect-screen = { $count ->
    [one] Das Fenster sollte wie { $picture } aussehen, aber 1 Pixel ist anders.
   *[other] Das Fenster sollte wie { $picture } aussehen, aber { $count } Pixel sind anders.
}
expect-screen-size = Das Fenster sollte wie { $picture } aussehen, aber es ist { $width } × { $height } groß und das Bild { $picture_width } × { $picture_height }.
expect-screen-unreadable = Das Fenster sollte wie { $picture } aussehen, aber dieses Bild lässt sich nicht lesen.
screen-saved = { $problem } Was ich gesehen habe, findest du in { $actual }.
screen-and-difference-saved = { $problem } Was ich gesehen habe, findest du in { $actual }, den Unterschied in { $marked }.
texts-and-more = { $more ->
    [one] { $items } und noch { $more }
   *[other] { $items } und { $more } weitere
}
