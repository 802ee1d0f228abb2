### 見本のプログラムの題名と説明。

example-Adventure-title = 島のぼうけん
example-Adventure-summary = 島をたんけんして、船が来る前に灯台に明かりをつけましょう。
example-FallingBlocks-title = 落ちるブロック
example-FallingBlocks-summary = ブロックを回して落とし、横一列をうめましょう。
example-FrogCrossing-title = カエルの道わたり
example-FrogCrossing-summary = 車をよけてぴょんぴょん進み、3びきのカエルを池に帰してあげましょう。
example-Memory-title = カード合わせ
example-Memory-summary = カードを2まいずつめくって、8組のペアを全部見つけましょう。
example-MoonLander-title = 月面着陸
example-MoonLander-summary = ロケットをふかして、着陸台にそっとおりましょう。
example-Paddle-title = ブロックくずし
example-Paddle-summary = ボールを落とさないように打ち返して、ブロックを全部くずしましょう。
example-Paint-title = お絵かき
example-Paint-summary = マウスをドラッグして絵をかきましょう。にじ色のブラシや、まほうの鏡も使えます。
example-PizzaDelivery-title = ピザの配達
example-PizzaDelivery-summary = あつあつのピザを車で町じゅうにとどけて、お店がしまるまでに 150 ドルかせぎましょう。
example-SafeCracker-title = 金庫やぶり
example-SafeCracker-summary = 手がかりからひみつの番号を当てて、金庫を開けましょう。
example-TicTacToe-title = 三目ならべ
example-TicTacToe-summary = 友だちやコンピューターより先に、3つならべましょう。
example-TicTacToeLevels-title = 三目ならべ レベル別
example-TicTacToeLevels-summary = Easy（かんたん）に勝ち、Medium（ふつう）のうらをかき、Hard（むずかしい）には負けないようにがんばりましょう。
example-Tune-title = メロディー
example-Tune-summary = にじ色のけんばんを自分で鳴らしたり、昔の歌を聞いたりしましょう。
example-TurtleArt-title = カメのアート
example-TurtleArt-summary = カメがうずまき、花、木、雪のけっしょうをかくのを見てみましょう。
