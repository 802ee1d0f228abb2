### El comando sbrun. Sus comandos, sus opciones y los valores de estas no se traducen.

help-usage-heading = Uso:
help-commands-heading = Comandos
help-arguments-heading = Argumentos
help-options-heading = Opciones
help-help = Muestra la ayuda
help-version = Muestra la versión

help-sbrun = Ejecuta programas de Small Basic 1.2. Sin argumentos, abre el estudio
help-file = El programa que se va a ejecutar
help-arguments = Palabras para Program.GetArgument
help-replay = Toma la entrada y el tiempo de un guion, sin ventanas, sonido ni esperas
help-record = Guarda lo que ocurre en un guion que repite la misma ejecución
help-text = Dónde aparece TextWindow [valores posibles: terminal, window]
help-no-hints = No señala los errores que Small Basic oculta
help-seed = Fija los números al azar
help-speed = `classic` va más o menos al ritmo del original, para juegos que miden el tiempo con bucles vacíos [por defecto: full] [valores posibles: classic, full]
help-compat = `1.0` da 0 al dividir por cero, como hacía esa versión [por defecto: 1.2] [valores posibles: 1.0, 1.2]
help-max-steps = Se detiene con un error después de N instrucciones
help-allow-files = Deja que el programa use también DIR; se puede repetir
help-allow-network = Deja que el programa use la red
help-dictionary = Una carpeta de listas de palabras para Dictionary
help-pictures = Una carpeta de imágenes para Flickr

help-check = Señala los errores sin ejecutar el programa
help-check-format = [por defecto: text] [valores posibles: text, json]
help-test = Reproduce cada guion .replay que encuentra, y muestra una línea por guion y un total
help-test-paths = Guiones, o carpetas donde buscarlos
help-update-screens = Reemplaza la imagen de cada `expect screen` por lo que se ve
help-class = Reproduce un mismo guion con el programa, zip o carpeta de cada estudiante que haya en FOLDER, que puede ser un zip
help-report = Dónde se guarda la página web de la clase; la hoja de cálculo queda a su lado [por defecto: FOLDER-results.html]
help-format = Ordena la sangría de los programas en el propio archivo; `-` lee la entrada estándar y muestra el resultado
help-format-check = No cambia nada, y termina con el código 1 si algún archivo no tiene la sangría ordenada
help-extract = Muestra el listado completo que haya en un capítulo de libro guardado (texto o HTML)
help-listing = Muestra el listado número N, contando desde 1 [por defecto: el más largo]
help-share = Crea una sola página web que ejecuta un programa, con sus imágenes y sonidos dentro
help-share-output = Dónde se guarda la página [por defecto: junto a FILE]
help-associate = Hace que los archivos .sb se ejecuten con doble clic
help-open = Ejecuta un programa como con doble clic: con su propia TextWindow y los errores en un cuadro de diálogo
help-studio = Abre el editor
help-studio-file = Un programa, un zip entregado, un capítulo de libro guardado o una carpeta de lecciones
help-examples = Muestra la lista de ejemplos incluidos, o copia uno con sus imágenes y sonidos
help-examples-folder = [por defecto: .]

usage-unexpected-argument = no se esperaba el argumento '{ $argument }'
usage-unexpected-value = sobra el valor '{ $value }' en '{ $argument }'; no se esperaba ninguno más
usage-value-missing = '{ $argument }' necesita un valor, pero no se indicó ninguno
usage-not-a-choice = el valor '{ $value }' no es válido para '{ $argument }' [valores posibles: { $choices }]
usage-invalid-value = el valor '{ $value }' no es válido para '{ $argument }': { $cause }
usage-arguments-missing = faltan argumentos obligatorios: { $arguments }
usage-repeated = el argumento '{ $argument }' no se puede usar más de una vez
usage-conflict = el argumento '{ $argument }' no se puede usar junto con '{ $other }'
usage-not-utf-8 = hay UTF-8 no válido en uno o más argumentos
usage-wrong = estos argumentos no se pueden combinar
usage-similar-argument = sugerencia: hay un argumento parecido: '{ $argument }'
usage-similar-value = sugerencia: hay un valor parecido: '{ $value }'
usage-pass-as-value = sugerencia: para pasar '{ $argument }' como valor, usa '-- { $argument }'
usage-try-help = Para más información, usa '--help'.
cause-no-folder = esa carpeta no existe
cause-not-a-number = no es un número entero, o está fuera del rango permitido

file-or-command = No encuentro el archivo { $path }. ¿Querías usar el comando `sbrun { $command }`? Sus opciones van después de su nombre.
output-failed = No puedo escribir la salida: { $cause }.
record-over-program = No puedo grabar en { $path }, porque reemplazaría un programa. Usa un nombre que termine en .replay.
record-over-folder = No puedo grabar en { $path }, porque es una carpeta.
record-without-folder = No puedo grabar en { $path }, porque su carpeta no existe.
run-without-display = Este programa necesita una ventana, pero no hay pantalla donde mostrarla. Ejecútalo en un escritorio, o sin ventanas con --replay.
built-without-windows = Este programa necesita una pantalla para su ventana, pero este sbrun se compiló sin ventanas.
built-without-studio = Este sbrun se compiló sin el estudio.

test-passed = bien  { $path }
test-failed = FALLA { $path }
test-total =
    { $passed ->
        [one] { $passed } superado
       *[other] { $passed } superados
    }, { $failed ->
        [one] { $failed } fallido
       *[other] { $failed } fallidos
    }
test-no-scripts = No encontré ningún guion .replay ahí.
test-unreadable = No encuentro { $path }, o no puedo leerlo.
class-needs-one-script = Con --class, indica un solo guion.
class-results = Los resultados están en { $page } y en { $sheet }.

format-needed = { $path } aún no tiene la sangría ordenada.
format-would-change-letters = No sé con certeza cuál es su codificación, y al ordenar la sangría podrían cambiar sus letras. Guárdalo antes como UTF-8.
extract-found-more = { $path } tiene { $count } listados, y este es el número { $number }. Elige otro con --listing N.
extract-no-such-listing =
    { $count ->
        [one] { $path } solo tiene { $count } listado, así que no existe el número { $number }.
       *[other] { $path } solo tiene { $count } listados, así que no existe el número { $number }.
    }
extract-found-nothing = No encontré ningún listado de Small Basic en { $path }.

examples-how-to-copy = Para copiar uno en esta carpeta: sbrun examples NAME
example-unknown = No hay ningún ejemplo llamado { $name }. Puedes ver la lista con `sbrun examples`.
example-misspelled = No hay ningún ejemplo llamado { $name }. ¿Querías decir { $closest }?
example-in-the-way = { $path } ya existe, así que no lo toqué. Indica otra carpeta donde copiarlo.
example-not-copied = No puedo copiar { $name } en { $folder }: { $cause }.

associate-done = Ahora, al hacer doble clic en un archivo .sb, se ejecuta con sbrun.
associate-failed = No puedo configurarlo: { $cause }.
cause-tool-not-started = no se puede iniciar { $tool } ({ $cause })
cause-tool-failed = { $tool } respondió: { $words }
associate-kind = Programa de Small Basic
associate-action = Ejecutar un programa de Small Basic
