# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Quale gioco?
terminal-ask-size = Quale dimensione?
terminal-size = { $size }, { $line } in fila
terminal-ask-players = Chi gioca?
terminal-human-human = Persona contro persona
terminal-human-computer = Persona contro computer
terminal-computer-human = Computer contro persona (inizia il computer)
terminal-computer-computer = Computer contro computer
terminal-ask-level = A che livello gioca il computer come giocatore { $number }?
terminal-ask-name = Qual è il nickname del giocatore { $number }?
terminal-player = Giocatore { $number }
terminal-bad-name = Un nickname ha al massimo { $most } caratteri, tutti stampabili.
terminal-ask-piece = Con quali pedine gioca { $name }?
terminal-red = Rosse
terminal-yellow = Gialle
terminal-bad-choice = Scrivi un numero da 1 a { $last }, o q per uscire.

terminal-title =
    { $game }: { $first } contro { $second }.
    Mettine { $line } in fila per vincere. Scrivi q per uscire.
terminal-played = { $name } ha giocato { $played }.
terminal-valid-moves = Mosse valide: { $moves }
terminal-time-left = Tempo rimasto: { $time }
terminal-to-move = Tocca a { $name }:
terminal-unreadable = Non è una mossa. Scrivine una come { $example }, o q per uscire.
terminal-off-board = È fuori dalla griglia.
terminal-column-full = Questa colonna è piena.
terminal-cell-taken = Questa casella è già occupata.

terminal-wins = Vince { $winner }!
terminal-wins-on-time = { $loser } ha finito il tempo. Vince { $winner }!
terminal-draw-full = Pareggio: la griglia è piena.
terminal-draw-blocked = Pareggio: tutte le linee sono bloccate, nessuno può vincere.
terminal-aborted = Partita annullata: il tempo è scaduto prima che entrambi avessero mosso.
terminal-score = { $draws ->
    [one] Risultato: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } pareggio
   *[other] Risultato: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } pareggi
}
terminal-ask-again = Giocare ancora (Invio), analizzare la partita (r) o smettere (n)?
terminal-bad-again = Premi Invio, oppure scrivi r o n.
terminal-goodbye = Grazie per aver giocato.
