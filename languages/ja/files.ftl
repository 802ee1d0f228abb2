### ファイル、ネットワーク、音についてのお知らせ。

notice-line = お知らせ: { $notice }({ $file }:{ $line }:{ $column })
notice-file-not-allowed = このファイルやフォルダーは、このプログラムのものではないので使えません。プログラムのフォルダーに入れるか、--allow-files FOLDER でそのフォルダーを使えるようにしましょう。
notice-file-elsewhere = { $path } は、このプログラムを作ったコンピューターにあるファイルです。{ $name } をプログラムのフォルダーに入れれば、それを使います。
notice-place-elsewhere = { $path } は、このプログラムを作ったコンピューターの中の場所なので、ここでは使えません。プログラムのフォルダーは、Program.Directory でわかります。
notice-not-a-web-address = "{ $address }" は取ってこられません。ウェブのアドレスは、http:// か https:// で始まります。
notice-network-refused = インターネットを使わずに続けます。インターネットにある絵や音は出ません。
notice-network-not-allowed = このプログラムはネットワークを使えません。使えるようにするには、--allow-network を付けて実行しましょう。
notice-fetch-failed = { $address } を取ってこられませんでした（{ $cause }）。
notice-not-a-sound = { $name } は、こわれているか、使えない種類の音なので、鳴らせません。使えるのは WAV、MP3、M4A のファイルです。
notice-sound-format = { $name } は { $format } 形式なので、鳴らせません。WAV、MP3、M4A のどれかで保存しましょう。
notice-picture-missing = { $name } という絵が見つからないので、何も出ません。
notice-sound-missing = { $name } という音が見つからないので、鳴らさずに続けます。
notice-recording-full = 記録できるのは { $megabytes } MB までなので、記録はここで終わります。プログラムはそのまま続きます。
notice-history-shortened = 実行の記録が大きくなりすぎたので、いちばん最初まではもどせなくなりました。
notice-no-speaker = スピーカーが見つからないので、音なしで続けます。
notice-built-without-sound = この sbrun は音が出ないように作られているので、音なしで続けます。

editor-file-not-allowed = { $path } は、このプログラムのものではないので使えません。このプログラム用のフォルダーを作って、プログラムと、使うファイルをいっしょに入れましょう。
editor-busy-animation = Program.Delay なしで絵を動かしているので、速すぎて見えないかもしれません。もとの Small Basic の速さにするには、「昔の速さ」をおしましょう。
editor-empty-loop = この空っぽのループは時間かせぎのためのものですが、ここではすぐに終わってしまいます。もとの Small Basic の速さにするには、「昔の速さ」をおしましょう。

ask-network-title = インターネットを使ってもよいですか？
ask-network =
    このプログラムは、インターネットを使おうとしています。最初につなぐ先は { $host } です。
    入力したことや、プログラムのフォルダーにあるファイルが、外に送られるかもしれません。使ってもよいですか？
ask-network-in-terminal = 使ってよければ { $yes } と入力し、だめなら Enter だけをおしましょう：
reply-yes = yes
reply-network-allow = 使ってよい
reply-network-refuse = 使わせない

file-not-found = ファイル { $path } が見つかりません。
file-is-folder = { $path } はファイルではなく、フォルダーです。
file-not-read = { $path } を読めません：{ $cause }。
file-not-saved = { $path } を保存できません：{ $cause }。
file-left-alone = { $path } は、そのままにしました。{ $problem }
file-too-large = { $path } は大きすぎます。使えるのは { $megabytes } MB までです。

problem-at-line = { $path }:{ $line }: { $problem }
problem-at-column = { $path }:{ $line }:{ $column }: { $problem }
problem-in-file = { $path }: { $problem }
problem-as-error = エラー: { $problem }
problem-place = 場所：{ $path }:{ $line }:{ $column }
problem-note = メモ：{ $note }
problem-fix = 直し方：{ $fix }

cause-not-found = そのファイルやフォルダーはありません
cause-permission-denied = 使うことがゆるされていません
cause-name-taken = 同じ名前のものが、もうあります
cause-is-folder = それはフォルダーです
cause-not-folder = パスのとちゅうに、フォルダーではないものがあります
cause-disk-full = ディスクがいっぱいです
cause-read-only = 読むことしかできないファイルです
cause-not-ordinary-file = ふつうのファイルではありません
cause-not-a-picture = そこにあるファイルは、絵ではありません
cause-not-a-pictures-name = スクリプトが保存できるのは絵だけなので、名前の終わりを .png にする必要があります
cause-outside-tested-folders = テストしているフォルダーの外にあります
cause-no-program = 中に .sb ファイルがありません
cause-too-many-files = 中のファイルが多すぎます（{ $limit }こまで）
cause-too-large = 大きすぎます（{ $megabytes } MB まで）
cause-damaged-zip = こわれているか、パスワードがかかっているか、zip ファイルではありません
