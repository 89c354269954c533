theme-tiles = Πλακίδια, σχεδιασμένα από το bot

summary-accuracy = Ακρίβεια: { $players }
summary-strip = Ποιος κέρδιζε, από την αρχή ως το τέλος:
