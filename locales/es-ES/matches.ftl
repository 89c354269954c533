terms-clock = { $time } cada uno, +{ $increment } por jugada
terminal-both-clocks = Tiempo restante: { $time } (rival: { $other })

option-series = Jugar varias partidas alternando quién empieza, hasta que alguien gane
series-single = Una partida
series-best-of = Al mejor de { $games }
series-game = partida { $number }
series-won = { $name } se lleva la serie.
series-drawn = La serie acaba en empate.
series-unfinished = La serie queda sin terminar.
series-next-starts = Siguiente partida { $time }, o cuando ambos estéis listos
series-ready = { $name } ya espera
series-next-started = La siguiente partida ha empezado más abajo.
button-next-game = Siguiente partida
ping-game-started = { $players }: vuestra partida ha empezado.
refused-already-ready = Ya lo has pulsado. La siguiente partida empezará cuando lo haga tu rival, o tras la pausa.
denied-next-game-elsewhere = Pulsa Siguiente partida en el canal de la partida, o espera a que empiece allí.

option-opening = Empezar con el tablero vacío o con unas jugadas que no favorecen a nadie
opening-empty = Tablero vacío
opening-balanced = Apertura equilibrada, por sorteo
opening-moves = Apertura sorteada: { $moves }
denied-opening-to-play = Esta apertura aún está por jugarse. Después podrás analizar la partida.

option-season = Qué temporada
season-name = Temporada { $number }
season-will-be-kept = Los diez primeros se publicarán aquí, y `/leaderboard` conserva la temporada anterior.
season-ended = La temporada { $number } ha terminado y ha empezado otra. Esta es su clasificación final.
season-empty = No hubo nadie en esta lista en esa temporada.
denied-unknown-season = Esa temporada aún no existe. Este servidor está en la temporada { $number }.
