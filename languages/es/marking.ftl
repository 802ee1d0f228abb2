### Crear una prueba y calificar a una clase.

class-empty = No encontré ninguna entrega en { $folder }.
mark-passed = superada
mark-failed = no superada
mark-mistake = tiene un error
mark-crashed = se detuvo
mark-too-slow = tarda mucho
mark-unreadable = ilegible
marks-out-of = { $marks } de { $out_of }
work-unreadable = No puedo abrir este trabajo: { $cause }.
work-empty = No contiene ningún archivo.
work-other-archive = Solo puedo descomprimir archivos zip. Pide un zip, o descomprime este en una carpeta.
work-without-program = No encontré ningún programa de Small Basic dentro.
work-has-others = De sus { $count } programas califiqué { $file }. Dejé sin calificar: { $others }.
work-too-slow = Seguía en marcha después de { $seconds } segundos. ¿Hay algún bucle que nunca termina?
work-without-result = El programa se detuvo sin dar un resultado.
trial-failure = Se detuvo en la línea { $line }. { $problem }
trial-endless = Parece que nunca termina: sigue ocupado en la línea { $line }.
two-sentences = { $first } { $second }
case-failed = En «{ $name }»: { $problem }
what-was-typed = Se escribió: { $typed }
cover-progress = { $begun ->
    [one] Empezó { $begun } lección y superó { $passed }
   *[other] Empezó { $begun } lecciones y superó { $passed }
}
cover-lesson = { $title }: { $state ->
    [passed] superada
   *[begun] empezada
}{ $hints ->
    [0] {""}
    [one] , con 1 pista
   *[other] , con { $hints } pistas
}

page-total = { $passed ->
    [one] { $passed } de { $total } superó { $script }.
   *[other] { $passed } de { $total } superaron { $script }.
}
page-pupil = Estudiante
page-result = Resultado
page-last-frame = Lo que mostró
page-failures = Qué falló, y el programa
page-frame-description = La última imagen

play-too-long = Esa partida fue demasiado larga para convertirla en un caso. Haz una más corta.
weak-solution-fails = Tu propia solución no obtiene todos los puntos. { $problem }
weak-empty = Un programa vacío obtendría todos los puntos. Marca algo que solo haga un programa correcto.
weak-drawing = { $count ->
    [one] Sin el dibujo de la línea { $lines }, tu solución seguiría obteniendo todos los puntos. Marca una imagen.
   *[other] Si faltara el dibujo de cualquiera de las líneas { $lines }, tu solución seguiría obteniendo todos los puntos. Marca una imagen.
}
weak-always-true = { $count ->
    [one] Si la condición de la línea { $lines } se cumpliera siempre, tu solución seguiría obteniendo todos los puntos. Juega un caso en el que no se cumpla.
   *[other] Si cualquiera de las condiciones de las líneas { $lines } se cumpliera siempre, tu solución seguiría obteniendo todos los puntos. Juega casos en los que no se cumplan.
}
weak-always-false = { $count ->
    [one] Si la condición de la línea { $lines } no se cumpliera nunca, tu solución seguiría obteniendo todos los puntos. Juega un caso en el que se cumpla.
   *[other] Si cualquiera de las condiciones de las líneas { $lines } no se cumpliera nunca, tu solución seguiría obteniendo todos los puntos. Juega casos en los que se cumplan.
}
weak-unfinished = Dejé de buscar puntos débiles a los { $seconds } segundos, así que puede haber más.

button-make-check = Crear prueba
button-open-check = Abrir prueba
button-add-case = Añadir partida como caso
button-save-check = Guardar prueba
button-make-lesson = Crear lección
button-close-check = Cerrar prueba
pane-check = Prueba
check-title = { $name }: { $marks ->
    [one] 1 punto
   *[other] { $marks } puntos
}
check-invitation = Pulsa «Ejecutar» y juega una partida con tu solución, tal como habría que probar el programa de cada estudiante. Luego pulsa «Añadir partida como caso». Juega un caso por cada cosa que dé puntos: por ejemplo, una respuesta correcta y otra incorrecta.
check-legend = Desmarca lo que un programa correcto no necesite hacer. Si tus estudiantes pueden usar sus propias palabras, pulsa 123 para dejar solo los números de una línea. Las mayúsculas, los espacios y la puntuación no importan. Un * representa cualquier texto; {"{"}a{"}"}, un número que salió al azar; y {"{"}a * b{"}"}, un cálculo con esos números.
check-needs-solution = Abre primero tu solución: hay que jugar con ella para crear la prueba.
check-proposing = Repitiendo la partida…
check-probing = Probando tu solución sin algunas de sus partes…
check-sound = Tu solución obtiene todos los puntos. Si se le quita cualquier dibujo o condición, ya no.
check-line-needed = Esa línea tiene que seguir marcada, porque otra posterior usa sus números.
check-left-unticked = { $count ->
    [one] Dejé 1 línea sin marcar, porque con otros números al azar sería distinta.
   *[other] Dejé { $count } líneas sin marcar, porque con otros números al azar serían distintas.
}
ask-discard-check = La prueba abierta tiene cambios sin guardar. ¿Quieres descartarlos?
choose-check = Guarda la prueba
choose-check-elsewhere = Guarda la prueba en la ventana que se acaba de abrir.
case-name = Caso { $number }
case-name-field = Nombre del caso { $number }
case-marks-field = Puntos del caso { $number }
case-marks = { $marks ->
    [one] punto
   *[other] puntos
}
case-added-already = Esa partida ya está en la prueba, como { $name }. Pulsa «Ejecutar» para jugar otra.
ask-remove-case = ¿Quieres borrar { $name } de la prueba?
case-steps = Pasos de { $name }
case-remove = Quitar { $name }
case-has-more = Hay más pasos, que solo se ven en el archivo de la prueba.
lesson-made = La prueba ya es una lección. Envíasela a tu clase con «Enlace a la lección».
lesson-made-in = La prueba ya es una lección, y está en { $folder }.
lesson-made-cases = Tu programa se probará de estas maneras:

step-numbers-only = Dejar solo los números, con cualquier texto alrededor
step-numbers-only-of = Dejar solo los números de { $pattern }
step-type = Teclear
step-click-button = Pulsar el botón
step-click = Hacer clic en { $x }, { $y }
step-key = Pulsar { $key }
step-mouse = Pulsar el botón del ratón
step-explain = Si falla, decir
step-writes = Escribe
step-does-not-write = No escribe
step-shows = Muestra
step-does-not-show = No muestra
step-writes-exactly = Escribe tal cual
step-does-not-write-exactly = No escribe tal cual
step-shows-exactly = Muestra tal cual
step-does-not-show-exactly = No muestra tal cual
step-title = Tiene el título
step-sound = Hace sonar
step-pixel = Tiene el color { $color } en { $x }, { $y }
step-screen-exactly = Se ve idéntico a { $name }
step-drawing = Dibujó esto, con igual posición y colores
step-screen = Se ve como el mío, con textos y botones
step-size = Tiene una ventana de { $width } por { $height }
step-chance = Sacó números al azar
step-different = No usó siempre los mismos números
step-finished = Terminó
step-ended = Terminó del todo, sin Pause

button-mark-class = Calificar clase
button-show-class = Clase
button-choose-folder = Elegir carpeta
button-choose-zip = Elegir zip
button-save-sheet = Guardar hoja de cálculo
button-save-results = Guardar página
pane-class = Notas
class-needs-check = Para calificar a una clase hace falta una prueba. Crea una jugando con tu solución, o abre una que tengas guardada.
class-invitation = Elige la carpeta o el zip con los trabajos de tu clase, o arrástralo hasta aquí. Los calificaré con { $name }.
class-progress = Calificados: { $done } de { $total }
class-total = { $passed ->
    [one] { $name }: { $passed } de { $total } superó la prueba. Haz clic en un nombre para ver qué falló.
   *[other] { $name }: { $passed } de { $total } superaron la prueba. Haz clic en un nombre para ver qué falló.
}
choose-class = Elige los trabajos de tu clase
choose-class-elsewhere = Elige los trabajos de tu clase en la ventana que se acaba de abrir.
choose-results = Guarda las notas de la clase
choose-results-elsewhere = Guarda las notas de la clase en la ventana que se acaba de abrir.

ask-pupil-name = ¿Cómo te llamas? Tu nombre irá en todo lo que entregues, para que tu profe sepa de quién es.
button-pupil-name = Cambiar mi nombre
