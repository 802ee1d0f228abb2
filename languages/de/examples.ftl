### Die Titel und Kurzbeschreibungen der Beispielprogramme.

example-Adventure-title = Abenteuer
example-Adventure-summary = Erkunde die Insel und bring den Leuchtturm zum Leuchten, bevor das Schiff kommt.
example-FallingBlocks-title = Fallende Steine
example-FallingBlocks-summary = Dreh die Steine, lass sie fallen und füll ganze Reihen.
example-FrogCrossing-title = Hüpf, Frosch!
example-FrogCrossing-summary = Hüpf durch den Verkehr und bring drei Frösche heim zum Teich.
example-Memory-title = Paare finden
example-Memory-summary = Dreh immer zwei Karten um und finde alle acht Paare.
example-MoonLander-title = Mondlandung
example-MoonLander-summary = Zünde die Triebwerke und setz sanft auf dem Landeplatz auf.
example-Paddle-title = Mauerball
example-Paddle-summary = Halte den Ball in der Luft und räum alle Steine ab.
example-Paint-title = Malkasten
example-Paint-summary = Male mit der Maus, mit Regenbogenpinsel und Zauberspiegel.
example-PizzaDelivery-title = Pizzadienst
example-PizzaDelivery-summary = Fahr heiße Pizzas durch die Stadt und verdiene bis Feierabend 150 Dollar.
example-SafeCracker-title = Tresorknacker
example-SafeCracker-summary = Finde mit den Hinweisen den Geheimcode heraus und öffne den Tresor.
example-TicTacToe-title = Tic-Tac-Toe
example-TicTacToe-summary = Wer hat zuerst drei in einer Reihe? Spiel zu zweit oder gegen den Computer.
example-TicTacToeLevels-title = Tic-Tac-Toe: Stufen
example-TicTacToeLevels-summary = Besiege „Easy“, überliste „Medium“ und versuch mal, gegen „Hard“ durchzuhalten.
example-Tune-title = Melodie
example-Tune-summary = Spiel selbst auf den bunten Klangstäben oder lass dir ein altes Lied vorspielen.
example-TurtleArt-title = Schildkrötenkunst
example-TurtleArt-summary = Schau zu, wie die Schildkröte eine Spirale, eine Blume, einen Baum und eine Schneeflocke malt.
