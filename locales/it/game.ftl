# Model-made translation of ../en-US/game.ftl.

former-player = Ex partecipante
versus = { $first } contro { $second }
piece-red = rosso
piece-yellow = giallo

time-seconds = { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}
time-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
time-hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
}
time-days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}

challenge-named = { $opponent }, { $name } ti sfida a { $game }
challenge-open = { $name } vuole giocare a { $game }. Chiunque può accettare
challenge-expires = scade { $time }
challenge-declined = { $name } ha rifiutato la sfida a { $game }.
challenge-cancelled = La sfida a { $game } di { $name } è stata annullata.
challenge-expired = La sfida a { $game } di { $name } è scaduta.
terms-challenger-first = { $name } gioca con { $piece } e ha la prima mossa
terms-challenger-second = { $name } gioca con { $piece } e ha la seconda mossa
terms-line = Vince chi ne mette { $line } in fila
terms-timer = { $time } per mossa
terms-rated = Classificata: { $players }

status-to-move = Tocca a { $name } { $piece }
status-thinking = { $name } sta pensando { $piece }
status-played = { $name } ha giocato { $move }
status-time = il tempo scade { $time }
status-wins = Vince { $name } { $piece }
status-draw = Pareggio
status-aborted = Partita annullata
reason-line = { $line } in fila
reason-forfeit = { $name } ha abbandonato
reason-timeout = { $name } ha finito il tempo
reason-full = la griglia è piena
reason-blocked = tutte le linee sono bloccate
reason-agreed = di comune accordo
reason-timeout-draw = { $name } ha finito il tempo, ma { $opponent } non poteva completare una linea
reason-left = { $name } ha lasciato prima che entrambi avessero mosso
reason-no-first-move = { $name } non ha mosso in tempo
reason-unseen = { $name } ha esaurito il tempo, ma forse non ha visto la griglia
reason-stopped = il gioco è stato interrotto
reason-stopped-by = interrotta dalla moderazione: { $name }

status-score = { $draws ->
    [0] Risultato: { $score }
    [one] Risultato: { $score }, { $draws } pareggio
   *[other] Risultato: { $score }, { $draws } pareggi
}
status-picked = Colonna { $column } scelta. Ora scegli la riga.
status-draw-offered = { $name } offre il pareggio. Accetta, o continua a giocare per rifiutare.
status-rematch-asked = { $name } vuole la rivincita. Premi Rivincita per iniziare.
status-rematch-started = La rivincita è iniziata qui sotto.
remark-undone = Le ultime due mosse sono state annullate.
remark-draw-declined = L’offerta di pareggio è stata rifiutata.
remark-time-given-back = Il bot è rimasto offline per un po’, quindi quel tempo è stato restituito.
remark-relocated = { $players }: la partita continua qui perché il suo canale non c’è più. Il tempo riparte da capo.
board-has-moved = La partita continua in un messaggio più recente: { $link }
board-is-out-of-reach = Non posso modificare il messaggio della partita, quindi questo lo vedi solo tu. `/board` lo pubblica di nuovo.
board-needs-access = Posso aggiornare questa griglia solo quando qualcuno la tocca. Per risolvere, un amministratore può permettermi di vedere questo canale o aggiungermi di nuovo al server con il mio link di invito.

unrated-bot = Non classificata: partita contro il bot
unrated-assisted = Con aiuti o mosse annullate: non vale per la classifica contro il bot
unrated-no-server = Non classificata: serve un server che abbia il bot
unrated-server = Non classificata: questo server ha disattivato le partite classificate
unrated-chosen = Non classificata: partita amichevole
unrated-daily-limit = Non classificata: questi sfidanti hanno già giocato { $games } partite classificate nelle ultime 24 ore
unrated-repeat = Non classificata: ripete una partita recente tra questi sfidanti
unrated-aborted = Non classificata: la partita è stata annullata
unrated-no-show = Non classificata: un giocatore non si è presentato

words-column = Colonna { $column }, dal basso: { $pieces }.
words-row = Riga { $row }: { $pieces }.
words-cell = { $piece } in { $cell }
words-empty = vuota

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-play-bot = Sfida il bot
button-forfeit = Abbandona
button-offer-draw = Offri pareggio
button-accept-draw = Accetta pareggio
button-undo = Annulla mossa
button-back = Indietro
button-rematch = Rivincita
button-stop = Ferma
button-previous = Precedente
button-next = Successiva

forfeit-question = Abbandonare la partita? Conta come una sconfitta.
forfeit-question-early = Lasciare la partita? Finché non hanno mosso entrambi, termina senza risultato.
forfeit-question-many-exits = Abbandonare la partita? Conta come una sconfitta, perché hai usato le tue uscite anticipate gratuite ({ $games } al giorno).
dismissed = Va bene, non è cambiato nulla.
sorry-for-the-wait = Scusa l’attesa. Arriva subito.
private-too-many = Lo vedi solo tu, perché hai appena pubblicato molto. Riprova tra un minuto.
private-shared-before = Lo vedi solo tu, perché questa partita è già stata condivisa.

ping-accepted = { $name }, { $opponent } ha accettato la tua sfida:
ping-your-turn = { $name }, tocca a te contro { $opponent }:
ping-little-time = { $name }, il tuo tempo contro { $opponent } scade { $time }:
ping-game-over = { $name }, la tua partita contro { $opponent } è finita:

games-title = Le tue partite
games-none = Non hai partite in corso qui. Iniziane una con `/connect4` o `/tictactoe`.
games-footer = /board riporta una partita in fondo alla chat.
games-your-turn = **tocca a te**
games-their-turn = tocca all’avversario
games-your-answer = **in attesa della tua risposta**
games-challenge = sfida in attesa
games-watching = il bot gioca contro sé stesso
games-anyone = chiunque
games-moves = { $moves ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
