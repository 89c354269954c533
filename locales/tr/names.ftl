# Model-made translation of ../en-US/names.ftl.

language-name = Türkçe

game-connect4 = Hedef 4
game-tictactoe = XOX

level-beginner = Acemi
level-easy = Kolay
level-medium = Orta
level-hard = Zor
level-expert = Uzman
level-perfect = Kusursuz
level-maximum = Maksimum
