theme-tiles = Casillas dibujadas por el bot

summary-accuracy = Precisión: { $players }
summary-strip = Quién iba ganando, de principio a fin:
