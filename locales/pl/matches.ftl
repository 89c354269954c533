terms-clock = { $time } na gracza, +{ $increment } za ruch
terminal-both-clocks = Pozostały czas: { $time } (przeciwnik: { $other })

option-series = Kilka partii ze zmianą stron, aż ktoś wygra
series-single = Jedna partia
series-best-of = Seria do { $games } partii
series-game = partia { $number }
series-won = { $name } wygrywa serię.
series-drawn = Seria kończy się remisem.
series-unfinished = Seria pozostaje niedokończona.
series-next-starts = Następna partia { $time } albo gdy obie strony będą gotowe
series-ready = { $name } czeka
series-next-started = Następna partia zaczęła się poniżej.
button-next-game = Następna partia
ping-game-started = { $players }: wasza partia się zaczęła.
refused-already-ready = Gotowe. Następna partia zacznie się, gdy przeciwnik też naciśnie, albo po przerwie.
denied-next-game-elsewhere = Naciśnij „Następna partia” na kanale tej partii albo poczekaj, aż się tam zacznie.

option-opening = Zacznij od pustej planszy albo od kilku ruchów, które nikomu nie dają przewagi
opening-empty = Pusta plansza
opening-balanced = Wyrównane otwarcie, losowane
opening-moves = Wylosowane otwarcie: { $moves }
denied-opening-to-play = To otwarcie będzie jeszcze grane. Potem możesz przeanalizować partię.

option-season = Który sezon
season-name = Sezon { $number }
season-will-be-kept = Końcowa dziesiątka pojawi się tutaj, a `/leaderboard` zachowa stary sezon.
season-ended = Sezon { $number } dobiegł końca i zaczął się nowy. Oto końcowa tabela.
season-empty = W tamtym sezonie nikogo nie było na tej liście.
denied-unknown-season = Takiego sezonu jeszcze nie ma. Na tym serwerze trwa sezon { $number }.
