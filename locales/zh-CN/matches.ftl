terms-clock = 每方 { $time }，每步加 { $increment }
terminal-both-clocks = 剩余时间：{ $time }（对手：{ $other }）

option-series = 轮流先手连下多局，直到分出胜负
series-single = 单局
series-best-of = { $games } 局制
series-game = 第 { $number } 局
series-won = { $name } 赢得系列赛。
series-drawn = 系列赛以平局结束。
series-unfinished = 系列赛未下完即结束。
series-next-starts = 下一局{ $time }开始，双方都准备好则立即开始
series-ready = { $name } 已准备好
series-next-started = 下一局已在下方开始。
button-next-game = 下一局
ping-game-started = { $players }：你们的对局已开始。
refused-already-ready = 你已准备好。对手也准备好或休息结束后，下一局即开始。
denied-next-game-elsewhere = 请在对局所在的频道点击“下一局”，或等它在那里开始。

option-opening = 从空棋盘开始，或从双方均势的几步棋开始
opening-empty = 空棋盘
opening-balanced = 抽签决定的均势开局
opening-moves = 抽签开局：{ $moves }
denied-opening-to-play = 这个开局还要再下。之后你就可以复盘了。

option-season = 哪个赛季
season-name = 第 { $number } 赛季
season-will-be-kept = 最终前十名会发布在这里，旧赛季仍可通过 `/leaderboard` 查看。
season-ended = 第 { $number } 赛季已结束，新赛季已开始。以下是最终排名。
season-empty = 该赛季此榜单上没有人。
denied-unknown-season = 还没有这个赛季。本服务器目前是第 { $number } 赛季。
