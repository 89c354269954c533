# Model-made translation of ../en-US/community.ftl.

ranking-rating = Punteggio
ranking-wins = Vittorie
ranking-streak = Miglior serie di vittorie
ranking-bot = Classifica contro il bot
period-all = Da sempre
period-month = Questo mese
period-week = Questa settimana
leaderboard-empty = Non c’è ancora nessuno. Finisci una partita classificata contro un amico per entrare in classifica: { $command }
leaderboard-empty-wins = Non c’è ancora nessuno. Vinci una partita classificata contro un amico per entrare in classifica: { $command }
leaderboard-empty-bot = Non c’è ancora nessuno. Batti il bot senza aiuti né mosse annullate per entrare in classifica: { $command } con un `level`
leaderboard-past-end = Non c’è nessuno in questa pagina.
leaderboard-rule = Per essere classificato, vinci o pareggia con { $count } persone diverse. Ordine: meno avversari mancanti, poi punteggio più alto, poi chi ci è arrivato prima.
button-go-to-page = Pagina { $page }

count-wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}
count-draws = { $count ->
    [one] { $count } pareggio
   *[other] { $count } pareggi
}
count-losses = { $count ->
    [one] { $count } sconfitta
   *[other] { $count } sconfitte
}
count-streak = { $count } di fila

profile-empty = Ancora nessuna partita in questo server. Iniziane una con `/connect4` o `/tictactoe`.
profile-rank = { $rank }º posto
profile-unranked = Provvisorio. Avversari mancanti (vittoria o pareggio): { $count }
profile-streak = Serie di vittorie: { $current } (record: { $best })
profile-ladder = Livello più alto del bot battuto: { $level }
profile-head-to-head = { $caller } contro { $name }: { $record }
profile-last-games = Ultime partite
profile-won = Vittoria contro { $name }
profile-drew = Pareggio con { $name }
profile-lost = Sconfitta contro { $name }
profile-assisted = con aiuti o mosse annullate
profile-chart = Punteggio a { $game }

settings-title = Impostazioni di questo server
settings-footer = Le modifiche valgono per le nuove partite. Per limitare canali o ruoli, vai in Impostazioni del server → Integrazioni.
switch-on = sì
switch-off = no
language-automatic = Quella del server
language-of-discord = Quella del tuo Discord
theme-classic = Dischi classici
theme-shapes = Forme, per persone daltoniche
theme-hearts = Cuori
style-emoji = Emoji
style-text = Testo semplice, per i lettori di schermo

abort-done = La partita è terminata senza risultato: { $link }
abort-which = { $games ->
    [0] Questa persona non ha partite in corso in questo server.
    [one] Questa persona ha { $games } partita in corso. Ripeti il comando e sceglila nell’opzione `game`.
   *[other] Questa persona ha { $games } partite in corso. Ripeti il comando e scegline una nell’opzione `game`.
}
reset-question-player = Iniziare una nuova stagione per { $name }? I suoi punteggi e totali in questo server ripartono da capo. Le sue partite restano salvate.
reset-question-server = Iniziare una nuova stagione per tutto il server? Tutti i punteggi e le classifiche ripartono da capo. Le partite restano salvate.
button-reset = Nuova stagione
reset-done = È iniziata una nuova stagione.

export-ready = Ecco tutto ciò che ho salvato su di te.
export-needs-files = Non ho il permesso di allegare file qui. Usa `/privacy export` in un messaggio diretto con me.
erase-question = Eliminare i tuoi dati in tutti i server? Abbandonerai le partite in corso, e i tuoi punteggi, il nome e le preferenze saranno cancellati. Non si può annullare.
button-erase = Elimina i miei dati
erase-done = I tuoi dati sono stati eliminati.

help-title = Forza 4 e tris
help-start =
    Inizia
    `/connect4` o `/tictactoe`: scegli un `opponent`, un `level` per giocare contro il bot, o nessuno dei due per una sfida aperta.
    `/watch`: il bot gioca contro sé stesso.
help-play =
    Gioca
    Tocca un pulsante sotto la griglia o usa `/move`. Completa una linea per vincere; se finisci il tempo, perdi.
    `/games` elenca le tue partite, `/board` ne richiama una e `/forfeit` serve ad abbandonare.
help-compete =
    Scala la classifica
    Le partite tra due persone in un server sono classificate. Vedi `/leaderboard` e `/profile`.
help-yours =
    Personalizza
    `/preferences`: menzioni e una griglia per i lettori di schermo. `/privacy`: esporta o elimina i tuoi dati.
    Chi gestisce il server ha `/settings` e `/moderate`.
