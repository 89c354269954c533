# Model-made translation of ../en-US/names.ftl.

language-name = Ελληνικά

game-connect4 = Σκορ 4
game-tictactoe = Τρίλιζα

level-beginner = Αρχάριο
level-easy = Εύκολο
level-medium = Μέτριο
level-hard = Δύσκολο
level-expert = Εξπέρ
level-perfect = Τέλειο
level-maximum = Μέγιστο
