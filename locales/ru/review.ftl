# Model-made translation of ../en-US/review.ftl.

review-decider = Исход партии решил ход № { $number }: { $name } играет { $played }.
review-last-mistake = Последняя ошибка — ход № { $number }: { $name } играет { $played }.
review-best-wins = { $moves ->
    [1] Ход { $best } выигрывал сразу.
    [one] Ход { $best } выигрывал за { $moves } ход.
    [few] Ход { $best } выигрывал за { $moves } хода.
   *[many] Ход { $best } выигрывал за { $moves } ходов.
}
review-best-draws = Ход { $best } сохранял ничью.
review-best-unclear = Ход { $best }, возможно, спасал: форсированного проигрыша после него не найдено.
review-no-mistake = Никто из игроков не ошибся.
review-accuracy = { $chances ->
    [one] { $name }, точность: { $percent }% ({ $kept } из { $chances } важного хода)
   *[other] { $name }, точность: { $percent }% ({ $kept } из { $chances } важных ходов)
}
review-no-chances = { $name }, точность: ни один ход не мог ухудшить результат
review-strip = Кто выигрывал после каждого хода ({ $level } — никто):
review-estimate = Это оценка: не все позиции удалось просчитать до конца.
