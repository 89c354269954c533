# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = ¿Qué juego?
terminal-ask-size = ¿Qué tamaño?
terminal-size = { $size }, { $line } en línea
terminal-ask-players = ¿Quién juega?
terminal-human-human = Persona contra persona
terminal-human-computer = Persona contra ordenador
terminal-computer-human = Ordenador contra persona (empieza el ordenador)
terminal-computer-computer = Ordenador contra ordenador
terminal-ask-level = ¿Qué nivel tiene el ordenador como jugador { $number }?
terminal-ask-name = ¿Cuál es el apodo del jugador { $number }?
terminal-player = Jugador { $number }
terminal-bad-name = Un apodo tiene como máximo { $most } caracteres, todos imprimibles.
terminal-ask-piece = ¿Con qué fichas juega { $name }?
terminal-red = Rojas
terminal-yellow = Amarillas
terminal-bad-choice = Escribe un número del 1 al { $last }, o q para salir.

terminal-title =
    { $game }: { $first } contra { $second }.
    Haz { $line } en línea para ganar. Escribe q para salir.
terminal-played = { $name } ha jugado { $played }.
terminal-valid-moves = Jugadas válidas: { $moves }
terminal-time-left = Tiempo restante: { $time }
terminal-to-move = Turno de { $name }:
terminal-unreadable = Eso no es una jugada. Escribe una como { $example }, o q para salir.
terminal-off-board = Eso queda fuera del tablero.
terminal-column-full = Esa columna está llena.
terminal-cell-taken = Esa casilla ya está ocupada.

terminal-wins = ¡Gana { $winner }!
terminal-wins-on-time = { $loser } se ha quedado sin tiempo. ¡Gana { $winner }!
terminal-draw-full = Empate: el tablero está lleno.
terminal-draw-blocked = Empate: todas las líneas están bloqueadas y nadie puede ganar.
terminal-aborted = Partida anulada: el tiempo se ha acabado antes de que ambos jugaran.
terminal-score = { $draws ->
    [one] Marcador: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empate
   *[other] Marcador: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empates
}
terminal-ask-again = ¿Jugar otra vez (Intro), analizar la partida (r) o salir (n)?
terminal-bad-again = Pulsa Intro, o escribe r o n.
terminal-goodbye = Gracias por jugar.
