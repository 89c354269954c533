# Model-made translation of ../en-US/community.ftl.

ranking-rating = Cote
ranking-wins = Victoires
ranking-streak = Meilleure série de victoires
ranking-bot = Classement contre le bot
period-all = Depuis le début
period-month = Ce mois-ci
period-week = Cette semaine
leaderboard-empty = Personne pour l’instant. Termine une partie classée contre un ami pour apparaître ici : { $command }
leaderboard-empty-wins = Personne pour l’instant. Gagne une partie classée contre un ami pour apparaître ici : { $command }
leaderboard-empty-bot = Personne pour l’instant. Bats le bot sans indice ni coup repris pour apparaître ici : { $command } avec un `level`
leaderboard-past-end = Il n’y a personne sur cette page.
leaderboard-rule = Pour être classé, gagne ou fais nul contre { $count } personnes différentes. Ordre : le moins d’adversaires restants, puis le meilleur score, puis le premier arrivé.
button-go-to-page = Page { $page }

count-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
count-draws = { $count ->
    [one] { $count } nul
   *[other] { $count } nuls
}
count-losses = { $count ->
    [one] { $count } défaite
   *[other] { $count } défaites
}
count-streak = { $count } d’affilée

profile-empty = Pas encore de partie sur ce serveur. Lances-en une avec `/connect4` ou `/tictactoe`.
profile-rank = rang { $rank }
profile-unranked = Provisoire. Adversaires restants (victoire ou nul) : { $count }
profile-streak = Série de victoires : { $current } (record : { $best })
profile-ladder = Plus haut niveau du bot battu : { $level }
profile-head-to-head = { $caller } contre { $name } : { $record }
profile-last-games = Dernières parties
profile-won = Victoire contre { $name }
profile-drew = Nul contre { $name }
profile-lost = Défaite contre { $name }
profile-assisted = avec indices ou coups repris
profile-chart = Cote au { $game }

settings-title = Paramètres de ce serveur
settings-footer = Les changements s’appliquent aux nouvelles parties. Pour limiter les salons ou les rôles, va dans Paramètres du serveur → Intégrations.
switch-on = oui
switch-off = non
language-automatic = Celle du serveur
language-of-discord = Celle de ton Discord
theme-classic = Jetons classiques
theme-shapes = Formes, pour les personnes daltoniennes
theme-hearts = Cœurs
style-emoji = Émojis
style-text = Texte brut, pour les lecteurs d’écran

abort-done = Cette partie s’est terminée sans résultat : { $link }
abort-which = { $games ->
    [0] Cette personne n’a aucune partie en cours sur ce serveur.
    [one] Cette personne a { $games } partie en cours. Relance la commande et choisis-la dans l’option `game`.
   *[other] Cette personne a { $games } parties en cours. Relance la commande et choisis-en une dans l’option `game`.
}
reset-question-player = Lancer une nouvelle saison pour { $name } ? Ses cotes et ses totaux sur ce serveur sont réinitialisés. Ses parties sont conservées.
reset-question-server = Lancer une nouvelle saison pour tout le serveur ? Toutes les cotes et tous les classements sont réinitialisés. Les parties sont conservées.
button-reset = Nouvelle saison
reset-done = Une nouvelle saison a commencé.

export-ready = Voici tout ce que j’ai enregistré sur toi.
export-needs-files = Je n’ai pas la permission de joindre des fichiers ici. Envoie-moi `/privacy export` en message privé.
erase-question = Supprimer tes données sur tous les serveurs ? Tes parties en cours sont abandonnées, et tes cotes, ton nom et tes préférences sont effacés. C’est irréversible.
button-erase = Supprimer mes données
erase-done = Tes données ont été supprimées.

help-title = Puissance 4 et morpion
help-start =
    Commencer
    `/connect4` ou `/tictactoe` : choisis un `opponent`, un `level` pour affronter le bot, ou aucun des deux pour un défi ouvert.
    `/watch` : le bot joue contre lui-même.
help-play =
    Jouer
    Appuie sur un bouton sous la grille ou utilise `/move`. Complète un alignement pour gagner ; si ton temps est écoulé, tu perds.
    `/games` liste tes parties, `/board` en ramène une et `/forfeit` permet d’abandonner.
help-compete =
    Grimper au classement
    Les parties entre deux personnes sur un serveur sont classées. Regarde `/leaderboard` et `/profile`.
help-yours =
    Personnaliser
    `/preferences` : les mentions et une grille pour les lecteurs d’écran. `/privacy` : exporte ou supprime tes données.
    Les responsables du serveur disposent de `/settings` et `/moderate`.
