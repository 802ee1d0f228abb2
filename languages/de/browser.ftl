### Die Webseiten rund um den Player und das Studio.

page-loading = Gleich geht es los …
page-needs-script = Diese Seite braucht JavaScript. Schalte es ein oder speichere die Seite und öffne sie in einem Browser.
page-needs-webassembly = Diese Seite braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet. Probier es mit einem aktuellen Chrome, Edge oder Firefox.
page-needs-decompression = Diese Seite braucht DecompressionStream, und dafür ist dieser Browser zu alt. Aktualisiere ihn oder probier es mit einem aktuellen Chrome, Edge oder Firefox.
page-needs-webgl = Das Studio braucht WebGL. In diesem Browser fehlt es oder ist ausgeschaltet. Probier einen anderen Browser oder frag deine Lehrkraft.
page-needs-server = Das Studio muss von einem Webserver kommen. Aus einer Datei auf diesem Computer kann es nicht starten.
page-damaged = Diese Seite ist beschädigt und kann nicht starten. Lass sie dir noch einmal schicken.
page-not-loaded = Das Studio ist nicht vollständig angekommen. Prüfe die Verbindung und lade die Seite neu. Deiner Arbeit ist nichts passiert.
page-crashed = Bei sbrun ist etwas schiefgegangen. Du kannst nichts dafür. Lade die Seite neu, dann geht es weiter.
page-close = Schließen

page-stop = Stopp
page-restart = Neustart
page-full-screen = Vollbild
page-see-code = Code ansehen
page-save-code = Code speichern
page-picture = Das Bild des Programms
page-text-window = Textfenster
page-typing = Hier tippen
page-keys = Tasten
page-keyboard = Tastatur
page-ok = OK
page-finished = Das Programm ist fertig.
page-stopped = Gestoppt.
page-failed = Im Programm ist etwas schiefgegangen.
page-waiting = Wartet auf deine Eingabe.

page-network-question = Dieses Programm möchte ins Internet. Es könnte alles, was du eintippst, an diese Adresse schicken:
page-network-allow = Erlauben
page-network-refuse = Nein

page-studio-title = sbrun: Small Basic lernen
page-studio-picture = Das Studio. Im Browser kann ein Screenreader es nicht vorlesen, im heruntergeladenen sbrun aber schon.
page-link-ready = In deinem Link steckt alles Nötige, es wurde also nichts hochgeladen. Wer ihn öffnet, bekommt eine Kopie.
page-link = Link
page-link-copy = Link kopieren
page-link-copied = Kopiert.
page-storage-full = In diesem Browser ist kein Platz mehr, darum ist deine neueste Arbeit nicht gespeichert. Lade sie herunter, bevor du diesen Tab schließt.
page-storage-refused = Dieser Browser lässt mich deine Arbeit nicht speichern. Lade sie herunter, bevor du diesen Tab schließt.
page-storage-newer = Ein neueres Studio hat in diesem Browser etwas gespeichert. Das habe ich nicht angerührt. Schließ alle Tabs des Studios und öffne es neu. Lade vorher herunter, was du hier gemacht hast.
page-storage-damaged = Ein Teil der Arbeit in diesem Browser ist beschädigt, darum habe ich ihn weggelassen. Der Rest ist da. Lade ihn am besten herunter.
page-storage-forgetful = Deine Arbeit wird in diesem Browser gespeichert. Ein privates Fenster vergisst sie beim Schließen, manche Schulcomputer auch.
page-download-work = Alles herunterladen
page-upload-failed = Das konnte ich nicht lesen. Wähle die Dateien lieber mit „Öffnen“ aus.
page-font-failed = Die Schrift für manche Zeichen konnte nicht geladen werden. Darum siehst du Kästchen. Prüf die Verbindung und versuch es noch einmal.
share-player-not-fetched = Ich konnte den Player nicht laden, den die Seite braucht. Prüfe das Netz und versuche es noch einmal.
font-under-way = Dein Programm startet, sobald die Schrift für seine Zeichen da ist.

browser-file-not-allowed = Diese Datei oder dieser Ordner gehört nicht zum Programm und ist darum gesperrt.
browser-network-not-allowed = Dieses Programm darf hier nicht ins Internet.
browser-offline-dictionary = Das Online-Wörterbuch gibt es nicht mehr. Dictionary nimmt darum Wortlisten aus einem Ordner namens Dictionary neben dem Programm.
browser-offline-flickr = Flickr ist ohne Zugangsschlüssel nicht erreichbar, darum entstehen die Bilder ohne Internet.

share-without-player = Diesem sbrun fehlt der Web-Player, der in die Webseite gehört. Um ihn hinzuzufügen, führe scripts/player im Quellcode-Ordner von sbrun aus. Wenn du sbrun heruntergeladen hast, lass den Ordner player daneben liegen.
share-assets-unreadable = Ich kann die Bilder und Töne des Programms nicht mitnehmen: { $cause }.
share-too-large = Die Bilder und Töne des Programms sind zu groß. In eine Webseite passen höchstens { $megabytes } MB.
share-over-program = Ich speichere die Webseite nicht als { $path }, denn ihr Name sollte auf .html enden.
share-over-other-page = { $path } gibt es schon, und die Datei ist nicht von mir. Gib der Webseite mit -o einen anderen Namen.
share-saved = { $path } ist gespeichert und läuft in jedem Browser.
link-damaged = Dieser Link ist beschädigt. Vielleicht wurde nur ein Teil davon kopiert. Lass ihn dir noch einmal schicken.
link-unknown = Diesen Link verstehe ich nicht. Vielleicht ist er beschädigt oder von einem neueren Studio. Schließ alle Tabs dieses Studios und probier es noch einmal.
