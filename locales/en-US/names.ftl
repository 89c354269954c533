language-name = English

game-connect4 = Connect Four
game-tictactoe = Tic-tac-toe

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-perfect = Perfect
# The top level on boards where its moves are not all proved.
level-maximum = Maximum
