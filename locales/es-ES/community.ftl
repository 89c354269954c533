# Model-made translation of ../en-US/community.ftl.

ranking-rating = Puntuación
ranking-wins = Victorias
ranking-streak = Mejor racha de victorias
ranking-bot = Ranking contra el bot
period-all = Desde siempre
period-month = Este mes
period-week = Esta semana
leaderboard-empty = Aún no hay nadie. Termina una partida puntuable contra un amigo para aparecer aquí: { $command }
leaderboard-empty-wins = Aún no hay nadie. Gana una partida puntuable contra un amigo para aparecer aquí: { $command }
leaderboard-empty-bot = Aún no hay nadie. Gana al bot sin pistas ni deshacer jugadas para aparecer aquí: { $command } con un `level`
leaderboard-past-end = No hay nadie en esta página.
leaderboard-rule = Para clasificarte, gana o empata con { $count } personas distintas. Orden: menos rivales pendientes, luego mayor puntuación, luego quien llegó antes.
button-go-to-page = Página { $page }

count-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
count-draws = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
count-losses = { $count ->
    [one] { $count } derrota
   *[other] { $count } derrotas
}
count-streak = racha de { $count }

profile-empty = Aún no hay partidas en este servidor. Empieza una con `/connect4` o `/tictactoe`.
profile-rank = puesto { $rank }
profile-unranked = Provisional: gana o empata con { $count } más.
profile-streak = Racha de victorias: { $current } (récord: { $best })
profile-ladder = Nivel más alto del bot superado: { $level }
profile-head-to-head = { $caller } contra { $name }: { $record }
profile-last-games = Últimas partidas
profile-won = Victoria contra { $name }
profile-drew = Empate con { $name }
profile-lost = Derrota contra { $name }
profile-assisted = con pistas o jugadas deshechas
profile-chart = Puntuación en { $game }

settings-title = Ajustes de este servidor
settings-footer = Los cambios se aplican a las partidas nuevas. Para limitar canales o roles, ve a Ajustes del servidor → Integraciones.
switch-on = sí
switch-off = no
language-automatic = El del servidor
language-of-discord = El de tu Discord
theme-classic = Fichas clásicas
theme-shapes = Formas, para personas con daltonismo
theme-hearts = Corazones
style-emoji = Emojis
style-text = Texto, para lectores de pantalla

abort-done = Esa partida ha terminado sin resultado: { $link }
abort-which = { $games ->
    [0] Esa persona no tiene partidas en curso en este servidor.
    [one] Esa persona tiene { $games } partida en curso. Repite el comando y elígela en la opción `game`.
   *[other] Esa persona tiene { $games } partidas en curso. Repite el comando y elige una en la opción `game`.
}
reset-question-player = ¿Empezar una nueva temporada para { $name }? Sus puntuaciones y totales en este servidor se reinician. Sus partidas se conservan.
reset-question-server = ¿Empezar una nueva temporada para todo el servidor? Todas las puntuaciones y clasificaciones se reinician. Las partidas se conservan.
button-reset = Nueva temporada
reset-done = Ha empezado una nueva temporada.

export-ready = Aquí tienes todo lo que guardo sobre ti.
export-needs-files = No tengo permiso para adjuntar archivos aquí. Usa `/privacy export` en un mensaje directo conmigo.
erase-question = ¿Eliminar tus datos en todos los servidores? Abandonarás tus partidas en curso y se borrarán tus puntuaciones, tu nombre y tus preferencias. No se puede deshacer.
button-erase = Eliminar mis datos
erase-done = Tus datos se han eliminado.

help-title = Conecta 4 y tres en raya
help-start =
    Empieza
    `/connect4` o `/tictactoe`: elige un `opponent`, un `level` para jugar contra el bot, o ninguno para lanzar un reto abierto.
    `/watch`: el bot juega contra sí mismo.
help-play =
    Juega
    Pulsa un botón bajo el tablero o usa `/move`. Completa una línea para ganar; si se te acaba el tiempo, pierdes.
    `/games` muestra tus partidas, `/board` trae una de vuelta y `/forfeit` sirve para rendirte.
help-compete =
    Compite
    Las partidas entre dos personas en un servidor son puntuables. Mira `/leaderboard` y `/profile`.
help-yours =
    A tu gusto
    `/preferences`: menciones y un tablero para lectores de pantalla. `/privacy`: exporta o elimina tus datos.
    Quienes gestionan el servidor tienen `/settings` y `/moderate`.
