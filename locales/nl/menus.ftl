member-challenge = Uitdagen
member-profile = Profiel

button-puzzle = Puzzel
button-leaderboard = Ranglijst
help-member-menu = Uitdagen en Profiel staan ook in het menu van elk lid, onder Apps.
leaderboard-legend = Winst–gelijk–verlies
private-may-not-post = Alleen jij ziet dit, omdat je hier geen berichten mag sturen.

menu-level = Niveau van de bot wijzigen
button-level = Niveau
button-next-level = Volgend niveau: { $level }
refused-level-fixed = Het niveau van de bot kun je alleen vóór je eerste zet wijzigen.

preferences-title = Jouw voorkeuren
setting-line = { $name }: { $value }
setting-theme = Stukken
setting-timer = Tijd per zet
setting-rated = Ratingpartijen
setting-language = Taal
setting-pings = Pings
setting-board = Bord
