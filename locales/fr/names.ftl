# Model-made translation of ../en-US/names.ftl.

language-name = Français

game-connect4 = Puissance 4
game-tictactoe = Morpion

level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-perfect = Parfait
level-maximum = Maximum
