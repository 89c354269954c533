# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Qual jogo?
terminal-ask-size = Qual tamanho?
terminal-size = { $size }, { $line } em linha
terminal-ask-players = Quem joga?
terminal-human-human = Pessoa contra pessoa
terminal-human-computer = Pessoa contra computador
terminal-computer-human = Computador contra pessoa (o computador começa)
terminal-computer-computer = Computador contra computador
terminal-ask-level = Qual é o nível do computador como jogador { $number }?
terminal-ask-name = Qual é o apelido do jogador { $number }?
terminal-player = Jogador { $number }
terminal-bad-name = Um apelido tem no máximo { $most } caracteres, todos imprimíveis.
terminal-ask-piece = Com quais peças { $name } joga?
terminal-red = Vermelhas
terminal-yellow = Amarelas
terminal-bad-choice = Digite um número de 1 a { $last }, ou q para sair.

terminal-title =
    { $game }: { $first } contra { $second }.
    Faça { $line } em linha para vencer. Digite q para sair.
terminal-played = { $name } jogou { $played }.
terminal-valid-moves = Jogadas válidas: { $moves }
terminal-time-left = Tempo restante: { $time }
terminal-to-move = Vez de { $name }:
terminal-unreadable = Isso não é uma jogada. Digite uma como { $example }, ou q para sair.
terminal-off-board = Isso fica fora do tabuleiro.
terminal-column-full = Essa coluna está cheia.
terminal-cell-taken = Essa casa já está ocupada.

terminal-wins = { $winner } venceu!
terminal-wins-on-time = O tempo de { $loser } acabou. { $winner } venceu!
terminal-draw-full = Empate: o tabuleiro está cheio.
terminal-draw-blocked = Empate: todas as linhas estão bloqueadas, então ninguém pode vencer.
terminal-aborted = Partida anulada: o tempo acabou antes de ambos jogarem.
terminal-score = { $draws ->
    [0] Placar: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empates
    [one] Placar: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empate
   *[other] Placar: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empates
}
terminal-ask-again = Jogar de novo (Enter), analisar a partida (r) ou parar (n)?
terminal-bad-again = Pressione Enter, ou digite r ou n.
terminal-goodbye = Valeu por jogar!
