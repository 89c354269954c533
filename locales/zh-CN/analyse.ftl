command-analyse = 分析你粘贴的任意对局，未下完的也可以
option-analyse-moves = 棋谱，例如 4453、d1 d2 e1 或带有 ?pos= 的链接

analyse-player = 玩家 { $letter }
analyse-to-move = 轮到 { $name }。
analyse-best = 最佳着法是 { $best }。

analyse-unreadable = 无法识别第 { $number } 步。
analyse-off-board = 第 { $number } 步在棋盘之外。
analyse-column-full = 第 { $number } 步所在的列已满。
analyse-cell-taken = 第 { $number } 步的格子已被占用。
analyse-wrong-row = 第 { $number } 步的棋子不会落在那一行。
analyse-after-end = 第 { $number } 步在对局结束之后。
analyse-advice = 当前棋盘是 { $board }。请按 { $example } 的格式输入，或用 `game` 或 `size` 选择其他棋盘。
