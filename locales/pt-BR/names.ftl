# Model-made translation of ../en-US/names.ftl.

language-name = Português do Brasil

game-connect4 = Lig 4
game-tictactoe = Jogo da velha

level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Especialista
level-perfect = Perfeito
level-maximum = Máximo
