### Mensajes sobre archivos, la red y el sonido.

notice-line = aviso: { $notice } ({ $file }:{ $line }:{ $column })
notice-file-not-allowed = Este archivo o carpeta no es del programa, así que no se puede usar. Muévelo a la carpeta del programa, o permite su carpeta con --allow-files FOLDER.
notice-file-elsewhere = { $path } es un archivo de la computadora donde se escribió este programa. Pon { $name } en la carpeta del programa y lo encontraré ahí.
notice-place-elsewhere = { $path } es un lugar de la computadora donde se escribió este programa, así que aquí no se puede usar. Program.Directory da la carpeta del propio programa.
notice-not-a-web-address = No puedo descargar "{ $address }". Una dirección web empieza con http:// o https://
notice-network-refused = El programa continúa, pero sin internet, así que faltarán las imágenes y los sonidos que vienen de allí.
notice-network-not-allowed = Este programa no tiene permiso para usar la red. Para dárselo, ejecútalo con --allow-network.
notice-fetch-failed = No pude descargar { $address } ({ $cause }).
notice-not-a-sound = No puedo reproducir { $name }, porque está dañado o es un tipo de sonido que no conozco. Sirven los archivos WAV, MP3 y M4A.
notice-sound-format = No puedo reproducir { $name }, porque está en formato { $format }. Guárdalo como WAV, MP3 o M4A.
notice-picture-missing = No encuentro la imagen { $name }, así que no se muestra nada.
notice-sound-missing = No encuentro el sonido { $name }, así que el programa sigue sin él.
notice-recording-full = La grabación llegó a su límite de { $megabytes } MB, así que termina aquí. El programa sigue.
notice-history-shortened = Esta ejecución ya es demasiado larga para guardarla entera, así que no podrás retroceder hasta el principio.
notice-no-speaker = No encuentro ningún altavoz, así que el programa sigue sin sonido.
notice-built-without-sound = Este sbrun se compiló sin sonido, así que el programa sigue en silencio.

editor-file-not-allowed = El programa no puede usar { $path }, porque no es suyo. Guarda el programa y sus archivos juntos, en una carpeta solo para ellos.
editor-busy-animation = Esta animación no usa Program.Delay, así que puede ir tan rápido que ni se vea. Para que vaya como en el original, pulsa «Ritmo clásico».
editor-empty-loop = Este bucle vacío sirve para dejar pasar el tiempo, pero aquí no tarda casi nada. Para que vaya como en el original, pulsa «Ritmo clásico».

ask-network-title = ¿Permites usar internet?
ask-network =
    Este programa quiere usar internet, empezando por { $host }.
    Podría enviar lo que escribas, o los archivos de su carpeta. ¿Lo permites?
ask-network-in-terminal = Escribe { $yes } (basta con la s) para permitirlo, o pulsa solo Enter para decir que no:
reply-yes = sí
reply-network-allow = Permitir
reply-network-refuse = No

file-not-found = No encuentro el archivo { $path }.
file-is-folder = { $path } es una carpeta, no un archivo.
file-not-read = No puedo leer { $path }: { $cause }.
file-not-saved = No puedo guardar { $path }: { $cause }.
file-left-alone = Dejé { $path } como estaba. { $problem }
file-too-large = { $path } supera el límite de { $megabytes } MB.

problem-at-line = { $path }:{ $line }: { $problem }
problem-at-column = { $path }:{ $line }:{ $column }: { $problem }
problem-in-file = { $path }: { $problem }
problem-as-error = error: { $problem }
problem-place = en { $path }:{ $line }:{ $column }
problem-note = nota: { $note }
problem-fix = corrección: { $fix }

cause-not-found = no existe ese archivo o carpeta
cause-permission-denied = no hay permiso
cause-name-taken = ya hay algo con ese nombre
cause-is-folder = es una carpeta
cause-not-folder = una parte de su ruta no es una carpeta
cause-disk-full = el disco está lleno
cause-read-only = el archivo es de solo lectura
cause-not-ordinary-file = no es un archivo normal
cause-not-a-picture = el archivo que hay ahí no es una imagen
cause-not-a-pictures-name = un guion solo guarda imágenes, así que el nombre debe terminar en .png
cause-outside-tested-folders = está fuera de las carpetas que se están probando
cause-no-program = no contiene ningún archivo .sb
cause-too-many-files = supera el límite de { $limit } archivos
cause-too-large = supera el límite de { $megabytes } MB
cause-damaged-zip = el archivo está dañado, tiene contraseña o no es un zip
