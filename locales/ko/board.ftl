theme-tiles = 봇이 그린 타일

summary-accuracy = 정확도: { $players }
summary-strip = 처음부터 끝까지 이기고 있던 쪽:
