terms-clock = { $time } para cada, +{ $increment } por jogada
terminal-both-clocks = Tempo restante: { $time } (oponente: { $other })

option-series = Jogar várias partidas alternando quem começa, até alguém vencer
series-single = Uma partida
series-best-of = Melhor de { $games }
series-game = partida { $number }
series-won = { $name } leva a série.
series-drawn = A série termina empatada.
series-unfinished = A série fica inacabada.
series-next-starts = Próxima partida { $time }, ou quando os dois estiverem prontos
series-ready = { $name } já confirmou
series-next-started = A próxima partida começou logo abaixo.
button-next-game = Próxima partida
ping-game-started = { $players }: a partida de vocês começou.
refused-already-ready = Você já confirmou. A próxima partida começa quando seu oponente confirmar, ou depois da pausa.
denied-next-game-elsewhere = Toque em Próxima partida no canal da partida, ou espere até ela começar lá.

option-opening = Começar com o tabuleiro vazio ou com algumas jogadas que não favorecem ninguém
opening-empty = Tabuleiro vazio
opening-balanced = Abertura equilibrada, por sorteio
opening-moves = Abertura sorteada: { $moves }
denied-opening-to-play = Esta abertura ainda vai ser jogada. Depois disso você pode analisar a partida.

option-season = Qual temporada
season-name = Temporada { $number }
season-will-be-kept = Os dez primeiros serão publicados aqui, e `/leaderboard` guarda a temporada antiga.
season-ended = A temporada { $number } terminou, e uma nova começou. Esta é a classificação final.
season-empty = Ninguém esteve nesta lista naquela temporada.
denied-unknown-season = Essa temporada ainda não existe. Este servidor está na temporada { $number }.
