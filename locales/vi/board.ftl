theme-tiles = Ô do bot vẽ

summary-accuracy = Độ chính xác: { $players }
summary-strip = Ai ở thế thắng, từ đầu đến cuối:
