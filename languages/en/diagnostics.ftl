### What stands around other messages.

verbatim = { $text }
list-separator = { ", " }

label-error = error
label-warning = warning
label-hint = hint
label-note = note
label-fix = fix

more-diagnostics = There is more to say about { $file }. Fix these first.
fix-replace = Change it to { $replacement }
# $title is a fix's own title, such as "Add EndIf".
fix-below-line = { $title } below line { $line }.
