# Model-made translation of ../en-US/names.ftl.

language-name = Tiếng Việt

game-connect4 = Cờ thả
game-tictactoe = Cờ ca-rô

level-beginner = Tập sự
level-easy = Dễ
level-medium = Trung bình
level-hard = Khó
level-expert = Cao thủ
level-perfect = Hoàn hảo
level-maximum = Tối đa
