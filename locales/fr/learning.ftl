# Model-made translation of ../en-US/learning.ftl.

command-review = Revois une partie terminée et découvre ce qui l’a fait basculer
command-puzzle = Résous le problème de Puissance 4 du jour
option-review-game = Laquelle de tes parties terminées. Laisse vide pour la dernière

help-learn =
    Apprendre
    `/review` montre ce qui a fait basculer une partie, et `/puzzle` propose un nouveau problème chaque jour. Contre le bot, tu as les boutons Indice et Annuler le coup. `/analyse` analyse toute partie que tu colles.

button-review = Analyser
button-hint = Indice
button-first = Début
button-last = Fin
button-next-mistake = Erreur suivante
button-share = Partager
button-another = Un autre

denied-nothing-to-review = Tu n’as pas encore terminé de partie ici. Lances-en une avec `/connect4` ou `/tictactoe`.
denied-live-position = Cette position est sur la grille d’une autre de tes parties, ou pourrait l’être bientôt : je ne peux pas t’aider pour l’instant.
denied-copied-move = Après ce coup, je jouerais la position où c’est à toi de jouer dans une autre partie. Joue d’abord là-bas, ou choisis un autre coup ici.
denied-puzzle-gone = Ce problème n’est pas disponible. Celui du jour est dans `/puzzle`.

step-title = Coup { $number } sur { $total }
step-end = Position finale
step-best = { $name } a joué { $move }, le meilleur coup.
step-sound = { $name } a joué { $move }.
step-mistake = { $name } a joué { $move }, une erreur. Le meilleur coup était { $best }.
summary-withheld = Cette partie est passée par une position d’une partie que tu joues encore : son résumé est masqué pour l’instant.
game-shared = { $name } a partagé une partie.

value-wins = { $moves ->
    [one] Gagne tout de suite
   *[other] Gagne en { $moves }
}
value-draws = Fait match nul
value-loses = Perd en { $moves }
value-unclear = Incertain
value-estimated = { $claim } (estimation)

hint-wins = { $moves ->
    [one] Joue { $move } : ce coup gagne tout de suite.
   *[other] Joue { $move } : c’est la victoire en { $moves } coups.
}
hint-blocks = Joue { $move } : ça bloque un alignement que je compléterais juste après.
hint-lasts = { $moves ->
    [one] Joue { $move }, mais quoi que tu fasses, je peux gagner au prochain coup.
   *[other] Joue { $move } : tout perd face à un jeu parfait, mais comme ça, il me faudra { $moves } coups.
}
hint-only-move = Joue { $move } : c’est le seul coup qui tient.
hint-draws = Joue { $move } : ça préserve le nul, et aucun coup ne fait mieux.
hint-looks-best = Joue { $move } : ça semble le mieux, même si je ne vois rien de forcé.

puzzle-daily = Problème du jour
puzzle-practice = Problème d’entraînement
puzzle-task = { $moves ->
    [one] Tu joues { $piece }. Gagne en un coup.
   *[other] Tu joues { $piece }. Gagne en { $moves } coups.
}
puzzle-right = Bien vu ! Je réponds { $move }.
puzzle-slower = Jouer { $move } gagne aussi, mais en { $moves } coups. Il y a plus rapide : réessaie, sans pénalité.
puzzle-wrong = Jouer { $move } laisse filer la victoire. Réessaie.
puzzle-solved = Résolu !
puzzle-next = Le prochain problème du jour arrive { $time }.
puzzle-first-attempt = Seul ton premier essai compte pour ta série.
puzzle-uncounted = Cet essai ne compte pas pour ta série.
puzzle-streak = Série de problèmes du jour : { $current } (record : { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } l’a résolu du premier coup.
   *[other] { $name } l’a résolu en { $attempts } essais.
}
puzzle-shared-unsolved = { $name } ne l’a pas encore résolu.
puzzle-invitation = À toi d’essayer avec `/puzzle`.
