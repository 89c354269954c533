command-analyse = Analysiere eine eingefügte Partie, beendet oder nicht
option-analyse-moves = Die Züge, etwa 4453, d1 d2 e1 oder ein Link mit ?pos=

analyse-player = Spieler { $letter }
analyse-to-move = { $name } ist am Zug.
analyse-best = Der beste Zug ist { $best }.

analyse-unreadable = Zug { $number } kann ich nicht lesen.
analyse-off-board = Zug { $number } liegt außerhalb des Bretts.
analyse-column-full = Zug { $number } geht in eine volle Spalte.
analyse-cell-taken = Zug { $number } geht auf ein besetztes Feld.
analyse-wrong-row = Bei Zug { $number } landet der Stein nicht in dieser Reihe.
analyse-after-end = Zug { $number } kommt nach dem Ende der Partie.
analyse-advice = Das Brett ist { $board }. Schreib die Züge wie { $example }, oder wähle mit `game` oder `size` ein anderes Brett.
