# Model-made translation of ../en-US/learning.ftl.

command-review = Repasa una partida terminada y descubre qué la decidió
command-puzzle = Resuelve el puzle de Conecta 4 de hoy
option-review-game = Cuál de tus partidas terminadas. Déjalo vacío para la última

help-learn =
    Aprende
    `/review` muestra qué decidió una partida y `/puzzle` trae un puzle nuevo cada día. Contra el bot tienes Pista y Deshacer. `/analyse` analiza cualquier partida que pegues.

button-review = Analizar
button-hint = Pista
button-first = Inicio
button-last = Final
button-next-mistake = Próximo error
button-share = Compartir
button-another = Otro

denied-nothing-to-review = Aún no has terminado ninguna partida aquí. Empieza una con `/connect4` o `/tictactoe`.
denied-live-position = Esta posición está en el tablero de otra de tus partidas, o podría estarlo pronto, así que ahora no puedo ayudarte con ella.
denied-copied-move = Tras esa jugada yo movería en la misma posición en la que te toca en otra partida. Mueve primero allí o elige aquí otra jugada.
denied-puzzle-gone = Ese puzle no está disponible. En `/puzzle` tienes el de hoy.

step-title = Jugada { $number } de { $total }
step-end = Posición final
step-best = { $name } jugó { $move }, la mejor jugada.
step-sound = { $name } jugó { $move }.
step-mistake = { $name } jugó { $move }, un error. La mejor jugada era { $best }.
summary-withheld = Esta partida pasó por una posición de una partida que sigues jugando, así que su resumen queda oculto por ahora.
game-shared = { $name } ha compartido una partida.

value-wins = { $moves ->
    [one] Gana al instante
   *[other] Gana en { $moves }
}
value-draws = Empata
value-loses = Pierde en { $moves }
value-unclear = Resultado incierto
value-estimated = { $claim } (estimación)

hint-wins = { $moves ->
    [one] Juega { $move }: gana al instante.
   *[other] Juega { $move }: gana en { $moves } jugadas.
}
hint-blocks = Juega { $move }: bloquea una línea que yo completaría a continuación.
hint-lasts = { $moves ->
    [one] Juega { $move }, aunque, hagas lo que hagas, puedo ganar en mi próxima jugada.
   *[other] Juega { $move }: todo pierde ante un juego perfecto, pero así necesito { $moves } jugadas.
}
hint-only-move = Juega { $move }: es la única jugada que aguanta.
hint-draws = Juega { $move }: mantiene el empate y no hay nada mejor.
hint-looks-best = Juega { $move }: parece lo mejor, aunque no veo nada forzado.

puzzle-daily = Puzle diario
puzzle-practice = Puzle de práctica
puzzle-task = { $moves ->
    [one] Juegas con { $piece }. Gana con esta jugada.
   *[other] Juegas con { $piece }. Gana en { $moves } jugadas.
}
puzzle-right = ¡Correcto! Respondo con { $move }.
puzzle-slower = Jugar { $move } también gana, pero en { $moves } jugadas. Hay un camino más rápido: prueba otra vez, sin penalización.
puzzle-wrong = Jugar { $move } deja escapar la victoria. Prueba otra vez.
puzzle-solved = ¡Resuelto!
puzzle-next = El próximo puzle diario llega { $time }.
puzzle-first-attempt = Solo el primer intento cuenta para tu racha.
puzzle-uncounted = Este intento no cuenta para tu racha.
puzzle-streak = Racha de puzles diarios: { $current } (récord: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } lo ha resuelto al primer intento.
   *[other] { $name } lo ha resuelto en { $attempts } intentos.
}
puzzle-shared-unsolved = { $name } aún no lo ha resuelto.
puzzle-invitation = Inténtalo tú con `/puzzle`.
