# Model-made translation of ../en-US/review.ftl.

review-decider = Le coup { $number } a fait basculer la partie : { $name } a joué { $played }.
review-last-mistake = La dernière erreur est le coup { $number } : { $name } a joué { $played }.
review-best-wins = { $moves ->
    [one] Jouer { $best } gagnait tout de suite.
   *[other] Jouer { $best } gagnait en { $moves } coups.
}
review-best-draws = Jouer { $best } préservait le nul.
review-best-unclear = Jouer { $best } tenait peut-être : aucune défaite forcée n’a été trouvée ensuite.
review-no-mistake = Personne n’a commis d’erreur.
review-accuracy = { $chances ->
    [one] Précision pour { $name } : { $percent } % ({ $kept } sur { $chances } coup important)
   *[other] Précision pour { $name } : { $percent } % ({ $kept } sur { $chances } coups importants)
}
review-no-chances = Précision pour { $name } : aucun coup ne pouvait aggraver le résultat
review-strip = Qui gagnait après chaque coup ({ $level } signifie personne) :
review-estimate = C’est une estimation : certaines positions n’ont pas pu être résolues.
