### 実行中のプログラムとライブラリからのメッセージ。

advice-empty-line = 何もない行を出すには、かっこの中に "" と書きましょう。
advice-join-values = いくつかのものをいっしょに出すには、+ でつなぎましょう。
advice-ask-first = しつもんは、先に TextWindow.Write で出しましょう。
advice-choose-angle = 角度を決めたいときは、Turtle.Turn(angle) を使いましょう。

limit-call-depth = サブがサブをよび出して、もう{ $limit }だんの深さです。これより深くはよび出せません。このサブは、自分をいつまでもよび出していませんか？
limit-text-length = この文字列は長くなりすぎます。文字列は{ $limit }文字までです。
limit-array-length = この配列は中身が多くなりすぎます。入れられるのは{ $limit }こまでです。
limit-array-depth = 配列の中に配列を入れる重なりが、深くなりすぎます。重ねられるのは{ $limit }だんまでです。
limit-stack-length = このスタックは中身が多くなりすぎます。入れられるのは{ $limit }こまでです。
limit-memory = プログラムの文字列や配列や絵が多すぎます。使えるメモリは { $megabytes } MB までです。
limit-disk = このプログラムが書いたファイルが、大きくなりすぎます。使えるディスクは { $megabytes } MB までです。終わらないループの中で書きこんでいませんか？
limit-notes = この曲は長すぎます。音の数は{ $limit }こまでです。
limit-steps = 実行した文の数が、--max-steps で決めた { $limit } になったので、プログラムを止めました。
limit-font-size = GraphicsWindow.FontSize が { $size } になっていて、大きすぎます。文字の大きさは { $limit } までです。
limit-window-size = { $pixels }ピクセルのウィンドウは大きすぎます。ウィンドウの大きさは { $limit } までです。
limit-image-size = この絵は横{ $width }、たて{ $height }で、大きすぎます。絵の大きさは{ $limit }ピクセルまでです。
limit-shapes = 図形とカメの線が{ $limit }こになり、ウィンドウがいっぱいです。Shapes.Remove や GraphicsWindow.Clear で空きを作れます。
limit-events = 順番を待つイベントが多すぎます。待てるのは{ $limit }こまでです。前のイベントのサブが、まだ動いていませんか？

negative-width = はばが { $width } になっています。はばを 0 より小さくすることはできません。
negative-height = 高さが { $height } になっています。高さを 0 より小さくすることはできません。
no-font-size = GraphicsWindow.FontSize が { $size } になっています。文字の大きさは、0 より大きくしましょう。
division-by-zero = 数を 0 でわることはできません。
old-division-note = Small Basic 1.0 では答えが 0 になったので、古いプログラムには、それをあてにしているものがあります。
old-division-option-note = そういうプログラムを動かすには、--compat 1.0 を使いましょう。
fix-run-as-1-0 = Small Basic 1.0 と同じように実行する
number-too-large = この数は大きすぎます。使えるいちばん大きな数は { $largest } です。
number-out-of-range = { $number } は、ここでは大きすぎます。{ $min } から { $max } までの数にしましょう。
zero-length-note = 音の長さは 0 にできません。ふつうの音は 4、短い音は 8、長い音は 2 にしましょう。
out-of-input = プログラムが次の入力を待っていますが、入力はもう残っていません。
unknown-key = { $name } というキーはありません。A、D1、Space、Return など、GraphicsWindow.LastKey が返す名前を使いましょう。
impossible-random = スクリプトでは次のランダムな数が { $chosen } と決められていますが、プログラムがほしいのは 1 から { $sides } までの数です。
copy-needs-destination = File.CopyFile にはコピー先が必要ですが、そのパスが空っぽです。
impossible-delay = Program.Delay は、{ $wanted }ミリ秒は待てません。0 から { $max } までの数にしましょう。
empty-stack = スタック { $name } は空っぽなので、何も取り出せません。先に Stack.GetCount で調べられます。
empty-queue = キュー { $name } は空っぽなので、何も取り出せません。先に LDQueue.GetCount で調べられます。
repeated-key = テーブルにはもうキー { $key } があります。先に LDHashTable.ContainsKey で調べられます。
too-few-numbers = これを計算するには、数が足りません。
impossible-figures = 有効数字は 0 から { $max } けたまでです。
bad-pattern = パターン "{ $pattern }" は使えません。かっこやバックスラッシュを確かめてください。
limit-search = この検索は時間がかかりすぎます。テキストを短くするか、もっと簡単なものを探してください。
negative-text-length = 長さが{ $length }文字の文字列は、取り出せません。
no-such-column = カーソルは{ $wanted }列目には行けません。0 から { $last } までの数にしましょう。
no-such-row = カーソルは{ $wanted }行目には行けません。0 から { $last } までの数にしましょう。

hint-console-color = TextWindow には "{ $name }" という色がないので、何も変わりません。使える色は { $known } です。
hint-comma-in-number = 数の中にコンマ , は入力できないので、3,5 は 35 になります。小数なら、3.5 のように入力しましょう。
hint-last-column = TextWindow の最後の列は { $last } なので、カーソルは { $wanted } ではなく、そこへ行きます。
hint-no-file = "{ $path }" というファイルはないので、空っぽの文字列になります。
hint-no-stack = { $name } というスタックはないので、空っぽの文字列になります。
hint-shape-gone = 図形 { $name } はウィンドウの中にないので、何も起きません。Remove や Clear で消していませんか？
hint-empty-shape-name = ここには図形かコントロールの名前が必要ですが、空っぽでした。図形はもう作ってありますか？
hint-no-shape = { $name } という図形やコントロールはないので、何も起きません。Add で始まる命令が返す名前を変数に入れておき、それを使いましょう。
hint-array-as-shape = ここには図形が1つ必要ですが、わたされたのは { $name } なので、何も起きません。[ ] で1つ選びましょう。
hint-no-shape-to-remove = { $name } という図形やコントロールはないので、消せません。
hint-no-picture = { $name } という絵が見つからないので、何も出ません。プログラムのフォルダーに入っていますか？
hint-unreadable-picture = { $name } は、絵として読めません。使えるのは PNG、JPEG、GIF、BMP、TIFF、ICO のファイルです。
hint-needs-color = ここには "Red" や "#FF8800" のような色が必要ですが、わたされたのは { $value } なので、黒になります。
hint-not-a-button = これはボタンにしか使えません。{ $name } はボタンではありません。
hint-not-a-text-box = これはテキストボックスにしか使えません。{ $name } はテキストボックスではありません。
hint-not-a-text = これは Shapes.AddText で作った文字にしか使えません。{ $name } は、それで作ったものではありません。
hint-needs-number = ここには数が必要ですが、わたされたのは { $value } なので、0 としてあつかいます。
hint-needs-truth = ここには "True" か "False" が必要ですが、わたされたのは { $value } なので、"False" としてあつかいます。
hint-half-comparison = And や Or の両側には、x = { $value } のように、くらべる式をまるごと書きます。{ $value } だけでは「成り立たない」ことになります。
hint-busy-animation = Program.Delay なしで絵を動かしているので、速すぎて見えないかもしれません。もとの Small Basic の速さにするには、スタジオで「昔の速さ」をおすか、--speed classic を付けて実行しましょう。
hint-empty-loop = この空っぽのループは時間かせぎのためのものですが、ここではすぐに終わってしまいます。もとの Small Basic の速さにするには、スタジオで「昔の速さ」をおすか、--speed classic を付けて実行しましょう。
hint-division-by-zero = 0 でわっています。Small Basic 1.0 と同じく、答えは 0 になります。バージョン 1.2 なら、ここで止まります。
hint-padded-index = ここのインデックスは { $key } です。配列では、{ $key } と { $whole } は別のものです。Math.Round を使えば { $whole } になります。

notice-no-libraries = このプログラムは .dll ファイルのコードを動かそうとしましたが、sbrun では動かせません。そのまま先へ進みます。
notice-events-dropped = 順番を待つイベントが{ $limit }こになり、もういっぱいです。このあとのキーやクリックはとどきません。前のイベントのサブが、まだ動いていませんか？
notice-offline-dictionary = オンラインの辞書はもうないので、Dictionary はオフラインの単語リストを使います。そのフォルダーは --dictionary で選べます。
notice-offline-flickr = Flickr は合言葉（API キー）がないと使えないので、絵はこのコンピューターの中で作ります。--pictures で自分のフォルダーを選べます。

value-array = 配列（中身{ $count }こ）
value-unset = 空っぽの値
variable-is = { $name } は { $value }
values-here-one = このとき、{ $only } でした。
values-here = このとき、{ $others }、{ $last } でした。
called-from-main =
    { $times ->
        [1] { $sub } は、{ $line }行目（メインプログラムの中）からよび出されました。
       *[other] { $sub } は、{ $line }行目（メインプログラムの中）から{ $times }回重ねてよび出されました。
    }
called-from-sub =
    { $times ->
        [1] { $sub } は、{ $line }行目（{ $caller } の中）からよび出されました。
       *[other] { $sub } は、{ $line }行目（{ $caller } の中）から{ $times }回重ねてよび出されました。
    }
started-by-event = { $sub } は、イベントで動き出しました。
more-calls = その前にも、よび出しが{ $count }回あります。

alert-ok = OK
dialog-yes = はい
dialog-no = いいえ
dialog-cancel = キャンセル
dialog-color = 色をえらぶ
dialog-red = 赤
dialog-green = 緑
dialog-blue = 青
dialog-font = フォントをえらぶ
dialog-size = 大きさ
dialog-bold = 太字
dialog-italic = ななめ
dialog-calendar = カレンダー
dialog-months = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
dialog-weekdays = 日, 月, 火, 水, 木, 金, 土
dialog-open-file = ファイルを開く
dialog-open = 開く
dialog-save-file = ファイルを保存する
dialog-save = 保存
dialog-folder = フォルダーをえらぶ
dialog-up = 上へ
dialog-name = 名前
dialog-no-folder = そのフォルダーはないか、このプログラムでは使えません。
dialog-no-file = その名前のファイルはありません。
dialog-replace = そのファイルはもうあります。上書きするなら、もう一度「保存」をおします。
text-menu-cut = 切り取り
text-menu-copy = コピー
text-menu-select-all = すべてえらぶ
wallpaper-title = かべ紙のプレビュー
