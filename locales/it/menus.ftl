member-challenge = Sfida
member-profile = Profilo

button-puzzle = Rompicapo
button-leaderboard = Classifica
help-member-menu = Sfida e Profilo sono anche nel menu di ogni membro, sotto App.
leaderboard-legend = Vittorie–pareggi–sconfitte
private-may-not-post = Lo vedi solo tu, perché qui non puoi inviare messaggi.

menu-level = Cambia il livello del bot
button-level = Livello
button-next-level = Prossimo livello: { $level }
refused-level-fixed = Il livello del bot si può cambiare solo prima della tua prima mossa.

preferences-title = Le tue preferenze
setting-line = { $name }: { $value }
setting-theme = Pedine
setting-timer = Tempo per mossa
setting-rated = Partite classificate
setting-language = Lingua
setting-pings = Menzioni
setting-board = Griglia
