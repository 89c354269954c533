theme-tiles = 机器人绘制的图块

summary-accuracy = 准确率：{ $players }
summary-strip = 从开局到终局谁占胜势：
