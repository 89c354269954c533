# Model-made translation of ../en-US/learning.ftl.

command-review = Rivedi una partita finita e scopri cosa l’ha decisa
command-puzzle = Risolvi il rompicapo di Forza 4 di oggi
option-review-game = Quale delle tue partite finite. Lascia vuoto per l’ultima

help-learn =
    Impara
    `/review` mostra cosa ha deciso una partita e `/puzzle` propone un nuovo rompicapo ogni giorno. Contro il bot hai Aiuto e Annulla mossa. `/analyse` analizza qualsiasi partita che incolli.

button-review = Analizza
button-hint = Aiuto
button-first = Inizio
button-last = Fine
button-next-mistake = Prossimo errore
button-share = Condividi
button-another = Un altro

denied-nothing-to-review = Non hai ancora finito nessuna partita qui. Iniziane una con `/connect4` o `/tictactoe`.
denied-live-position = Questa posizione è sulla griglia di un’altra tua partita, o potrebbe esserlo presto, quindi per ora non posso aiutarti.
denied-copied-move = Dopo quella mossa giocherei la stessa posizione in cui tocca a te in un’altra partita. Muovi prima lì, oppure scegli qui un’altra mossa.
denied-puzzle-gone = Questo rompicapo non è disponibile. Con `/puzzle` trovi quello di oggi.

step-title = Mossa { $number } di { $total }
step-end = Posizione finale
step-best = { $name } ha giocato { $move }, la mossa migliore.
step-sound = { $name } ha giocato { $move }.
step-mistake = { $name } ha giocato { $move }, un errore. La mossa migliore era { $best }.
summary-withheld = Questa partita è passata per una posizione di una partita che stai ancora giocando, quindi per ora il riepilogo è nascosto.
game-shared = { $name } ha condiviso una partita.

value-wins = { $moves ->
    [one] Vince subito
   *[other] Vince in { $moves }
}
value-draws = Pareggia
value-loses = Perde in { $moves }
value-unclear = Esito incerto
value-estimated = { $claim } (stima)

hint-wins = { $moves ->
    [one] Gioca { $move }: vince subito.
   *[other] Gioca { $move }: vince in { $moves } mosse.
}
hint-blocks = Gioca { $move }: blocca una linea che completerei alla prossima mossa.
hint-lasts = { $moves ->
    [one] Gioca { $move }, ma qualunque cosa tu faccia posso vincere alla prossima mossa.
   *[other] Gioca { $move }: contro un gioco perfetto si perde comunque, ma così mi servono { $moves } mosse.
}
hint-only-move = Gioca { $move }: è l’unica mossa che regge.
hint-draws = Gioca { $move }: mantiene il pareggio, e non c’è di meglio.
hint-looks-best = Gioca { $move }: sembra la migliore, anche se non vedo nulla di forzato.

puzzle-daily = Rompicapo del giorno
puzzle-practice = Rompicapo di allenamento
puzzle-task = { $moves ->
    [one] Giochi con { $piece }. Vinci con questa mossa.
   *[other] Giochi con { $piece }. Vinci in { $moves } mosse.
}
puzzle-right = Esatto! Rispondo con { $move }.
puzzle-slower = Anche con { $move } vinci, ma in { $moves } mosse. C’è una via più rapida: riprova, senza penalità.
puzzle-wrong = Con { $move } la vittoria ti sfugge. Riprova.
puzzle-solved = Risolto!
puzzle-next = Il prossimo rompicapo del giorno arriva { $time }.
puzzle-first-attempt = Solo il primo tentativo vale per la tua serie.
puzzle-uncounted = Questo tentativo non vale per la tua serie.
puzzle-streak = Serie di rompicapi del giorno: { $current } (record: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } l’ha risolto al primo tentativo.
   *[other] { $name } l’ha risolto in { $attempts } tentativi.
}
puzzle-shared-unsolved = { $name } non l’ha ancora risolto.
puzzle-invitation = Provaci anche tu con `/puzzle`.
