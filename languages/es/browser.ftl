### Las páginas web que rodean al reproductor y al estudio.

page-loading = Preparando todo…
page-needs-script = Esta página necesita JavaScript. Actívalo, o guarda la página y ábrela en un navegador.
page-needs-webassembly = Esta página necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Prueba con un Chrome, Edge o Firefox reciente.
page-needs-decompression = Esta página necesita DecompressionStream, y este navegador es tan antiguo que no lo tiene. Actualízalo, o prueba con un Chrome, Edge o Firefox reciente.
page-needs-webgl = El estudio necesita WebGL, y este navegador no lo tiene o lo tiene desactivado. Prueba con otro navegador, o pregúntale a tu profe.
page-needs-server = El estudio tiene que abrirse desde un servidor web. No puede arrancar desde un archivo de esta computadora.
page-damaged = Esta página está dañada y no puede arrancar. Pide que te la envíen otra vez.
page-not-loaded = El estudio no llegó completo. Revisa la conexión y vuelve a cargar la página. Tu trabajo está a salvo.
page-crashed = sbrun tuvo un problema, y no es culpa tuya. Vuelve a cargar la página para seguir.
page-close = Cerrar

page-stop = Parar
page-restart = Reiniciar
page-full-screen = Ver en grande
page-see-code = Ver el código
page-save-code = Guardar el código
page-picture = El dibujo del programa
page-text-window = Ventana de texto
page-typing = Escribe aquí
page-keys = Teclas
page-keyboard = Teclado
page-ok = Aceptar
page-finished = El programa terminó.
page-stopped = Detenido.
page-failed = Algo salió mal en el programa.
page-waiting = Esperando a que escribas.

page-network-question = Este programa quiere usar internet. Podría enviar lo que escribas a esta dirección:
page-network-allow = Permitir
page-network-refuse = No

page-studio-title = sbrun: aprende Small Basic
page-studio-picture = El estudio. Los lectores de pantalla no pueden leerlo en el navegador, pero sí en la versión de sbrun que se descarga.
page-link-ready = Tu enlace lleva dentro todo lo necesario, así que no se subió nada a internet. Quien lo abra recibirá una copia.
page-link = Enlace
page-link-copy = Copiar el enlace
page-link-copied = Copiado.
page-storage-full = A este navegador no le queda espacio, así que lo último que hiciste no está guardado. Descárgalo antes de cerrar esta pestaña.
page-storage-refused = Este navegador no me deja guardar tu trabajo. Descárgalo antes de cerrar esta pestaña.
page-storage-newer = Un estudio más nuevo guardó trabajo en este navegador, y no lo he tocado. Cierra todas las pestañas del estudio y vuelve a abrirlo. Antes, descarga lo que hayas hecho aquí.
page-storage-damaged = Parte de lo que guardaba este navegador está dañada, así que la dejé fuera. El resto está aquí, y es buena idea descargarlo.
page-storage-forgetful = Tu trabajo se guarda en este navegador. Las ventanas privadas lo olvidan al cerrarse, y algunas computadoras de la escuela también.
page-download-work = Descargar todo mi trabajo
page-upload-failed = No pude leer eso. Prueba a elegir los archivos con «Abrir».
page-font-failed = Algunas letras necesitan una fuente que no llegó, y por eso se ven como cuadritos. Revisa la conexión y prueba otra vez.
share-player-not-fetched = No pude descargar el reproductor que necesita la página. Revisa la red e inténtalo otra vez.
font-under-way = Tu programa empezará en cuanto llegue la fuente para sus letras.

browser-file-not-allowed = Este archivo o carpeta no es del programa, así que no se puede usar.
browser-network-not-allowed = Aquí este programa no tiene permiso para usar internet.
browser-offline-dictionary = El diccionario en línea ya no existe, así que Dictionary usa las listas de palabras de una carpeta llamada Dictionary, junto al programa.
browser-offline-flickr = No se puede entrar en Flickr sin una clave, así que sus imágenes se crean sin conexión.

share-without-player = Este sbrun no tiene reproductor web para ponerlo en una página. Para añadirlo, ejecuta scripts/player en la carpeta del código fuente de sbrun. Si descargaste sbrun, deja su carpeta player junto a él.
share-assets-unreadable = No puedo incluir las imágenes y los sonidos del programa: { $cause }.
share-too-large = Las imágenes y los sonidos del programa superan el límite de una página, que es de { $megabytes } MB.
share-over-program = No voy a guardar la página en { $path }, porque su nombre debe terminar en .html.
share-over-other-page = { $path } ya existe, y no lo hice yo. Dale otro nombre a la página con -o.
share-saved = Guardé { $path }, que funciona en cualquier navegador.
link-damaged = Este enlace está dañado. Quizá solo se copió una parte, así que pídelo otra vez.
link-unknown = No entiendo este enlace. Puede que esté dañado o que venga de un estudio más nuevo: cierra todas las pestañas de este estudio y vuelve a probar.
