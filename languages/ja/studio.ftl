### スタジオのウィンドウ。

button-run = 実行
button-stop = 止める
button-classic-speed = 昔の速さ
classic-speed-help = もとの Small Basic と同じくらい、ゆっくり動かします。ゲームが速すぎるときに使ってみましょう。
button-play-again = もう一度見る
button-skip-ahead = 早送り
button-full-screen = 全画面にする
button-leave-full-screen = コードにもどる
button-save-picture = この絵を保存（PNG）
button-save-film = 最後の5秒を保存（GIF）
button-new = 作る
button-open = 開く
button-save = 保存
button-save-as = 別の名前で保存
button-rename = 名前を変える
button-download = プログラムをダウンロード
button-add-asset = 絵や音を追加
button-share = 共有
button-share-lesson = このレッスンのリンク
button-pack-work = 作品を全部 zip に保存
button-show-portfolio = 作品集
button-hand-in = 先生に出す
button-close = このプログラムをとじる
button-next-file = 次のプログラムへ
button-undo = 元にもどす
button-redo = やり直す
button-cut = 切り取り
button-copy = コピー
button-paste = はり付け
button-select-all = すべて選ぶ
button-rename-symbol = 名前をまとめて変える
button-go-to-definition = 作ったところへ行く
button-choose-color = 色を選ぶ
button-look-up = 辞典で調べる
button-find = さがす・置きかえる
button-format = 字下げをそろえる
button-fix = 近くのまちがいを直す
button-debug = 中を見る
button-pause = ポーズ
button-continue = 続ける
button-breakpoint = この行で止める
button-step-in = 1行進む
button-step-over = 次の行へ
button-step-out = 外へ出る
button-step-back = 1行もどる
button-slow-motion = ゆっくり
button-previous-move = 前の動き
button-next-move = 次の動き
button-present = 今
button-who-drew = どの行がかいた？
button-show-output = 実行画面
button-show-examples = 見本
button-show-lessons = レッスン
button-show-reference = 辞典
button-add-lessons = 先生のレッスンを追加
button-check-lesson = チェックする
button-bigger = 字を大きく
button-smaller = 字を小さく
button-dark = 暗い画面
button-light = 明るい画面
button-shortcuts = ショートカットキー

menu-more = その他
menu-recent = もう一度開く
menu-subs = サブ
menu-main-program = プログラムの先頭
menu-picture = 絵を保存
tab-without-file = まだファイルに保存していません
close-tab = { $name } をとじる
studio-title = { $name } - sbrun
untitled-name =
    { $number ->
        [1] 名前なし
       *[other] 名前なし { $number }
    }
lesson-name = レッスン { $number }

cannot-open-program = { $name } を開けません。{ $cause }
cannot-save-file = { $name } を保存できませんでした。{ $cause }
saved-as = { $path } に保存しました
work-recovered = 前回はスタジオがきちんと終わらなかったので、作りかけの作品をもどしておきました。
cannot-autosave = 作品を自動で保存できないので、こまめに自分で保存しましょう。{ $cause }
trouble-not-found = そのファイルやフォルダーは見つかりません。
trouble-forbidden = その場所は、使えないことになっています。
trouble-disk-full = ディスクがいっぱいです。
trouble-known = 理由：{ $cause }。
cause-newer-format = 新しい sbrun のデータがそこに保存されています
cause-encoding = その文字コードでは、一部の文字が消えてしまいます
trouble-other = コンピューターからの知らせ：{ $error }。
trouble-no-listing = その中に Small Basic のプログラムは見つかりませんでした。
cannot-make-scratch-folder = プログラムを動かすためのフォルダーを作れませんでした。{ $cause }

portfolio-in-browser = プログラムは、このブラウザーに自動で保存されます。なくしたくないときは、zip に保存しておきましょう。その zip を開けば、別のコンピューターでも使えます。
portfolio-empty = 書いたり変えたりしたプログラムが、ここにならびます。
open-program = { $name } を開く
delete-program = { $name } を消す
ask-delete = { $name } を、絵や音もいっしょに消しますか？消すと、元にはもどせません。
reply-delete = 消す
cannot-delete-program = { $name } を消せませんでした。{ $cause }
ask-name = プログラムの名前は何にしますか？
kept-as = { $name } を「作品集」に保存しました。ファイルがほしいときは、「その他」から「プログラムをダウンロード」を選びましょう。
kept-both = 別のタブでも { $name } が書きかえられたので、こちらの名前を { $copy } にしました。
changed-in-other-tab = 別のタブで { $name } が書きかえられました。
downloaded-as = { $path } をダウンロードしました。
work-name = わたしの Small Basic 作品
work-unpacked = { $count ->
    [0] レッスンを読みこみました。
   *[other] レッスンと、プログラム{ $count }本を読みこみました。
}
cause-newer-zip = もっと新しい sbrun で作られています
cannot-open-files = そのファイルは開けません。{ $cause }
cannot-open-link = このリンクは開けません。{ $cause }
store-damaged = スタジオが保存していたファイル { $name } がこわれていたので、別の場所によけておきました。ほかの作品は無事です。
assets-added =
    { $count ->
        [1] { $name } をプログラムと同じ場所に置きました。使うときは、こう書きます：Program.Directory + "/{ $name }"
       *[other] ファイルを{ $count }こ、プログラムと同じ場所に置きました。最後のファイルを使うときは、こう書きます：Program.Directory + "/{ $name }"
    }

ask-share =
    リンクを開くと、プログラムのコピーがスタジオに出てきます。遊ぶことも、作りかえることもできます。

    ページは1つのファイルです。インターネットがなくても、どのブラウザーでも遊べます。
reply-link = リンクを作る
reply-page = ページを保存
ask-page-instead = このプログラムは、絵や音を合わせると大きすぎて、リンクに入りません。ページになら入ります。
lesson-too-big-for-link = このレッスンは大きすぎて、リンクに入りません。フォルダーを zip にして送りましょう。zip は「開く」で開けます。
link-copied = リンクをコピーしました。すぐにはり付けられます。何もアップロードしていません。
share-with-mistakes = まちがいを直せば、プログラムをページにできます。
cannot-share = 共有できませんでした。{ $cause }

ask-save-before-closing = とじる前に { $name } を保存しますか？
reply-save = 保存する
reply-discard = 保存しない
reply-cancel = キャンセル
reply-ok = OK
ask-overwrite = { $name } は、開いたあとで、ほかのところから書きかえられています。保存すると、その分は上書きされます。
reply-save-as = 別の名前で保存
reply-overwrite = 上書きする
ask-replace = { $name } というファイルは、もうあります。
reply-choose-again = 別の名前にする
reply-replace = 置きかえる
ask-reencode =
    { $reason }

    UTF-8 でなら保存できます。別の名前にするか、{ $name } に上書きするかを選びましょう。
ask-open-listing = これは本の1つの章のようです。中に{ $lines }行のプログラムがありました。
ask-choose-listing = これは本の1つの章のようです。中にプログラムが{ $count }本ありました。どれにしますか？
listing-previous = 前へ
listing-next = 次へ
listing-place = { $count }本のうち{ $number }本目のプログラムです（{ $lines }行）。
reply-open-listing = プログラムを開く
ask-save-elsewhere = { $failure }

    プログラムは消えずに、ここに残っています。
reply-save-elsewhere = 別の場所に保存

choose-open = プログラムを開く
choose-lessons = レッスンのフォルダーを選ぶ
choose-save = プログラムを保存する
choose-hand-in = プログラムを先生に出す
choose-asset = 絵や音を選ぶ
choose-page = プログラムが動くページを保存する
choose-work = 作品を全部保存する
choose-picture = 絵を保存する
choose-picture-elsewhere = 今開いたウィンドウで、絵を保存しましょう。
choose-asset-elsewhere = 今開いたウィンドウで、絵や音を選びましょう。
choose-page-elsewhere = 今開いたウィンドウで、ページを保存しましょう。
choose-work-elsewhere = 今開いたウィンドウで、作品を全部保存しましょう。
choose-open-elsewhere = 今開いたウィンドウで、プログラムを選びましょう。
choose-lessons-elsewhere = 今開いたウィンドウで、レッスンのフォルダーを選びましょう。
choose-save-elsewhere = 今開いたウィンドウで、プログラムを保存しましょう。
choose-hand-in-elsewhere = 今開いたウィンドウで、プログラムを先生に出しましょう。
choose-in-own-dialog = 見つからない
choose-parent-folder = 上へ
choose-name = 名前
reply-open = 開く
reply-use-folder = このフォルダーにする

shortcut-suggest = 言葉のヒントを出す
shortcut-suggest-keys = Ctrl+Space
shortcut-focus = コード・画面・ボタンの切りかえ

pane-editor = プログラム
caret-line = { $lines }行のうち{ $line }行目
editor-invitation =
    ここにプログラムを書いて、「実行」をおしましょう。たとえば、こうです。

    { $example }
pane-help = ヘルプ
help-invitation = プログラムの中の言葉をクリックすると、その説明が出ます。
parameter-help = `{ $name }`：{ $help }
search-wanted = さがす
search-replacement = 新しい言葉
search-next = 次へ
search-previous = 前へ
search-done = とじる
search-count = { $count }か所
search-replace = 置きかえ
search-replace-all = 全部置きかえ
mistake-line = { $line }行目
pane-mistakes = まちがい
changed-on-disk = ディスクの { $name } が、ほかのところから書きかえられました。
reply-reload = 新しいほうを開く
reply-keep-mine = 今のままにする
refusing-to-run = ここを直せば、すぐに実行できます：

no-name-at-caret = まず、自分で作った変数・サブ・ラベルの名前をクリックしましょう。
ask-new-name = { $name } の新しい名前は何にしますか？
reply-rename = 名前を変える
paste-by-keys = ブラウザーでは、キーボードではり付けましょう。
ask-replace-subs =
    { $count ->
        [1] { $name } というサブは、もうプログラムの中にあります。はり付けたサブに置きかえますか？
       *[other] はり付けた { $name } などのサブは、もうプログラムの中にあります。新しいほう（{ $count }こ）に置きかえますか？
    }
reply-replace-subs =
    { $count ->
        [1] 置きかえる
       *[other] 全部置きかえる
    }
reply-keep-both = 両方残す
color-swatch = { $line }行目の色を変える
color-console-only = TextWindow で使える色は、これだけです。
color-mix = 自分でまぜて作る：
color-red = 赤
color-green = 緑
color-blue = 青
reply-use-color = この色にする

pane-reference = 辞典のページ
reference-search = 名前や、「円」などの言葉でさがす
reference-back = もどる
reference-objects = オブジェクト
reference-keywords = キーワード
reference-nothing-found = 見つかりませんでした。別の言葉でさがしてみましょう。
reference-run = この例を実行
reference-copy = コピー
reference-close-example = 例をとじる
reference-method = 命令です。
reference-method-with-result = 答えを返してくれる命令です。
reference-property = 読むことも変えることもできるプロパティです。
reference-read-only = 読むことだけができるプロパティです。
reference-event = イベントです。
help-more = 辞典で見る

gallery-invitation = 好きなものを選んで、遊んだり、読んだり、作りかえたりしてみましょう。
example-summary = { $title }：{ $summary }
pane-lessons = レッスンのリスト
pane-lesson = レッスン
lesson-passed-mark = クリア
lessons-passed = 全{ $count }レッスンのうち、{ $passed }レッスンをクリアしました。
lesson-restart = はじめからやり直す
lesson-restart-tip = 「元にもどす」で、今のプログラムにもどせます
lesson-well-done = よくできました！課題のとおりに動いています。
lesson-not-yet = もう少しです。{ $why }
lesson-checking = プログラムをためしています…
lesson-next = 次のレッスン
lesson-hint = ヒントを見る

pane-variables = 変数
slow-motion-speed = 速さ
call-in-sub = { $name }（{ $line }行目）
main-program = メインプログラム
call-in-main-program = メインプログラム（{ $line }行目）
debugger-invitation =
    「1行進む」をおすと、1行ずつ実行しながら、変数のようすをここで見られます。
    行の番号をクリックしておくと、プログラムがそこでいったん止まります。
no-calls = イベントを待っています
calls-heading = 今いる所
hidden-calls = ほか{ $hidden }こ ›
timeline-label = もどす
timeline-seconds = { $seconds }秒
array-size = 中身{ $count }こ
no-variables = 値が入っている変数は、まだありません。
variable-tip = 最後に変わったところへ行く
hidden-columns = ほか{ $count }列
hidden-rows = ほか{ $count }行

status-paused = ポーズ中です。
status-rewound = 前のようすを見ています。
status-stopped = 止めました。
status-finished = 終わりました。
status-with-advice = { $status }絵をクリックすると、かいた行がわかります。
found-drawing = これをかいたのは{ $line }行目です。
found-no-drawing = そこには何もかかれていません。
found-change = { $variable } にこの値を入れたのは{ $line }行目です。
found-no-change = { $variable } は、まだ一度も変わっていません。
status-running-window = 実行中：{ $title }
status-running = 実行中
status-playing-again = さっきのクリックやキー入力を、くり返しています
status-waiting = 入力を待っています
status-failed = { $line }行目で問題が起きました。
pointer-place = x: { $x }  y: { $y }
making-picture = 絵を作っています…
pane-stage = 実行中のプログラム
stage-invitation = 「実行」をおすと、プログラムがかいた絵や文字がここに出ます。
pane-text-window = 文字
pane-picture = 絵
keypad-letters = abc

studio-no-display = スタジオにはウィンドウが必要ですが、それを出す画面がありません。デスクトップで起動するか、次のようにプログラムを実行してください：sbrun FILE
studio-no-drawing = スタジオのウィンドウを出せません（{ $error }）。OpenGL 2 が必要です。グラフィックカードがないときは、Mesa のソフトウェアドライバーをインストールしてください。
