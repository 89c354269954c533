command-analyse = Analise qualquer partida que você colar, terminada ou não
option-analyse-moves = As jogadas, como 4453, d1 d2 e1 ou um link com ?pos=

analyse-player = Jogador { $letter }
analyse-to-move = É a vez de { $name }.
analyse-best = A melhor jogada é { $best }.

analyse-unreadable = Não consigo ler a jogada { $number }.
analyse-off-board = A jogada { $number } está fora do tabuleiro.
analyse-column-full = A jogada { $number } é em uma coluna cheia.
analyse-cell-taken = A jogada { $number } é em uma casa ocupada.
analyse-wrong-row = Na jogada { $number }, a peça não cai nessa linha.
analyse-after-end = A jogada { $number } vem depois do fim da partida.
analyse-advice = O tabuleiro é { $board }. Escreva as jogadas como { $example }, ou escolha outro tabuleiro com `game` ou `size`.
