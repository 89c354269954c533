command-analyse = 붙여 넣은 기보 분석하기 (끝나지 않은 게임도 가능)
option-analyse-moves = 기보. 예: 4453, d1 d2 e1 또는 ?pos=가 들어간 링크

analyse-player = 플레이어 { $letter }
analyse-to-move = { $name } 차례예요.
analyse-best = 최선의 수: { $best }.

analyse-unreadable = { $number }수째를 읽을 수 없어요.
analyse-off-board = { $number }수째는 보드 밖이에요.
analyse-column-full = { $number }수째의 열은 가득 찼어요.
analyse-cell-taken = { $number }수째의 칸은 이미 차 있어요.
analyse-wrong-row = { $number }수째의 말은 그 줄에 떨어지지 않아요.
analyse-after-end = { $number }수째는 게임이 끝난 뒤의 수예요.
analyse-advice = 보드: { $board }. { $example }처럼 입력하거나 `game` 또는 `size`로 다른 보드를 골라 주세요.
