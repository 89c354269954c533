terms-clock = 每方 { $time }，每步加 { $increment }
terminal-both-clocks = 剩餘時間：{ $time }（對手：{ $other }）

option-series = 輪流先手連下多局，直到分出勝負
series-single = 單局
series-best-of = { $games } 局制
series-game = 第 { $number } 局
series-won = { $name } 贏得系列賽。
series-drawn = 系列賽以平手結束。
series-unfinished = 系列賽沒下完就結束了。
series-next-starts = 下一局{ $time }開始，雙方都準備好就立刻開始
series-ready = { $name } 準備好了
series-next-started = 下一局已在下方開始。
button-next-game = 下一局
ping-game-started = { $players }：你們的對局開始了。
refused-already-ready = 你已經準備好了。對手也準備好或休息結束後，下一局就會開始。
denied-next-game-elsewhere = 請到對局原本的頻道按「下一局」，或等它在那裡開始。

option-opening = 從空棋盤開始，或從雙方均勢的幾步棋開始
opening-empty = 空棋盤
opening-balanced = 抽籤決定的均勢開局
opening-moves = 抽籤開局：{ $moves }
denied-opening-to-play = 這個開局還要再下。之後你就可以覆盤了。

option-season = 哪個賽季
season-name = 第 { $number } 賽季
season-will-be-kept = 最終前十名會發布在這裡，舊賽季仍可用 `/leaderboard` 查看。
season-ended = 第 { $number } 賽季結束，新賽季開始了。以下是最終排名。
season-empty = 該賽季這個排行榜上沒有人。
denied-unknown-season = 還沒有這個賽季。這個伺服器目前是第 { $number } 賽季。
