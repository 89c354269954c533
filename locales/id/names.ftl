# Model-made translation of ../en-US/names.ftl.

language-name = Bahasa Indonesia

game-connect4 = Empat Sejajar
game-tictactoe = Tic-tac-toe

level-beginner = Pemula
level-easy = Mudah
level-medium = Sedang
level-hard = Sulit
level-expert = Ahli
level-perfect = Sempurna
level-maximum = Maksimum
