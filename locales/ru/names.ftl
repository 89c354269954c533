# Model-made translation of ../en-US/names.ftl.

language-name = Русский

game-connect4 = Четыре в ряд
game-tictactoe = Крестики-нолики

level-beginner = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-expert = Эксперт
level-perfect = Идеальный
level-maximum = Максимальный
