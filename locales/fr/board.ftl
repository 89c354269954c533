theme-tiles = Tuiles dessinées par le bot

summary-accuracy = Précision : { $players }
summary-strip = Qui gagnait, du début à la fin :
