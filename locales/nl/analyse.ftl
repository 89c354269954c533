command-analyse = Analyseer een partij die je plakt, afgelopen of niet
option-analyse-moves = De zetten, zoals 4453, d1 d2 e1 of een link met ?pos=

analyse-player = Speler { $letter }
analyse-to-move = { $name } is aan zet.
analyse-best = De beste zet is { $best }.

analyse-unreadable = Ik kan zet { $number } niet lezen.
analyse-off-board = Zet { $number } ligt buiten het bord.
analyse-column-full = Zet { $number } is in een volle kolom.
analyse-cell-taken = Zet { $number } is op een bezet vakje.
analyse-wrong-row = Bij zet { $number } komt de schijf niet in die rij terecht.
analyse-after-end = Zet { $number } komt na het einde van de partij.
analyse-advice = Het bord is { $board }. Schrijf de zetten als { $example }, of kies een ander bord met `game` of `size`.
