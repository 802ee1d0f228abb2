### Las lecciones.

lesson-not-found = No hay ninguna lección en { $folder }. Una lección es una carpeta que contiene { $explanation }.
lesson-unreadable = No puedo leer { $path }.
lesson-left-out = Dejé fuera una lección. { $problem }
lesson-picture-missing = No puedo mostrar { $name }. Las imágenes de una lección tienen que estar en su misma carpeta.

lesson-mark-done = Ya la hice
lesson-marked-done = Marcaste esta lección como hecha.

grade-not-run = No pude hacer la prueba: { $cause }.
grade-mistake = Hay un error en la línea { $line }. { $problem }
grade-failure = Tu programa se detuvo en la línea { $line }. { $problem }
grade-endless = Tu programa seguía y seguía, así que lo detuve. ¿Hay algún bucle que nunca termina?
