theme-tiles = 機器人繪製的圖塊

summary-accuracy = 準確率：{ $players }
summary-strip = 從開局到終局誰佔勝勢：
