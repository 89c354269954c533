terms-clock = je { $time }, +{ $increment } pro Zug
terminal-both-clocks = Restzeit: { $time } (Gegner: { $other })

option-series = Mehrere Partien mit wechselndem Anzug, bis jemand gewonnen hat
series-single = Eine Partie
series-best-of = Best of { $games }
series-game = Partie { $number }
series-won = { $name } gewinnt die Serie.
series-drawn = Die Serie endet unentschieden.
series-unfinished = Die Serie endet ohne Entscheidung.
series-next-starts = Nächste Partie { $time }, oder sobald beide bereit sind
series-ready = { $name } ist bereit
series-next-started = Die nächste Partie hat weiter unten begonnen.
button-next-game = Nächste Partie
ping-game-started = { $players }: Eure Partie hat begonnen.
refused-already-ready = Du bist bereit. Die nächste Partie beginnt, wenn dein Gegner es auch ist, oder nach der Pause.
denied-next-game-elsewhere = Drücke „Nächste Partie“ im Kanal der Partie, oder warte, bis sie dort beginnt.

option-opening = Mit leerem Brett beginnen oder mit ein paar Zügen, die niemanden bevorzugen
opening-empty = Leeres Brett
opening-balanced = Ausgeglichene Eröffnung, ausgelost
opening-moves = Ausgeloste Eröffnung: { $moves }
denied-opening-to-play = Diese Eröffnung wird noch gespielt. Danach kannst du die Partie analysieren.

option-season = Welche Saison
season-name = Saison { $number }
season-will-be-kept = Die besten zehn werden hier gepostet, und `/leaderboard` behält die alte Saison.
season-ended = Saison { $number } ist zu Ende, und eine neue hat begonnen. Das ist ihr Endstand.
season-empty = In dieser Saison stand niemand auf dieser Liste.
denied-unknown-season = Diese Saison gibt es noch nicht. Dieser Server ist in Saison { $number }.
