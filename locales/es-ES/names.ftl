# Model-made translation of ../en-US/names.ftl.

language-name = Español

game-connect4 = Conecta 4
game-tictactoe = Tres en raya

level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-perfect = Perfecto
level-maximum = Máximo
