# Model-made translation of ../en-US/game.ftl.

former-player = Alguien que ya no está
versus = { $first } vs. { $second }
piece-red = rojo
piece-yellow = amarillo

time-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
time-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
time-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
time-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}

challenge-named = { $opponent }, { $name } te reta a una partida de { $game }
challenge-open = { $name } quiere jugar al { $game }. Cualquiera puede aceptar
challenge-expires = caduca { $time }
challenge-declined = { $name } ha rechazado el reto de { $game }.
challenge-cancelled = El reto de { $name } al { $game } se ha cancelado.
challenge-expired = El reto de { $name } al { $game } ha caducado.
terms-challenger-first = { $name } juega con { $piece } y empieza
terms-challenger-second = { $name } juega con { $piece } y mueve en segundo lugar
terms-line = Gana quien haga { $line } en línea
terms-timer = { $time } por jugada
terms-rated = Puntuable: { $players }

status-to-move = Turno de { $name } { $piece }
status-thinking = { $name } está pensando { $piece }
status-played = { $name } ha jugado { $move }
status-time = el tiempo se acaba { $time }
status-wins = Gana { $name } { $piece }
status-draw = Empate
status-aborted = Partida anulada
reason-line = { $line } en línea
reason-forfeit = { $name } se ha rendido
reason-timeout = { $name } se ha quedado sin tiempo
reason-full = el tablero está lleno
reason-blocked = todas las líneas están bloqueadas
reason-agreed = de mutuo acuerdo
reason-timeout-draw = { $name } se ha quedado sin tiempo, pero { $opponent } no podía completar una línea
reason-left = { $name } se ha ido antes de que ambos jugaran
reason-no-first-move = { $name } no ha jugado a tiempo
reason-unseen = a { $name } se le acabó el tiempo, pero puede que no viera el tablero
reason-stopped = se ha detenido el juego
reason-stopped-by = detenida por la moderación: { $name }

status-score = { $draws ->
    [0] Marcador: { $score }
    [one] Marcador: { $score }, { $draws } empate
   *[other] Marcador: { $score }, { $draws } empates
}
status-picked = Columna { $column } elegida. Ahora elige la fila.
status-draw-offered = { $name } ofrece un empate. Acéptalo o sigue jugando para rechazarlo.
status-rematch-asked = { $name } quiere la revancha. Pulsa Revancha para empezarla.
status-rematch-started = La revancha ha empezado más abajo.
remark-undone = Se han deshecho las dos últimas jugadas.
remark-draw-declined = Se ha rechazado la oferta de empate.
remark-time-given-back = El bot ha estado un rato desconectado, así que se ha devuelto ese tiempo.
remark-relocated = { $players }: esta partida sigue aquí porque su canal ya no existe. El reloj empieza de nuevo.
board-has-moved = Esta partida continúa en un mensaje más reciente: { $link }
board-is-out-of-reach = No puedo cambiar el mensaje de la partida, así que solo tú ves esto. `/board` lo publica de nuevo.
board-needs-access = Solo puedo actualizar este tablero cuando alguien lo pulsa. Para arreglarlo, un administrador puede dejarme ver este canal o añadirme de nuevo al servidor con mi enlace de invitación.

unrated-bot = No puntuable: partida contra el bot
unrated-assisted = Con pistas o jugadas deshechas: no cuenta para el ranking contra el bot
unrated-no-server = No puntuable: hace falta un servidor que tenga el bot
unrated-server = No puntuable: este servidor ha desactivado las partidas puntuables
unrated-chosen = No puntuable: partida amistosa
unrated-daily-limit = No puntuable: estos rivales ya llevan { $games } partidas puntuables en las últimas 24 horas
unrated-repeat = No puntuable: repite una partida reciente entre estos rivales
unrated-aborted = No puntuable: la partida se ha anulado
unrated-no-show = No puntuable: un jugador no se presentó

words-column = Columna { $column }, desde abajo: { $pieces }.
words-row = Fila { $row }: { $pieces }.
words-cell = { $piece } en { $cell }
words-empty = vacía

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-play-bot = Contra el bot
button-forfeit = Rendirse
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-undo = Deshacer
button-back = Atrás
button-rematch = Revancha
button-stop = Detener
button-previous = Anterior
button-next = Siguiente

forfeit-question = ¿Quieres rendirte? Cuenta como derrota.
forfeit-question-early = ¿Salir de esta partida? Mientras no hayan jugado ambos, termina sin resultado.
forfeit-question-many-exits = ¿Quieres rendirte? Cuenta como derrota, porque ya has usado tus salidas tempranas gratis ({ $games } al día).
dismissed = Vale, no ha cambiado nada.
sorry-for-the-wait = Perdona la espera. Ya va.
private-too-many = Solo tú ves esto, porque acabas de publicar mucho. Inténtalo de nuevo en un minuto.
private-shared-before = Solo tú ves esto, porque esta partida ya se ha compartido.

ping-accepted = { $name }, { $opponent } ha aceptado tu reto:
ping-your-turn = { $name }, te toca contra { $opponent }:
ping-little-time = { $name }, tu tiempo contra { $opponent } se acaba { $time }:
ping-game-over = { $name }, tu partida contra { $opponent } ha terminado:

games-title = Tus partidas
games-none = No tienes partidas en curso aquí. Empieza una con `/connect4` o `/tictactoe`.
games-footer = /board trae una partida al final del chat.
games-your-turn = **te toca**
games-their-turn = le toca a tu rival
games-your-answer = **esperando tu respuesta**
games-challenge = reto pendiente
games-watching = el bot juega contra sí mismo
games-anyone = cualquiera
games-moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
