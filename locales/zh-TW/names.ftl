# Model-made translation of ../en-US/names.ftl.

language-name = 繁體中文

game-connect4 = 四子棋
game-tictactoe = 井字遊戲

level-beginner = 入門
level-easy = 簡單
level-medium = 普通
level-hard = 困難
level-expert = 專家
level-perfect = 完美
level-maximum = 最強
