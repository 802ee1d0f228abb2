### 言語を選ぶ、追加する。

language-name = 日本語

menu-language = 言語
language-automatic = このコンピューターと同じ
language-add = 言語のフォルダーをためす
choose-language = 言語のフォルダーを選ぶ
choose-language-elsewhere = 今開いたウィンドウで、言語のフォルダーを選びましょう。
key-control = Ctrl
key-shift = Shift

help-language = メッセージとヘルプの言語。`de` などのコードか、言語のフォルダー [既定値: システムの言語]
help-languages = 言語の一覧を表示するか、翻訳や修正のために1つをコピーします
help-languages-folder = 言語のフォルダーを作る場所 [既定値: .]
languages-how-to-copy = 新しい言語を作るときや、これらを直すとき：sbrun languages CODE
language-copied = { $folder } のファイルを翻訳してください。試すとき：sbrun --language { $folder }
language-not-copied = { $folder } を作れません：{ $cause }。

language-unknown = { $code } という言語はありません。使えるのは { $known } です。
language-not-a-code = { $name } は言語のコードではありません。言語のフォルダーには、fr や pt-BR のように、コードを名前として付けます。
language-folder-empty = { $folder } には .ftl ファイルがないので、言語のフォルダーではありません。
cause-no-language-folder = 言語のファイルは、fr のようにコードを名前にしたフォルダーに入れる必要があります
language-file-skipped = { $line }行目が読み取れないので、{ $path } は使いませんでした。
language-file-unreadable = { $path } は使いませんでした：{ $cause }。
language-sentence-skipped = 英語の文に { $argument } がないので、{ $path } の{ $line }行目は使いませんでした。
