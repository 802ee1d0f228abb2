### Lo que acompaña a otros mensajes.

verbatim = { $text }
list-separator = { ", " }

label-error = error
label-warning = advertencia
label-hint = pista
label-note = nota
label-fix = corrección

more-diagnostics = Hay más cosas que decir sobre { $file }. Corrige primero estas.
fix-replace = Cambiarlo por { $replacement }
fix-below-line = { $title } debajo de la línea { $line }.
