# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Welk spel?
terminal-ask-size = Welke grootte?
terminal-size = { $size }, { $line } op een rij
terminal-ask-players = Wie spelen er?
terminal-human-human = Mens tegen mens
terminal-human-computer = Mens tegen computer
terminal-computer-human = Computer tegen mens (de computer begint)
terminal-computer-computer = Computer tegen computer
terminal-ask-level = Hoe sterk is de computer als speler { $number }?
terminal-ask-name = Wat is de bijnaam van speler { $number }?
terminal-player = Speler { $number }
terminal-bad-name = Een bijnaam heeft hoogstens { $most } tekens, allemaal afdrukbaar.
terminal-ask-piece = Welke stukken neemt { $name }?
terminal-red = Rood
terminal-yellow = Geel
terminal-bad-choice = Typ een getal van 1 tot en met { $last }, of q om te stoppen.

terminal-title =
    { $game }: { $first } tegen { $second }.
    Maak { $line } op een rij om te winnen. Typ q om te stoppen.
terminal-played = { $name } speelde { $played }.
terminal-valid-moves = Geldige zetten: { $moves }
terminal-time-left = Resterende tijd: { $time }
terminal-to-move = { $name } is aan zet:
terminal-unreadable = Dat is geen zet. Typ er een zoals { $example }, of q om te stoppen.
terminal-off-board = Dat valt buiten het bord.
terminal-column-full = Die kolom is vol.
terminal-cell-taken = Dat vakje is al bezet.

terminal-wins = { $winner } wint!
terminal-wins-on-time = De tijd van { $loser } is op. { $winner } wint!
terminal-draw-full = Remise: het bord is vol.
terminal-draw-blocked = Remise: alle rijen zijn geblokkeerd, dus niemand kan winnen.
terminal-aborted = Afgebroken: de tijd was op voordat beide spelers hadden gezet.
terminal-score = { $draws ->
    [one] Stand: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } remise
   *[other] Stand: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } remises
}
terminal-ask-again = Opnieuw spelen (Enter), de partij analyseren (r) of stoppen (n)?
terminal-bad-again = Druk op Enter, of typ r of n.
terminal-goodbye = Bedankt voor het spelen.
