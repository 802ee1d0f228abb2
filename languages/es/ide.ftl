### La ayuda que aparece mientras escribes.

keyword-if = Ejecuta las líneas que hay entre `Then` y `EndIf` solo si se cumple la condición.
keyword-else = `ElseIf` prueba otra condición cuando las de arriba no se cumplen. `Else` se ejecuta cuando no se cumple ninguna.
keyword-and-or = Une dos condiciones. Con `And` tienen que cumplirse las dos. Con `Or` basta con una.
keyword-for = Repite las líneas que hay hasta `EndFor` mientras una variable va contando. `Step` dice cuánto se suma cada vez.
keyword-while = Repite las líneas que hay hasta `EndWhile` mientras se cumpla la condición.
keyword-sub = Le pone nombre a un grupo de líneas: una subrutina. Se ejecutan cada vez que escribes ese nombre seguido de `()`.
keyword-goto = Salta a una etiqueta, que es un nombre seguido de dos puntos.

rename-keyword = { $name } es una palabra propia de Small Basic. Elige otro nombre.
rename-object = { $name } es uno de los objetos de Small Basic. Elige otro nombre.
rename-taken = La línea { $line } ya usa el nombre { $name }. Elige otro.
rename-malformed = Un nombre empieza con una letra y solo lleva letras, números y _, sin espacios.
rename-after-mistake = En la línea { $line } aparece { $name }, pero también hay un error. Corrígelo primero.

suggestion-variable = variable
suggestion-sub = subrutina
suggestion-label = etiqueta
suggestion-object = objeto
suggestion-keyword = palabra clave
suggestion-method = operación
suggestion-property = propiedad
suggestion-event = evento
suggestion-color = color
