### Los títulos y resúmenes de los programas de ejemplo.

example-Adventure-title = Aventura
example-Adventure-summary = explora la isla y enciende el faro antes de que llegue el barco.
example-FallingBlocks-title = Caen bloques
example-FallingBlocks-summary = gira las piezas y déjalas caer para completar filas.
example-FrogCrossing-title = Cruza, rana
example-FrogCrossing-summary = salta entre el tráfico y lleva tres ranas hasta su estanque.
example-Memory-title = Memoria
example-Memory-summary = destapa las cartas de dos en dos y encuentra las ocho parejas.
example-MoonLander-title = Nave lunar
example-MoonLander-summary = enciende los cohetes y aterriza con suavidad en la plataforma.
example-Paddle-title = Raqueta
example-Paddle-summary = no dejes caer la pelota y rompe todos los ladrillos.
example-Paint-title = A pintar
example-Paint-summary = arrastra el ratón para pintar, con un pincel arcoíris y un espejo mágico.
example-PizzaDelivery-title = Reparte pizzas
example-PizzaDelivery-summary = lleva pizzas calientes por la ciudad y gana $150 antes de la hora de cerrar.
example-SafeCracker-title = Caja fuerte
example-SafeCracker-summary = descubre el código secreto con las pistas y abre la caja fuerte.
example-TicTacToe-title = Tres en línea
example-TicTacToe-summary = pon tres en línea antes que otra persona o que la computadora.
example-TicTacToeLevels-title = 3 en línea: niveles
example-TicTacToeLevels-summary = gana al nivel fácil (Easy), engaña al medio (Medium) e intenta resistir al difícil (Hard).
example-Tune-title = Melodía
example-Tune-summary = toca tú las barras de colores, o escúchalas tocar una vieja canción.
example-TurtleArt-title = Tortuga artista
example-TurtleArt-summary = mira cómo la tortuga dibuja una espiral, una flor, un árbol y un copo de nieve.
