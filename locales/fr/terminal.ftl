# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Quel jeu ?
terminal-ask-size = Quelle taille ?
terminal-size = { $size }, { $line } à aligner
terminal-ask-players = Qui joue ?
terminal-human-human = Humain contre humain
terminal-human-computer = Humain contre ordinateur
terminal-computer-human = Ordinateur contre humain (l’ordinateur commence)
terminal-computer-computer = Ordinateur contre ordinateur
terminal-ask-level = Quel niveau pour l’ordinateur (joueur { $number }) ?
terminal-ask-name = Quel est le pseudo du joueur { $number } ?
terminal-player = Joueur { $number }
terminal-bad-name = Un pseudo compte au plus { $most } caractères, tous imprimables.
terminal-ask-piece = Quels pions prend { $name } ?
terminal-red = Rouges
terminal-yellow = Jaunes
terminal-bad-choice = Tape un nombre de 1 à { $last }, ou q pour quitter.

terminal-title =
    { $game } : { $first } contre { $second }.
    Aligne { $line } pions pour gagner. Tape q pour quitter.
terminal-played = { $name } a joué { $played }.
terminal-valid-moves = Coups possibles : { $moves }
terminal-time-left = Temps restant : { $time }
terminal-to-move = À { $name } de jouer :
terminal-unreadable = Ce n’est pas un coup. Tape par exemple { $example }, ou q pour quitter.
terminal-off-board = C’est en dehors de la grille.
terminal-column-full = Cette colonne est pleine.
terminal-cell-taken = Cette case est déjà prise.

terminal-wins = { $winner } gagne !
terminal-wins-on-time = Temps écoulé pour { $loser }. { $winner } gagne !
terminal-draw-full = Match nul : la grille est pleine.
terminal-draw-blocked = Match nul : tous les alignements sont bloqués, personne ne peut gagner.
terminal-aborted = Partie annulée : le temps s’est écoulé avant que les deux camps aient joué.
terminal-score = { $draws ->
    [one] Score : { $first } { $first_wins }, { $second } { $second_wins }, { $draws } nul
   *[other] Score : { $first } { $first_wins }, { $second } { $second_wins }, { $draws } nuls
}
terminal-ask-again = Rejouer (Entrée), analyser la partie (r) ou arrêter (n) ?
terminal-bad-again = Appuie sur Entrée, ou tape r ou n.
terminal-goodbye = Merci d’avoir joué.
