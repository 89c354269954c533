member-challenge = Desafiar
member-profile = Perfil

button-puzzle = Quebra-cabeça
button-leaderboard = Ranking
help-member-menu = Desafiar e Perfil também estão no menu de cada membro, em Apps.
leaderboard-legend = Vitórias–empates–derrotas
private-may-not-post = Só você vê isto, porque não pode enviar mensagens aqui.

menu-level = Mudar o nível do bot
button-level = Nível
button-next-level = Próximo nível: { $level }
refused-level-fixed = O nível do bot só pode ser mudado antes da sua primeira jogada.

preferences-title = Suas preferências
setting-line = { $name }: { $value }
setting-theme = Peças
setting-timer = Tempo por jogada
setting-rated = Partidas ranqueadas
setting-language = Idioma
setting-pings = Menções
setting-board = Tabuleiro
