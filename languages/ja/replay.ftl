### リプレイスクリプト。click、idle、dismiss などのコマンドやキーワードは翻訳しません。

script-part-missing = { $part ->
    [command] ここにはコマンドが必要ですが、行が終わっています。
   *[number] ここには整数が必要ですが、行が終わっています。
    [text] ここにはダブルクォートで囲んだ文字列が必要ですが、行が終わっています。
    [end] ここで行が正しく終わっていません。
    [time] ここには 2020-01-01T12:00:00 のような日時が必要ですが、行が終わっています。
    [cost] ここには 0 より大きいナノ秒数が必要ですが、行が終わっています。
    [version] ここには 1.0 か 1.2 が必要ですが、行が終わっています。
    [click] ここには整数か、ダブルクォートで囲んだボタンの文字が必要ですが、行が終わっています。
    [wait] ここにはミリ秒数か idle が必要ですが、行が終わっています。
    [year] ここには1年以内の待ち時間が必要ですが、行が終わっています。
    [button] ここには left か right が必要ですが、行が終わっています。
    [console-key] ここには enter などのキーが必要ですが、行が終わっています。
    [character] ここには文字のコードが必要ですが、行が終わっています。
    [key] ここには GraphicsWindow.LastKey が返すキー名（A、D1、Space、Return など）が必要ですが、行が終わっています。
    [expectation] ここには text、no text、title、pixel、screen、output、no output、sound、ended、finished のどれかが必要ですが、行が終わっています。
    [color] ここには色の名前か #RRGGBB が必要ですが、行が終わっています。
    [answer] ここには done、text、list、bytes、milliseconds、missing、failed、pending のどれかが必要ですが、行が終わっています。
    [base64] ここには Base64 が必要ですが、行が終わっています。
}
script-part-wrong = { $part ->
    [command] ここにはコマンドが必要ですが、{ $found } があります。
   *[number] ここには整数が必要ですが、{ $found } があります。
    [text] ここにはダブルクォートで囲んだ文字列が必要ですが、{ $found } があります。
    [end] ここで行が終わるはずですが、{ $found } があります。
    [time] ここには 2020-01-01T12:00:00 のような日時が必要ですが、{ $found } があります。
    [cost] ここには 0 より大きいナノ秒数が必要ですが、{ $found } があります。
    [version] ここには 1.0 か 1.2 が必要ですが、{ $found } があります。
    [click] ここには整数か、ダブルクォートで囲んだボタンの文字が必要ですが、{ $found } があります。
    [wait] ここにはミリ秒数か idle が必要ですが、{ $found } があります。
    [year] ここには1年以内の待ち時間が必要ですが、{ $found } があります。
    [button] ここには left か right が必要ですが、{ $found } があります。
    [console-key] ここには enter などのキーが必要ですが、{ $found } があります。
    [character] ここには文字のコードが必要ですが、{ $found } があります。
    [key] ここには GraphicsWindow.LastKey が返すキー名（A、D1、Space、Return など）が必要ですが、{ $found } があります。
    [expectation] ここには text、no text、title、pixel、screen、output、no output、sound、ended、finished のどれかが必要ですが、{ $found } があります。
    [color] ここには色の名前か #RRGGBB が必要ですが、{ $found } があります。
    [answer] ここには done、text、list、bytes、milliseconds、missing、failed、pending のどれかが必要ですが、{ $found } があります。
    [base64] ここには Base64 が必要ですが、{ $found } があります。
}
script-open-text = この文字列には、終わりの " が必要です。
script-unknown-command = { $name } というコマンドはありません。
script-misspelled-command = { $name } というコマンドはありません。{ $closest } のことですか？
script-no-earlier-answer = この行より前に、{ $number }番の応答はありません。
script-late-setting = { $name } は、どの入力よりも前に書く必要があります。
script-newer-format = このスクリプトは形式 { $format } なので、もっと新しい sbrun が必要です。
script-needs-format-two = これを使うには、スクリプトの先頭に format 2 という行が必要です。
script-too-many-marks = 1つのケースの配点は{ $limit }点までです。
script-open-brace = この {"{"} には、対になる {"}"} が必要です。波かっこそのものを書くには、2つ続けてください。
script-unknown-name = このケースには、これより前に { $name } という名前で数を記憶している行がありません。
script-bad-expression = { $code } を計算できません。{ $problem }
script-empty-pattern = 文字も数字も含まれていないため、何にでも一致してしまいます。
script-names-no-program = このスクリプトには、動かすプログラムを示す program "Game.sb" のような行が必要です。

expect-text = { $count ->
    [0] { $text } という文字が出るはずですが、ウィンドウには文字がありません。
   *[other] { $text } という文字が出るはずですが、ウィンドウに出ているのは { $shown } です。
}
expect-no-text = { $text } という文字は出ないはずですが、出ています。
expect-title = タイトルは { $title } のはずですが、{ $seen } になっています。
expect-pixel = ({ $x }, { $y }) のピクセルは { $color } のはずですが、{ $seen } になっています。
expect-pixel-outside = ({ $x }, { $y }) のピクセルは { $color } のはずですが、ウィンドウの大きさが { $width }×{ $height } しかありません。
expect-output = { $part ->
    [nothing] { $text } と出るはずですが、新しく出た文字はありません。
    [end] { $text } と出るはずですが、最後に出たのは { $written } です。
   *[all] { $text } と出るはずですが、出たのは { $written } です。
}
expect-no-output = { $part ->
    [nothing] { $text } とは出ないはずです。新しく出た文字はありません。
    [end] { $text } とは出ないはずですが、最後に出たのは { $written } です。
   *[all] { $text } とは出ないはずですが、{ $written } と出ました。
}
expect-sound = { $count ->
    [0] { $name } という音が鳴るはずですが、何も鳴らしていません。
   *[other] { $name } という音が鳴るはずですが、鳴らそうとしたのは { $heard } です。
}
expect-ended = プログラムは終わっているはずですが、まだ動いています。
expect-finished = { $state ->
    [asking] プログラムは最後まで進んでいるはずですが、まだ入力を待っています。
   *[running] プログラムは最後まで進んでいるはずですが、まだ動いています。
}
expect-size = ウィンドウの大きさは { $width }×{ $height } のはずですが、{ $seen_width }×{ $seen_height } になっています。
expect-chance = プログラムはランダムな数を選ぶはずですが、1つも選んでいません。
expect-different = 毎回ちがう数になるはずですが、いつも { $text } でした。
expect-picture-missing = 絵がお手本とちがいます。({ $x }, { $y }) のあたりに、足りないものがあります。
expect-picture-extra = 絵がお手本とちがいます。({ $x }, { $y }) のあたりに、よけいなものか、場所や色のちがうものがあります。
expect-picture-without-window = 絵が出るはずですが、グラフィックウィンドウが開いていません。
expect-button-like = { $count ->
    [0] { $button } のようなボタンをクリックしたいのですが、ボタンが1つもありません。
   *[other] { $button } のようなボタンをクリックしたいのですが、{ $shown } しか見つかりません。
}
expect-one-button = { $button } のようなボタンは1つだけのはずですが、{ $shown } が見つかりました。
expect-idle = プログラムは一区切りつくはずですが、プログラムの中の時間で{ $seconds }秒たっても動き続けていました。
expect-button = { $count ->
    [0] ボタン { $button } をクリックしたいのですが、ウィンドウには文字がありません。
   *[other] ボタン { $button } をクリックしたいのですが、ウィンドウに出ているのは { $shown } です。
}
expect-button-behind-box = ボタン { $button } をクリックしたいのですが、メッセージボックスが開いています。dismiss コマンドでとじられます。
expect-button-out-of-reach = ボタン { $button } をクリックしたいのですが、それはボタンではないか、何かの下にかくれているか、ウィンドウの外にあります。
expect-choice = えらぶ項目 { $item } があるはずですが、リストにもツリーにもメニューにもありません。
expect-slider = { $slider } 番目のスライダーがあるはずですが、ありません。
expect-dialog = 答えるダイアログがあるはずですが、開いていません。
expect-fitting-reply = 開いているダイアログには、{ $reply } とは答えられません。
expect-no-box = メッセージボックスが開いているので、コントロールを使えません。dismiss コマンドでとじられます。
expect-screen = ウィンドウは { $picture } と同じになるはずですが、{ $count }ピクセルちがっています。
expect-screen-size = ウィンドウは { $picture } と同じになるはずですが、大きさがちがいます。ウィンドウは { $width }×{ $height }、絵は { $picture_width }×{ $picture_height } です。
expect-screen-unreadable = ウィンドウは { $picture } と同じになるはずですが、その絵を読みこめません。
screen-saved = { $problem }このときの画面は { $actual } にあります。
screen-and-difference-saved = { $problem }このときの画面は { $actual } に、ちがうところは { $marked } にあります。
texts-and-more = { $items }、ほか{ $more }こ
