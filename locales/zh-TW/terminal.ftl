# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = 要玩哪一種遊戲？
terminal-ask-size = 要用多大的棋盤？
terminal-size = { $size } ({ $line } 子連線)
terminal-ask-players = 由誰來下？
terminal-human-human = 玩家對玩家
terminal-human-computer = 玩家對電腦
terminal-computer-human = 電腦對玩家（電腦先下）
terminal-computer-computer = 電腦對電腦
terminal-ask-level = 擔任玩家 { $number } 的電腦要用什麼難度？
terminal-ask-name = 玩家 { $number } 的暱稱是什麼？
terminal-player = 玩家 { $number }
terminal-bad-name = 暱稱最多 { $most } 個字元，而且都必須是可顯示的字元。
terminal-ask-piece = { $name } 要用哪一種棋子？
terminal-red = 紅棋
terminal-yellow = 黃棋
terminal-bad-choice = 請輸入 1 到 { $last } 的數字，或輸入 q 離開。

terminal-title =
    { $game }：{ $first } 對 { $second }。
    { $line } 子連線就獲勝。輸入 q 離開。
terminal-played = { $name } 下了 { $played }。
terminal-valid-moves = 可下的位置：{ $moves }
terminal-time-left = 剩餘時間：{ $time }
terminal-to-move = 輪到 { $name }：
terminal-unreadable = 這不是有效的位置。請輸入像 { $example } 這樣的位置，或輸入 q 離開。
terminal-off-board = 超出棋盤範圍了。
terminal-column-full = 這個直排已經滿了。
terminal-cell-taken = 這一格已經有棋子了。

terminal-wins = { $winner } 獲勝！
terminal-wins-on-time = { $loser } 時間用完，{ $winner } 獲勝！
terminal-draw-full = 和局：棋盤已下滿。
terminal-draw-blocked = 和局：每條線都被擋住了，雙方都無法獲勝。
terminal-aborted = 已中止：雙方還沒都下第一步，時間就用完了。
terminal-score = 比數：{ $first } { $first_wins } 勝，{ $second } { $second_wins } 勝，{ $draws } 場和局
terminal-ask-again = 再來一局（Enter）、覆盤（r）還是結束（n）？
terminal-bad-again = 請按 Enter，或輸入 r 或 n。
terminal-goodbye = 感謝遊玩。
