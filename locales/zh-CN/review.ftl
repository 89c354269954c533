# Model-made translation of ../en-US/review.ftl.

review-decider = 第 { $number } 步决定了本局：{ $name } 下了 { $played }。
review-last-mistake = 最后一次失误在第 { $number } 步：{ $name } 下了 { $played }。
review-best-wins = { $moves ->
    [1] 如果下 { $best }，就能立即获胜。
   *[other] 如果下 { $best }，{ $moves } 步就能获胜。
}
review-best-draws = 如果下 { $best }，就能守住平局。
review-best-unclear = 如果下 { $best }，也许还能守住：之后没有发现必败的变化。
review-no-mistake = 双方都没有失误。
review-accuracy = { $name } 的准确率：{ $percent }%（{ $chances } 步关键棋中下对 { $kept } 步）
review-no-chances = { $name } 的准确率：没有哪一步能让结果变得更差
review-strip = 每步之后谁占胜势（{ $level } 表示均势）：
review-estimate = 这是估计结果：并非每个局面都能算到底。
