### Ошибки, которые видны только по всей программе или по библиотеке.

huge-number = Это число слишком большое. В Small Basic у числа не больше 28 цифр.
unknown-color = Я не знаю цвета "{ $typed }", поэтому будет чёрный.
misspelled-color = Я не знаю цвета "{ $typed }", поэтому будет чёрный. Может быть, { $meant }?
unknown-color-note = Напиши английское название, например "SkyBlue", или код, например "#FF8800".
unknown-console-color = У TextWindow нет цвета "{ $typed }", поэтому эта строка ничего не сделает.
misspelled-console-color = У TextWindow нет цвета "{ $typed }", поэтому эта строка ничего не сделает. Может быть, { $meant }?
unknown-console-color-note = Есть такие цвета: { $colors }.

missing-extension = { $object } — это объект из расширения { $extension }, а его в sbrun нет.
missing-extension-note = Расширения — это дополнения к Microsoft Small Basic для Windows. В sbrun есть стандартные объекты.
member-left-out = { $name } не включили в sbrun намеренно.
member-left-out-note = В sbrun нет тех частей LitDev, которым нужны устройства, другие программы или их код, внешние службы и библиотеки.
member-missing = { $name } в sbrun пока нет.
member-missing-note = В sbrun есть только самые нужные части расширений LitDev и FC. Их список есть в справочнике.

declaration-note = Чтобы создать переменную, просто дай ей значение, например score = 0
conversion-note = Числа и тексты превращаются друг в друга сами.
import-note = В Small Basic всё и так готово к работе, поэтому эту строку можно убрать.
return-note = Процедура заканчивается на своём EndSub. Чтобы вернуть ответ, запиши его в переменную.
break-note = Чтобы выйти из цикла раньше, поставь метку после цикла и перейди к ней с помощью Goto.
call-sub-note = Чтобы вызвать процедуру, напиши её имя, а после него ( ).
repeat-note = Чтобы строки повторялись, поставь их между While и EndWhile.
switch-note = Чтобы выбрать один из нескольких вариантов, используй If, ElseIf и Else.
needless-line-note = Эту строку можно убрать.
foreign-command = В Small Basic нет { $typed }.
missing-object = Перед { $member } нужны имя объекта и точка.
example-note = Напиши так: { $example }
long-example-note =
    Напиши так:
    { $example }
empty-value-note = Пустое значение пишется так: ""
perhaps-note = Может быть, тебе подойдёт { $choices }
either = { $first } или { $second }

unknown-label = Не могу найти метку { $typed }.
misspelled-label = Не могу найти метку { $typed }. Может быть, { $meant }?
unknown-label-note = Напиши { $typed }: на отдельной строке — там, куда должна перейти программа.
similar-label = у этой метки почти такое же имя
duplicate-label = Метка { $name } уже есть.
duplicate-label-note = У каждой метки должно быть своё имя, даже в разных процедурах.
first-definition = первая — здесь
goto-out-of-sub = Goto не может выпрыгнуть из процедуры.
goto-out-of-sub-label = метка стоит снаружи
goto-out-of-sub-note = Чтобы выйти из процедуры раньше, перейди к метке прямо над её EndSub.
goto-into-sub = Goto не может запрыгнуть в процедуру.
goto-into-sub-label = метка стоит внутри процедуры
goto-stays-in-sub = Goto не может выпрыгнуть из процедуры. Этот переход ведёт в другое место той же процедуры, как и в Small Basic.
goto-stays-outside-sub = Goto не может запрыгнуть в процедуру. Этот переход ведёт в другое место основной программы, как и в Small Basic.
goto-lands-here = на самом деле он ведёт сюда
goto-lands-at-test = на самом деле он ведёт к условию этого цикла
goto-lands-below = на самом деле он ведёт к строке после этой
sub-as-label = { $typed } — это процедура, а не метка.
sub-as-label-note = Чтобы её вызвать, напиши { $typed }() без Goto.
unknown-sub = Не могу найти процедуру { $typed }.
misspelled-sub = Не могу найти процедуру { $typed }. Может быть, { $meant }?
unknown-sub-note = Чтобы её создать, напиши Sub { $typed }, потом её строки, а потом EndSub.
similar-sub = у этой процедуры почти такое же имя
duplicate-sub = Процедура { $name } уже есть.
duplicate-sub-note = Если эта новее, она может заменить первую. Если нужны обе, дай одной из них другое имя.
fix-replace-sub = Заменить первую этой
unused-sub = эту процедуру никто не вызывает
nothing-runs = Эта программа пока ничего не делает: ни одна строка не вызывает процедуру { $name }.
nothing-runs-note = Процедура ждёт, пока её вызовут. Для этого напиши { $name }() вне всех процедур.
sub-as-value = { $name } — это процедура, а процедура не возвращает значения.
sub-as-value-note = Пусть процедура запишет ответ в переменную. Вызови её на отдельной строке, а потом используй эту переменную.
label-as-sub = { $typed } — это метка, а не процедура.
label-as-sub-note = Чтобы перейти к ней, напиши Goto { $typed }

variable-named-like-sub = Имя { $name } уже занято процедурой.
variable-named-like-sub-label = вот эта процедура
variable-named-like-sub-note = Дай переменной другое имя.
handler-below-sub = Эта строка должна стоять выше, чем Sub { $name }.
handler-below-sub-label = процедура начинается здесь
handler-below-sub-note = В Small Basic событию можно дать только процедуру, которая написана ниже. Перенеси процедуру в конец программы.
unquoted-word = Слово { $typed } нужно взять в кавычки: "{ $typed }"
unquoted-word-note = Без кавычек это переменная, а значения ей никто не даёт.
object-as-value = После { $object } нужны точка и имя, например { $example }
unassigned-variable = В этой программе переменная { $typed } нигде не получает значения.
unassigned-variable-note = Сначала дай ей значение, например { $typed } = 0. А если нужно само слово, возьми его в кавычки: "{ $typed }"
misspelled-assignment = Переменная { $typed } нигде не используется. Может быть, { $meant }?
misspelled-assignment-label = а эта нигде не получает значения
misspelled-variable = Переменная { $typed } нигде не получает значения. Может быть, { $meant }?
index-repeated-too-often =
    { $limit ->
        [one] Слишком глубокая вложенность. После индекса, который может меняться сам, можно поставить не больше { $limit } индекса.
        [few] Слишком глубокая вложенность. После индекса, который может меняться сам, можно поставить не больше { $limit } индексов.
       *[many] Слишком глубокая вложенность. После индекса, который может меняться сам, можно поставить не больше { $limit } индексов.
    }

file-lines-commented-out =
    { $count ->
        [1] Эта строка работает с файлом, но её превратили в комментарий, и она не выполняется.
        [one] { $count } строку для работы с файлами превратили в комментарии, и они не выполняются. Вот одна из них.
        [few] { $count } строки для работы с файлами превратили в комментарии, и они не выполняются. Вот одна из них.
       *[many] { $count } строк для работы с файлами превратили в комментарии, и они не выполняются. Вот одна из них.
    }
file-lines-commented-out-label = а здесь она нужна
file-lines-commented-out-note = Сайт Small Basic делает так с каждой программой, которую там публикуют.
fix-restore-file-lines =
    { $count ->
        [1] Вернуть строку
        [one] Вернуть { $count } строку
        [few] Вернуть { $count } строки
       *[many] Вернуть { $count } строк
    }

unknown-object = Я не знаю объекта { $typed }.
misspelled-object = Я не знаю объекта { $typed }. Может быть, { $meant }?
unknown-member = Не могу найти { $typed } у объекта { $object }.
misspelled-member = Не могу найти { $typed } у объекта { $object }. Может быть, { $meant }?
unknown-object-note = Проверь, нет ли опечатки. Если это объект из расширения, в sbrun он не заработает.
variable-as-object = { $typed } — это переменная, после неё точку не ставят.
variable-as-object-note = Чтобы хранить в ней несколько значений, пиши { $typed }["{ $key }"]

needless-arguments = У { $member } скобки должны быть пустыми.
missing-arguments =
    { $wanted ->
        [one] Команде { $member } нужно { $wanted } значение в скобках.
        [few] Команде { $member } нужно { $wanted } значения в скобках.
       *[many] Команде { $member } нужно { $wanted } значений в скобках.
    }
argument-count =
    { $wanted ->
        [one] Команде { $member } нужно { $wanted } значение, а здесь — { $given }.
        [few] Команде { $member } нужно { $wanted } значения, а здесь — { $given }.
       *[many] Команде { $member } нужно { $wanted } значений, а здесь — { $given }.
    }
missing-comma-note = Может быть, перед минусом пропущена запятая?
method-without-brackets = После { $member } нужны скобки.
no-result = Команда { $member } выполняет действие, но не возвращает значения.
no-result-note = Напиши её на отдельной строке: { $example }
assigned-method = После { $member } нужны скобки, а не =
fix-use-brackets = Поставить скобки
read-only = { $member } можно читать, но нельзя менять.
read-only-note = Чтобы запомнить это значение, поставь свою переменную слева: value = { $member }
read-only-in-index = Здесь это работает, но Microsoft Small Basic не разрешает писать { $member } внутри [ ] перед =
read-only-in-index-note = Чтобы работало и там, сначала запиши значение в переменную.
values-side-by-side = Не хватает знака, например +, между { $first } и { $second }
event-as-value = { $member } — это событие. Ему можно только дать имя процедуры.
handler-note = Напиши { $member } = On{ $name }, а ниже — Sub On{ $name }.
called-property = { $member } — это значение, скобки ему не нужны.
property-set-by-call = { $member } задают через =, а не скобками.
set-property-note = Чтобы его изменить, напиши { $member } = и новое значение.
read-property-note = Чтобы его прочитать, напиши value = { $member }
not-a-handler = Событию { $member } нужно имя процедуры.
quoted-handler = Дай событию имя процедуры без кавычек.
fix-remove-quotes = Убрать кавычки
unknown-handler-note = Чтобы её создать, напиши ниже Sub { $typed }, потом её строки, а потом EndSub.
unused-handler-note = Твою процедуру { $name } никто не вызывает. Судя по имени, она для события { $event }.
fix-use = Поставить { $code }

sub-without-brackets = Чтобы вызвать процедуру { $name }, поставь ( ) после её имени.
called-handler = Дай событию имя процедуры без скобок.
called-handler-note = Со скобками ( ) процедура выполняется прямо сейчас. А событие вызовет её позже, когда что-то произойдёт.
label-without-colon = После метки нужно двоеточие.
round-index = Элемент массива выбирают квадратными скобками, например scores[1]
round-index-note = Если нужно умножить, поставь * перед (
missing-dot = Поставь точку между { $object } и { $name }.
fix-add-dot = Добавить точку
arguments-without-brackets = Значения для { $object }.{ $name } пишут в круглых скобках.
fix-add-brackets = Добавить скобки
lone-property = { $member } — это значение. Напиши, что с ним сделать.
lone-property-note = Например: TextWindow.WriteLine({ $member })
property-without-equal = После { $member } нужны знак = и новое значение.
needless-declaration = Перед переменной не нужно писать { $typed }.
