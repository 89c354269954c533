command-analyse = Przeanalizuj wklejoną partię, zakończoną lub nie
option-analyse-moves = Ruchy, np. 4453, d1 d2 e1 albo link z ?pos=

analyse-player = Gracz { $letter }
analyse-to-move = Na ruchu: { $name }.
analyse-best = Najlepszy ruch to { $best }.

analyse-unreadable = Nie mogę odczytać ruchu { $number }.
analyse-off-board = Ruch { $number } jest poza planszą.
analyse-column-full = Ruch { $number } trafia do pełnej kolumny.
analyse-cell-taken = Ruch { $number } trafia na zajęte pole.
analyse-wrong-row = W ruchu { $number } żeton nie spada do tego rzędu.
analyse-after-end = Ruch { $number } następuje po końcu partii.
analyse-advice = Plansza to { $board }. Zapisz ruchy jak { $example } albo wybierz inną planszę w `game` lub `size`.
