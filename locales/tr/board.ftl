theme-tiles = Botun çizdiği karolar

summary-accuracy = Doğruluk: { $players }
summary-strip = Baştan sona kim kazanıyordu:
