### ほかのメッセージのまわりに付く言葉。

verbatim = { $text }
list-separator = 、

label-error = エラー
label-warning = 注意
label-hint = ヒント
label-note = メモ
label-fix = 直し方

more-diagnostics = { $file } には、ほかにも気になるところがあります。まず、ここまでを直しましょう。
fix-replace = { $replacement } に変える
fix-below-line = { $line }行目の下に { $title }
