theme-tiles = タイル（ボットのオリジナル）

summary-accuracy = 正確さ：{ $players }
summary-strip = 初手から終局までの勝勢：
