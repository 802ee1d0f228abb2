### La ventana del estudio.

button-run = Ejecutar
button-stop = Parar
button-classic-speed = Ritmo clásico
classic-speed-help = Va más o menos tan despacio como el Small Basic original. Pruébalo si un juego va demasiado rápido.
button-play-again = Ver otra vez
button-skip-ahead = Adelantar
button-full-screen = Ver en grande
button-leave-full-screen = Volver al código
button-save-picture = Guardar esta imagen (PNG)
button-save-film = Guardar los últimos 5 segundos (GIF)
button-new = Nuevo
button-open = Abrir
button-save = Guardar
button-save-as = Guardar como
button-rename = Cambiar su nombre
button-download = Descargar el programa
button-add-asset = Añadir imagen o sonido
button-share = Compartir
button-share-lesson = Enlace a la lección
button-pack-work = Guardar todo en un zip
button-show-portfolio = Mis programas
button-hand-in = Entregar
button-close = Cerrar este programa
button-next-file = Siguiente programa abierto
button-undo = Deshacer
button-redo = Rehacer
button-cut = Cortar
button-copy = Copiar
button-paste = Pegar
button-select-all = Seleccionar todo
button-rename-symbol = Cambiar este nombre
button-go-to-definition = Ir a donde se crea
button-choose-color = Elegir un color
button-look-up = Ver en el manual
button-find = Buscar y cambiar
button-format = Ordenar la sangría
button-fix = Corregir lo más cercano
button-debug = Ver por dentro
button-pause = Pausa
button-continue = Seguir
button-breakpoint = Parar en esta línea
button-step-in = Un paso
button-step-over = Paso largo
button-step-out = Paso afuera
button-step-back = Paso atrás
button-slow-motion = Cámara lenta
button-previous-move = Jugada anterior
button-next-move = Jugada siguiente
button-present = Ahora
button-who-drew = ¿Quién lo dibujó?
button-show-output = Tu programa
button-show-examples = Ejemplos
button-show-lessons = Lecciones
button-show-reference = Manual
button-add-lessons = Añadir lecciones de tu profe
button-check-lesson = Revisar mi programa
button-bigger = Letra más grande
button-smaller = Letra más pequeña
button-dark = Colores oscuros
button-light = Colores claros
button-shortcuts = Atajos de teclado

menu-more = Más
menu-recent = Recientes
menu-subs = Subs
menu-main-program = Inicio del programa
menu-picture = Guardar imagen
tab-without-file = Aún no está guardado en un archivo
close-tab = Cerrar { $name }
studio-title = { $name } - sbrun
untitled-name =
    { $number ->
        [1] Sin nombre
       *[other] Sin nombre { $number }
    }
lesson-name = Lección { $number }

cannot-open-program = No puedo abrir { $name }. { $cause }
cannot-save-file = No pude guardar { $name }. { $cause }
saved-as = Guardado como { $path }
work-recovered = La última vez el estudio no se cerró bien, así que recuperé tu trabajo.
cannot-autosave = No puedo hacer una copia de seguridad de tu trabajo, así que guárdalo a menudo. { $cause }
trouble-not-found = Ese archivo o esa carpeta no está ahí.
trouble-forbidden = No tienes permiso para usar ese lugar.
trouble-disk-full = El disco está lleno.
trouble-known = El problema es que { $cause }.
cause-newer-format = un sbrun más nuevo ya guardó ahí sus datos
cause-encoding = con su codificación se perdería parte del texto
trouble-other = La computadora dice: { $error }.
trouble-no-listing = No encontré ningún listado de Small Basic dentro.
cannot-make-scratch-folder = No pude crear una carpeta donde ejecutar el programa. { $cause }

portfolio-in-browser = Tus programas se guardan solos en este navegador. Para no perderlos, o para llevarlos a otra computadora, guarda el zip y ábrelo allí.
portfolio-empty = Aquí aparecerá todo lo que escribas o cambies.
open-program = Abrir { $name }
delete-program = Borrar { $name }
ask-delete = ¿Quieres borrar { $name }, con sus imágenes y sonidos? Esto no se puede deshacer.
reply-delete = Borrar
cannot-delete-program = No pude borrar { $name }. { $cause }
ask-name = ¿Cómo se llama tu programa?
kept-as = { $name } está guardado en «Mis programas». Si quieres tenerlo en un archivo, elige «Más» y luego «Descargar el programa».
kept-both = Otra pestaña también cambió { $name }, así que este ahora se llama { $copy }.
changed-in-other-tab = Otra pestaña cambió { $name }.
downloaded-as = { $path } está en tus descargas.
work-name = Mi trabajo de Small Basic
work-unpacked =
    { $count ->
        [one] Ya tienes aquí tus lecciones y { $count } programa.
       *[other] Ya tienes aquí tus lecciones y { $count } programas.
    }
cause-newer-zip = viene de un sbrun más nuevo
cannot-open-files = No puedo abrir esos archivos. { $cause }
cannot-open-link = No puedo abrir este enlace. { $cause }
store-damaged = Uno de los archivos que guarda el estudio, { $name }, está dañado, así que lo dejé aparte. El resto de tu trabajo está a salvo.
assets-added =
    { $count ->
        [one] { $name } ya está junto a tu programa. Allí se llama Program.Directory + "/{ $name }"
       *[other] Ya tienes { $count } archivos junto a tu programa. Allí, el último se llama Program.Directory + "/{ $name }"
    }

ask-share =
    Un enlace abre una copia de tu programa en el estudio, para jugar con ella y cambiarla.

    Una página es un solo archivo que lo hace funcionar en cualquier navegador, incluso sin internet.
reply-link = Crear enlace
reply-page = Guardar página
ask-page-instead = Tu programa, con sus imágenes y sonidos, es demasiado grande para un enlace. En una página sí cabe.
lesson-too-big-for-link = Esta lección es demasiado grande para un enlace. Envía su carpeta en un zip: se carga con «Abrir».
link-copied = El enlace está copiado, listo para pegar. No se subió nada a internet.
share-with-mistakes = Podrás poner tu programa en una página en cuanto corrijas sus errores.
cannot-share = No pude compartirlo. { $cause }

ask-save-before-closing = ¿Quieres guardar { $name } antes de cerrarlo?
reply-save = Guardar
reply-discard = Descartar mis cambios
reply-cancel = Cancelar
reply-ok = Aceptar
ask-overwrite = { $name } cambió en el disco mientras lo tenías abierto. Si guardas, reemplazarás esos cambios.
reply-save-as = Guardar con otro nombre
reply-overwrite = Reemplazarlos
ask-replace = Ya hay un archivo que se llama { $name }.
reply-choose-again = Elegir otro nombre
reply-replace = Reemplazarlo
ask-reencode =
    { $reason }

    Puedo guardar tu programa como UTF-8, con otro nombre o en lugar de { $name }.
ask-open-listing =
    { $lines ->
        [one] Esto parece un capítulo de un libro. Dentro encontré un programa de { $lines } línea.
       *[other] Esto parece un capítulo de un libro. Dentro encontré un programa de { $lines } líneas.
    }
ask-choose-listing = Esto parece un capítulo de un libro. Dentro encontré { $count } listados de código. ¿Cuál quieres?
listing-previous = Anterior
listing-next = Siguiente
listing-place =
    { $lines ->
        [one] El listado { $number } de { $count } tiene { $lines } línea.
       *[other] El listado { $number } de { $count } tiene { $lines } líneas.
    }
reply-open-listing = Abrir el programa
ask-save-elsewhere = { $failure }

    Tu programa sigue aquí.
reply-save-elsewhere = Guardar en otro lugar

choose-open = Abre un programa
choose-lessons = Elige una carpeta de lecciones
choose-save = Guarda tu programa
choose-hand-in = Entrega tu programa
choose-asset = Elige una imagen o un sonido
choose-page = Guarda una página con tu programa
choose-work = Guarda todo tu trabajo
choose-picture = Guarda tu imagen
choose-picture-elsewhere = Guarda tu imagen en la ventana que se acaba de abrir.
choose-asset-elsewhere = Elige una imagen o un sonido en la ventana que se acaba de abrir.
choose-page-elsewhere = Guarda la página en la ventana que se acaba de abrir.
choose-work-elsewhere = Guarda todo tu trabajo en la ventana que se acaba de abrir.
choose-open-elsewhere = Elige un programa en la ventana que se acaba de abrir.
choose-lessons-elsewhere = Elige una carpeta de lecciones en la ventana que se acaba de abrir.
choose-save-elsewhere = Guarda tu programa en la ventana que se acaba de abrir.
choose-hand-in-elsewhere = Entrega tu programa en la ventana que se acaba de abrir.
choose-in-own-dialog = No la veo
choose-parent-folder = Subir
choose-name = Nombre
reply-open = Abrir
reply-use-folder = Usar esta carpeta

shortcut-suggest = Sugerir una palabra
shortcut-suggest-keys = Ctrl+Espacio
shortcut-focus = Editor, programa, botones

pane-editor = Programa
caret-line = Línea { $line } de { $lines }
editor-invitation =
    Escribe aquí un programa y pulsa «Ejecutar». Prueba con esto:

    { $example }
pane-help = Ayuda
help-invitation = Haz clic en una palabra de tu programa para saber qué hace.
parameter-help = `{ $name }`: { $help }
search-wanted = Buscar
search-replacement = Cambiar por
search-next = Siguiente
search-previous = Anterior
search-done = Listo
search-count =
    { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    }
search-replace = Cambiar
search-replace-all = Cambiar todo
mistake-line = Línea { $line }
pane-mistakes = Errores
changed-on-disk = { $name } cambió en el disco, desde fuera de esta ventana.
reply-reload = Cargar el nuevo
reply-keep-mine = Dejar el mío
refusing-to-run = Tu programa podrá ejecutarse en cuanto corrijas esto:

no-name-at-caret = Primero haz clic en el nombre de una de tus variables, subrutinas o etiquetas.
ask-new-name = ¿Qué nombre nuevo le pones a { $name }?
reply-rename = Cambiar nombre
paste-by-keys = En el navegador, usa el teclado para pegar.
ask-replace-subs =
    { $count ->
        [one] Tu programa ya tiene una subrutina llamada { $name }. ¿La reemplazo por la que pegaste?
       *[other] Tu programa ya tiene { $name } y otras de las subrutinas que pegaste. ¿Las reemplazo por las { $count } nuevas?
    }
reply-replace-subs =
    { $count ->
        [one] Reemplazar la vieja
       *[other] Reemplazar las viejas
    }
reply-keep-both = Dejar ambas
color-swatch = Cambiar el color en la línea { $line }
color-console-only = TextWindow solo tiene estos colores.
color-mix = O mezcla el tuyo:
color-red = Rojo
color-green = Verde
color-blue = Azul
reply-use-color = Usar este color

pane-reference = Páginas del manual
reference-search = Busca un nombre o una palabra, como círculo
reference-back = Atrás
reference-objects = Objetos
reference-keywords = Palabras clave
reference-nothing-found = No encontré nada sobre eso. Prueba con otra palabra.
reference-run = Ejecutar el ejemplo
reference-copy = Copiar
reference-close-example = Cerrar el ejemplo
reference-method = Una operación.
reference-method-with-result = Una operación que te da un resultado.
reference-property = Una propiedad que puedes leer y cambiar.
reference-read-only = Una propiedad que solo puedes leer.
reference-event = Un evento.
help-more = Abrir en el manual

gallery-invitation = Elige uno para jugar, leerlo y cambiarlo.
example-summary = { $title }: { $summary }
pane-lessons = Lista de lecciones
pane-lesson = Lección
lesson-passed-mark = Superada
lessons-passed = Has superado { $passed } de { $count }.
lesson-restart = Reiniciar la lección
lesson-restart-tip = Con «Deshacer» recuperas tu programa
lesson-well-done = ¡Muy bien! Tu programa hace justo lo que se pedía.
lesson-not-yet = Todavía no. { $why }
lesson-checking = Probando tu programa…
lesson-next = Siguiente lección
lesson-hint = Dame una pista

pane-variables = Variables
slow-motion-speed = Velocidad
call-in-sub = { $name }, línea { $line }
main-program = el programa principal
call-in-main-program = el programa principal, línea { $line }
debugger-invitation =
    Pulsa «Un paso» para ir línea por línea, y mira aquí las variables.
    Haz clic en el número de una línea para que el programa haga una pausa ahí.
no-calls = Esperando un evento
calls-heading = Estás en
hidden-calls = { $hidden } más ›
timeline-label = Retroceder
timeline-seconds = { $seconds } s
array-size =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
no-variables = Ninguna variable tiene valor todavía.
variable-tip = Ir a donde cambió por última vez
hidden-columns = y { $count } más
hidden-rows =
    { $count ->
        [one] y { $count } fila más
       *[other] y { $count } filas más
    }

status-paused = En pausa.
status-rewound = Mirando atrás.
status-stopped = Detenido.
status-finished = Terminado.
status-with-advice = { $status } Haz clic en el dibujo y verás quién lo hizo.
found-drawing = Esto lo dibujó la línea { $line }.
found-no-drawing = Ahí no hay nada dibujado.
found-change = La línea { $line } le dio este valor a { $variable }.
found-no-change = { $variable } no ha cambiado todavía.
status-running-window = En marcha: { $title }
status-running = En marcha
status-playing-again = Repitiendo tus clics y tus teclas
status-waiting = Esperando a que escribas
status-failed = Algo salió mal en la línea { $line }.
pointer-place = x: { $x }  y: { $y }
making-picture = Preparando tu imagen…
pane-stage = El programa en marcha
stage-invitation = Pulsa «Ejecutar» y aquí verás lo que tu programa dibuje o escriba.
pane-text-window = Texto
pane-picture = Dibujo
keypad-letters = abc

studio-no-display = El estudio necesita una ventana, pero no hay pantalla donde mostrarla. Ábrelo en un escritorio, o ejecuta un programa con: sbrun FILE
studio-no-drawing = El estudio no puede dibujar su ventana ({ $error }). Necesita OpenGL 2. Si no hay tarjeta gráfica, instala el controlador por software de Mesa.
