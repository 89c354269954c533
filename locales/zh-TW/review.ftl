# Model-made translation of ../en-US/review.ftl.

review-decider = 第 { $number } 步決定了勝負：{ $name } 下了 { $played }。
review-last-mistake = 最後一次失誤是第 { $number } 步：{ $name } 下了 { $played }。
review-best-wins = { $moves ->
    [1] 如果下 { $best }，就能立即獲勝。
   *[other] 如果下 { $best }，就能在 { $moves } 步內獲勝。
}
review-best-draws = 如果下 { $best }，就能守住和局。
review-best-unclear = 如果下 { $best }，或許守得住：之後沒有找到必敗的變化。
review-no-mistake = 雙方都沒有失誤。
review-accuracy = { $name } 的準確率：{ $percent }%（{ $chances } 步關鍵棋中下對 { $kept } 步）
review-no-chances = { $name } 的準確率：不管怎麼下，結果都不會更差
review-strip = 每一步之後誰佔勝勢（{ $level } 表示雙方都沒有）：
review-estimate = 這是推估的結果：有些盤面無法完全算清。
