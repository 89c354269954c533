# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Welches Spiel?
terminal-ask-size = Welche Größe?
terminal-size = { $size }, { $line } in einer Reihe
terminal-ask-players = Wer spielt?
terminal-human-human = Mensch gegen Mensch
terminal-human-computer = Mensch gegen Computer
terminal-computer-human = Computer gegen Mensch (der Computer fängt an)
terminal-computer-computer = Computer gegen Computer
terminal-ask-level = Wie stark ist der Computer als Spieler { $number }?
terminal-ask-name = Wie lautet der Spitzname von Spieler { $number }?
terminal-player = Spieler { $number }
terminal-bad-name = Ein Spitzname hat höchstens { $most } Zeichen, die alle druckbar sein müssen.
terminal-ask-piece = Welche Steine nimmt { $name }?
terminal-red = Rot
terminal-yellow = Gelb
terminal-bad-choice = Gib eine Zahl von 1 bis { $last } ein oder q zum Beenden.

terminal-title =
    { $game }: { $first } gegen { $second }.
    { $line } in einer Reihe gewinnen. Gib q zum Beenden ein.
terminal-played = { $name } hat { $played } gespielt.
terminal-valid-moves = Mögliche Züge: { $moves }
terminal-time-left = Restzeit: { $time }
terminal-to-move = { $name } ist am Zug:
terminal-unreadable = Das ist kein Zug. Gib einen wie { $example } ein oder q zum Beenden.
terminal-off-board = Das liegt außerhalb des Bretts.
terminal-column-full = Diese Spalte ist voll.
terminal-cell-taken = Dieses Feld ist schon besetzt.

terminal-wins = { $winner } gewinnt!
terminal-wins-on-time = { $loser } hat die Zeit überschritten. { $winner } gewinnt!
terminal-draw-full = Remis: Das Brett ist voll.
terminal-draw-blocked = Remis: Alle Reihen sind blockiert, niemand kann mehr gewinnen.
terminal-aborted = Abgebrochen: Die Zeit lief ab, bevor beide gezogen hatten.
terminal-score = Stand: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } Remis
terminal-ask-again = Noch mal spielen (Enter), Partie analysieren (r) oder aufhören (n)?
terminal-bad-again = Drücke Enter oder gib r oder n ein.
terminal-goodbye = Danke fürs Spielen.
