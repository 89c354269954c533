# Model-made translation of ../en-US/names.ftl.

language-name = 日本語

game-connect4 = 四目並べ
game-tictactoe = マルバツゲーム

level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-perfect = 完璧
level-maximum = 最強
