### プログラム全体やライブラリを見て、はじめてわかるまちがい。

huge-number = この数は大きすぎます。Small Basic の数は28けたまでです。
unknown-color = "{ $typed }" という色はわからないので、黒になります。
misspelled-color = "{ $typed }" という色はわからないので、黒になります。{ $meant } のことですか？
unknown-color-note = "SkyBlue" のような英語の名前か、"#FF8800" のようなカラーコードを使いましょう。
unknown-console-color = TextWindow には "{ $typed }" という色がないので、この行は何もしません。
misspelled-console-color = TextWindow には "{ $typed }" という色がないので、この行は何もしません。{ $meant } のことですか？
unknown-console-color-note = 使える色は { $colors } です。

missing-extension = { $object } は { $extension } というエクステンションのものですが、sbrun には入っていません。
missing-extension-note = エクステンションは、Windows 用の Microsoft Small Basic にあとから足す部品です。sbrun で使えるのは、もとからあるオブジェクトです。
member-left-out = { $name } は、わざと sbrun に入れていません。
member-left-out-note = LitDev のうち、機器や、ほかのプログラムとそのコード、外のサービスやライブラリを使う部分は、sbrun に入れていません。
member-missing = { $name } は sbrun にまだありません。
member-missing-note = sbrun にあるのは、エクステンション LitDev と FC のよく使われる部分だけです。リファレンスで調べられます。

declaration-note = 変数は、score = 0 のように値を入れるだけで作れます。
conversion-note = 数と文字列は、必要なときに自動で切りかわります。
import-note = Small Basic の命令はいつでも全部使えるので、この行は消してかまいません。
return-note = サブは EndSub で終わります。答えを返したいときは、変数に入れましょう。
break-note = ループをとちゅうでぬけるには、ループの下にラベルを置いて、Goto でとびましょう。
call-sub-note = サブを動かすには、名前の後ろに ( ) を付けて書きましょう。
repeat-note = くり返したい行は、While と EndWhile の間に書きましょう。
switch-note = いくつかの中から選ぶには、If、ElseIf、Else を使いましょう。
needless-line-note = この行は消してかまいません。
foreign-command = Small Basic には { $typed } がありません。
missing-object = { $member } の前には、オブジェクトの名前とドット . が必要です。
example-note = こう書きましょう：{ $example }
long-example-note =
    こう書きましょう：
    { $example }
empty-value-note = 空っぽの値は "" と書きます。
perhaps-note = 使いたいのは { $choices } かもしれません。
either = { $first } か { $second }

unknown-label = { $typed } というラベルが見つかりません。
misspelled-label = { $typed } というラベルが見つかりません。{ $meant } のことですか？
unknown-label-note = とびたい場所に、{ $typed }: とだけ書いた行を作りましょう。
similar-label = このラベルの名前がよくにています
duplicate-label = { $name } というラベルは、もうあります。
duplicate-label-note = サブがちがっていても、ラベルには1つずつちがう名前を付けましょう。
first-definition = 1つ目はここにあります
goto-out-of-sub = Goto でサブの外へはとべません。
goto-out-of-sub-label = ラベルはサブの外にあります
goto-out-of-sub-note = サブをとちゅうでぬけるには、EndSub のすぐ上にラベルを置いて、そこへとびましょう。
goto-into-sub = Goto でサブの中へはとべません。
goto-into-sub-label = ラベルはサブの中にあります
goto-stays-in-sub = Goto でサブの外へはとべません。この Goto は、もとの Small Basic と同じく、このサブの中の別の場所へとびます。
goto-stays-outside-sub = Goto でサブの中へはとべません。この Goto は、もとの Small Basic と同じく、メインプログラムの別の場所へとびます。
goto-lands-here = 本当はここへとびます
goto-lands-at-test = 本当は、このループの条件を調べるところへとびます
goto-lands-below = 本当は、この行のすぐ下へとびます
sub-as-label = { $typed } はラベルではなく、サブです。
sub-as-label-note = 動かすには、Goto を付けずに { $typed }() と書きましょう。
unknown-sub = { $typed } というサブが見つかりません。
misspelled-sub = { $typed } というサブが見つかりません。{ $meant } のことですか？
unknown-sub-note = サブを作るには、Sub { $typed }、中身の行、EndSub の順に書きましょう。
similar-sub = このサブの名前がよくにています
duplicate-sub = { $name } というサブは、もうあります。
duplicate-sub-note = こちらが新しいサブなら、1つ目と置きかえられます。両方使うなら、どちらかの名前を変えましょう。
fix-replace-sub = 1つ目をこのサブに置きかえる
unused-sub = このサブは、どこからもよび出されていません
nothing-runs = サブ { $name } をよび出す行がないので、このプログラムはまだ何もしません。
nothing-runs-note = サブは、よび出されるまで待っています。動かすには、どのサブにも入っていない場所に { $name }() と書きましょう。
sub-as-value = { $name } はサブです。サブは値を返しません。
sub-as-value-note = サブの中で、答えを変数に入れましょう。別の行でサブをよび出してから、その変数を使います。
label-as-sub = { $typed } はサブではなく、ラベルです。
label-as-sub-note = そこへとぶには、Goto { $typed } と書きましょう。

variable-named-like-sub = { $name } は、もうサブの名前に使われています。
variable-named-like-sub-label = サブはここにあります
variable-named-like-sub-note = 変数には別の名前を付けましょう。
handler-below-sub = この行は、Sub { $name } より上に書く必要があります。
handler-below-sub-label = サブはここから始まります
handler-below-sub-note = Small Basic では、イベントに使えるのは、その行より下にあるサブだけです。サブをプログラムの最後へ動かしましょう。
unquoted-word = { $typed } は、"{ $typed }" のように " でかこみましょう。
unquoted-word-note = かこまないと変数になりますが、その変数にはどこでも値を入れていません。
object-as-value = { $object } の後ろには、{ $example } のように、ドット . と名前が必要です。
unassigned-variable = このプログラムでは、{ $typed } に一度も値を入れていません。
unassigned-variable-note = { $typed } = 0 のように、先に値を入れましょう。言葉そのものを使いたいなら、"{ $typed }" のように " でかこみましょう。
misspelled-assignment = { $typed } は、どこでも使われていません。{ $meant } のことですか？
misspelled-assignment-label = これには一度も値を入れていません
misspelled-variable = { $typed } には、一度も値を入れていません。{ $meant } のことですか？
index-repeated-too-often = 重なりが深すぎます。ひとりでに変わるインデックスの後ろに続けられるインデックスは、{ $limit }こまでです。

file-lines-commented-out =
    { $count ->
        [1] この行はファイルを使いますが、コメントにされているので動きません。
       *[other] ファイルを使う行が{ $count }行、コメントにされていて動きません。これはその1つです。
    }
file-lines-commented-out-label = ここで、その行が必要です
file-lines-commented-out-note = Small Basic のウェブサイトで公開されたプログラムは、どれもこうなります。
fix-restore-file-lines =
    { $count ->
        [1] この行を元にもどす
       *[other] { $count }行とも元にもどす
    }

unknown-object = { $typed } というオブジェクトは見つかりません。
misspelled-object = { $typed } というオブジェクトは見つかりません。{ $meant } のことですか？
unknown-member = { $object } の中に { $typed } が見つかりません。
misspelled-member = { $object } の中に { $typed } が見つかりません。{ $meant } のことですか？
unknown-object-note = つづりをたしかめましょう。エクステンションのオブジェクトなら、sbrun では動かせません。
variable-as-object = { $typed } は変数なので、後ろにドット . は付けられません。
variable-as-object-note = いくつもの値を入れたいときは、{ $typed }["{ $key }"] のように書きましょう。

needless-arguments = { $member } のかっこの中には、何も書きません。
missing-arguments = { $member } のかっこの中には、値が{ $wanted }こ必要です。
argument-count = { $member } には値が{ $wanted }こ必要ですが、ここには{ $given }こあります。
missing-comma-note = マイナスの記号の前に、コンマ , がぬけていませんか？
method-without-brackets = { $member } の後ろには、かっこが必要です。
no-result = { $member } は仕事をするだけで、値は返しません。
no-result-note = これだけで1行にしましょう：{ $example }
assigned-method = { $member } の後ろには、= ではなく、かっこを書きます。
fix-use-brackets = かっこにする
read-only = { $member } は、読むことはできますが、変えることはできません。
read-only-note = 値をとっておくには、変数を左に書きましょう：value = { $member }
read-only-in-index = ここでは動きますが、Microsoft の Small Basic では、= の左の [ ] の中に { $member } は書けません。
read-only-in-index-note = そちらでも動くようにするには、先に値を変数に入れておきましょう。
values-side-by-side = { $first } と { $second } の間に、+ などの記号が足りません。
event-as-value = { $member } はイベントです。できるのは、動かすサブを決めることだけです。
handler-note = { $member } = On{ $name } と書いて、その下のほうに Sub On{ $name } を作りましょう。
called-property = { $member } は値なので、かっこは付けません。
property-set-by-call = { $member } を変えるには、かっこではなく = を使います。
set-property-note = 変えるには、{ $member } = の後ろに新しい値を書きましょう。
read-property-note = 読むには、value = { $member } のように書きましょう。
not-a-handler = { $member } には、サブの名前が必要です。
quoted-handler = イベントにわたすサブの名前は、" でかこみません。
fix-remove-quotes = " を消す
unknown-handler-note = サブを作るには、下のほうに Sub { $typed }、中身の行、EndSub の順に書きましょう。
unused-handler-note = サブ { $name } は、どこからもよび出されていません。名前を見ると、{ $event } イベントのためのサブのようです。
fix-use = { $code } にする

sub-without-brackets = サブ { $name } を動かすには、名前の後ろに ( ) を付けましょう。
called-handler = イベントにわたすサブの名前には、かっこを付けません。
called-handler-note = ( ) を付けると、サブは今すぐ動きます。イベントは、あとで何かが起きたときにサブを動かします。
label-without-colon = ラベルの後ろには、コロン : が必要です。
round-index = 配列の中身は、scores[1] のように角かっこで選びます。
round-index-note = かけ算のつもりなら、( の前に * を入れましょう。
missing-dot = { $object } と { $name } の間に、ドット . を入れましょう。
fix-add-dot = ドットを入れる
arguments-without-brackets = { $object }.{ $name } にわたすものは、丸かっこ ( ) の中に書きます。
fix-add-brackets = かっこを付ける
lone-property = { $member } は値です。それをどうするのかを書きましょう。
lone-property-note = 例：TextWindow.WriteLine({ $member })
property-without-equal = { $member } の後ろには、= と新しい値が必要です。
needless-declaration = 変数の前に { $typed } はいりません。
