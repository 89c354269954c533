terms-clock = { $time } chacun, +{ $increment } par coup
terminal-both-clocks = Temps restant : { $time } (adversaire : { $other })

option-series = Jouer plusieurs parties en alternant les côtés, jusqu'à la victoire de l'un
series-single = Une partie
series-best-of = Au meilleur des { $games }
series-game = partie { $number }
series-won = { $name } remporte la série.
series-drawn = La série se termine à égalité.
series-unfinished = La série reste inachevée.
series-next-starts = Partie suivante { $time }, ou dès que vous êtes prêts
series-ready = { $name } attend
series-next-started = La partie suivante a commencé plus bas.
button-next-game = Partie suivante
ping-game-started = { $players } : votre partie a commencé.
refused-already-ready = C'est noté. La partie suivante commencera quand ton adversaire appuiera aussi, ou après la pause.
denied-next-game-elsewhere = Appuie sur Partie suivante dans le salon de la partie, ou attends qu'elle y commence.

option-opening = Partir de la grille vide, ou de quelques coups qui n'avantagent personne
opening-empty = Grille vide
opening-balanced = Ouverture équilibrée, tirée au sort
opening-moves = Ouverture tirée au sort : { $moves }
denied-opening-to-play = Cette ouverture reste à jouer. Tu pourras analyser la partie ensuite.

option-season = Quelle saison
season-name = Saison { $number }
season-will-be-kept = Les dix premiers seront publiés ici, et `/leaderboard` garde l'ancienne saison.
season-ended = La saison { $number } est terminée, et une nouvelle a commencé. Voici son classement final.
season-empty = Personne n'était dans cette liste cette saison-là.
denied-unknown-season = Cette saison n'existe pas encore. Ce serveur en est à la saison { $number }.
