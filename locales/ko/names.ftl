# Model-made translation of ../en-US/names.ftl.

language-name = 한국어

game-connect4 = 커넥트 포
game-tictactoe = 틱택토

level-beginner = 입문
level-easy = 초급
level-medium = 중급
level-hard = 고급
level-expert = 전문가
level-perfect = 완벽
level-maximum = 최강
