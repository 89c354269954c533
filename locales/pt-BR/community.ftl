# Model-made translation of ../en-US/community.ftl.

ranking-rating = Pontuação
ranking-wins = Vitórias
ranking-streak = Maior sequência de vitórias
ranking-bot = Ranking contra o bot
period-all = Desde sempre
period-month = Este mês
period-week = Esta semana
leaderboard-empty = Ainda não há ninguém aqui. Termine uma partida ranqueada contra um amigo para entrar no ranking: { $command }
leaderboard-empty-wins = Ainda não há ninguém aqui. Vença uma partida ranqueada contra um amigo para entrar no ranking: { $command }
leaderboard-empty-bot = Ainda não há ninguém aqui. Vença o bot sem dicas e sem desfazer jogadas para entrar no ranking: { $command } com um `level`
leaderboard-past-end = Não há ninguém nesta página.
leaderboard-rule = Para se classificar, vença ou empate com { $count } pessoas diferentes. Ordem: menos oponentes faltando, depois maior pontuação, depois quem chegou primeiro.
button-go-to-page = Página { $page }

count-wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
count-draws = { $count ->
    [0] { $count } empates
    [one] { $count } empate
   *[other] { $count } empates
}
count-losses = { $count ->
    [0] { $count } derrotas
    [one] { $count } derrota
   *[other] { $count } derrotas
}
count-streak = sequência de { $count }

profile-empty = Ainda não há partidas neste servidor. Comece uma com `/connect4` ou `/tictactoe`.
profile-rank = { $rank }º lugar
profile-unranked = Provisório: vença ou empate com mais { $count }.
profile-streak = Sequência de vitórias: { $current } (recorde: { $best })
profile-ladder = Maior nível do bot vencido: { $level }
profile-head-to-head = { $caller } contra { $name }: { $record }
profile-last-games = Últimas partidas
profile-won = Vitória contra { $name }
profile-drew = Empate com { $name }
profile-lost = Derrota para { $name }
profile-assisted = com dicas ou jogadas desfeitas
profile-chart = Pontuação no { $game }

settings-title = Configurações deste servidor
settings-footer = As mudanças valem para novas partidas. Para limitar canais ou cargos, use Configurações do servidor → Integrações.
switch-on = sim
switch-off = não
language-automatic = O mesmo do servidor
language-of-discord = O mesmo do seu Discord
theme-classic = Discos clássicos
theme-shapes = Formas, para pessoas com daltonismo
theme-hearts = Corações
style-emoji = Emojis
style-text = Texto simples, para leitores de tela

abort-done = Essa partida terminou sem resultado: { $link }
abort-which = { $games ->
    [0] Essa pessoa não tem partidas em andamento neste servidor.
    [one] Essa pessoa tem { $games } partida em andamento. Use o comando de novo e escolha a partida na opção `game`.
   *[other] Essa pessoa tem { $games } partidas em andamento. Use o comando de novo e escolha uma na opção `game`.
}
reset-question-player = Começar uma nova temporada para { $name }? As pontuações e os totais dessa pessoa neste servidor recomeçam. As partidas são mantidas.
reset-question-server = Começar uma nova temporada para o servidor todo? Todas as pontuações e os rankings recomeçam. As partidas são mantidas.
button-reset = Nova temporada
reset-done = Uma nova temporada começou.

export-ready = Aqui está tudo o que tenho salvo sobre você.
export-needs-files = Não tenho permissão para anexar arquivos aqui. Use `/privacy export` em uma mensagem direta comigo.
erase-question = Excluir seus dados em todos os servidores? Você desiste das partidas em andamento, e suas pontuações, seu nome e suas preferências são apagados. Não dá para desfazer.
button-erase = Excluir meus dados
erase-done = Seus dados foram excluídos.

help-title = Lig 4 e jogo da velha
help-start =
    Comece
    `/connect4` ou `/tictactoe`: escolha um `opponent`, um `level` para jogar contra o bot, ou nenhum dos dois para um desafio aberto.
    `/watch`: o bot joga contra si mesmo.
help-play =
    Jogue
    Toque em um botão abaixo do tabuleiro ou use `/move`. Complete uma linha para vencer; se o seu tempo acabar, você perde.
    `/games` lista suas partidas, `/board` traz uma de volta e `/forfeit` serve para desistir.
help-compete =
    Suba no ranking
    Partidas entre duas pessoas em um servidor são ranqueadas. Veja `/leaderboard` e `/profile`.
help-yours =
    Do seu jeito
    `/preferences`: menções e um tabuleiro para leitores de tela. `/privacy`: exporte ou exclua seus dados.
    Quem gerencia o servidor tem `/settings` e `/moderate`.
