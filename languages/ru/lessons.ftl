### Уроки.

lesson-not-found = В { $folder } нет уроков. Урок — это папка с файлом { $explanation }.
lesson-unreadable = Не могу прочитать { $path }.
lesson-left-out = Один урок пришлось пропустить. { $problem }
lesson-picture-missing = Не могу показать { $name }. Картинки урока должны лежать в его папке.

lesson-mark-done = Выполнено
lesson-marked-done = Урок отмечен как выполненный.

grade-not-run = Не удалось запустить проверку: { $cause }.
grade-mistake = В строке { $line } ошибка. { $problem }
grade-failure = Твоя программа остановилась на строке { $line }. { $problem }
grade-endless = Твоя программа всё работала и работала, и её пришлось остановить. Нет ли в ней бесконечного цикла?
