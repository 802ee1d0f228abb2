### Los guiones que repiten una ejecución. Sus comandos y palabras clave, como click, idle y dismiss, no se traducen.

script-part-missing = { $part ->
    [command] Aquí esperaba un comando, pero la línea se acaba.
   *[number] Aquí esperaba un número entero, pero la línea se acaba.
    [text] Aquí esperaba un texto entre comillas dobles, pero la línea se acaba.
    [end] Aquí esperaba el final de la línea, pero la línea se acaba.
    [time] Aquí esperaba una fecha y hora como 2020-01-01T12:00:00, pero la línea se acaba.
    [cost] Aquí esperaba un número de nanosegundos mayor que 0, pero la línea se acaba.
    [version] Aquí esperaba 1.0 o 1.2, pero la línea se acaba.
    [click] Aquí esperaba un número entero, o el texto de un botón entre comillas dobles, pero la línea se acaba.
    [wait] Aquí esperaba un número de milisegundos, o la palabra idle, pero la línea se acaba.
    [year] Aquí esperaba una duración de un año como máximo, pero la línea se acaba.
    [button] Aquí esperaba left o right, pero la línea se acaba.
    [console-key] Aquí esperaba una tecla, como enter, pero la línea se acaba.
    [character] Aquí esperaba el código de un carácter, pero la línea se acaba.
    [key] Aquí esperaba una tecla con el nombre que le da GraphicsWindow.LastKey, como A, D1, Space o Return, pero la línea se acaba.
    [expectation] Aquí esperaba text, no text, title, pixel, screen, output, no output, sound, ended o finished, pero la línea se acaba.
    [color] Aquí esperaba el nombre de un color o #RRGGBB, pero la línea se acaba.
    [answer] Aquí esperaba done, text, list, bytes, milliseconds, missing, failed o pending, pero la línea se acaba.
    [base64] Aquí esperaba Base64, pero la línea se acaba.
}
script-part-wrong = { $part ->
    [command] Aquí esperaba un comando, pero encontré { $found }.
   *[number] Aquí esperaba un número entero, pero encontré { $found }.
    [text] Aquí esperaba un texto entre comillas dobles, pero encontré { $found }.
    [end] Aquí esperaba el final de la línea, pero encontré { $found }.
    [time] Aquí esperaba una fecha y hora como 2020-01-01T12:00:00, pero encontré { $found }.
    [cost] Aquí esperaba un número de nanosegundos mayor que 0, pero encontré { $found }.
    [version] Aquí esperaba 1.0 o 1.2, pero encontré { $found }.
    [click] Aquí esperaba un número entero, o el texto de un botón entre comillas dobles, pero encontré { $found }.
    [wait] Aquí esperaba un número de milisegundos, o la palabra idle, pero encontré { $found }.
    [year] Aquí esperaba una duración de un año como máximo, pero encontré { $found }.
    [button] Aquí esperaba left o right, pero encontré { $found }.
    [console-key] Aquí esperaba una tecla, como enter, pero encontré { $found }.
    [character] Aquí esperaba el código de un carácter, pero encontré { $found }.
    [key] Aquí esperaba una tecla con el nombre que le da GraphicsWindow.LastKey, como A, D1, Space o Return, pero encontré { $found }.
    [expectation] Aquí esperaba text, no text, title, pixel, screen, output, no output, sound, ended o finished, pero encontré { $found }.
    [color] Aquí esperaba el nombre de un color o #RRGGBB, pero encontré { $found }.
    [answer] Aquí esperaba done, text, list, bytes, milliseconds, missing, failed o pending, pero encontré { $found }.
    [base64] Aquí esperaba Base64, pero encontré { $found }.
}
script-open-text = A este texto le falta una " al final.
script-unknown-command = No conozco el comando { $name }.
script-misspelled-command = No conozco el comando { $name }. ¿Querías decir { $closest }?
script-no-earlier-answer = No hay ninguna respuesta número { $number } antes de esta línea.
script-late-setting = { $name } tiene que ir antes de cualquier entrada.
script-newer-format = Este guion está en el formato { $format }, así que necesita un sbrun más nuevo.
script-needs-format-two = Para esto hace falta la línea format 2 al principio del guion.
script-too-many-marks = Un caso puede valer { $limit } puntos como máximo.
script-open-brace = A esta {"{"} le falta una {"}"} después. Si quieres la llave tal cual, escríbela dos veces.
script-unknown-name = Ninguna línea anterior de este caso guarda un número llamado { $name }.
script-bad-expression = No puedo calcular { $code }. { $problem }
script-empty-pattern = Esto no tiene letras ni números, así que coincidiría con cualquier cosa.
script-names-no-program = Este guion necesita una línea como program "Game.sb" que diga qué programa ejecuta.

expect-text = { $count ->
    [0] Esperaba el texto { $text }, pero la ventana no muestra ningún texto.
   *[other] Esperaba el texto { $text }, pero la ventana muestra { $shown }.
}
expect-no-text = No esperaba ver el texto { $text }, pero ahí está.
expect-title = Esperaba el título { $title }, pero es { $seen }.
expect-pixel = Esperaba que el píxel en { $x }, { $y } fuera { $color }, pero es { $seen }.
expect-pixel-outside = Esperaba que el píxel en { $x }, { $y } fuera { $color }, pero la ventana solo mide { $width } por { $height }.
expect-output = { $part ->
    [nothing] Esperaba que el programa escribiera { $text }, pero no escribió nada nuevo.
    [end] Esperaba que el programa escribiera { $text }, pero lo que escribió termina en { $written }.
   *[all] Esperaba que el programa escribiera { $text }, pero escribió { $written }.
}
expect-no-output = { $part ->
    [nothing] Esperaba que el programa no escribiera { $text }, pero no escribió nada nuevo.
    [end] Esperaba que el programa no escribiera { $text }, pero lo que escribió termina en { $written }.
   *[all] Esperaba que el programa no escribiera { $text }, pero escribió { $written }.
}
expect-sound = { $count ->
    [0] Esperaba el sonido { $name }, pero el programa no pidió ninguno.
   *[other] Esperaba el sonido { $name }, pero el programa pidió { $heard }.
}
expect-ended = Esperaba que el programa hubiera terminado del todo, pero sigue en marcha.
expect-finished = { $state ->
    [asking] Esperaba que el programa hubiera terminado, pero sigue pidiendo que se escriba algo.
   *[running] Esperaba que el programa hubiera terminado, pero sigue en marcha.
}
expect-size = Esperaba una ventana de { $width } por { $height }, pero mide { $seen_width } por { $seen_height }.
expect-chance = Esperaba que el programa sacara números al azar, pero no sacó ninguno.
expect-different = Esperaba números nuevos, pero siempre salió lo mismo: { $text }.
expect-picture-missing = El dibujo no es como esperaba: falta algo cerca de { $x }, { $y }.
expect-picture-extra = El dibujo no es como esperaba: cerca de { $x }, { $y } hay algo que sobra, está fuera de lugar o es de otro color.
expect-picture-without-window = Esperaba un dibujo, pero el programa no muestra la ventana gráfica.
expect-button-like = { $count ->
    [0] Esperaba poder pulsar un botón parecido a { $button }, pero no hay ningún botón.
   *[other] Esperaba poder pulsar un botón parecido a { $button }, pero solo encontré { $shown }.
}
expect-one-button = Esperaba un solo botón parecido a { $button } para pulsarlo, pero encontré { $shown }.
expect-idle = Esperaba que el programa quedara en reposo, pero seguía trabajando después de { $seconds } segundos de tiempo del programa.
expect-button = { $count ->
    [0] Esperaba poder pulsar el botón { $button }, pero la ventana no muestra ningún texto.
   *[other] Esperaba poder pulsar el botón { $button }, pero la ventana muestra { $shown }.
}
expect-button-behind-box = Esperaba poder pulsar el botón { $button }, pero hay un cuadro de mensaje abierto. El comando dismiss lo cierra.
expect-button-out-of-reach = Esperaba poder pulsar el botón { $button }, pero no es un botón, o está tapado o fuera de la ventana.
expect-choice = Esperaba un elemento { $item } para elegir, pero no está en ninguna lista, árbol ni menú.
expect-slider = Esperaba un deslizador número { $slider } para moverlo, pero no lo hay.
expect-dialog = Esperaba un diálogo al que responder, pero no hay ninguno abierto.
expect-fitting-reply = El diálogo abierto no admite la respuesta { $reply }.
expect-no-box = Esperaba poder usar los controles, pero hay un cuadro de mensaje abierto. La orden dismiss lo cierra.
expect-screen = { $count ->
    [one] Esperaba que la ventana se viera como { $picture }, pero hay 1 píxel distinto.
   *[other] Esperaba que la ventana se viera como { $picture }, pero hay { $count } píxeles distintos.
}
expect-screen-size = Esperaba que la ventana se viera como { $picture }, pero la ventana mide { $width } por { $height } y la imagen, { $picture_width } por { $picture_height }.
expect-screen-unreadable = Esperaba que la ventana se viera como { $picture }, pero esa imagen no se puede leer.
screen-saved = { $problem } Lo que vi está en { $actual }.
screen-and-difference-saved = { $problem } Lo que vi está en { $actual }, y la diferencia, en { $marked }.
texts-and-more = { $items } y { $more } más
