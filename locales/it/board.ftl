theme-tiles = Tessere disegnate dal bot

summary-accuracy = Precisione: { $players }
summary-strip = Chi stava vincendo, dall'inizio alla fine:
