# Model-made translation of ../en-US/game.ftl.

former-player = Anonyme
versus = { $first } contre { $second }
piece-red = rouge
piece-yellow = jaune

time-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
time-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
time-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

challenge-named = { $opponent }, { $name } te défie au { $game }
challenge-open = { $name } veut jouer au { $game }. Tout le monde peut accepter
challenge-expires = expire { $time }
challenge-declined = { $name } a refusé le défi au { $game }.
challenge-cancelled = Le défi au { $game } lancé par { $name } a été annulé.
challenge-expired = Le défi au { $game } lancé par { $name } a expiré.
terms-challenger-first = { $name } prend { $piece } et commence
terms-challenger-second = { $name } prend { $piece } et joue en second
terms-line = { $line } pions à aligner pour gagner
terms-timer = { $time } par coup
terms-rated = Classée : { $players }

status-to-move = À { $name } de jouer { $piece }
status-thinking = { $name } réfléchit { $piece }
status-played = { $name } a joué { $move }
status-time = fin du temps { $time }
status-wins = { $name } gagne { $piece }
status-draw = Match nul
status-aborted = Partie annulée
reason-line = { $line } pions alignés
reason-forfeit = { $name } a abandonné
reason-timeout = temps écoulé pour { $name }
reason-full = la grille est pleine
reason-blocked = tous les alignements sont bloqués
reason-agreed = d’un commun accord
reason-timeout-draw = temps écoulé pour { $name }, mais { $opponent } ne pouvait plus faire d’alignement
reason-left = { $name } a quitté la partie avant que les deux camps aient joué
reason-no-first-move = { $name } n’a pas joué à temps
reason-unseen = le temps de { $name } est écoulé, mais la grille ne lui a peut-être pas été montrée
reason-stopped = le jeu a été arrêté
reason-stopped-by = arrêtée par la modération : { $name }

status-score = { $draws ->
    [0] Score : { $score }
    [one] Score : { $score }, { $draws } nul
   *[other] Score : { $score }, { $draws } nuls
}
status-picked = Colonne { $column } choisie. Choisis maintenant la ligne.
status-draw-offered = { $name } propose le nul. Accepte, ou continue à jouer pour refuser.
status-rematch-asked = { $name } veut une revanche. Appuie sur Revanche pour la lancer.
status-rematch-started = La revanche a commencé plus bas.
remark-undone = Les deux derniers coups ont été repris.
remark-draw-declined = La proposition de nul a été refusée.
remark-time-given-back = Le bot est resté hors ligne un moment : ce temps a été rendu.
remark-relocated = { $players } : cette partie continue ici, car son salon n’existe plus. Le chrono est relancé.
board-has-moved = Cette partie continue dans un message plus récent : { $link }
board-is-out-of-reach = Je ne peux pas modifier le message de la partie, donc il n’y a que toi qui vois ceci. `/board` le republie.
board-needs-access = Je ne peux mettre à jour ce plateau que lorsque quelqu’un appuie dessus. Pour corriger cela, un admin peut m’autoriser à voir ce salon, ou m’ajouter de nouveau au serveur avec mon lien d’invitation.

unrated-bot = Non classée : partie contre le bot
unrated-assisted = Avec indices ou coups repris : ne compte pas pour le classement contre le bot
unrated-no-server = Non classée : il faut un serveur où le bot est présent
unrated-server = Non classée : ce serveur a désactivé les parties classées
unrated-chosen = Non classée : partie amicale
unrated-daily-limit = Non classée : ces adversaires ont déjà joué { $games } parties classées en 24 heures
unrated-repeat = Non classée : elle répète une partie récente entre ces adversaires
unrated-aborted = Non classée : la partie a été annulée
unrated-no-show = Non classée : un joueur ne s'est pas présenté

words-column = Colonne { $column }, de bas en haut : { $pieces }.
words-row = Ligne { $row } : { $pieces }.
words-cell = { $piece } en { $cell }
words-empty = vide

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-play-bot = Contre le bot
button-forfeit = Abandonner
button-offer-draw = Proposer le nul
button-accept-draw = Accepter le nul
button-undo = Annuler le coup
button-back = Retour
button-rematch = Revanche
button-stop = Arrêter
button-previous = Précédent
button-next = Suivant

forfeit-question = Abandonner cette partie ? Ça compte comme une défaite.
forfeit-question-early = Quitter cette partie ? Tant que les deux camps n’ont pas joué, elle se termine sans résultat.
forfeit-question-many-exits = Abandonner cette partie ? Ça compte comme une défaite, car tu as utilisé tes départs gratuits en début de partie ({ $games } par jour).
dismissed = D’accord, rien n’a changé.
sorry-for-the-wait = Désolé pour l’attente. Ça arrive.
private-too-many = Ce message n’est visible que par toi, car tu viens de beaucoup publier. Réessaie dans une minute.
private-shared-before = Ce message n’est visible que par toi, car cette partie a déjà été partagée.

ping-accepted = { $name }, { $opponent } a accepté ton défi :
ping-your-turn = { $name }, à toi de jouer contre { $opponent } :
ping-little-time = { $name }, ton temps contre { $opponent } expire { $time } :
ping-game-over = { $name }, ta partie contre { $opponent } est terminée :

games-title = Tes parties
games-none = Tu n’as aucune partie en cours ici. Lances-en une avec `/connect4` ou `/tictactoe`.
games-footer = /board ramène une partie en bas de la discussion.
games-your-turn = **à toi de jouer**
games-their-turn = à ton adversaire
games-your-answer = **en attente de ta réponse**
games-challenge = défi en attente
games-watching = le bot joue contre lui-même
games-anyone = n’importe qui
games-moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
