### То, что окружает другие сообщения.

verbatim = { $text }
list-separator = { ", " }

label-error = ошибка
label-warning = внимание
label-hint = подсказка
label-note = пояснение
label-fix = исправление

more-diagnostics = К файлу { $file } есть и другие замечания. Сначала разберись с этими.
fix-replace = Заменить на { $replacement }
fix-below-line = { $title } после строки { $line }.
