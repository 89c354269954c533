theme-tiles = Tegels, getekend door de bot

summary-accuracy = Nauwkeurigheid: { $players }
summary-strip = Wie er gewonnen stond, van begin tot eind:
