member-challenge = Retar
member-profile = Perfil

button-puzzle = Puzle
button-leaderboard = Clasificación
help-member-menu = Retar y Perfil también están en el menú de cada miembro, en Aplicaciones.
leaderboard-legend = Victorias–empates–derrotas
private-may-not-post = Solo tú ves esto, porque no puedes enviar mensajes aquí.

menu-level = Cambiar el nivel del bot
button-level = Nivel
button-next-level = Siguiente nivel: { $level }
refused-level-fixed = El nivel del bot solo se puede cambiar antes de tu primera jugada.

preferences-title = Tus preferencias
setting-line = { $name }: { $value }
setting-theme = Fichas
setting-timer = Tiempo por jugada
setting-rated = Partidas puntuables
setting-language = Idioma
setting-pings = Menciones
setting-board = Tablero
