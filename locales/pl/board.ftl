theme-tiles = Kafelki rysowane przez bota

summary-accuracy = Dokładność: { $players }
summary-strip = Kto wygrywał, od początku do końca:
