# Model-made translation of ../en-US/game.ftl.

former-player = 떠난 플레이어
versus = { $first } 대 { $second }
piece-red = 빨강
piece-yellow = 노랑

time-seconds = { $count }초
time-minutes = { $count }분
time-hours = { $count }시간
time-days = { $count }일

challenge-named = { $opponent } 님, { $name } 님이 { $game } 대결을 신청했어요
challenge-open = { $name } 님이 { $game } 상대를 찾고 있어요. 누구나 수락할 수 있어요
challenge-expires = { $time } 만료
challenge-declined = { $name } 님이 { $game } 도전을 거절했어요.
challenge-cancelled = { $name } 님의 { $game } 도전이 취소됐어요.
challenge-expired = { $name } 님의 { $game } 도전이 만료됐어요.
terms-challenger-first = { $name }: { $piece }, 선공
terms-challenger-second = { $name }: { $piece }, 후공
terms-line = { $line }개를 이으면 승리
terms-timer = 한 수당 { $time }
terms-rated = 랭크 게임: { $players }

status-to-move = { $name } 차례 { $piece }
status-thinking = { $name } 생각 중 { $piece }
status-played = { $name }의 수: { $move }
status-time = { $time } 시간 종료
status-wins = { $name } 승리 { $piece }
status-draw = 무승부
status-aborted = 중단됨
reason-line = { $line }개 연결
reason-forfeit = { $name } 기권
reason-timeout = { $name } 시간 초과
reason-full = 게임판이 가득 참
reason-blocked = 모든 줄이 막힘
reason-agreed = 양측 합의
reason-timeout-draw = { $name } 시간 초과, 하지만 { $opponent } 쪽은 줄을 완성할 수 없음
reason-left = 양쪽 모두 두기 전에 { $name } 퇴장
reason-no-first-move = { $name } 시간 내에 두지 않음
reason-unseen = { $name } 님의 시간이 다 되었지만 게임판을 보지 못했을 수 있습니다
reason-stopped = 게임이 중지됨
reason-stopped-by = 관리자 { $name } 님이 중지함

status-score = { $draws ->
    [0] 점수: { $score }
   *[other] 점수: { $score }, 무승부 { $draws }회
}
status-picked = { $column }열을 골랐어요. 이제 행을 골라 주세요.
status-draw-offered = { $name } 님이 무승부를 제안했어요. 수락하거나, 거절하려면 계속 두세요.
status-rematch-asked = { $name } 님이 재대결을 원해요. ‘재대결’을 누르면 시작돼요.
status-rematch-started = 아래에서 재대결이 시작됐어요.
remark-undone = 마지막 두 수를 물렀어요.
remark-draw-declined = 무승부 제안이 거절됐어요.
remark-time-given-back = 봇이 한동안 오프라인이어서 그만큼 시간을 돌려드렸어요.
remark-relocated = { $players }: 원래 채널이 사라져서 게임을 여기로 옮겼어요. 시간은 처음부터 다시 흘러요.
board-has-moved = 이 게임은 새 메시지로 옮겨졌어요: { $link }
board-is-out-of-reach = 게임 메시지를 수정할 수 없어서 이 내용은 본인에게만 보여요. `/board`로 다시 올릴 수 있어요.
board-needs-access = 이 게임판은 누군가 눌렀을 때만 업데이트할 수 있어요. 관리자가 이 채널 보기를 허용하거나, 초대 링크로 저를 서버에 다시 추가하면 해결돼요.

unrated-bot = 레이팅 미반영: 봇과의 게임
unrated-assisted = 힌트나 무르기를 써서 봇 격파 순위에 반영되지 않아요
unrated-no-server = 레이팅 미반영: 봇이 있는 서버에서만 반영돼요
unrated-server = 레이팅 미반영: 이 서버는 랭크 게임이 꺼져 있어요
unrated-chosen = 레이팅 미반영: 친선 게임
unrated-daily-limit = 레이팅 미반영: 두 사람이 지난 24시간 동안 랭크 게임을 { $games }판 했어요
unrated-repeat = 레이팅 미반영: 두 사람의 최근 게임과 수순이 같아요
unrated-aborted = 레이팅 미반영: 게임이 중단됐어요
unrated-no-show = 레이팅 미반영: 플레이어가 오지 않았어요

words-column = { $column }열, 아래부터: { $pieces }.
words-row = { $row }행: { $pieces }.
words-cell = { $cell }에 { $piece }
words-empty = 비어 있음

button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-play-bot = 봇과 대결
button-forfeit = 기권
button-offer-draw = 무승부 제안
button-accept-draw = 무승부 수락
button-undo = 무르기
button-back = 뒤로
button-rematch = 재대결
button-stop = 중지
button-previous = 이전
button-next = 다음

forfeit-question = 기권할까요? 패배로 기록돼요.
forfeit-question-early = 게임에서 나갈까요? 양쪽 모두 한 수씩 두기 전이면 결과 없이 끝나요.
forfeit-question-many-exits = 기권할까요? 초반에 불이익 없이 나갈 수 있는 횟수(하루 { $games }번)를 모두 써서 패배로 기록돼요.
dismissed = 알겠어요. 아무것도 바뀌지 않았어요.
sorry-for-the-wait = 기다리게 해서 죄송해요. 곧 보여 드릴게요.
private-too-many = 방금 많이 올려서 이 메시지는 본인에게만 보여요. 1분 뒤에 다시 시도해 주세요.
private-shared-before = 이미 공유된 게임이라 이 메시지는 본인에게만 보여요.

ping-accepted = { $name } 님, { $opponent } 님이 도전을 수락했어요:
ping-your-turn = { $name } 님, { $opponent } 님과의 게임에서 둘 차례예요:
ping-little-time = { $name } 님, { $opponent } 님과의 게임에서 { $time } 시간이 끝나요:
ping-game-over = { $name } 님, { $opponent } 님과의 게임이 끝났어요:

games-title = 내 게임
games-none = 여기서 진행 중인 게임이 없어요. `/connect4` 또는 `/tictactoe`로 시작해 보세요.
games-footer = /board 명령어로 게임을 채팅 맨 아래로 가져올 수 있어요.
games-your-turn = **내 차례**
games-their-turn = 상대 차례
games-your-answer = **내 응답 대기 중**
games-challenge = 도전 대기 중
games-watching = 봇끼리 대결 중
games-anyone = 누구나
games-moves = { $moves }수
