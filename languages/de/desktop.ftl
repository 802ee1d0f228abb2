### Was nur am Betriebssystem eines Computers scheitern kann.

cause-reserved-name = Unter Windows darf eine Datei nicht so heißen
cause-other-app-chosen = Windows ist so eingestellt, dass eine andere App .sb-Dateien öffnet. Klick mit der rechten Maustaste auf eine, wähle „Öffnen mit“ und dann sbrun
studio-no-driver = Das Studio kann sein Fenster nicht zeichnen, weil dem Grafiktreiber dieses Computers OpenGL 2 fehlt. Frag nach einem neueren Treiber oder benutze das Studio im Browser. Programme kannst du trotzdem mit einem Doppelklick starten. ({ $error })
