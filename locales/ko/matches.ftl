terms-clock = 각자 { $time }, 한 수마다 +{ $increment }
terminal-both-clocks = 남은 시간: { $time } (상대: { $other })

option-series = 선후공을 바꿔 가며 승부가 날 때까지 여러 판을 둬요
series-single = 한 판
series-best-of = { $games }판 승부
series-game = { $number }번째 판
series-won = { $name } 시리즈 승리.
series-drawn = 시리즈가 무승부로 끝났어요.
series-unfinished = 시리즈가 도중에 끝났어요.
series-next-starts = 다음 판은 { $time } 또는 둘 다 준비되면 시작
series-ready = { $name } 준비 완료
series-next-started = 아래에서 다음 판이 시작됐어요.
button-next-game = 다음 판
ping-game-started = { $players }: 게임이 시작됐어요.
refused-already-ready = 준비됐어요. 상대도 준비되거나 휴식이 끝나면 다음 판이 시작돼요.
denied-next-game-elsewhere = 원래 게임 채널에서 ‘다음 판’을 누르거나, 그곳에서 시작될 때까지 기다려 주세요.

option-opening = 빈 게임판에서 시작할지, 누구에게도 유리하지 않은 몇 수에서 시작할지
opening-empty = 빈 게임판
opening-balanced = 추첨으로 정한 균형 오프닝
opening-moves = 추첨된 오프닝: { $moves }
denied-opening-to-play = 이 오프닝은 아직 둘 차례가 남았어요. 그 뒤에 복기할 수 있어요.

option-season = 어느 시즌
season-name = 시즌 { $number }
season-will-be-kept = 최종 상위 10명이 여기에 게시되고, 지난 시즌은 `/leaderboard`에서 볼 수 있어요.
season-ended = 시즌 { $number } 종료! 새 시즌이 시작됐어요. 최종 순위는 다음과 같아요.
season-empty = 그 시즌에는 이 순위표에 아무도 없었어요.
denied-unknown-season = 아직 없는 시즌이에요. 이 서버의 현재 시즌: { $number }
