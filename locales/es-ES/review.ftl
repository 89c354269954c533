# Model-made translation of ../en-US/review.ftl.

review-decider = La jugada { $number } decidió la partida: { $name } jugó { $played }.
review-last-mistake = El último error fue la jugada { $number }: { $name } jugó { $played }.
review-best-wins = { $moves ->
    [one] Jugando { $best } habría ganado al instante.
   *[other] Jugando { $best } habría ganado en { $moves } jugadas.
}
review-best-draws = Jugando { $best } habría mantenido el empate.
review-best-unclear = Jugando { $best } quizá habría resistido: no se encontró una derrota forzada tras esa jugada.
review-no-mistake = Nadie cometió errores.
review-accuracy = { $chances ->
    [one] Precisión de { $name }: { $percent } % ({ $kept } de { $chances } jugada clave)
   *[other] Precisión de { $name }: { $percent } % ({ $kept } de { $chances } jugadas clave)
}
review-no-chances = Precisión de { $name }: ninguna jugada podía empeorar el resultado
review-strip = Quién iba ganando tras cada jugada ({ $level } significa nadie):
review-estimate = Es una estimación: no se han podido resolver todas las posiciones.
