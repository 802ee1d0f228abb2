### Помощь при наборе программы.

keyword-if = Выполняет строки между `Then` и `EndIf`, только если условие верно.
keyword-else = `ElseIf` проверяет ещё одно условие, если условия выше оказались неверны. `Else` выполняется, когда неверны они все.
keyword-and-or = Соединяет два условия. С `And` верными должны быть оба. С `Or` хватит одного.
keyword-for = Повторяет строки до `EndFor`, а переменная ведёт счёт. `Step` задаёт, сколько прибавлять каждый раз.
keyword-while = Повторяет строки до `EndWhile`, пока условие верно.
keyword-sub = Создаёт процедуру: даёт имя нескольким строкам. Они выполняются всякий раз, когда ты пишешь это имя со скобками `()`.
keyword-goto = Переходит к метке. Метка — это имя с двоеточием в конце.

rename-keyword = { $name } — ключевое слово Small Basic. Выбери другое имя.
rename-object = { $name } — один из объектов Small Basic. Выбери другое имя.
rename-taken = Имя { $name } уже есть в строке { $line }. Выбери другое.
rename-malformed = Имя начинается с буквы. В нём могут быть только буквы, цифры и знак _, без пробелов.
rename-after-mistake = В строке { $line } есть { $name }, а ещё в ней ошибка. Сначала исправь её.

suggestion-variable = переменная
suggestion-sub = процедура
suggestion-label = метка
suggestion-object = объект
suggestion-keyword = слово языка
suggestion-method = команда
suggestion-property = свойство
suggestion-event = событие
suggestion-color = цвет
