# Model-made translation of ../en-US/names.ftl.

language-name = 简体中文

game-connect4 = 四子棋
game-tictactoe = 井字棋

level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-perfect = 完美
level-maximum = 最强
