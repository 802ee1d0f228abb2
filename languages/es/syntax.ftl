### Errores que se ven sin conocer la biblioteca. Las palabras clave y los ejemplos de código siguen en inglés.

wrong-closer =
    { $opener ->
        [If] Un If termina con { $closer }, no con { $typed }.
       *[other] Un { $opener } termina con { $closer }, no con { $typed }.
    }
nested-sub =
    { $opener ->
        [Sub] Un Sub no puede ir dentro de otro Sub.
        [If] Un Sub no puede ir dentro de un If.
       *[other] Un Sub no puede ir dentro de un { $opener }.
    }
block-starts-here = el { $opener } empieza aquí
unclosed-block = A este { $opener } le falta su { $closer }.
unclosed-block-note = Pon { $closer } en una línea aparte, después de la última línea del { $opener }.
crossed-blocks = { $inner } tiene que ir antes de este { $outer }.
crossed-blocks-opener = este { $opener } fue el último en empezar, así que debe terminar primero
stray-closer = Este { $closer } no tiene ningún { $opener } que cerrar.
stray-closer-note = ¿Falta la línea del { $opener }, o sobra un { $closer }?
stray-else = Este { $typed } no pertenece a ningún If.
stray-else-note = Tiene que ir entre un If y su EndIf.
second-else = Este If ya tiene su Else.
second-else-note = Un If puede tener muchos ElseIf, pero un solo Else, que va al final.
nested-sub-note = Mueve todo el Sub hacia abajo, después del { $closer }.
blocks-too-deep = Aquí hay demasiados bloques, uno dentro de otro. El límite es { $limit }.
commented-opener = este { $opener } no cuenta, porque el ' lo convierte en comentario

unclosed-bracket = A este { $opener } le falta un { $closer } que lo cierre.
unopened-bracket = Este { $closer } no tiene ningún { $opener } antes.
wrong-bracket = Un { $opener } se cierra con { $closer } y no con { $typed }
comma-in-index = Cada índice necesita sus propios corchetes, así: board[row][column]
list-literal = En Small Basic no se puede escribir una lista entera de una vez.
list-literal-note = Llena la lista elemento por elemento, así: pets[1] = "cat"

invisible-character = Aquí se esconde un carácter invisible ({ $code }).
final-semicolon = En Small Basic las líneas no terminan con punto y coma.
semicolon = Small Basic no usa el punto y coma.
semicolon-note = Pon + entre los textos para unirlos, y comas entre los valores que van entre paréntesis.
type-mark = En Small Basic un nombre no termina con { $mark }
type-mark-note = Cualquier variable puede guardar un texto o un número.
letter-as-times = En Small Basic se multiplica con * y no con x
exponent = Un número no puede llevar una e.
exponent-note = Escribe todas sus cifras, o usa Math.Power(10, 3) para 1000.
damaged-character = Aquí hay un carácter que se dañó al guardar o copiar el programa.
damaged-character-note = Bórralo y escribe lo que debería ir ahí.
full-width = Este { $wide } es de los anchos. Small Basic necesita el estrecho: { $plain }
full-width-note = Para escribir código, pon el teclado en letras normales, como las del inglés.
fix-narrow = Usar signos estrechos en esta línea
unknown-character = Small Basic no usa el signo { $sign }
unknown-character-note = Solo puede ir entre comillas o en un comentario.

foreign-comment = En Small Basic los comentarios empiezan con ' y no con { $mark }
foreign-comment-note = Empieza cada línea del comentario con su propio '

statement-after-then = Lo que viene después de Then tiene que ir en la línea siguiente.
statement-after-then-note = Después va EndIf, en una línea aparte.
second-statement = Esto tiene que ir en una línea aparte.
second-statement-note = Small Basic hace una sola cosa en cada línea.
fix-move-to-next-line = Pasarlo a la línea siguiente

expression-too-deep = Aquí hay demasiados niveles. El límite es de { $limit } paréntesis y operadores, uno dentro de otro.
expression-too-deep-note = Calcula algunas partes en líneas anteriores y guárdalas en variables.
doubled-token = Aquí aparece { $typed } dos veces.
fix-remove-one = Quitar uno
prose-line = Esta línea no parece de Small Basic.
prose-line-note = Si es una nota para que la lean las personas, empiézala con '
digit-starts-name = Un nombre no puede empezar con un número.
digit-starts-name-note = Pon el número más adelante, como en player1.
bad-line-start = Una línea no puede empezar con { $typed }
bad-line-start-note = Empieza con una variable (score = 1), una orden (Turtle.Move(50)) o una palabra como If.
space-in-name = Un nombre no puede llevar espacios.
space-in-name-note = Escríbelo todo junto, por ejemplo { $joined }.
lone-value = No sé qué hacer con { $typed }
lone-value-note = Para darle un valor a una variable, usa =. Para llamar a una subrutina, pon ( ) después de su nombre.
missing-equal = Para darle un valor a { $typed }, pon = después.
missing-value = Falta algo después de este { $typed }
missing-value-note = Hace falta un número, un texto entre comillas o una variable.
half-comparison = Vuelve a decir qué quieres comparar antes de este { $typed }
half-comparison-note = Por ejemplo: If age > 5 And age < 12 Then
unary-plus = Un valor no puede empezar con +
unary-plus-note = Para sumarle algo a una variable, escribe score = score + 1
bare-words = Estas palabras tienen que ir entre comillas, o llevar en medio un signo como +.
missing-sub-name = Después de Sub hace falta un nombre, como en Sub DrawStar
missing-label-name = Después de Goto hace falta el nombre de una etiqueta, como en Goto start
missing-counter = For necesita una variable para contar, como en For i = 1 To 10
missing-member-name = Después de este punto tiene que ir un nombre, como en Turtle.Move(50)
comparison-as-value = No puedo usar { $typed } aquí.
comparison-as-value-note = Las preguntas solo van justo después de If, ElseIf o While. No se pueden guardar, ni poner entre los paréntesis de una orden.
decimal-comma = Un número no puede llevar coma.
decimal-comma-note = Uno y medio se escribe 1.5, con punto, y mil se escribe 1000.
missing-times = Para multiplicar, pon * en medio.
missing-operator = Falta un signo, como + o =, antes de { $typed }
call-as-value = No puede ir un ( justo después de este nombre.
call-as-value-note = Para multiplicar, pon * en medio. Para elegir un elemento de una lista, usa [ ].
sub-arguments = Una subrutina no puede recibir valores entre paréntesis.
sub-arguments-note = Guarda los valores en variables antes de llamarla. Todas las subrutinas ven todas las variables.
dot-after-value = El punto solo va justo después del nombre de un objeto, como en Turtle.Move(50)
assigned-call = No se le puede dar un valor a algo que lleva ( ) detrás.
assigned-call-note = La variable que recibe el valor va a la izquierda del =
unexpected-token = No esperaba { $typed } aquí.

missing-then = A este { $keyword } le falta la palabra Then después de su pregunta.
needless-ending = Esta línea de { $keyword } no necesita { $typed } al final.
fix-remove = Quitar { $typed }
missing-condition = Después de { $keyword } hace falta una pregunta, como score > 10
else-with-condition = Else no puede hacer preguntas, pero ElseIf sí.
foreign-for = En Small Basic un bucle For empieza así: For { $counter } = 1 To 10
foreign-for-note = Termina con EndFor.
missing-to = A este For le faltan To y el número hasta el que debe contar.
missing-to-note = Por ejemplo: For i = 1 To 10
missing-keyword = A esta línea le falta { $keyword } al principio.
sub-header-brackets = La línea de Sub no necesita paréntesis.
sub-header-brackets-note = Usa ( ) solo cuando llames a la subrutina.
sub-parameters = Un Sub no puede recibir valores entre paréntesis.
goto-number = Goto salta a una etiqueta, no a un número de línea.
goto-number-note = Pon una etiqueta como start: en una línea aparte, y luego escribe Goto start

split-word = { $word } se escribe todo junto.
foreign-keyword = En Small Basic se dice { $keyword } en vez de { $typed }.
misspelled-keyword = No conozco la palabra { $typed }. ¿Querías decir { $keyword }?
joined-keyword = Después de { $keyword } hace falta un espacio.
fix-add-space = Añadir un espacio
foreign-sub-note = Empieza con Sub { $name } y termina con EndSub.
do-while = En Small Basic se dice solo While, sin Do.
do-while-note = El bucle termina con EndWhile.
bare-end = No sé qué es lo que debe terminar aquí.
bare-end-note = Un bloque termina con EndIf, EndFor, EndWhile o EndSub. Para detener el programa, escribe Program.End()
keyword-as-name = { $word } es una palabra propia de Small Basic, así que no sirve como nombre.
keyword-as-name-note = Elige otro nombre, como mi{ $word }.

line-numbers = Este programa lleva números de línea. Small Basic no los usa.
line-numbers-note = Los libros y las páginas web solo los ponen para ayudarte a leer.
fix-remove-line-numbers = Quitar todos los números de línea
stray-stars = Esta línea solo tiene asteriscos, y eso no es Small Basic.
stray-stars-note = A veces se cuelan al copiar de un libro o de una página web.
fix-remove-stars =
    { $count ->
        [one] Quitar la línea
       *[other] Quitar las { $count } líneas de asteriscos
    }
wrapped-line = Esta línea quedó partida en dos, pero tiene que ser una sola.
wrapped-line-rest = aquí está el resto
wrapped-line-note = Las páginas suelen partir las líneas que no caben.
fix-join-lines = Unir las líneas
wrapped-comment = Esto parece el resto del comentario de arriba, que pasó a otra línea.
fix-make-comment = Convertirlo también en comentario

open-text = A este texto le faltan las comillas de cierre, así que se lleva el resto de la línea.
unquoted-words = Estas palabras tienen que ir entre comillas.
unclosed-text = A este texto le faltan las comillas de cierre: "
fix-add-quote = Añadir las comillas
unpaired-quote = En esta línea faltan unas comillas.
unpaired-quote-note = Cada texto necesita " donde empieza y " donde termina.
apostrophes-as-quotes = Los textos van entre comillas dobles: "así"
apostrophes-as-quotes-note = En Small Basic, con ' empieza un comentario.
fix-use-double-quotes = Usar comillas dobles
quote-in-text = Esta parte queda fuera de las comillas.
quote-in-text-note = Para unirla al texto, ponle un + a cada lado. Para mostrar unas comillas, usa Text.GetCharacter(34).

foreign-operator =
    { $operator ->
        [equal] En Small Basic, «es igual a» se escribe { $ours } y no { $typed }
        [not-equal] En Small Basic, «es distinto de» se escribe { $ours } y no { $typed }
        [at-least] En Small Basic, «mayor o igual que» se escribe { $ours } y no { $typed }
        [at-most] En Small Basic, «menor o igual que» se escribe { $ours } y no { $typed }
        [and] En Small Basic, «y» se escribe { $ours } y no { $typed }
        [or] En Small Basic, «o» se escribe { $ours } y no { $typed }
        [times] En Small Basic, «multiplicado por» se escribe { $ours } y no { $typed }
       *[divide] En Small Basic, «dividido por» se escribe { $ours } y no { $typed }
    }
fix-use-our-operators = Usar los signos de Small Basic
unknown-operator = Small Basic no usa { $typed }
power-note = Para una potencia, escribe Math.Power(2, 3)
remainder-note = Para el resto de una división, escribe Math.Remainder(7, 2)
whole-division-note = Para dividir, usa /. Si además quieres quitar los decimales, escribe Math.Floor(7 / 2)
negation-note = Haz la pregunta contraria. Por ejemplo, <> significa «es distinto de».
braces-note = Un bloque termina con EndIf, EndFor, EndWhile o EndSub.
is-note = Para preguntar si dos cosas son iguales, usa =. Para preguntar si son distintas, usa <>.
ampersand-note = Para unir textos, usa +. Para hacer dos preguntas a la vez, usa And.
bar-note = Para preguntar si se cumple una cosa o la otra, usa Or.
compound-assignment = El atajo { $typed } no existe en Small Basic.
compound-assignment-note = Escríbelo completo, como en score = score + 1
fix-write-out = Escribirlo completo

curly-quote = Estas comillas son curvas. Las leo como si fueran rectas: "
fix-straighten-quotes = Poner comillas rectas
curly-apostrophe = Este apóstrofo es curvo. Lo leo como si fuera recto: '
fix-straighten-apostrophes = Poner apóstrofos rectos
long-dash = Esto es una raya larga. La leo como un signo menos: -
fix-shorten-dashes = Cambiar las rayas por signos menos
hidden-character = Aquí se esconde un carácter invisible. Me lo salté.
fix-remove-hidden = Quitar los caracteres invisibles
look-alikes-note =
    { $count ->
        [1] Los procesadores de texto y las páginas web suelen poner estos signos.
       *[other] Los procesadores de texto y las páginas web suelen poner estos signos. Este programa tiene { $count }.
    }

fix-add = Añadir { $code }
fix-remove-it = Quitarlo
fix-remove-brackets = Quitar los paréntesis
fix-add-quotes = Añadir las comillas

not-text-word = Esto es un documento de Word, no un archivo de texto sin formato. Copia el programa que hay dentro y guárdalo como texto sin formato en un archivo .sb.
not-text-open-document = Esto es un documento de un procesador de texto, no un archivo de texto sin formato. Copia el programa que hay dentro y guárdalo como texto sin formato en un archivo .sb.
not-text-rich-text = Esto es un documento de texto enriquecido (RTF), no un archivo de texto sin formato. Copia el programa que hay dentro y guárdalo como texto sin formato en un archivo .sb.
not-text-pdf = Esto es un documento PDF, no un archivo de texto sin formato. Copia el programa que hay dentro y guárdalo como texto sin formato en un archivo .sb.
not-text-executable = Esto es un programa compilado (un archivo .exe). Busca el archivo .sb con el que se hizo.
not-text-picture = Esto es una imagen, no un programa de Small Basic.
not-text-sound = Esto es un sonido, no un programa de Small Basic.
not-text-zip = Esto es un archivo zip. Descomprímelo primero y busca dentro un archivo .sb.
not-text-binary = Esto no es un archivo de texto, así que no puede ser un programa de Small Basic.
not-text-too-big = Este archivo es demasiado grande. El límite para un programa es de { $megabytes } MB.

encoding-guessed = Este archivo no está guardado como Unicode, así que tuve que adivinar su codificación: { $encoding }. Si algunas letras se ven mal, vuelve a guardarlo como UTF-8.
encoding-damaged = Algunos bytes de este archivo no tienen sentido en su codificación, { $encoding }, así que puede haber letras equivocadas.
encoding-would-lose-bytes = Algunos bytes de este archivo no tienen sentido en su codificación, { $encoding }, y se perderían al volver a guardarlo.
encoding-cannot-hold = Parece que la codificación de este archivo es { $encoding }, y con ella el texto nuevo no se leería bien. Guarda antes el archivo como UTF-8.
