### プレーヤーとスタジオのまわりのウェブページ。

page-loading = じゅんびしています…
page-needs-script = このページには JavaScript が必要です。JavaScript をオンにするか、ページを保存してブラウザーで開きましょう。
page-needs-webassembly = このページには WebAssembly が必要ですが、このブラウザーにはないか、オフになっています。新しい Chrome、Edge、Firefox でためしてみましょう。
page-needs-decompression = このページには DecompressionStream が必要ですが、このブラウザーは古くて使えません。アップデートするか、新しい Chrome、Edge、Firefox でためしてみましょう。
page-needs-webgl = スタジオには WebGL が必要ですが、このブラウザーにはないか、オフになっています。別のブラウザーでためすか、先生に聞いてみましょう。
page-needs-server = スタジオは、ウェブサーバーから開く必要があります。このコンピューターの中のファイルからは始められません。
page-damaged = このページはこわれていて、始められません。もう一度送ってもらいましょう。
page-not-loaded = スタジオを最後まで読みこめませんでした。ネットにつながっているかたしかめて、ページを読みこみ直しましょう。作品は無事です。
page-crashed = sbrun の調子が悪くなりました。あなたのせいではありません。ページを読みこみ直すと、続けられます。
page-close = とじる

page-stop = 止める
page-restart = はじめから
page-full-screen = 全画面
page-see-code = コードを見る
page-save-code = コードを保存
page-picture = プログラムの絵
page-text-window = テキストウィンドウ
page-typing = ここに入力
page-keys = キー
page-keyboard = キーボード
page-ok = OK
page-finished = プログラムが終わりました。
page-stopped = 止めました。
page-failed = プログラムの中で問題が起きました。
page-waiting = 入力を待っています。

page-network-question = このプログラムは、インターネットを使おうとしています。入力したことが、次のアドレスに送られるかもしれません：
page-network-allow = 使ってよい
page-network-refuse = 使わせない

page-studio-title = sbrun：Small Basic を学ぼう
page-studio-picture = スタジオです。ブラウザーではスクリーンリーダーで読み上げられませんが、ダウンロードした sbrun なら読み上げられます。
page-link-ready = 必要なものは全部リンクの中に入っているので、何もアップロードしていません。リンクを開いた人には、コピーがとどきます。
page-link = リンク
page-link-copy = リンクをコピー
page-link-copied = コピーしました。
page-storage-full = このブラウザーにはもう空きがないので、いちばん新しい作品は保存されていません。このタブをとじる前に、ダウンロードしましょう。
page-storage-refused = このブラウザーには、作品を保存できません。このタブをとじる前に、ダウンロードしましょう。
page-storage-newer = このブラウザーには、もっと新しいスタジオで保存した作品があるので、そのままにしてあります。スタジオのタブを全部とじて、開き直しましょう。ここで作ったものは、その前にダウンロードしておきましょう。
page-storage-damaged = このブラウザーに保存されていたものの一部がこわれていたので、それは読みこみませんでした。残りは無事です。念のため、ダウンロードしておきましょう。
page-storage-forgetful = 作品は、このブラウザーに保存されます。プライベートウィンドウや、学校の一部のコンピューターでは、とじると消えてしまいます。
page-download-work = 作品を全部ダウンロード
page-upload-failed = 読みこめませんでした。「開く」からファイルを選んでみましょう。
page-font-failed = フォントがとどかなかったので、四角になる文字があります。インターネットにつながっているかたしかめて、もう一度ためしましょう。
share-player-not-fetched = ページに必要なプレーヤーを取ってこられませんでした。ネットワークをたしかめて、もう一度ためしてください。
font-under-way = 文字のフォントがとどいたら、プログラムが始まります。

browser-file-not-allowed = このファイルやフォルダーは、このプログラムのものではないので使えません。
browser-network-not-allowed = ここでは、このプログラムはインターネットを使えません。
browser-offline-dictionary = オンラインの辞書はもうないので、Dictionary は、プログラムと同じ場所にある Dictionary フォルダーの単語リストを使います。
browser-offline-flickr = Flickr は合言葉（API キー）がないと使えないので、絵はこのコンピューターの中で作ります。

share-without-player = この sbrun には、ページに入れるウェブプレーヤーがありません。追加するには、sbrun のソースフォルダーで scripts/player を実行してください。ダウンロードした sbrun なら、player フォルダーを同じ場所に置いてください。
share-assets-unreadable = プログラムの絵や音をいっしょに入れられません：{ $cause }。
share-too-large = プログラムの絵と音が大きすぎます。ページに入るのは { $megabytes } MB までです。
share-over-program = { $path } にはページを保存しません。名前の終わりを .html にしてください。
share-over-other-page = { $path } はもうあり、sbrun が作ったものではありません。-o でページに別の名前を付けてください。
share-saved = { $path } を保存しました。どのブラウザーでも動きます。
link-damaged = このリンクはこわれています。一部しかコピーされなかったのかもしれません。もう一度送ってもらいましょう。
link-unknown = このリンクは読み取れません。こわれているか、もっと新しいスタジオで作られたようです。スタジオのタブを全部とじて、もう一度ためしてみましょう。
