command-analyse = Analizza una partita che incolli, finita o no
option-analyse-moves = Le mosse, come 4453, d1 d2 e1 o un link con ?pos=

analyse-player = Giocatore { $letter }
analyse-to-move = Tocca a { $name }.
analyse-best = La mossa migliore è { $best }.

analyse-unreadable = Non riesco a leggere la mossa { $number }.
analyse-off-board = La mossa { $number } è fuori dalla griglia.
analyse-column-full = La mossa { $number } è in una colonna piena.
analyse-cell-taken = La mossa { $number } è su una casella occupata.
analyse-wrong-row = Alla mossa { $number }, la pedina non cade in quella riga.
analyse-after-end = La mossa { $number } viene dopo la fine della partita.
analyse-advice = La griglia è { $board }. Scrivi le mosse come { $example }, oppure scegli un’altra griglia con `game` o `size`.
