### 入力しているときに出るヘルプ。

keyword-if = 条件が成り立つときだけ、`Then` と `EndIf` の間の行を実行します。
keyword-else = `ElseIf` は、上の条件が成り立たなかったときに、別の条件を調べます。`Else` は、どの条件も成り立たなかったときに実行されます。
keyword-and-or = 2つの条件をつなぎます。`And` は両方とも成り立つ必要があります。`Or` はどちらか1つで十分です。
keyword-for = 変数で数えながら、`EndFor` までの行をくり返します。1回ごとに足す数は、`Step` で決めます。
keyword-while = 条件が成り立っている間、`EndWhile` までの行をくり返します。
keyword-sub = 何行かのまとまりに名前を付けます。その名前の後ろに `()` を付けて書けば、いつでも実行できます。
keyword-goto = ラベルのところへとびます。ラベルとは、後ろにコロン `:` を付けた名前のことです。

rename-keyword = { $name } は Small Basic が使っている言葉です。別の名前にしましょう。
rename-object = { $name } は Small Basic のオブジェクトの名前です。別の名前にしましょう。
rename-taken = { $name } という名前は、もう{ $line }行目で使っています。別の名前にしましょう。
rename-malformed = 名前は文字で始めます。使えるのは文字と数字と _ だけで、スペースは入れられません。
rename-after-mistake = { $name } を使っている{ $line }行目に、まちがいがあります。先にそこを直しましょう。

suggestion-variable = 変数
suggestion-sub = サブ
suggestion-label = ラベル
suggestion-object = オブジェクト
suggestion-keyword = キーワード
suggestion-method = 命令
suggestion-property = プロパティ
suggestion-event = イベント
suggestion-color = 色
