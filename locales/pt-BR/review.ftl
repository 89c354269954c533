# Model-made translation of ../en-US/review.ftl.

review-decider = A jogada { $number } decidiu a partida: { $name } jogou { $played }.
review-last-mistake = O último erro foi a jogada { $number }: { $name } jogou { $played }.
review-best-wins = { $moves ->
    [one] Jogando { $best }, teria vencido na hora.
   *[other] Jogando { $best }, teria vencido em { $moves } jogadas.
}
review-best-draws = Jogando { $best }, teria segurado o empate.
review-best-unclear = Jogando { $best }, talvez tivesse resistido: não foi encontrada derrota forçada depois dessa jogada.
review-no-mistake = Ninguém cometeu erros.
review-accuracy = { $chances ->
    [one] Precisão de { $name }: { $percent }% ({ $kept } de { $chances } jogada importante)
   *[other] Precisão de { $name }: { $percent }% ({ $kept } de { $chances } jogadas importantes)
}
review-no-chances = Precisão de { $name }: nenhuma jogada poderia ter piorado o resultado
review-strip = Quem estava vencendo após cada jogada ({ $level } significa ninguém):
review-estimate = É uma estimativa: nem todas as posições puderam ser resolvidas.
