theme-tiles = Blocos desenhados pelo bot

summary-accuracy = Precisão: { $players }
summary-strip = Quem estava vencendo, do início ao fim:
