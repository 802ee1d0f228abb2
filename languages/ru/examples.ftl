### Названия и описания примеров.

example-Adventure-title = Приключение
example-Adventure-summary = исследуй остров и зажги маяк, пока не пришёл корабль.
example-FallingBlocks-title = Падающие блоки
example-FallingBlocks-summary = поворачивай и опускай фигуры, чтобы заполнять целые ряды.
example-FrogCrossing-title = Лягушки на дороге
example-FrogCrossing-summary = прыгай между машинами и приведи трёх лягушек домой, в пруд.
example-Memory-title = Найди пару
example-Memory-summary = открывай по две карточки и найди все восемь пар.
example-MoonLander-title = Посадка на Луну
example-MoonLander-summary = включай двигатели и мягко посади корабль на площадку.
example-Paddle-title = Ракетка
example-Paddle-summary = не дай мячу упасть и выбей все кирпичи.
example-Paint-title = Рисовалка
example-Paint-summary = рисуй мышью: у тебя есть радужная кисть и волшебное зеркало.
example-PizzaDelivery-title = Доставка пиццы
example-PizzaDelivery-summary = развози горячую пиццу по городу и заработай 150 долларов до закрытия.
example-SafeCracker-title = Открой сейф
example-SafeCracker-summary = разгадай по подсказкам секретный код и открой сейф.
example-TicTacToe-title = Крестики-нолики
example-TicTacToe-summary = поставь три в ряд раньше, чем друг или компьютер.
example-TicTacToeLevels-title = Крестики-нолики+
example-TicTacToeLevels-summary = победи на лёгком уровне, схитри на среднем и попробуй устоять на трудном.
example-Tune-title = Мелодия
example-Tune-summary = сыграй на радужных пластинках или послушай, как они играют старую песню.
example-TurtleArt-title = Узоры черепашки
example-TurtleArt-summary = смотри, как черепашка рисует спираль, цветок, дерево и снежинку.
