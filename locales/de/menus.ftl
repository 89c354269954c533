member-challenge = Herausfordern
member-profile = Profil

button-puzzle = Rätsel
button-leaderboard = Rangliste
help-member-menu = Herausfordern und Profil findest du auch im Menü jedes Mitglieds, unter Apps.
leaderboard-legend = Siege–Remis–Niederlagen
private-may-not-post = Nur du siehst das, weil du hier keine Nachrichten senden darfst.

menu-level = Stufe des Bots ändern
button-level = Stufe
button-next-level = Nächste Stufe: { $level }
refused-level-fixed = Die Stufe des Bots lässt sich nur vor deinem ersten Zug ändern.

preferences-title = Deine Einstellungen
setting-line = { $name }: { $value }
setting-theme = Steine
setting-timer = Zeit pro Zug
setting-rated = Gewertete Partien
setting-language = Sprache
setting-pings = Pings
setting-board = Brett
