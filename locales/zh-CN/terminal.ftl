# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = 玩哪种游戏？
terminal-ask-size = 棋盘多大？
terminal-size = { $size } ({ $line } 子连线)
terminal-ask-players = 谁来下？
terminal-human-human = 玩家对玩家
terminal-human-computer = 玩家对电脑
terminal-computer-human = 电脑对玩家（电脑先手）
terminal-computer-computer = 电脑对电脑
terminal-ask-level = 电脑（玩家 { $number }）的难度是？
terminal-ask-name = 玩家 { $number } 的昵称是？
terminal-player = 玩家 { $number }
terminal-bad-name = 昵称最多 { $most } 个字符，且必须都是可打印字符。
terminal-ask-piece = { $name } 执哪种棋子？
terminal-red = 红方
terminal-yellow = 黄方
terminal-bad-choice = 请输入 1 到 { $last } 的数字，或输入 q 退出。

terminal-title =
    { $game }：{ $first } 对 { $second }。
    { $line } 子连线即获胜。输入 q 退出。
terminal-played = { $name } 下了 { $played }。
terminal-valid-moves = 可下位置：{ $moves }
terminal-time-left = 剩余时间：{ $time }
terminal-to-move = 轮到 { $name }：
terminal-unreadable = 这不是有效的着法。请输入类似 { $example } 的位置，或输入 q 退出。
terminal-off-board = 超出了棋盘。
terminal-column-full = 这一列已满。
terminal-cell-taken = 这一格已有棋子。

terminal-wins = { $winner } 获胜！
terminal-wins-on-time = { $loser } 超时。{ $winner } 获胜！
terminal-draw-full = 平局：棋盘已满。
terminal-draw-blocked = 平局：所有连线都已被堵住，双方都无法获胜。
terminal-aborted = 已中止：双方都落子之前时间已用完。
terminal-score = 比分：{ $first } { $first_wins } 胜，{ $second } { $second_wins } 胜，平 { $draws } 局
terminal-ask-again = 再来一局（Enter）、复盘（r）还是结束（n）？
terminal-bad-again = 请按 Enter，或输入 r 或 n。
terminal-goodbye = 感谢游玩。
