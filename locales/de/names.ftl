# Model-made translation of ../en-US/names.ftl.

language-name = Deutsch

game-connect4 = Vier gewinnt
game-tictactoe = Tic-Tac-Toe

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-perfect = Perfekt
level-maximum = Maximum
