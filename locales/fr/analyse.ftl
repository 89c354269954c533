command-analyse = Analyse une partie que tu colles, terminée ou non
option-analyse-moves = Les coups, comme 4453, d1 d2 e1 ou un lien avec ?pos=

analyse-player = Joueur { $letter }
analyse-to-move = C’est à { $name } de jouer.
analyse-best = Le meilleur coup est { $best }.

analyse-unreadable = Je n’arrive pas à lire le coup { $number }.
analyse-off-board = Le coup { $number } est hors du plateau.
analyse-column-full = Le coup { $number } est dans une colonne pleine.
analyse-cell-taken = Le coup { $number } est sur une case déjà prise.
analyse-wrong-row = Au coup { $number }, le jeton ne tombe pas sur cette rangée.
analyse-after-end = Le coup { $number } vient après la fin de la partie.
analyse-advice = Le plateau est { $board }. Écris les coups comme { $example }, ou choisis un autre plateau avec `game` ou `size`.
