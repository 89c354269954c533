# Model-made translation of ../en-US/learning.ftl.

command-review = 覆盤已結束的對局，找出勝負關鍵
command-puzzle = 挑戰今天的四子棋謎題
option-review-game = 要看哪一場已結束的對局。不填則是最近一場

help-learn =
    學習
    `/review` 會指出對局的勝負關鍵，`/puzzle` 每天都有新謎題。和機器人對戰時可以使用「提示」和「悔棋」。`/analyse` 可以分析你貼上的任何對局。

button-review = 覆盤
button-hint = 提示
button-first = 第一步
button-last = 終局
button-next-mistake = 下個失誤
button-share = 分享
button-another = 再來一題

denied-nothing-to-review = 你在這裡還沒有下完的對局。用 `/connect4` 或 `/tictactoe` 開一局吧。
denied-live-position = 你的另一局正下到這個盤面，或很快可能下到，所以我現在不能幫你。
denied-copied-move = 下這一步之後，我要下的盤面正是你在另一局輪到你下的盤面。請先在那一局落子，或在這裡換一步。
denied-puzzle-gone = 這道謎題目前沒有開放。用 `/puzzle` 看今天的題目吧。

step-title = 第 { $number } 步，共 { $total } 步
step-end = 終局盤面
step-best = { $name } 下了 { $move }，這是最好的一步。
step-sound = { $name } 下了 { $move }。
step-mistake = { $name } 下了 { $move }，這步是失誤。最好的一步是 { $best }。
summary-withheld = 這局出現過你一場進行中對局的盤面，所以暫時不顯示摘要。
game-shared = { $name } 分享了一場對局。

value-wins = { $moves ->
    [1] 立即獲勝
   *[other] { $moves } 步獲勝
}
value-draws = 和局
value-loses = { $moves } 步落敗
value-unclear = 局勢不明
value-estimated = { $claim }（推估）

hint-wins = { $moves ->
    [1] 下 { $move }：可以立即獲勝。
   *[other] 下 { $move }：可以在 { $moves } 步內獲勝。
}
hint-blocks = 下 { $move }：可以擋住我下一步就要連成的線。
hint-lasts = { $moves ->
    [1] 下 { $move } 吧，不過不管你怎麼下，我下一步都能贏。
   *[other] 下 { $move }：只要我不失誤，你怎麼下都會輸，但這一步能讓我花 { $moves } 步才贏。
}
hint-only-move = 下 { $move }：只有這一步守得住。
hint-draws = 下 { $move }：可以保住和局，而且沒有更好的下法。
hint-looks-best = 下 { $move }：這步看起來最好，不過我還算不出確定的結果。

puzzle-daily = 每日謎題
puzzle-practice = 練習題
puzzle-task = { $moves ->
    [1] 你執 { $piece }，請用這一步獲勝。
   *[other] 你執 { $piece }，請在 { $moves } 步內獲勝。
}
puzzle-right = 答對了！我接著下 { $move }。
puzzle-slower = 下 { $move } 也能贏，但需要 { $moves } 步。還有更快的下法：再試一次吧，這次不算答錯。
puzzle-wrong = 下 { $move } 會錯失勝機。再試一次吧。
puzzle-solved = 解題成功！
puzzle-next = 下一道每日謎題將在 { $time }推出。
puzzle-first-attempt = 只有第一次作答會計入連續紀錄。
puzzle-uncounted = 這次作答不會計入連續紀錄。
puzzle-streak = 每日謎題連續紀錄：{ $current } 天（最佳 { $best } 天）
puzzle-shared-solved = { $attempts ->
    [1] { $name } 一次就解開了。
   *[other] { $name } 試了 { $attempts } 次後解開了。
}
puzzle-shared-unsolved = { $name } 還沒解開。
puzzle-invitation = 你也用 `/puzzle` 試試看吧。
