command-analyse = Analiza cualquier partida que pegues, terminada o no
option-analyse-moves = Las jugadas, como 4453, d1 d2 e1 o un enlace con ?pos=

analyse-player = Jugador { $letter }
analyse-to-move = Le toca a { $name }.
analyse-best = La mejor jugada es { $best }.

analyse-unreadable = No entiendo la jugada { $number }.
analyse-off-board = La jugada { $number } está fuera del tablero.
analyse-column-full = La jugada { $number } va a una columna llena.
analyse-cell-taken = La jugada { $number } va a una casilla ocupada.
analyse-wrong-row = En la jugada { $number }, la ficha no cae en esa fila.
analyse-after-end = La jugada { $number } llega después del final de la partida.
analyse-advice = El tablero es { $board }. Escribe las jugadas como { $example }, o elige otro tablero con `game` o `size`.
