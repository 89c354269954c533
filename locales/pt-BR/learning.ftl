# Model-made translation of ../en-US/learning.ftl.

command-review = Reveja uma partida terminada e descubra o que a decidiu
command-puzzle = Resolva o quebra-cabeça de Lig 4 de hoje
option-review-game = Qual das suas partidas terminadas. Deixe em branco para a última

help-learn =
    Aprenda
    `/review` mostra o que decidiu uma partida, e `/puzzle` traz um quebra-cabeça novo todo dia. Contra o bot, você tem Dica e Desfazer. `/analyse` analisa qualquer partida que você colar.

button-review = Analisar
button-hint = Dica
button-first = Início
button-last = Fim
button-next-mistake = Próximo erro
button-share = Compartilhar
button-another = Outro

denied-nothing-to-review = Você ainda não terminou nenhuma partida aqui. Comece uma com `/connect4` ou `/tictactoe`.
denied-live-position = Esta posição está no tabuleiro de outra partida sua, ou pode estar em breve, então não posso ajudar com ela agora.
denied-copied-move = Depois dessa jogada, eu jogaria a mesma posição em que é sua vez em outra partida. Jogue lá primeiro ou escolha outra jogada aqui.
denied-puzzle-gone = Esse quebra-cabeça não está disponível. O de hoje está em `/puzzle`.

step-title = Jogada { $number } de { $total }
step-end = Posição final
step-best = { $name } jogou { $move }, a melhor jogada.
step-sound = { $name } jogou { $move }.
step-mistake = { $name } jogou { $move }, um erro. A melhor jogada era { $best }.
summary-withheld = Esta partida passou por uma posição de uma partida que você ainda está jogando, então o resumo fica oculto por enquanto.
game-shared = { $name } compartilhou uma partida.

value-wins = { $moves ->
    [one] Vence na hora
   *[other] Vence em { $moves }
}
value-draws = Empata
value-loses = Perde em { $moves }
value-unclear = Resultado incerto
value-estimated = { $claim } (estimativa)

hint-wins = { $moves ->
    [one] Jogue { $move }: vence na hora.
   *[other] Jogue { $move }: vence em { $moves } jogadas.
}
hint-blocks = Jogue { $move }: bloqueia uma linha que eu completaria em seguida.
hint-lasts = { $moves ->
    [one] Jogue { $move }, mas, faça o que fizer, posso vencer na minha próxima jogada.
   *[other] Jogue { $move }: tudo perde contra um jogo perfeito, mas assim eu preciso de { $moves } jogadas.
}
hint-only-move = Jogue { $move }: é a única jogada que segura o jogo.
hint-draws = Jogue { $move }: mantém o empate, e não há nada melhor.
hint-looks-best = Jogue { $move }: parece a melhor opção, mas não vejo nada forçado.

puzzle-daily = Quebra-cabeça do dia
puzzle-practice = Quebra-cabeça de treino
puzzle-task = { $moves ->
    [one] Você joga com { $piece }. Vença nesta jogada.
   *[other] Você joga com { $piece }. Vença em { $moves } jogadas.
}
puzzle-right = Isso! Eu respondo com { $move }.
puzzle-slower = Jogar { $move } também vence, mas em { $moves } jogadas. Há um caminho mais rápido: tente de novo, sem penalidade.
puzzle-wrong = Jogar { $move } deixa a vitória escapar. Tente de novo.
puzzle-solved = Resolvido!
puzzle-next = O próximo quebra-cabeça do dia chega { $time }.
puzzle-first-attempt = Só a primeira tentativa conta para a sua sequência.
puzzle-uncounted = Esta tentativa não conta para a sua sequência.
puzzle-streak = Sequência no quebra-cabeça do dia: { $current } (recorde: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } resolveu de primeira.
   *[other] { $name } resolveu em { $attempts } tentativas.
}
puzzle-shared-unsolved = { $name } ainda não resolveu.
puzzle-invitation = Tente você também com `/puzzle`.
