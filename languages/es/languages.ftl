### Elegir y añadir un idioma.

language-name = Español

menu-language = Idioma
language-automatic = El de esta computadora
language-add = Probar la carpeta de un idioma
choose-language = Elige la carpeta de un idioma
choose-language-elsewhere = Elige la carpeta de un idioma en la ventana que se acaba de abrir.
key-control = Ctrl
key-shift = Mayús

help-language = El idioma de los mensajes y la ayuda: un código como `de`, o la carpeta de un idioma [por defecto: el del sistema]
help-languages = Muestra los idiomas, o copia uno para traducirlo o corregirlo
help-languages-folder = Dónde crear la carpeta del idioma [por defecto: .]
languages-how-to-copy = Para empezar un idioma nuevo, o corregir uno de estos: sbrun languages CODE
language-copied = Traduce los archivos de { $folder }. Para probarlos: sbrun --language { $folder }
language-not-copied = No puedo crear { $folder }: { $cause }.

language-unknown = No tengo el idioma { $code }. Tengo estos: { $known }.
language-not-a-code = { $name } no es el código de un idioma. La carpeta de un idioma se llama como su código, por ejemplo fr o pt-BR.
language-folder-empty = { $folder } no contiene ningún archivo .ftl, así que no es la carpeta de un idioma.
cause-no-language-folder = los archivos de un idioma deben estar en una carpeta que se llame como su código, por ejemplo fr
language-file-skipped = Dejé fuera { $path }, porque no entiendo la línea { $line }.
language-file-unreadable = Dejé fuera { $path }: { $cause }.
language-sentence-skipped = Dejé fuera la línea { $line } de { $path }, porque la frase en inglés no lleva { $argument }.
