# Model-made translation of ../en-US/learning.ftl.

command-review = 끝난 게임을 복기하고 승부처 확인하기
command-puzzle = 오늘의 커넥트 포 퍼즐 풀기
option-review-game = 복기할 게임. 비워 두면 마지막 게임

help-learn =
    배우기
    `/review`로 승부처를 확인하고, `/puzzle`로 매일 새 퍼즐을 풀어 보세요. 봇과 대결할 때는 ‘힌트’와 ‘무르기’를 쓸 수 있어요. `/analyse`는 붙여 넣은 기보를 분석해요.

button-review = 복기
button-hint = 힌트
button-first = 처음
button-last = 끝
button-next-mistake = 다음 실수
button-share = 공유
button-another = 다른 퍼즐

denied-nothing-to-review = 여기서 끝낸 게임이 아직 없어요. `/connect4` 또는 `/tictactoe`로 시작해 보세요.
denied-live-position = 진행 중인 다른 게임과 같거나 곧 같아질 수 있는 국면이라 지금은 도와드릴 수 없어요.
denied-copied-move = 그 수를 두면 다른 게임에서 둘 차례인 국면과 같은 국면을 제가 두게 돼요. 그쪽에서 먼저 두거나 여기서 다른 수를 골라 주세요.
denied-puzzle-gone = 지금은 풀 수 없는 퍼즐이에요. 오늘의 퍼즐은 `/puzzle`에 있어요.

step-title = { $total }수 중 { $number }수째
step-end = 최종 국면
step-best = { $name }의 수: { $move }. 최선의 수예요.
step-sound = { $name }의 수: { $move }.
step-mistake = { $name }의 수: { $move }. 실수예요. 최선의 수: { $best }.
summary-withheld = 이 게임에는 아직 진행 중인 게임의 국면이 있어서 지금은 요약을 숨겼어요.
game-shared = { $name } 님이 게임을 공유했어요.

value-wins = { $moves ->
    [1] 즉시 승리
   *[other] { $moves }수 만에 승리
}
value-draws = 무승부
value-loses = { $moves }수 만에 패배
value-unclear = 불분명
value-estimated = { $claim } (추정)

hint-wins = { $moves ->
    [1] { $move }에 두세요. 바로 이겨요.
   *[other] { $move }에 두세요. { $moves }수 만에 이겨요.
}
hint-blocks = { $move }에 두세요. 제가 다음에 완성할 줄을 막는 수예요.
hint-lasts = { $moves ->
    [1] { $move }에 두세요. 다만 어디에 두든 제가 다음 수로 이길 수 있어요.
   *[other] { $move }에 두세요. 제가 최선으로 두면 어떤 수든 지지만, 이 수라면 제가 이기는 데 { $moves }수가 걸려요.
}
hint-only-move = { $move }에 두세요. 버틸 수 있는 유일한 수예요.
hint-draws = { $move }에 두세요. 무승부를 지키는 수이고, 더 나은 수는 없어요.
hint-looks-best = { $move }에 두세요. 확실한 수순은 안 보이지만 가장 좋아 보여요.

puzzle-daily = 오늘의 퍼즐
puzzle-practice = 연습 퍼즐
puzzle-task = { $moves ->
    [1] 내 말: { $piece }. 이번 수로 이겨 보세요.
   *[other] 내 말: { $piece }. { $moves }수 만에 이겨 보세요.
}
puzzle-right = 정답! 저는 { $move }에 둘게요.
puzzle-slower = { $move }에 둬도 이기지만 { $moves }수가 걸려요. 더 빠른 길이 있으니 불이익 없이 다시 해 보세요.
puzzle-wrong = { $move }에 두면 승리를 놓쳐요. 다시 해 보세요.
puzzle-solved = 성공!
puzzle-next = 다음 ‘오늘의 퍼즐’은 { $time }에 나와요.
puzzle-first-attempt = 첫 시도만 연속 기록에 반영돼요.
puzzle-uncounted = 이번 시도는 연속 기록에 반영되지 않아요.
puzzle-streak = 오늘의 퍼즐 연속 기록: { $current }일 (최고 { $best }일)
puzzle-shared-solved = { $attempts ->
    [1] { $name } 님이 한 번에 풀었어요.
   *[other] { $name } 님이 { $attempts }번 만에 풀었어요.
}
puzzle-shared-unsolved = { $name } 님은 아직 풀지 못했어요.
puzzle-invitation = `/puzzle`로 직접 도전해 보세요.
