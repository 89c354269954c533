theme-tiles = Плитки, нарисованные ботом

summary-accuracy = Точность: { $players }
summary-strip = Кто выигрывал, от начала до конца:
