# Model-made translation of ../en-US/names.ftl.

language-name = Українська

game-connect4 = Чотири в ряд
game-tictactoe = Хрестики-нулики

level-beginner = Новачок
level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-expert = Експерт
level-perfect = Ідеальний
level-maximum = Максимальний
