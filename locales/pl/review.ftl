# Model-made translation of ../en-US/review.ftl.

review-decider = Partię rozstrzygnął ruch nr { $number }: { $name } gra { $played }.
review-last-mistake = Ostatnim błędem był ruch nr { $number }: { $name } gra { $played }.
review-best-wins = { $moves ->
    [one] Ruch { $best } wygrywał od razu.
   *[other] Ruch { $best } wygrywał w { $moves } ruchach.
}
review-best-draws = Ruch { $best } utrzymywał remis.
review-best-unclear = Ruch { $best } być może pozwalał się obronić: nie znaleziono po nim wymuszonej przegranej.
review-no-mistake = Żadna ze stron nie popełniła błędu.
review-accuracy = { $chances ->
    [one] { $name }, dokładność: { $percent }% ({ $kept } z { $chances } ważnego ruchu)
   *[other] { $name }, dokładność: { $percent }% ({ $kept } z { $chances } ważnych ruchów)
}
review-no-chances = { $name }, dokładność: żaden ruch nie mógł pogorszyć wyniku
review-strip = Kto wygrywał po każdym ruchu ({ $level } oznacza, że nikt):
review-estimate = To szacunek: nie każdą pozycję udało się rozwiązać.
