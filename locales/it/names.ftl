# Model-made translation of ../en-US/names.ftl.

language-name = Italiano

game-connect4 = Forza 4
game-tictactoe = Tris

level-beginner = Principiante
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto
level-perfect = Perfetto
level-maximum = Massimo
