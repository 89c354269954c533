# Model-made translation of ../en-US/names.ftl.

language-name = Polski

game-connect4 = Czwórki
game-tictactoe = Kółko i krzyżyk

level-beginner = Początkujący
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-expert = Ekspert
level-perfect = Perfekcyjny
level-maximum = Maksymalny
