### Lo que dicen la biblioteca y un programa en marcha.

advice-empty-line = Para dejar una línea vacía, pon "" entre los paréntesis.
advice-join-values = Para mostrar varias cosas juntas, únelas con +
advice-ask-first = Haz primero tu pregunta, con TextWindow.Write.
advice-choose-angle = Para elegir el ángulo, usa Turtle.Turn(angle).

limit-call-depth = Hay { $limit } llamadas a subrutinas, una dentro de otra, y ese es el límite. ¿Esta subrutina deja alguna vez de llamarse a sí misma?
limit-text-length = Este texto superaría el límite de { $limit } caracteres.
limit-array-length = Esta lista superaría el límite de { $limit } elementos.
limit-array-depth = Esto metería listas dentro de listas hasta superar el límite de { $limit } niveles.
limit-stack-length = Esta pila superaría el límite de { $limit } elementos.
limit-memory = Los textos, las listas y las imágenes del programa superan el límite de memoria de { $megabytes } MB.
limit-disk = Los archivos que escribe este programa superarían el límite de disco de { $megabytes } MB. ¿Está escribiendo en un bucle que nunca termina?
limit-notes = Esta melodía supera el límite de { $limit } notas.
limit-steps =
    { $limit ->
        [one] El programa se detuvo después de { $limit } instrucción, el límite fijado con --max-steps.
       *[other] El programa se detuvo después de { $limit } instrucciones, el límite fijado con --max-steps.
    }
limit-font-size = GraphicsWindow.FontSize es { $size }, y el límite del tamaño de letra es { $limit }.
limit-window-size = Una ventana de { $pixels } píxeles supera el límite de tamaño, que es { $limit }.
limit-image-size = Esta imagen mide { $width } por { $height }, y el límite para una imagen es de { $limit } píxeles.
limit-shapes = La ventana llegó al límite de { $limit } figuras y líneas de tortuga. Puedes hacer espacio con Shapes.Remove o GraphicsWindow.Clear.
limit-events = Esto supera el límite de { $limit } eventos esperando su turno. ¿Sigue en marcha la subrutina de un evento anterior?

negative-width = El ancho es { $width }, pero no puede ser menor que 0.
negative-height = El alto es { $height }, pero no puede ser menor que 0.
no-font-size = GraphicsWindow.FontSize es { $size }, pero la letra necesita un tamaño mayor que 0.
division-by-zero = No se puede dividir un número por cero.
old-division-note = En Small Basic 1.0 esto daba 0, y algunos programas antiguos cuentan con eso.
old-division-option-note = Para ejecutar uno de esos, usa --compat 1.0.
fix-run-as-1-0 = Ejecutar como en Small Basic 1.0
number-too-large = Este número es demasiado grande. El mayor posible es { $largest }.
number-out-of-range = { $number } es demasiado grande aquí. Tiene que estar entre { $min } y { $max }.
zero-length-note = Una nota no puede durar 0. Usa 4 para una nota normal, 8 para una rápida o 2 para una lenta.
out-of-input = El programa pide más datos, pero ya no quedan.
unknown-key = No hay ninguna tecla llamada { $name }. Usa un nombre de los que da GraphicsWindow.LastKey, como A, D1, Space o Return.
impossible-random = El guion eligió { $chosen } como siguiente número al azar, pero el programa pidió uno del 1 al { $sides }.
copy-needs-destination = File.CopyFile necesita saber dónde poner la copia, pero esa ruta está vacía.
impossible-delay = Program.Delay no puede esperar { $wanted } milisegundos. Usa un número del 0 al { $max }.
empty-stack = La pila { $name } está vacía, así que no hay nada que sacar. Puedes comprobarlo antes con Stack.GetCount.
empty-queue = La cola { $name } está vacía, así que no hay nada que sacar. Puedes comprobarlo antes con LDQueue.GetCount.
repeated-key = La tabla ya tiene la clave { $key }. Puedes comprobarlo antes con LDHashTable.ContainsKey.
too-few-numbers = No hay suficientes números para calcular esto.
impossible-figures = Un número puede conservar de 0 a { $max } cifras significativas.
bad-pattern = No puedo usar el patrón "{ $pattern }". Revisa sus paréntesis y barras invertidas.
limit-search = Esta búsqueda tardaría demasiado. Prueba con un texto más corto o busca algo más sencillo.
negative-text-length = El largo de un trozo de texto no puede ser { $length }.
no-such-column = El cursor no puede ir a la columna { $wanted }. Usa un número del 0 al { $last }.
no-such-row = El cursor no puede ir a la fila { $wanted }. Usa un número del 0 al { $last }.

hint-console-color = TextWindow no tiene ningún color llamado "{ $name }", así que no cambia nada. Tiene estos: { $known }.
hint-comma-in-number = En un número no se puede escribir una coma, así que 3,5 se convierte en 35. Para tres y medio, escribe 3.5
hint-last-column = La última columna de TextWindow es la { $last }, así que el cursor va ahí y no a la { $wanted }.
hint-no-file = No hay ningún archivo llamado "{ $path }", así que esto da un texto vacío.
hint-no-stack = Esto recibió { $name }, pero no hay ninguna pila con ese nombre, así que da un texto vacío.
hint-shape-gone = La figura { $name } no está en la ventana, así que esto no hace nada. ¿La quitaste, o borraste la ventana?
hint-empty-shape-name = Esto necesita el nombre de una figura o de un control, pero no recibió nada. ¿Ya añadiste la figura?
hint-no-shape = No hay ninguna figura ni control con el nombre { $name }, así que esto no hace nada. Guarda en una variable el nombre que te da la operación Add, y usa esa variable.
hint-array-as-shape = Esto necesita una sola figura, pero recibió { $name }, así que no hace nada. Elige una con [ ].
hint-no-shape-to-remove = No hay ninguna figura ni control que quitar con el nombre { $name }.
hint-no-picture = No encuentro la imagen { $name }, así que no se muestra nada. ¿Está en la carpeta del programa?
hint-unreadable-picture = { $name } no es una imagen que yo pueda leer. Sirven los archivos PNG, JPEG, GIF, BMP, TIFF e ICO.
hint-needs-color = Esto necesita un color, como "Red" o "#FF8800", pero recibió { $value }, que cuenta como negro.
hint-not-a-button = Esto solo funciona con un botón, y { $name } no lo es.
hint-not-a-text-box = Esto solo funciona con un cuadro de texto, y { $name } no lo es.
hint-not-a-text = Esto solo funciona con un texto de Shapes.AddText, y { $name } no lo es.
hint-needs-number = Esto necesita un número, pero recibió { $value }, que cuenta como 0.
hint-needs-truth = Esto necesita "True" (verdadero) o "False" (falso), pero recibió { $value }, que cuenta como falso.
hint-half-comparison = A cada lado de And o de Or hace falta una comparación completa, como x = { $value }. Sin nada más, { $value } cuenta como falso.
hint-busy-animation = Esta animación no usa Program.Delay, así que puede ir tan rápido que ni se vea. Para que vaya como en el original, pulsa «Ritmo clásico» en el estudio, o ejecuta el programa con --speed classic.
hint-empty-loop = Este bucle vacío sirve para dejar pasar el tiempo, pero aquí no tarda casi nada. Para que vaya como en el original, pulsa «Ritmo clásico» en el estudio, o ejecuta el programa con --speed classic.
hint-division-by-zero = Esto divide por cero, y da 0 como en Small Basic 1.0. La versión 1.2 se detendría aquí.
hint-padded-index = Aquí el índice es { $key }, y para una lista { $key } no es lo mismo que { $whole }. Con Math.Round quedaría en { $whole }.

notice-no-libraries = Este programa intentó ejecutar código de un archivo .dll, y sbrun no hace eso. Sigue sin él.
notice-events-dropped = Hay { $limit } eventos esperando su turno, y ese es el límite, así que se pierden las teclas y los clics que lleguen después. ¿Sigue en marcha la subrutina de un evento anterior?
notice-offline-dictionary = El diccionario en línea ya no existe, así que Dictionary usa listas de palabras sin conexión. Elige la carpeta donde están con --dictionary.
notice-offline-flickr = No se puede entrar en Flickr sin una clave, así que sus imágenes se crean sin conexión. Elige una carpeta tuya con --pictures.

value-array =
    { $count ->
        [one] una lista de { $count } elemento
       *[other] una lista de { $count } elementos
    }
value-unset = un valor vacío
variable-is = { $name } = { $value }
values-here-one = En este momento: { $only }.
values-here = En este momento: { $others }, { $last }.
called-from-main =
    { $times ->
        [1] Se llamó a { $sub } en la línea { $line }, en el programa principal.
       *[other] Se llamó a { $sub } en la línea { $line }, en el programa principal ({ $times } veces seguidas).
    }
called-from-sub =
    { $times ->
        [1] Se llamó a { $sub } en la línea { $line }, dentro de { $caller }.
       *[other] Se llamó a { $sub } en la línea { $line }, dentro de { $caller } ({ $times } veces seguidas).
    }
started-by-event = Un evento puso en marcha la subrutina { $sub }.
more-calls =
    { $count ->
        [one] Antes de esas hubo { $count } llamada más.
       *[other] Antes de esas hubo { $count } llamadas más.
    }

alert-ok = Aceptar
dialog-yes = Sí
dialog-no = No
dialog-cancel = Cancelar
dialog-color = Elige un color
dialog-red = Rojo
dialog-green = Verde
dialog-blue = Azul
dialog-font = Elige un tipo de letra
dialog-size = Tamaño
dialog-bold = Negrita
dialog-italic = Cursiva
dialog-calendar = Calendario
dialog-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
dialog-weekdays = do, lu, ma, mi, ju, vi, sá
dialog-open-file = Abrir un archivo
dialog-open = Abrir
dialog-save-file = Guardar un archivo
dialog-save = Guardar
dialog-folder = Elige una carpeta
dialog-up = Subir
dialog-name = Nombre
dialog-no-folder = Esa carpeta no existe, o este programa no puede usarla.
dialog-no-file = No hay ningún archivo con ese nombre.
dialog-replace = Ese archivo ya existe. Pulsa Guardar otra vez para reemplazarlo.
text-menu-cut = Cortar
text-menu-copy = Copiar
text-menu-select-all = Seleccionar todo
wallpaper-title = Vista previa del fondo de pantalla
