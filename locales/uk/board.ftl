theme-tiles = Плитки, намальовані ботом

summary-accuracy = Точність: { $players }
summary-strip = Хто вигравав, від початку до кінця:
