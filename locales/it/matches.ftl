terms-clock = { $time } a testa, +{ $increment } per mossa
terminal-both-clocks = Tempo rimasto: { $time } (avversario: { $other })

option-series = Gioca più partite alternando chi inizia, finché uno non ha vinto
series-single = Una partita
series-best-of = Al meglio di { $games }
series-game = partita { $number }
series-won = { $name } vince la serie.
series-drawn = La serie finisce in parità.
series-unfinished = La serie resta incompiuta.
series-next-starts = Prossima partita { $time }, o appena siete pronti entrambi
series-ready = { $name } aspetta
series-next-started = La prossima partita è iniziata qui sotto.
button-next-game = Prossima partita
ping-game-started = { $players }: la vostra partita è iniziata.
refused-already-ready = Hai già premuto. La prossima partita inizierà quando lo farà anche il tuo avversario, o dopo la pausa.
denied-next-game-elsewhere = Premi Prossima partita nel canale della partita, o aspetta che inizi lì.

option-opening = Inizia dalla griglia vuota o da alcune mosse che non favoriscono nessuno
opening-empty = Griglia vuota
opening-balanced = Apertura equilibrata, sorteggiata
opening-moves = Apertura sorteggiata: { $moves }
denied-opening-to-play = Questa apertura è ancora da giocare. Dopo potrai analizzare la partita.

option-season = Quale stagione
season-name = Stagione { $number }
season-will-be-kept = I primi dieci vengono pubblicati qui, e `/leaderboard` conserva la vecchia stagione.
season-ended = La stagione { $number } è finita e ne è iniziata una nuova. Questa è la sua classifica finale.
season-empty = In quella stagione non c'era nessuno in questa lista.
denied-unknown-season = Quella stagione non esiste ancora. Questo server è alla stagione { $number }.
