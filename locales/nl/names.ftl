# Model-made translation of ../en-US/names.ftl.

language-name = Nederlands

game-connect4 = Vier op een rij
game-tictactoe = Boter-kaas-en-eieren

level-beginner = Beginner
level-easy = Makkelijk
level-medium = Gemiddeld
level-hard = Moeilijk
level-expert = Expert
level-perfect = Perfect
level-maximum = Maximaal
