member-challenge = Défier
member-profile = Profil

button-puzzle = Problème
button-leaderboard = Classement
help-member-menu = Défier et Profil sont aussi dans le menu de chaque membre, sous Applications.
leaderboard-legend = Victoires–nuls–défaites
private-may-not-post = Ce message n’est visible que par toi, car tu ne peux pas écrire ici.

menu-level = Changer le niveau du bot
button-level = Niveau
button-next-level = Niveau suivant : { $level }
refused-level-fixed = Le niveau du bot ne peut être changé qu’avant ton premier coup.

preferences-title = Tes préférences
setting-line = { $name } : { $value }
setting-theme = Pions
setting-timer = Temps par coup
setting-rated = Parties classées
setting-language = Langue
setting-pings = Mentions
setting-board = Grille
