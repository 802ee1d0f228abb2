### プログラムで使う絵と音。

button-show-media = 絵と音

media-pictures = 絵
media-sounds = 音
media-search = さがす
media-invitation = クリックすると、プログラムに入ります。自分の絵や音をドロップしたり、はり付けたりもできます。
media-none-found = その名前のものはありません。別の言葉でさがすか、自分のファイルを追加しましょう。
media-own = プログラムと同じ場所にあるもの
media-own-none = 追加したものが、ここにならびます。
media-add = { $name } を追加
media-listen = { $name } を聞く
media-no-speaker = 音を鳴らすスピーカーが見つかりません。
media-group-animals = 動物
media-group-people = 人やキャラクター
media-group-backgrounds = はいけい
media-group-game = ゲーム用
media-group-vehicles = 乗り物
media-group-space = うちゅう
media-group-food = 食べ物
media-group-things = いろいろな物

media-made-smaller = { $name } はウィンドウの中で動かすには大きすぎるので、小さくした { $copy } を作りました。はいけいにしたいときは、「絵と音」で大きいほうをクリックしましょう。
media-not-added = { $name } を追加できませんでした。{ $problem }
media-too-large = 大きすぎます。使えるのは { $megabytes } MB までです。
media-too-many-pixels = 横{ $width }、たて{ $height }ピクセルもあって、大きすぎます。先に小さくしましょう。
media-not-a-picture = こわれているか、使えない種類の絵です。使えるのは PNG、JPEG、WebP、GIF、BMP のファイルです。
media-not-a-sound = こわれているか、使えない種類の音です。使えるのは WAV、MP3、M4A のファイルです。
media-sound-format = これは { $format } 形式です。WAV、MP3、M4A のどれかで保存しましょう。

media-fix-rename = { $name } に変える
media-fix-built-in = スタジオの { $built_in } を { $name } として追加
media-fix-pick-picture = スタジオの絵から選ぶ
media-fix-pick-sound = スタジオの音から選ぶ
media-fix-choose = ファイルを選ぶ
media-standing-in = { $name } として使うものをクリックしましょう。

suggestion-built-in-file = スタジオ
suggestion-own-file = 自分のファイル
