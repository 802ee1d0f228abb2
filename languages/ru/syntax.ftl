### Ошибки, которые видны и без знания библиотеки.

wrong-closer =
    { $opener ->
        [If] Блок If заканчивается словом { $closer }, а не { $typed }.
       *[other] Блок { $opener } заканчивается словом { $closer }, а не { $typed }.
    }
nested-sub =
    { $opener ->
        [Sub] Sub не может стоять внутри другого Sub.
        [If] Sub не может стоять внутри If.
       *[other] Sub не может стоять внутри { $opener }.
    }
block-starts-here = { $opener } начинается здесь
unclosed-block = Этому { $opener } не хватает { $closer }.
unclosed-block-note = Напиши { $closer } на отдельной строке, после последней строки блока { $opener }.
crossed-blocks = Перед этим { $outer } должен стоять { $inner }.
crossed-blocks-opener = этот { $opener } начался последним, значит, должен закончиться первым
stray-closer = У этого { $closer } нет своего { $opener }.
stray-closer-note = Может быть, пропущена строка с { $opener } или один { $closer } лишний?
stray-else = У этого { $typed } нет своего If.
stray-else-note = Он должен стоять между If и его EndIf.
second-else = У этого If уже был Else.
second-else-note = У If может быть много частей ElseIf, но Else только один, и стоит он последним.
nested-sub-note = Перенеси весь Sub ниже, под { $closer }.
blocks-too-deep =
    { $limit ->
        [one] Здесь слишком много блоков один в другом. Предел — { $limit } уровень.
        [few] Здесь слишком много блоков один в другом. Предел — { $limit } уровня.
       *[many] Здесь слишком много блоков один в другом. Предел — { $limit } уровней.
    }
commented-opener = этот { $opener } не считается: знак ' делает его комментарием

unclosed-bracket = Эту скобку { $opener } нужно закрыть скобкой { $closer }
unopened-bracket = Перед этой скобкой { $closer } нет открывающей { $opener }
wrong-bracket = Скобку { $opener } нужно закрыть скобкой { $closer }, а не { $typed }
comma-in-index = Каждому индексу нужны свои скобки, например board[row][column]
list-literal = В Small Basic нет списков в скобках.
list-literal-note = Заполняй массив по одному элементу, например pets[1] = "cat"

invisible-character = Здесь прячется невидимый символ ({ $code }).
final-semicolon = В Small Basic не ставят точку с запятой в конце строки.
semicolon = В Small Basic точка с запятой не используется.
semicolon-note = Тексты соединяй знаком +, а значения в скобках разделяй запятыми.
type-mark = В Small Basic имя не может оканчиваться на { $mark }
type-mark-note = В любой переменной можно хранить и текст, и число.
letter-as-times = В Small Basic «умножить» пишется как *, а не x
exponent = В числе не может быть буквы e.
exponent-note = Напиши все его цифры или используй степень: Math.Power(10, 3) — это 1000.
damaged-character = Здесь символ испортился, когда программу сохраняли или копировали.
damaged-character-note = Удали его и напиши то, что должно быть на этом месте.
full-width = Это широкий знак { $wide }, а в Small Basic нужен узкий: { $plain }
full-width-note = Когда пишешь код, переключай клавиатуру на обычные английские буквы.
fix-narrow = Сделать знаки в этой строке узкими
unknown-character = В Small Basic не используется знак { $sign }
unknown-character-note = Он может стоять только внутри "вот таких" прямых кавычек или в комментарии.

foreign-comment = В Small Basic комментарий начинается с ', а не с { $mark }
foreign-comment-note = Начинай каждую строку комментария со знака '

statement-after-then = То, что идёт после Then, нужно перенести на следующую строку.
statement-after-then-note = А ниже, на отдельной строке, напиши EndIf.
second-statement = Это нужно написать на отдельной строке.
second-statement-note = В Small Basic одна строка — одно действие.
fix-move-to-next-line = Перенести на следующую строку

expression-too-deep =
    { $limit ->
        [one] Здесь слишком много скобок и действий, вложенных друг в друга. Предел — { $limit } уровень.
        [few] Здесь слишком много скобок и действий, вложенных друг в друга. Предел — { $limit } уровня.
       *[many] Здесь слишком много скобок и действий, вложенных друг в друга. Предел — { $limit } уровней.
    }
expression-too-deep-note = Вычисли некоторые части в строках выше и запиши их в переменные.
doubled-token = Здесь два раза подряд стоит { $typed }
fix-remove-one = Убрать лишнее
prose-line = Эта строка не похожа на Small Basic.
prose-line-note = Если это заметка для людей, начни её со знака '
digit-starts-name = Имя не может начинаться с цифры.
digit-starts-name-note = Поставь цифру дальше, например player1.
bad-line-start = Строка не может начинаться с { $typed }
bad-line-start-note = Начни с переменной (score = 1), команды (Turtle.Move(50)) или слова вроде If.
space-in-name = В имени не может быть пробела.
space-in-name-note = Напиши его в одно слово, например { $joined }.
lone-value = Не знаю, что делать с { $typed }
lone-value-note = Чтобы дать переменной значение, поставь =. Чтобы вызвать процедуру, поставь ( ) после её имени.
missing-equal = Чтобы записать значение в { $typed }, поставь после имени знак =.
missing-value = Чего-то не хватает после { $typed }
missing-value-note = Здесь нужно число, текст в кавычках или переменная.
half-comparison = Перед знаком { $typed } напиши ещё раз, что ты сравниваешь.
half-comparison-note = Например: If age > 5 And age < 12 Then
unary-plus = Значение не может начинаться с +
unary-plus-note = Чтобы увеличить переменную, напиши score = score + 1
bare-words = Эти слова нужно взять в кавычки или поставить между ними знак, например +.
missing-sub-name = После Sub нужно имя, например Sub DrawStar
missing-label-name = После Goto нужно имя метки, например Goto start
missing-counter = Циклу For нужна переменная-счётчик, например For i = 1 To 10
missing-member-name = После этой точки нужно имя, как в Turtle.Move(50)
comparison-as-value = Не могу использовать { $typed } в этом месте.
comparison-as-value-note = Условия пишут только сразу после If, ElseIf или While. Их нельзя записать в переменную или поставить в скобки команды.
decimal-comma = В числе не может быть запятой.
decimal-comma-note = Полтора пиши с точкой: 1.5, а тысячу — слитно: 1000.
missing-times = Чтобы умножить, поставь здесь знак *.
missing-operator = Не хватает знака, например + или =, перед { $typed }
call-as-value = Сразу после этого имени не может стоять (
call-as-value-note = Чтобы умножить, поставь * перед скобкой. Чтобы выбрать элемент массива, используй [ ].
sub-arguments = Процедуре нельзя передать значения в скобках.
sub-arguments-note = Запиши их в переменные перед вызовом. Любая процедура видит все переменные.
dot-after-value = Точку ставят только сразу после имени объекта, как в Turtle.Move(50)
assigned-call = Нельзя дать значение тому, после чего стоят ( ).
assigned-call-note = Переменную, которая получает значение, пиши слева от =
unexpected-token = Здесь не должно быть { $typed }

missing-then = Этому { $keyword } нужно слово Then после условия.
needless-ending = В конце строки с { $keyword } не нужно писать { $typed }
fix-remove = Убрать { $typed }
missing-condition = После { $keyword } нужно условие, например score > 10
else-with-condition = У Else не бывает условия. Для этого есть ElseIf.
foreign-for = В Small Basic цикл For начинается так: For { $counter } = 1 To 10
foreign-for-note = А заканчивается он словом EndFor.
missing-to = Этому For нужны слово To и число, до которого считать.
missing-to-note = Например: For i = 1 To 10
missing-keyword = В начале этой строки нужно слово { $keyword }.
sub-header-brackets = В строке с Sub скобки не нужны.
sub-header-brackets-note = Пиши ( ), только когда вызываешь процедуру.
sub-parameters = У процедуры не бывает значений в скобках.
goto-number = Goto переходит к метке, а не к номеру строки.
goto-number-note = Поставь на отдельной строке метку, например start:, а потом напиши Goto start

split-word = { $word } пишется слитно.
foreign-keyword = В Small Basic пишут { $keyword }, а не { $typed }.
misspelled-keyword = Я не знаю слова { $typed }. Может быть, { $keyword }?
joined-keyword = После { $keyword } нужен пробел.
fix-add-space = Добавить пробел
foreign-sub-note = Начни с Sub { $name }, а в конце напиши EndSub.
do-while = В Small Basic пишут просто While, без Do.
do-while-note = Цикл заканчивается словом EndWhile.
bare-end = Не понимаю, что здесь должно закончиться.
bare-end-note = Блок заканчивается словом EndIf, EndFor, EndWhile или EndSub. А чтобы остановить программу, напиши Program.End()
keyword-as-name = { $word } — ключевое слово Small Basic, оно не может быть именем.
keyword-as-name-note = Выбери другое имя, например my{ $word }.

line-numbers = В этой программе есть номера строк. В Small Basic их не пишут.
line-numbers-note = В книгах и на сайтах их ставят только для того, чтобы было удобнее читать.
fix-remove-line-numbers = Убрать все номера строк
stray-stars = В этой строке одни звёздочки, это не Small Basic.
stray-stars-note = Они иногда попадают в программу, когда её копируют из книги или с сайта.
fix-remove-stars =
    { $count ->
        [1] Убрать строку
        [one] Убрать { $count } строку со звёздочками
        [few] Убрать { $count } строки со звёздочками
       *[many] Убрать { $count } строк со звёздочками
    }
wrapped-line = Эта строка разорвана на две, а должна быть одной.
wrapped-line-rest = вот её продолжение
wrapped-line-note = Если длинная строка не помещается на странице, её конец часто переносят.
fix-join-lines = Соединить строки
wrapped-comment = Похоже, это конец комментария выше, перенесённый на новую строку.
fix-make-comment = Тоже сделать комментарием

open-text = У этого текста нет закрывающей кавычки, поэтому он тянется до конца строки.
unquoted-words = Эти слова нужно взять в кавычки.
unclosed-text = Этому тексту нужна закрывающая кавычка: "
fix-add-quote = Добавить кавычку
unpaired-quote = В этой строке не хватает кавычки.
unpaired-quote-note = Каждому тексту нужна одна " в начале и одна в конце.
apostrophes-as-quotes = Текст пишут в двойных кавычках: "вот так"
apostrophes-as-quotes-note = В Small Basic со знака ' начинается комментарий.
fix-use-double-quotes = Поставить двойные кавычки
quote-in-text = Эта часть оказалась вне кавычек.
quote-in-text-note = Чтобы присоединить её к тексту, поставь + с обеих сторон. Чтобы показать саму кавычку, используй Text.GetCharacter(34).

foreign-operator =
    { $operator ->
        [equal] В Small Basic «равно» пишется как { $ours }, а не { $typed }
        [not-equal] В Small Basic «не равно» пишется как { $ours }, а не { $typed }
        [at-least] В Small Basic «больше или равно» пишется как { $ours }, а не { $typed }
        [at-most] В Small Basic «меньше или равно» пишется как { $ours }, а не { $typed }
        [and] В Small Basic «и» пишется как { $ours }, а не { $typed }
        [or] В Small Basic «или» пишется как { $ours }, а не { $typed }
        [times] В Small Basic «умножить» пишется как { $ours }, а не { $typed }
       *[divide] В Small Basic «разделить» пишется как { $ours }, а не { $typed }
    }
fix-use-our-operators = Поставить знаки Small Basic
unknown-operator = В Small Basic не используется { $typed }
power-note = Чтобы возвести в степень, напиши Math.Power(2, 3)
remainder-note = Чтобы найти остаток от деления, напиши Math.Remainder(7, 2)
whole-division-note = Чтобы разделить, поставь /. Чтобы ещё и отбросить дробную часть, напиши Math.Floor(7 / 2)
negation-note = Напиши обратное условие. Например, <> значит «не равно».
braces-note = Блок заканчивается словом EndIf, EndFor, EndWhile или EndSub.
is-note = Чтобы узнать, равны ли два значения, поставь =. Чтобы узнать, различаются ли они, поставь <>.
ampersand-note = Чтобы соединить тексты, поставь +. Чтобы проверить два условия сразу, напиши And.
bar-note = Чтобы узнать, верно ли хотя бы одно из двух условий, напиши Or.
compound-assignment = В Small Basic нет сокращения { $typed }
compound-assignment-note = Напиши полностью, например score = score + 1
fix-write-out = Написать полностью

curly-quote = Эта кавычка изогнутая. Я читаю её как прямую: "
fix-straighten-quotes = Сделать кавычки прямыми
curly-apostrophe = Этот апостроф изогнутый. Я читаю его как прямой: '
fix-straighten-apostrophes = Сделать апострофы прямыми
long-dash = Это тире. Я читаю его как минус: -
fix-shorten-dashes = Заменить тире на минусы
hidden-character = Здесь прячется невидимый символ. Я его пропускаю.
fix-remove-hidden = Убрать невидимые символы
look-alikes-note =
    { $count ->
        [1] Такие знаки появляются, когда копируешь из Word или с сайта.
       *[other] Такие знаки появляются, когда копируешь из Word или с сайта. В этой программе их { $count }.
    }

fix-add = Добавить { $code }
fix-remove-it = Убрать
fix-remove-brackets = Убрать скобки
fix-add-quotes = Добавить кавычки

not-text-word = Это документ Word, а не простой текстовый файл. Скопируй из него программу и сохрани её как обычный текст в файле .sb.
not-text-open-document = Это документ текстового редактора, а не простой текстовый файл. Скопируй из него программу и сохрани её как обычный текст в файле .sb.
not-text-rich-text = Это документ RTF, а не простой текстовый файл. Скопируй из него программу и сохрани её как обычный текст в файле .sb.
not-text-pdf = Это документ PDF, а не простой текстовый файл. Скопируй из него программу и сохрани её как обычный текст в файле .sb.
not-text-executable = Это скомпилированная программа (файл .exe). Поищи файл .sb, из которого её сделали.
not-text-picture = Это картинка, а не программа на Small Basic.
not-text-sound = Это звук, а не программа на Small Basic.
not-text-zip = Это zip-архив. Сначала распакуй его и поищи внутри файл .sb.
not-text-binary = Это не текстовый файл, а значит, и не программа на Small Basic.
not-text-too-big = Этот файл слишком большой. Предел для программы — { $megabytes } МБ.

encoding-guessed = Этот файл сохранён не в Юникоде, и кодировку пришлось угадывать: { $encoding }. Если буквы выглядят странно, сохрани его заново в UTF-8.
encoding-damaged = Некоторые байты этого файла не имеют смысла в его кодировке, { $encoding }, поэтому часть букв может быть неверной.
encoding-would-lose-bytes = Некоторые байты этого файла не имеют смысла в его кодировке, { $encoding }, и при новой записи они пропадут.
encoding-cannot-hold = Похоже, кодировка этого файла — { $encoding }, и новый текст в ней потом не прочитать. Сначала сохрани файл в UTF-8.
