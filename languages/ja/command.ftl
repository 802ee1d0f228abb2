### sbrun コマンド。コマンド名、オプション、その値は翻訳しません。

help-usage-heading = 使い方:
help-commands-heading = コマンド
help-arguments-heading = 引数
help-options-heading = オプション
help-help = ヘルプを表示します
help-version = バージョンを表示します

help-sbrun = Small Basic 1.2 のプログラムを実行します。引数がなければスタジオを開きます
help-file = 実行するプログラム
help-arguments = Program.GetArgument に渡す文字列
help-replay = 入力と時間をスクリプトから取り、ウィンドウ・音・待ち時間なしで実行します
help-record = 同じ実行をリプレイできるように、起きたことをスクリプトに保存します
help-text = TextWindow を表示する場所 [使える値: terminal, window]
help-no-hints = Small Basic が見逃す間違いを指摘しません
help-seed = 乱数を固定します
help-speed = `classic` は元の Small Basic とほぼ同じ速さです。空のループで時間を調整するゲームに使います [既定値: full] [使える値: classic, full]
help-compat = `1.0` にすると、そのバージョンと同じく、0 で割った結果が 0 になります [既定値: 1.2] [使える値: 1.0, 1.2]
help-max-steps = 文を N 個実行したらエラーで止めます
help-allow-files = プログラムに DIR の使用も許可します（複数回指定できます）
help-allow-network = プログラムにネットワークの使用を許可します
help-dictionary = Dictionary が使う単語リストのフォルダー
help-pictures = Flickr が使う画像のフォルダー

help-check = 実行せずに間違いを報告します
help-check-format = [既定値: text] [使える値: text, json]
help-test = 見つかった .replay スクリプトをすべて再生し、1行ずつの結果と合計を表示します
help-test-paths = スクリプト、またはスクリプトを探すフォルダー
help-update-screens = 各 `expect screen` の画像を、実際の画面で置き換えます
help-class = FOLDER（zip も可）にある児童全員のプログラム・zip・フォルダーを、1つのスクリプトで採点します
help-report = クラスの結果ページの保存先。表計算ファイルも同じ場所に作ります [既定値: FOLDER-results.html]
help-format = プログラムの字下げをそろえて上書きします。`-` なら標準入力を読み、結果を表示します
help-format-check = 何も変更せず、字下げがそろっていないファイルがあれば終了コード 1 で終わります
help-extract = 保存した本の章（テキストまたは HTML）から、プログラム全体を取り出して表示します
help-listing = 1 から数えて N 番目のプログラムを表示します [既定値: 最も長いもの]
help-share = プログラムが動くウェブページを、絵や音も含めて1つのファイルにします
help-share-output = ページの保存先 [既定値: FILE と同じ場所]
help-associate = .sb ファイルをダブルクリックで実行できるようにします
help-open = ダブルクリックと同じ方法で実行します（専用の TextWindow を使い、エラーはダイアログに表示）
help-studio = エディターを開きます
help-studio-file = プログラム、提出された zip、保存した本の章、またはレッスンのフォルダー
help-examples = 内蔵の見本を一覧表示するか、1つを絵や音ごとコピーします
help-examples-folder = [既定値: .]

usage-unexpected-argument = 引数 '{ $argument }' は使えません
usage-unexpected-value = '{ $argument }' に余分な値 '{ $value }' があります。これ以上は指定できません
usage-value-missing = '{ $argument }' には値が必要ですが、指定されていません
usage-not-a-choice = '{ $value }' は '{ $argument }' の値として使えません [使える値: { $choices }]
usage-invalid-value = '{ $value }' は '{ $argument }' の値として使えません：{ $cause }
usage-arguments-missing = 必要な引数が指定されていません：{ $arguments }
usage-repeated = 引数 '{ $argument }' は1回しか指定できません
usage-conflict = 引数 '{ $argument }' は '{ $other }' と同時には使えません
usage-not-utf-8 = 引数に正しくない UTF-8 が含まれています
usage-wrong = この引数の組み合わせは使えません
usage-similar-argument = ヒント：似た引数があります：'{ $argument }'
usage-similar-value = ヒント：似た値があります：'{ $value }'
usage-pass-as-value = ヒント：'{ $argument }' を値として渡すには、'-- { $argument }' と書きます
usage-try-help = 詳しくは '--help' をご覧ください。
cause-no-folder = そのフォルダーはありません
cause-not-a-number = 整数でないか、範囲外です

file-or-command = ファイル { $path } が見つかりません。コマンド `sbrun { $command }` のことですか？オプションはコマンド名の後ろに書きます。
output-failed = 出力を書き込めません：{ $cause }。
record-over-program = プログラムを上書きしてしまうため、{ $path } には記録できません。.replay で終わる名前にしてください。
record-over-folder = { $path } はフォルダーなので、記録できません。
record-without-folder = 保存先のフォルダーがないため、{ $path } には記録できません。
run-without-display = このプログラムにはウィンドウが必要ですが、表示できる画面がありません。デスクトップで実行するか、--replay を使ってウィンドウなしで実行してください。
built-without-windows = このプログラムにはウィンドウを表示する画面が必要ですが、この sbrun はウィンドウ機能なしでビルドされています。
built-without-studio = この sbrun はスタジオなしでビルドされています。

test-passed = 成功 { $path }
test-failed = 失敗 { $path }
test-total = 成功 { $passed }件、失敗 { $failed }件
test-no-scripts = そこには .replay スクリプトが見つかりませんでした。
test-unreadable = { $path } が見つからないか、読み込めません。
class-needs-one-script = --class を使うときは、スクリプトを1つだけ指定してください。
class-results = 結果は { $page } と { $sheet } にあります。

format-needed = { $path } は、まだ字下げがそろっていません。
format-would-change-letters = 文字コードがはっきりしないため、字下げをそろえると文字が変わるおそれがあります。先に UTF-8 で保存してください。
extract-found-more = { $path } にはプログラムが{ $count }本あり、これは{ $number }本目です。ほかのものは --listing N で選べます。
extract-no-such-listing = { $path } にはプログラムが{ $count }本しかないので、{ $number }本目はありません。
extract-found-nothing = { $path } に Small Basic のプログラムは見つかりませんでした。

examples-how-to-copy = このフォルダーにコピーするには：sbrun examples NAME
example-unknown = { $name } という見本はありません。`sbrun examples` で一覧を表示できます。
example-misspelled = { $name } という見本はありません。{ $closest } のことですか？
example-in-the-way = { $path } はすでにあるので、そのままにしました。コピー先に別のフォルダーを指定してください。
example-not-copied = { $name } を { $folder } にコピーできません：{ $cause }。

associate-done = .sb ファイルをダブルクリックすると、sbrun で実行されるようになりました。
associate-failed = 設定できません：{ $cause }。
cause-tool-not-started = { $tool } を起動できません（{ $cause }）
cause-tool-failed = { $tool } からのメッセージは「{ $words }」です
associate-kind = Small Basic プログラム
associate-action = Small Basic プログラムを実行
