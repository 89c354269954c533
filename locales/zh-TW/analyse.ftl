command-analyse = 分析你貼上的任何對局，還沒下完也可以
option-analyse-moves = 棋譜，例如 4453、d1 d2 e1 或含有 ?pos= 的連結

analyse-player = 玩家 { $letter }
analyse-to-move = 輪到 { $name }。
analyse-best = 最佳的一步是 { $best }。

analyse-unreadable = 無法辨識第 { $number } 步。
analyse-off-board = 第 { $number } 步在棋盤之外。
analyse-column-full = 第 { $number } 步的直排已經滿了。
analyse-cell-taken = 第 { $number } 步的格子已經有棋子了。
analyse-wrong-row = 第 { $number } 步的棋子不會落在那個橫排。
analyse-after-end = 第 { $number } 步在對局結束之後。
analyse-advice = 目前的棋盤是 { $board }。請照 { $example } 的格式輸入，或用 `game` 或 `size` 選擇其他棋盤。
