### ライブラリを知らなくても見つけられるまちがい。キーワードとコードの例は英語のままです。

wrong-closer = { $opener } の終わりは、{ $typed } ではなく { $closer } です。
nested-sub =
    { $opener ->
        [Sub] Sub の中に、別の Sub は書けません。
        [If] If の中に Sub は書けません。
       *[other] { $opener } の中に Sub は書けません。
    }
block-starts-here = { $opener } はここから始まります
unclosed-block = この { $opener } には { $closer } が必要です。
unclosed-block-note = { $opener } の中身が終わったら、次の行に { $closer } とだけ書きましょう。
crossed-blocks = この { $outer } より前に、{ $inner } が必要です。
crossed-blocks-opener = この { $opener } はあとから始まったので、先に終わらせます
stray-closer = この { $closer } と組になる { $opener } がありません。
stray-closer-note = { $opener } の行がぬけていませんか？それとも、{ $closer } が1つ多くありませんか？
stray-else = この { $typed } と組になる If がありません。
stray-else-note = If と EndIf の間に書きましょう。
second-else = この If には、もう Else があります。
second-else-note = ElseIf はいくつでも書けますが、Else は最後に1つだけです。
nested-sub-note = Sub をまるごと、{ $closer } より下へ動かしましょう。
blocks-too-deep = ブロックの重なりが深すぎます。中に入れていけるのは{ $limit }だんまでです。
commented-opener = この { $opener } は、' でコメントになっているので動きません

unclosed-bracket = この { $opener } をとじる { $closer } が必要です。
unopened-bracket = この { $closer } の前に { $opener } がありません。
wrong-bracket = { $opener } は、{ $typed } ではなく { $closer } でとじます。
comma-in-index = インデックスは、board[row][column] のように1つずつかっこに入れます。
list-literal = Small Basic では、かっこの中にならべてリストを作ることはできません。
list-literal-note = 配列には、pets[1] = "cat" のように1つずつ入れましょう。

invisible-character = ここに、見えない文字（{ $code }）がかくれています。
final-semicolon = Small Basic では、行の終わりにセミコロン ; を付けません。
semicolon = Small Basic では、セミコロン ; を使いません。
semicolon-note = 文字列をつなぐときは + を、かっこの中の値を区切るときはコンマ , を使いましょう。
type-mark = Small Basic では、名前の終わりに { $mark } を付けません。
type-mark-note = どの変数にも、文字列でも数でも入れられます。
letter-as-times = Small Basic では、かけ算は x ではなく * と書きます。
exponent = 数の中に e は書けません。
exponent-note = 数字を全部書くか、1000 なら Math.Power(10, 3) のように書きましょう。
damaged-character = ここの文字は、保存やコピーのときにこわれてしまったようです。
damaged-character-note = その文字を消して、正しい文字を打ち直しましょう。
full-width = この { $wide } は全角です。Small Basic では、半角の { $plain } を使います。
full-width-note = コードを打つときは、日本語入力をオフにして、半角の英数字にしましょう。
fix-narrow = この行の記号を半角にする
unknown-character = Small Basic では、{ $sign } という記号は使いません。
unknown-character-note = この記号を書けるのは、" と " の間か、コメントの中だけです。

foreign-comment = Small Basic のコメントは、{ $mark } ではなく ' で始めます。
foreign-comment-note = コメントの行には、1行ずつ先頭に ' を付けましょう。

statement-after-then = Then の続きは、次の行に書きます。
statement-after-then-note = そのあとの行に、EndIf とだけ書きましょう。
second-statement = これは、別の行に分けて書きます。
second-statement-note = Small Basic では、1行に1つのことだけを書きます。
fix-move-to-next-line = 次の行へ動かす

expression-too-deep = 式の重なりが深すぎます。かっこや計算の記号を重ねられるのは{ $limit }だんまでです。
expression-too-deep-note = 一部を前の行で計算して、変数に入れておきましょう。
doubled-token = { $typed } が2つ続いています。
fix-remove-one = 1つ消す
prose-line = この行は、Small Basic ではないようです。
prose-line-note = 人が読むためのメモなら、先頭に ' を付けましょう。
digit-starts-name = 名前を数字で始めることはできません。
digit-starts-name-note = player1 のように、数字は後ろに付けましょう。
bad-line-start = 行を { $typed } で始めることはできません。
bad-line-start-note = 行は、変数（score = 1）や命令（Turtle.Move(50)）、If などの言葉で始めましょう。
space-in-name = 名前の中にスペースは入れられません。
space-in-name-note = { $joined } のように、続けて書きましょう。
lone-value = { $typed } をどうすればよいか、わかりません。
lone-value-note = 変数に値を入れるなら = を使います。サブをよび出すなら、名前の後ろに ( ) を付けます。
missing-equal = { $typed } に値を入れるには、後ろに = を書きましょう。
missing-value = この { $typed } の後ろに、何かが足りません。
missing-value-note = 数か、" でかこんだ文字列か、変数を書きましょう。
half-comparison = この { $typed } の前にも、何をくらべるのかを書きましょう。
half-comparison-note = 例：If age > 5 And age < 12 Then
unary-plus = 値を + で始めることはできません。
unary-plus-note = 変数の値をふやすには、score = score + 1 のように書きましょう。
bare-words = これらの言葉は、" でかこむか、間に + などの記号を入れましょう。
missing-sub-name = Sub の後ろには、Sub DrawStar のように名前が必要です。
missing-label-name = Goto の後ろには、Goto start のようにラベルの名前が必要です。
missing-counter = For には、For i = 1 To 10 のように、数えるための変数が必要です。
missing-member-name = このドット . の後ろには、Turtle.Move(50) のように名前が必要です。
comparison-as-value = ここでは { $typed } を使えません。
comparison-as-value-note = 条件を書けるのは、If、ElseIf、While のすぐ後ろだけです。変数や、命令のかっこの中には入れられません。
decimal-comma = 数の中にコンマ , は書けません。
decimal-comma-note = 小数は 1.5 のように、千は 1000 のように書きましょう。
missing-times = かけ算をするには、間に * を入れましょう。
missing-operator = { $typed } の前に、+ や = などの記号が足りません。
call-as-value = この名前のすぐ後ろに ( は書けません。
call-as-value-note = かけ算なら、間に * を入れましょう。配列の中身を選ぶなら、[ ] を使いましょう。
sub-arguments = サブには、かっこで値をわたせません。
sub-arguments-note = よび出す前に、値を変数に入れておきましょう。どのサブからでも、すべての変数が使えます。
dot-after-value = ドット . を書けるのは、Turtle.Move(50) のように、オブジェクトの名前のすぐ後ろだけです。
assigned-call = 後ろに ( ) が付いたものには、値を入れられません。
assigned-call-note = 値を入れたい変数は、= の左に書きましょう。
unexpected-token = ここに { $typed } は書けません。

missing-then = この { $keyword } は、条件の後ろに Then が必要です。
needless-ending = この { $keyword } の行の終わりに、{ $typed } はいりません。
fix-remove = { $typed } を消す
missing-condition = { $keyword } の後ろには、score > 10 のような条件が必要です。
else-with-condition = Else には条件を付けられません。ElseIf なら付けられます。
foreign-for = Small Basic の For ループは、こう始めます：For { $counter } = 1 To 10
foreign-for-note = 終わりには EndFor と書きます。
missing-to = この For には、To と、いくつまで数えるかが必要です。
missing-to-note = 例：For i = 1 To 10
missing-keyword = この行の先頭には { $keyword } が必要です。
sub-header-brackets = Sub の行に、かっこはいりません。
sub-header-brackets-note = ( ) を付けるのは、サブをよび出すときだけです。
sub-parameters = Sub は、かっこで値を受け取れません。
goto-number = Goto でとぶ先は、行の番号ではなくラベルです。
goto-number-note = start: のようなラベルだけの行を作ってから、Goto start と書きましょう。

split-word = { $word } は、間をあけずに続けて書きます。
foreign-keyword = Small Basic では、{ $typed } ではなく { $keyword } と書きます。
misspelled-keyword = { $typed } という言葉はありません。{ $keyword } のことですか？
joined-keyword = { $keyword } の後ろには、スペースが必要です。
fix-add-space = スペースを入れる
foreign-sub-note = Sub { $name } で始めて、EndSub で終わりましょう。
do-while = Small Basic では、Do を付けずに While とだけ書きます。
do-while-note = ループの終わりには EndWhile と書きます。
bare-end = ここで何を終わらせるのか、わかりません。
bare-end-note = ブロックの終わりは、EndIf、EndFor、EndWhile、EndSub のどれかです。プログラムを止めるなら、Program.End() と書きましょう。
keyword-as-name = { $word } は Small Basic が使っている言葉なので、名前にはできません。
keyword-as-name-note = my{ $word } など、別の名前にしましょう。

line-numbers = このプログラムには行の番号が入っています。Small Basic では、行の番号は書きません。
line-numbers-note = 本やウェブページの番号は、読みやすくするために付いているだけです。
fix-remove-line-numbers = 行の番号を全部消す
stray-stars = この行には * しかありません。これは Small Basic のコードではありません。
stray-stars-note = 本やウェブページからコピーすると、まざってしまうことがあります。
fix-remove-stars =
    { $count ->
        [1] この行を消す
       *[other] * だけの行を{ $count }行とも消す
    }
wrapped-line = この行は、折り返されて2行に分かれています。1行にしないと動きません。
wrapped-line-rest = これが続きです
wrapped-line-note = 本やウェブページでは、長くて入りきらない行がよく折り返されます。
fix-join-lines = 1行につなげる
wrapped-comment = これは、上のコメントの続きが折り返されたもののようです。
fix-make-comment = これもコメントにする

open-text = この文字列には終わりの " がないので、行の最後までが文字列になります。
unquoted-words = これらの言葉は、" でかこみましょう。
unclosed-text = この文字列には、終わりの " が必要です。
fix-add-quote = " を足す
unpaired-quote = この行には、" が1つ足りません。
unpaired-quote-note = 文字列には、始めと終わりに1つずつ " が必要です。
apostrophes-as-quotes = 文字列は、"こんなふうに" ダブルクォートでかこみます。
apostrophes-as-quotes-note = Small Basic では、' はコメントの始まりの印です。
fix-use-double-quotes = " でかこみ直す
quote-in-text = この部分は、" と " の外に出ています。
quote-in-text-note = 文字列につなぐなら、両側に + を書きましょう。" そのものを出すなら、Text.GetCharacter(34) を使いましょう。

foreign-operator =
    { $operator ->
        [equal] Small Basic では、「等しい」は { $typed } ではなく { $ours } と書きます。
        [not-equal] Small Basic では、「等しくない」は { $typed } ではなく { $ours } と書きます。
        [at-least] Small Basic では、「以上」は { $typed } ではなく { $ours } と書きます。
        [at-most] Small Basic では、「以下」は { $typed } ではなく { $ours } と書きます。
        [and] Small Basic では、「どちらも」は { $typed } ではなく { $ours } と書きます。
        [or] Small Basic では、「または」は { $typed } ではなく { $ours } と書きます。
        [times] Small Basic では、かけ算は { $typed } ではなく { $ours } と書きます。
       *[divide] Small Basic では、わり算は { $typed } ではなく { $ours } と書きます。
    }
fix-use-our-operators = Small Basic の記号にする
unknown-operator = Small Basic では、{ $typed } は使いません。
power-note = 同じ数を何回もかけるには、Math.Power(2, 3) のように書きましょう。
remainder-note = わり算のあまりを求めるには、Math.Remainder(7, 2) のように書きましょう。
whole-division-note = わり算には / を使います。小数点より下を切りすてるなら、Math.Floor(7 / 2) のように書きましょう。
negation-note = 反対の条件にしてみましょう。たとえば、<> は「等しくない」という意味です。
braces-note = ブロックの終わりは、EndIf、EndFor、EndWhile、EndSub のどれかです。
is-note = 同じかどうかを調べるには = を、ちがうかどうかを調べるには <> を使いましょう。
ampersand-note = 文字列をつなぐには + を、2つの条件をいっしょに調べるには And を使いましょう。
bar-note = 2つの条件のどちらかが成り立つかを調べるには、Or を使いましょう。
compound-assignment = Small Basic には、{ $typed } という短い書き方はありません。
compound-assignment-note = score = score + 1 のように、省かずに書きましょう。
fix-write-out = 省かずに書く

curly-quote = このダブルクォートは曲がっています。まっすぐな " として読みました。
fix-straighten-quotes = まっすぐな " にする
curly-apostrophe = このアポストロフィは曲がっています。まっすぐな ' として読みました。
fix-straighten-apostrophes = まっすぐな ' にする
long-dash = これは長い横線です。マイナスの記号 - として読みました。
fix-shorten-dashes = 長い横線を - にする
hidden-character = ここに、見えない文字がかくれています。とばして読みました。
fix-remove-hidden = 見えない文字を消す
look-alikes-note =
    { $count ->
        [1] ワープロやウェブページからコピーすると、まざることがあります。
       *[other] ワープロやウェブページからコピーすると、まざることがあります。このプログラムには{ $count }か所あります。
    }

fix-add = { $code } を足す
fix-remove-it = これを消す
fix-remove-brackets = かっこを消す
fix-add-quotes = " でかこむ

not-text-word = これは Word の文書で、テキストファイルではありません。中のプログラムをコピーして、テキストとして .sb ファイルに保存しましょう。
not-text-open-document = これはワープロの文書で、テキストファイルではありません。中のプログラムをコピーして、テキストとして .sb ファイルに保存しましょう。
not-text-rich-text = これはリッチテキスト（RTF）の文書で、ふつうのテキストファイルではありません。中のプログラムをコピーして、テキストとして .sb ファイルに保存しましょう。
not-text-pdf = これは PDF の文書で、テキストファイルではありません。中のプログラムをコピーして、テキストとして .sb ファイルに保存しましょう。
not-text-executable = これはコンパイルされたプログラム（.exe ファイル）です。もとになった .sb ファイルをさがしましょう。
not-text-picture = これは絵のファイルで、Small Basic のプログラムではありません。
not-text-sound = これは音のファイルで、Small Basic のプログラムではありません。
not-text-zip = これは zip ファイルです。まず中身を取り出して、.sb ファイルをさがしましょう。
not-text-binary = これはテキストファイルではないので、Small Basic のプログラムではありません。
not-text-too-big = このファイルは大きすぎます。プログラムの大きさは { $megabytes } MB までです。

encoding-guessed = このファイルは Unicode で保存されていないので、文字コードは { $encoding } だと考えて読みました。文字化けしていたら、UTF-8 で保存し直しましょう。
encoding-damaged = このファイルには、文字コード { $encoding } では読めない部分があります。文字化けしているかもしれません。
encoding-would-lose-bytes = このファイルには、文字コード { $encoding } では読めない部分があります。保存し直すと、その部分は消えてしまいます。
encoding-cannot-hold = このファイルの文字コードは { $encoding } のようですが、それでは新しい文字を正しく残せません。先に UTF-8 で保存しましょう。
