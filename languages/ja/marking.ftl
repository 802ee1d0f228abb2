### チェックの作成と、クラスの採点。

class-empty = { $folder } に提出物が見つかりませんでした。
mark-passed = 合格
mark-failed = 不合格
mark-mistake = 間違いあり
mark-crashed = 実行エラー
mark-too-slow = 時間切れ
mark-unreadable = 読込不可
marks-out-of = { $marks } / { $out_of }点
work-unreadable = この提出物は開けません：{ $cause }。
work-empty = 中にファイルがありません。
work-other-archive = 展開できるのは zip ファイルだけです。zip で出し直してもらうか、フォルダーに展開してください。
work-without-program = 中に Small Basic のプログラムが見つかりませんでした。
work-has-others = { $count }本のプログラムのうち、{ $file } を採点しました。{ $others } は採点していません。
work-too-slow = { $seconds }秒たっても終わりませんでした。終わらないループはありませんか？
work-without-result = プログラムは、結果を出さずに止まりました。
trial-failure = { $line }行目で止まりました。{ $problem }
trial-endless = いつまでも終わらないようです。まだ{ $line }行目を実行しています。
two-sentences = { $first }{ $second }
case-failed = 「{ $name }」：{ $problem }
what-was-typed = 入力：{ $typed }
cover-progress = 取り組んだ{ $begun }レッスンのうち、{ $passed }レッスンをクリア
cover-lesson = { $title }：{ $state ->
    [passed] クリア
   *[begun] 取り組み中
}{ $hints ->
    [0] {""}
   *[other] （ヒント{ $hints }回）
}

page-total = { $total }人中{ $passed }人が { $script } に合格しました。
page-pupil = 児童
page-result = 結果
page-last-frame = 表示された画面
page-failures = 問題点とプログラム
page-frame-description = 最後の画面

play-too-long = 今の操作は長すぎて、ケースにできません。もっと短い操作で試しましょう。
weak-solution-fails = 解答例が満点になりません。{ $problem }
weak-empty = 空のプログラムでも満点になってしまいます。正しいプログラムだけが行うことに印を付けましょう。
weak-drawing = { $count ->
    [1] { $lines }行目の描画がなくても、解答例は満点になってしまいます。絵の項目に印を付けましょう。
   *[other] { $lines }行目の描画は、どれか1つがなくても、解答例が満点になってしまいます。絵の項目に印を付けましょう。
}
weak-always-true = { $count ->
    [1] { $lines }行目の条件がいつも成り立つとしても、解答例は満点になってしまいます。成り立たないケースも追加しましょう。
   *[other] { $lines }行目の条件は、どれか1つがいつも成り立つとしても、解答例が満点になってしまいます。それぞれが成り立たないケースも追加しましょう。
}
weak-always-false = { $count ->
    [1] { $lines }行目の条件が一度も成り立たないとしても、解答例は満点になってしまいます。成り立つケースも追加しましょう。
   *[other] { $lines }行目の条件は、どれか1つが一度も成り立たないとしても、解答例が満点になってしまいます。それぞれが成り立つケースも追加しましょう。
}
weak-unfinished = 弱点探しを{ $seconds }秒で打ち切りました。ほかにもあるかもしれません。

button-make-check = チェックを作る
button-open-check = チェックを開く
button-add-case = この操作をケースに追加
button-save-check = チェックを保存
button-make-lesson = レッスンにする
button-close-check = チェックをとじる
pane-check = チェック
check-title = { $name }：{ $marks }点満点
check-invitation = 「実行」を押し、児童のプログラムを試すときと同じように、ご自分の解答例を一度操作してください。次に「この操作をケースに追加」を押します。正しい答えを入れたとき、間違った答えを入れたときなど、点を与えたい内容ごとに1つずつケースを作りましょう。
check-legend = 正しいプログラムでも必須ではない項目は、印を外してください。児童が自分の言葉で書いてよい行は、「123」を押すと数だけを調べます。大文字と小文字、スペース、句読点の違いは問いません。* は任意の言葉、{"{"}a{"}"} は乱数で決まった数、{"{"}a * b{"}"} はそれらを使った計算を表します。
check-needs-solution = 先に、ご自分の解答例を開いてください。チェックは、それを操作して作ります。
check-proposing = もう一度再生しています…
check-probing = 解答例の一部を抜いて試しています…
check-sound = 解答例は満点になります。描画や条件をどれか1つでも抜くと、満点になりません。
check-line-needed = その行の数をあとの行で使うため、印は外せません。
check-left-unticked = 乱数が変わると内容も変わるため、{ $count }行は印を外してあります。
ask-discard-check = 開いているチェックに、保存していない変更があります。保存せずに破棄しますか？
choose-check = チェックを保存する
choose-check-elsewhere = 今開いたウィンドウで、チェックを保存してください。
case-name = ケース { $number }
case-name-field = ケース { $number } の名前
case-marks-field = ケース { $number } の配点
case-marks = { $marks ->
   *[other] 点
}
case-added-already = その操作は、「{ $name }」としてすでにチェックに入っています。「実行」を押して、別の操作をしましょう。
ask-remove-case = 「{ $name }」をチェックから削除しますか？
case-steps = 「{ $name }」の手順
case-remove = 「{ $name }」を削除
case-has-more = 手順はほかにもあります。続きはチェックのファイルでのみ見られます。
lesson-made = チェックがレッスンになりました。「このレッスンのリンク」でクラスに送れます。
lesson-made-in = チェックがレッスンになりました。場所は { $folder } です。
lesson-made-cases = あなたのプログラムを、次のやり方でためします。

step-numbers-only = 数だけを調べ、前後の言葉は問わない
step-numbers-only-of = { $pattern } の数だけを調べる
step-type = 入力する
step-click-button = ボタンを押す
step-click = ({ $x }, { $y }) をクリックする
step-key = { $key } キーを押す
step-mouse = マウスのボタンを押す
step-explain = 失敗時の説明
step-writes = 出力する
step-does-not-write = 出力しない
step-shows = 表示する
step-does-not-show = 表示しない
step-writes-exactly = 出力する（完全一致）
step-does-not-write-exactly = 出力しない（完全一致）
step-shows-exactly = 表示する（完全一致）
step-does-not-show-exactly = 表示しない（完全一致）
step-title = タイトル
step-sound = 音を鳴らす
step-pixel = ({ $x }, { $y }) の色が { $color }
step-screen-exactly = 画面が { $name } と完全に同じ
step-drawing = 同じ位置・同じ色でこれを描いている
step-screen = 文字やボタンも含めて解答例と同じ画面
step-size = ウィンドウの大きさが { $width }×{ $height }
step-chance = 乱数を使っている
step-different = 毎回同じ数にはなっていない
step-finished = 最後まで実行している
step-ended = Pause なしで終了している

button-mark-class = クラスを採点
button-show-class = クラス
button-choose-folder = フォルダーを選ぶ
button-choose-zip = zip を選ぶ
button-save-sheet = 表計算用に保存
button-save-results = ページを保存
pane-class = 採点結果
class-needs-check = クラスの採点にはチェックを使います。ご自分の解答例を操作して作るか、保存してあるチェックを開いてください。
class-invitation = クラスの提出物が入ったフォルダーか zip を選ぶか、ここにドロップしてください。{ $name } で採点します。
class-progress = { $total }人中{ $done }人を採点しました
class-total = { $name }：{ $total }人中{ $passed }人が合格しました。名前をクリックすると、つまずいたところがわかります。
choose-class = クラスの提出物を選ぶ
choose-class-elsewhere = 今開いたウィンドウで、クラスの提出物を選んでください。
choose-results = クラスの採点結果を保存する
choose-results-elsewhere = 今開いたウィンドウで、クラスの採点結果を保存してください。

ask-pupil-name = あなたの名前を教えてください。だれの作品かわかるように、先生に出すもの全部に名前が付きます。
button-pupil-name = 自分の名前を変える
