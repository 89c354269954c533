theme-tiles = Kacheln, vom Bot gezeichnet

summary-accuracy = Genauigkeit: { $players }
summary-strip = Wer auf Gewinn stand, von Anfang bis Ende:
