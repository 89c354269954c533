# Model-made translation of ../en-US/game.ftl.

former-player = Alguém que saiu
versus = { $first } vs. { $second }
piece-red = vermelho
piece-yellow = amarelo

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
    [one] { $count } dia
   *[other] { $count } dias
}

challenge-named = { $opponent }, { $name } desafia você no { $game }
challenge-open = { $name } quer uma partida de { $game }. Qualquer pessoa pode aceitar
challenge-expires = expira { $time }
challenge-declined = { $name } recusou o desafio de { $game }.
challenge-cancelled = O desafio de { $name } no { $game } foi cancelado.
challenge-expired = O desafio de { $name } no { $game } expirou.
terms-challenger-first = { $name } joga com { $piece } e começa
terms-challenger-second = { $name } fica com { $piece } e joga depois
terms-line = Vence quem fizer { $line } em linha
terms-timer = { $time } por jogada
terms-rated = Ranqueada: { $players }

status-to-move = Vez de { $name } { $piece }
status-thinking = { $name } está pensando { $piece }
status-played = { $name } jogou { $move }
status-time = o tempo acaba { $time }
status-wins = { $name } venceu { $piece }
status-draw = Empate
status-aborted = Partida anulada
reason-line = { $line } em linha
reason-forfeit = { $name } desistiu
reason-timeout = o tempo de { $name } acabou
reason-full = o tabuleiro está cheio
reason-blocked = todas as linhas estão bloqueadas
reason-agreed = de comum acordo
reason-timeout-draw = o tempo de { $name } acabou, mas { $opponent } não podia completar uma linha
reason-left = { $name } saiu antes de ambos jogarem
reason-no-first-move = { $name } não jogou a tempo
reason-unseen = o tempo de { $name } acabou, mas talvez não tenha visto o tabuleiro
reason-stopped = o jogo foi interrompido
reason-stopped-by = interrompida pela moderação: { $name }

status-score = { $draws ->
    [0] Placar: { $score }
    [one] Placar: { $score }, { $draws } empate
   *[other] Placar: { $score }, { $draws } empates
}
status-picked = Coluna { $column } escolhida. Agora escolha a linha.
status-draw-offered = { $name } propõe empate. Aceite ou continue jogando para recusar.
status-rematch-asked = { $name } quer revanche. Toque em Revanche para começar.
status-rematch-started = A revanche começou logo abaixo.
remark-undone = As duas últimas jogadas foram desfeitas.
remark-draw-declined = A proposta de empate foi recusada.
remark-time-given-back = O bot ficou offline por um tempo, e esse tempo foi devolvido.
remark-relocated = { $players }: esta partida veio para cá porque o canal dela não existe mais. O relógio recomeça.
board-has-moved = Esta partida continua em uma mensagem mais recente: { $link }
board-is-out-of-reach = Não consigo alterar a mensagem da partida, então só você vê isto. `/board` a publica de novo.
board-needs-access = Só consigo atualizar este tabuleiro quando alguém toca nele. Para resolver, um administrador pode me deixar ver este canal ou me adicionar de novo ao servidor com meu link de convite.

unrated-bot = Não ranqueada: partida contra o bot
unrated-assisted = Com dicas ou jogadas desfeitas: não conta para o ranking contra o bot
unrated-no-server = Não ranqueada: é preciso um servidor que tenha o bot
unrated-server = Não ranqueada: este servidor desativou as partidas ranqueadas
unrated-chosen = Não ranqueada: partida casual
unrated-daily-limit = Não ranqueada: esta dupla já jogou { $games } partidas ranqueadas nas últimas 24 horas
unrated-repeat = Não ranqueada: repete uma partida recente desta dupla
unrated-aborted = Não ranqueada: a partida foi anulada
unrated-no-show = Não ranqueada: um jogador não apareceu

words-column = Coluna { $column }, de baixo para cima: { $pieces }.
words-row = Linha { $row }: { $pieces }.
words-cell = { $piece } em { $cell }
words-empty = vazia

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-play-bot = Contra o bot
button-forfeit = Desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-undo = Desfazer
button-back = Voltar
button-rematch = Revanche
button-stop = Parar
button-previous = Anterior
button-next = Próxima

forfeit-question = Desistir desta partida? Conta como derrota.
forfeit-question-early = Sair desta partida? Enquanto os dois lados não tiverem jogado, ela termina sem resultado.
forfeit-question-many-exits = Desistir desta partida? Conta como derrota, porque você já usou suas saídas antecipadas grátis ({ $games } por dia).
dismissed = Tudo bem, nada mudou.
sorry-for-the-wait = Desculpe a demora. Já vai.
private-too-many = Só você vê isto, porque acabou de publicar muita coisa. Tente de novo em um minuto.
private-shared-before = Só você vê isto, porque esta partida já foi compartilhada.

ping-accepted = { $name }, { $opponent } aceitou seu desafio:
ping-your-turn = { $name }, é sua vez contra { $opponent }:
ping-little-time = { $name }, seu tempo contra { $opponent } acaba { $time }:
ping-game-over = { $name }, sua partida contra { $opponent } terminou:

games-title = Suas partidas
games-none = Você não tem partidas em andamento aqui. Comece uma com `/connect4` ou `/tictactoe`.
games-footer = /board traz uma partida para o fim do chat.
games-your-turn = **sua vez**
games-their-turn = vez do oponente
games-your-answer = **aguardando sua resposta**
games-challenge = desafio pendente
games-watching = o bot joga contra si mesmo
games-anyone = qualquer pessoa
games-moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
