theme-tiles = Petak yang digambar bot

summary-accuracy = Akurasi: { $players }
summary-strip = Siapa yang unggul, dari awal sampai akhir:
