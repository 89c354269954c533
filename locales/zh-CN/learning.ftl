# Model-made translation of ../en-US/learning.ftl.

command-review = 复盘已结束的对局，看看胜负关键
command-puzzle = 挑战今天的四子棋谜题
option-review-game = 选择你已结束的一局。留空则为最近一局

help-learn =
    提高
    `/review` 指出胜负关键，`/puzzle` 每天都有新谜题。人机对局中可使用“提示”和“悔棋”。`/analyse` 可分析你粘贴的任意对局。

button-review = 复盘
button-hint = 提示
button-first = 开头
button-last = 结尾
button-next-mistake = 下一处失误
button-share = 分享
button-another = 再来一题

denied-nothing-to-review = 你在这里还没有已结束的对局。用 `/connect4` 或 `/tictactoe` 开一局吧。
denied-live-position = 这个局面正出现在你的另一局中，或很快可能出现，所以我暂时不能帮你。
denied-copied-move = 走这一步后，我要下的局面正是你在另一局中轮到你走的局面。请先在那一局落子，或在这里换一步。
denied-puzzle-gone = 该谜题未开放。用 `/puzzle` 查看今天的谜题。

step-title = 第 { $number } 步，共 { $total } 步
step-end = 终局局面
step-best = { $name } 下了 { $move }，这是最佳着法。
step-sound = { $name } 下了 { $move }。
step-mistake = { $name } 下了 { $move }，这是失误。最佳着法是 { $best }。
summary-withheld = 本局经过了你正在进行的一局的局面，所以总结暂时隐藏。
game-shared = { $name } 分享了一场对局。

value-wins = { $moves ->
    [1] 立即获胜
   *[other] { $moves } 步获胜
}
value-draws = 平局
value-loses = { $moves } 步落败
value-unclear = 形势不明
value-estimated = { $claim }（估计）

hint-wins = { $moves ->
    [1] 下 { $move }：立即获胜。
   *[other] 下 { $move }：{ $moves } 步即可获胜。
}
hint-blocks = 下 { $move }：堵住我下一步就能连成的线。
hint-lasts = { $moves ->
    [1] 下 { $move } 吧，不过无论你怎么下，我下一步都能赢。
   *[other] 下 { $move }：面对最佳应对，怎么下都会输，但这样我需要 { $moves } 步才能赢。
}
hint-only-move = 下 { $move }：这是唯一能守住的一步。
hint-draws = 下 { $move }：可以保住平局，没有更好的着法了。
hint-looks-best = 下 { $move }：看起来最好，不过我还没算出必然的结果。

puzzle-daily = 每日谜题
puzzle-practice = 练习谜题
puzzle-task = { $moves ->
    [1] 你执 { $piece }。请一步获胜。
   *[other] 你执 { $piece }。请在 { $moves } 步内获胜。
}
puzzle-right = 正确！我应 { $move }。
puzzle-slower = 下 { $move } 也能赢，但需要 { $moves } 步。还有更快的办法：再试一次，这次不算错。
puzzle-wrong = 下 { $move } 会错失胜机。再试一次。
puzzle-solved = 解开了！
puzzle-next = 下一道每日谜题将于{ $time }推出。
puzzle-first-attempt = 只有首次尝试计入连续纪录。
puzzle-uncounted = 本次尝试不计入连续纪录。
puzzle-streak = 每日谜题连续纪录：{ $current } 天（最高 { $best } 天）
puzzle-shared-solved = { $attempts ->
    [1] { $name } 一次就解开了。
   *[other] { $name } 尝试 { $attempts } 次后解开了。
}
puzzle-shared-unsolved = { $name } 还没有解开。
puzzle-invitation = 用 `/puzzle` 自己试试吧。
