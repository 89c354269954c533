# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Która gra?
terminal-ask-size = Jaki rozmiar?
terminal-size = { $size }, { $line } w rzędzie
terminal-ask-players = Kto gra?
terminal-human-human = Człowiek kontra człowiek
terminal-human-computer = Człowiek kontra komputer
terminal-computer-human = Komputer kontra człowiek (zaczyna komputer)
terminal-computer-computer = Komputer kontra komputer
terminal-ask-level = Jak silny ma być komputer jako gracz { $number }?
terminal-ask-name = Jaki pseudonim ma gracz { $number }?
terminal-player = Gracz { $number }
terminal-bad-name = { $most ->
    [one] Pseudonim może mieć najwyżej { $most } znak i zawierać tylko znaki drukowalne.
    [few] Pseudonim może mieć najwyżej { $most } znaki i zawierać tylko znaki drukowalne.
   *[many] Pseudonim może mieć najwyżej { $most } znaków i zawierać tylko znaki drukowalne.
}
terminal-ask-piece = Które pionki wybiera { $name }?
terminal-red = Czerwone
terminal-yellow = Żółte
terminal-bad-choice = Wpisz liczbę od 1 do { $last } albo q, aby wyjść.

terminal-title =
    { $game }: { $first } kontra { $second }.
    Ułóż { $line } w rzędzie, aby wygrać. Wpisz q, aby wyjść.
terminal-played = { $name } gra { $played }.
terminal-valid-moves = Możliwe ruchy: { $moves }
terminal-time-left = Pozostały czas: { $time }
terminal-to-move = Ruch ma { $name }:
terminal-unreadable = To nie jest ruch. Wpisz np. { $example } albo q, aby wyjść.
terminal-off-board = To jest poza planszą.
terminal-column-full = Ta kolumna jest pełna.
terminal-cell-taken = To pole jest już zajęte.

terminal-wins = Wygrywa { $winner }!
terminal-wins-on-time = { $loser } przekracza czas. Wygrywa { $winner }!
terminal-draw-full = Remis: plansza jest pełna.
terminal-draw-blocked = Remis: wszystkie linie są zablokowane, więc nikt nie może wygrać.
terminal-aborted = Przerwano: czas minął, zanim obie strony wykonały ruch.
terminal-score = { $draws ->
    [one] Wynik: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } remis
    [few] Wynik: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } remisy
   *[many] Wynik: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } remisów
}
terminal-ask-again = Zagrać jeszcze raz (Enter), przeanalizować partię (r) czy zakończyć (n)?
terminal-bad-again = Naciśnij Enter albo wpisz r lub n.
terminal-goodbye = Dzięki za grę.
