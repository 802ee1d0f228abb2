### レッスン。

lesson-not-found = { $folder } にはレッスンがありません。レッスンとは、{ $explanation } が入っているフォルダーのことです。
lesson-unreadable = { $path } を読めません。
lesson-left-out = レッスンを1つとばしました。{ $problem }
lesson-picture-missing = { $name } を出せません。レッスンの絵は、そのレッスンのフォルダーに入れておく必要があります。

lesson-mark-done = できました
lesson-marked-done = このレッスンに「できました」の印を付けました。

grade-not-run = チェックできませんでした：{ $cause }。
grade-mistake = { $line }行目にまちがいがあります。{ $problem }
grade-failure = プログラムが{ $line }行目で止まりました。{ $problem }
grade-endless = プログラムがいつまでも終わらないので、止めました。終わらないループはありませんか？
