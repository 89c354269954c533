terms-clock = 持ち時間 各{ $time }、1手ごとに+{ $increment }
terminal-both-clocks = 残り時間：{ $time }（相手：{ $other }）

option-series = 先後を交代しながら、勝負がつくまで複数局を行います
series-single = 1局のみ
series-best-of = { $games }番勝負
series-game = 第{ $number }局
series-won = { $name } がシリーズを制しました。
series-drawn = シリーズは引き分けです。
series-unfinished = シリーズは途中で終了しました。
series-next-starts = 次の対局は{ $time }、または2人の準備ができ次第
series-ready = { $name } は準備完了
series-next-started = 下で次の対局が始まりました。
button-next-game = 次の対局
ping-game-started = { $players }：対局が始まりました。
refused-already-ready = 準備完了です。相手の準備ができるか、休憩が終わると次の対局が始まります。
denied-next-game-elsewhere = 元の対局のチャンネルで「次の対局」を押すか、そこで始まるのを待ってください。

option-opening = 空の盤面から始めるか、互角の数手から始めるか
opening-empty = 空の盤面
opening-balanced = 互角の序盤（抽選）
opening-moves = 抽選された序盤：{ $moves }
denied-opening-to-play = この序盤はまだ対局で使われます。その後に振り返りができます。

option-season = どのシーズンか
season-name = シーズン{ $number }
season-will-be-kept = 最終トップ10がここに投稿され、過去のシーズンは `/leaderboard` で見られます。
season-ended = シーズン{ $number }が終わり、新シーズンが始まりました。これが最終順位です。
season-empty = そのシーズン、このランキングには誰もいませんでした。
denied-unknown-season = そのシーズンはまだありません。このサーバーは現在シーズン{ $number }です。
