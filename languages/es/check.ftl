### Errores que solo se ven al mirar el programa entero o la biblioteca.

huge-number = Este número es demasiado grande. En Small Basic los números tienen 28 cifras como máximo.
unknown-color = No conozco el color "{ $typed }", así que saldrá negro.
misspelled-color = No conozco el color "{ $typed }", así que saldrá negro. ¿Querías decir { $meant }?
unknown-color-note = Usa un nombre en inglés, como "SkyBlue", o un código, como "#FF8800".
unknown-console-color = TextWindow no tiene el color "{ $typed }", así que esta línea no hará nada.
misspelled-console-color = TextWindow no tiene el color "{ $typed }", así que esta línea no hará nada. ¿Querías decir { $meant }?
unknown-console-color-note = Sus colores son { $colors }.

missing-extension = { $object } viene de la extensión { $extension }, y sbrun no la tiene.
missing-extension-note = Las extensiones son complementos para el Small Basic de Microsoft en Windows. sbrun tiene los objetos estándar.
member-left-out = { $name } se dejó fuera de sbrun a propósito.
member-left-out-note = sbrun deja fuera las partes de LitDev que necesitan aparatos, otros programas o su código, o servicios y bibliotecas de fuera.
member-missing = { $name } falta en sbrun.
member-missing-note = sbrun tiene solo las partes más usadas de las extensiones LitDev y FC. Están en el manual.

declaration-note = Para crear una variable basta con darle un valor, como en score = 0
conversion-note = Los números se convierten solos en textos, y al revés.
import-note = Todo Small Basic está siempre listo para usar, así que puedes quitar esta línea.
return-note = Una subrutina termina en su EndSub. Para devolver un resultado, guárdalo en una variable.
break-note = Para salir de un bucle antes de tiempo, usa Goto con una etiqueta debajo del bucle.
call-sub-note = Para ejecutar una subrutina, escribe su nombre seguido de ( ).
repeat-note = Para repetir, pon las líneas entre While y EndWhile.
switch-note = Para elegir entre varias cosas, usa If, ElseIf y Else.
needless-line-note = Puedes quitar esta línea.
foreign-command = En Small Basic no existe { $typed }.
missing-object = { $member } necesita llevar delante su objeto y un punto.
example-note = Escríbelo así: { $example }
long-example-note =
    Escríbelo así:
    { $example }
empty-value-note = Para un valor vacío, escribe ""
perhaps-note = Quizá querías usar { $choices }
either = { $first } o { $second }

unknown-label = No encuentro ninguna etiqueta llamada { $typed }.
misspelled-label = No encuentro ninguna etiqueta llamada { $typed }. ¿Querías decir { $meant }?
unknown-label-note = Pon { $typed }: en una línea aparte, en el lugar al que debe saltar el programa.
similar-label = esta etiqueta se llama casi igual
duplicate-label = Ya hay una etiqueta llamada { $name }.
duplicate-label-note = Cada etiqueta necesita su propio nombre, aunque estén en subrutinas distintas.
first-definition = la primera está aquí
goto-out-of-sub = Goto no puede saltar fuera de una subrutina.
goto-out-of-sub-label = la etiqueta está fuera
goto-out-of-sub-note = Para salir de una subrutina antes de tiempo, salta a una etiqueta que esté justo encima de su EndSub.
goto-into-sub = Goto no puede meterse en una subrutina.
goto-into-sub-label = la etiqueta está dentro de una subrutina
goto-stays-in-sub = Goto no puede saltar fuera de una subrutina. Este va a otro lugar de su propia subrutina, igual que en Small Basic.
goto-stays-outside-sub = Goto no puede meterse en una subrutina. Este va a otro lugar del programa principal, igual que en Small Basic.
goto-lands-here = en realidad salta aquí
goto-lands-at-test = en realidad salta a la condición de este bucle
goto-lands-below = en realidad salta justo debajo de esta línea
sub-as-label = { $typed } es una subrutina, no una etiqueta.
sub-as-label-note = Para ejecutarla, escribe { $typed }() sin Goto.
unknown-sub = No encuentro ninguna subrutina llamada { $typed }.
misspelled-sub = No encuentro ninguna subrutina llamada { $typed }. ¿Querías decir { $meant }?
unknown-sub-note = Para crearla, escribe Sub { $typed }, luego sus líneas y al final EndSub.
similar-sub = esta subrutina se llama casi igual
duplicate-sub = Ya hay una subrutina llamada { $name }.
duplicate-sub-note = Si esta es más nueva, puede reemplazar a la primera. Si necesitas las dos, cámbiale el nombre a una.
fix-replace-sub = Reemplazar la primera por esta
unused-sub = ninguna línea ejecuta esta subrutina
nothing-runs = Este programa todavía no hace nada, porque ninguna línea ejecuta la subrutina { $name }.
nothing-runs-note = Una subrutina espera hasta que la llamas. Para ejecutarla, escribe { $name }() fuera de todas las subrutinas.
sub-as-value = { $name } es una subrutina, y las subrutinas no devuelven ningún valor.
sub-as-value-note = Haz que la subrutina guarde su resultado en una variable. Llámala en una línea aparte y luego usa esa variable.
label-as-sub = { $typed } es una etiqueta, no una subrutina.
label-as-sub-note = Para saltar hasta ella, escribe Goto { $typed }

variable-named-like-sub = { $name } ya es el nombre de una subrutina.
variable-named-like-sub-label = la subrutina está aquí
variable-named-like-sub-note = Ponle otro nombre a la variable.
handler-below-sub = Esta línea tiene que ir antes de Sub { $name }.
handler-below-sub-label = la subrutina empieza aquí
handler-below-sub-note = En Small Basic, un evento solo puede usar una subrutina que esté más abajo. Mueve la subrutina al final del programa.
unquoted-word = { $typed } tiene que ir entre comillas: "{ $typed }"
unquoted-word-note = Sin comillas es una variable, y esa variable nunca recibe un valor.
object-as-value = Después de { $object } hacen falta un punto y un nombre, como en { $example }
unassigned-variable = Ninguna línea de este programa le da un valor a { $typed }.
unassigned-variable-note = Dale uno primero, por ejemplo { $typed } = 0. Si querías la palabra tal cual, ponla entre comillas: "{ $typed }"
misspelled-assignment = { $typed } no se usa en ningún lugar. ¿Querías decir { $meant }?
misspelled-assignment-label = esta variable nunca recibe un valor
misspelled-variable = Ninguna línea le da un valor a { $typed }. ¿Querías decir { $meant }?
index-repeated-too-often = Aquí hay demasiados niveles. Un índice que puede cambiar por sí solo no admite más de { $limit } detrás de él.

file-lines-commented-out =
    { $count ->
        [one] Esta línea usa un archivo, pero la convirtieron en comentario, así que no se ejecuta.
       *[other] Hay { $count } líneas que usan archivos, pero las convirtieron en comentarios, así que no se ejecutan. Esta es una de ellas.
    }
file-lines-commented-out-label = aquí hace falta
file-lines-commented-out-note = El sitio web de Small Basic les hace esto a todos los programas que se publican allí.
fix-restore-file-lines =
    { $count ->
        [one] Recuperar la línea
       *[other] Recuperar las { $count } líneas
    }

unknown-object = No conozco ningún objeto llamado { $typed }.
misspelled-object = No conozco ningún objeto llamado { $typed }. ¿Querías decir { $meant }?
unknown-member = No encuentro { $typed } en { $object }.
misspelled-member = No encuentro { $typed } en { $object }. ¿Querías decir { $meant }?
unknown-object-note = Revisa cómo está escrito. Si viene de una extensión, sbrun no puede ejecutarlo.
variable-as-object = { $typed } es una variable, así que no puede llevar un punto detrás.
variable-as-object-note = Para guardar varias cosas en ella, escribe { $typed }["{ $key }"]

needless-arguments = { $member } no lleva nada entre sus paréntesis.
missing-arguments =
    { $wanted ->
        [one] { $member } necesita { $wanted } valor entre sus paréntesis.
       *[other] { $member } necesita { $wanted } valores entre sus paréntesis.
    }
argument-count =
    { $wanted ->
        [one] { $member } necesita { $wanted } valor, pero aquí tiene { $given }.
       *[other] { $member } necesita { $wanted } valores, pero aquí tiene { $given }.
    }
missing-comma-note = ¿Falta una coma antes de un signo menos?
method-without-brackets = Después de { $member } hacen falta paréntesis.
no-result = { $member } hace algo, pero no devuelve ningún valor.
no-result-note = Ponlo en una línea aparte: { $example }
assigned-method = Después de { $member } van paréntesis, no un =
fix-use-brackets = Usar paréntesis
read-only = Puedes leer { $member }, pero no cambiarlo.
read-only-note = Para guardar su valor, pon primero tu variable: value = { $member }
read-only-in-index = Aquí esto funciona, pero el Small Basic de Microsoft no acepta { $member } dentro de [ ] antes de un =
read-only-in-index-note = Para que también funcione allí, guarda antes el valor en una variable.
values-side-by-side = Falta un signo, como +, entre { $first } y { $second }
event-as-value = { $member } es un evento. Solo se le puede dar una subrutina para que la ejecute.
handler-note = Escribe { $member } = On{ $name } y, más abajo, un Sub On{ $name }.
called-property = { $member } es un valor, así que no lleva paréntesis.
property-set-by-call = { $member } se cambia con = y no con paréntesis.
set-property-note = Para cambiarlo, escribe { $member } = y el nuevo valor.
read-property-note = Para leerlo, escribe value = { $member }
not-a-handler = { $member } necesita el nombre de una subrutina.
quoted-handler = Dale al evento el nombre de la subrutina sin comillas.
fix-remove-quotes = Quitar las comillas
unknown-handler-note = Para crearla, escribe más abajo Sub { $typed }, luego sus líneas y al final EndSub.
unused-handler-note = Tu subrutina { $name } nunca se ejecuta. Por su nombre, parece que es para el evento { $event }.
fix-use = Usar { $code }

sub-without-brackets = Para ejecutar la subrutina { $name }, pon ( ) después de su nombre.
called-handler = Dale al evento el nombre de la subrutina sin paréntesis.
called-handler-note = Con ( ), la subrutina se ejecuta ahora mismo. Un evento la ejecuta más tarde, cuando pasa algo.
label-without-colon = Después de una etiqueta van dos puntos.
round-index = Los elementos de una lista se eligen con corchetes, así: scores[1]
round-index-note = Si querías multiplicar, pon * antes del (
missing-dot = Pon un punto entre { $object } y { $name }.
fix-add-dot = Añadir el punto
arguments-without-brackets = Lo que le das a { $object }.{ $name } va entre paréntesis.
fix-add-brackets = Añadir los paréntesis
lone-property = { $member } es un valor. Falta decir qué hacer con él.
lone-property-note = Por ejemplo: TextWindow.WriteLine({ $member })
property-without-equal = { $member } necesita un = y luego su nuevo valor.
needless-declaration = No hace falta poner { $typed } delante de una variable.
