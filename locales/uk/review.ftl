# Model-made translation of ../en-US/review.ftl.

review-decider = Долю партії вирішив хід № { $number }: { $name } грає { $played }.
review-last-mistake = Остання помилка — хід № { $number }: { $name } грає { $played }.
review-best-wins = { $moves ->
    [1] Хід { $best } вигравав одразу.
    [one] Хід { $best } вигравав за { $moves } хід.
    [few] Хід { $best } вигравав за { $moves } ходи.
   *[many] Хід { $best } вигравав за { $moves } ходів.
}
review-best-draws = Хід { $best } зберігав нічию.
review-best-unclear = Хід { $best }, можливо, рятував: форсованого програшу після нього не знайдено.
review-no-mistake = Ніхто з гравців не помилився.
review-accuracy = { $chances ->
    [one] { $name }, точність: { $percent }% ({ $kept } з { $chances } важливого ходу)
   *[other] { $name }, точність: { $percent }% ({ $kept } з { $chances } важливих ходів)
}
review-no-chances = { $name }, точність: жоден хід не міг погіршити результат
review-strip = Хто вигравав після кожного ходу ({ $level } — ніхто):
review-estimate = Це оцінка: не всі позиції вдалося прорахувати до кінця.
