# Model-made translation of ../en-US/review.ftl.

review-decider = Zug { $number } hat die Partie entschieden: { $name } hat { $played } gespielt.
review-last-mistake = Der letzte Fehler war Zug { $number }: { $name } hat { $played } gespielt.
review-best-wins = { $moves ->
    [one] { $best } hätte sofort gewonnen.
   *[other] { $best } hätte in { $moves } Zügen gewonnen.
}
review-best-draws = { $best } hätte das Remis gehalten.
review-best-unclear = { $best } hätte vielleicht gehalten: Danach wurde keine erzwungene Niederlage gefunden.
review-no-mistake = Niemand hat einen Fehler gemacht.
review-accuracy = { $chances ->
    [one] Genauigkeit von { $name }: { $percent } % ({ $kept } von { $chances } wichtigen Zug)
   *[other] Genauigkeit von { $name }: { $percent } % ({ $kept } von { $chances } wichtigen Zügen)
}
review-no-chances = Genauigkeit von { $name }: Kein Zug hätte das Ergebnis verschlechtern können
review-strip = Wer nach jedem Zug auf Gewinn stand ({ $level } heißt niemand):
review-estimate = Das ist eine Schätzung: Nicht jede Stellung ließ sich lösen.
