# Model-made translation of ../en-US/community.ftl.

ranking-rating = 레이팅
ranking-wins = 승수
ranking-streak = 최다 연승
ranking-bot = 봇 격파 순위
period-all = 전체 기간
period-month = 이번 달
period-week = 이번 주
leaderboard-empty = 아직 아무도 없어요. 친구와 랭크 게임을 한 판 마치면 순위에 올라요: { $command }
leaderboard-empty-wins = 아직 아무도 없어요. 친구와의 랭크 게임에서 이기면 순위에 올라요: { $command }
leaderboard-empty-bot = 아직 아무도 없어요. 힌트나 무르기 없이 봇을 이기면 순위에 올라요: { $command } 명령어에서 `level` 선택
leaderboard-past-end = 이 페이지에는 아무도 없어요.
leaderboard-rule = 서로 다른 { $count }명에게 이기거나 비기면 순위가 확정돼요. 순서: 남은 상대가 적은 순, 점수가 높은 순, 먼저 도달한 순.
button-go-to-page = { $page }페이지

count-wins = { $count }승
count-draws = { $count }무
count-losses = { $count }패
count-streak = { $count }연승

profile-empty = 이 서버에서 한 게임이 아직 없어요. `/connect4` 또는 `/tictactoe`로 시작해 보세요.
profile-rank = { $rank }위
profile-unranked = 아직 순위 미확정: { $count }명에게 더 이기거나 비겨야 해요.
profile-streak = 연승: { $current } (최고 { $best })
profile-ladder = 이긴 봇의 최고 난이도: { $level }
profile-head-to-head = { $caller } 대 { $name }: { $record }
profile-last-games = 최근 게임
profile-won = { $name } 상대로 승리
profile-drew = { $name } 상대로 무승부
profile-lost = { $name } 상대로 패배
profile-assisted = 힌트 또는 무르기 사용
profile-chart = { $game } 레이팅

settings-title = 이 서버의 설정
settings-footer = 변경 사항은 새 게임부터 적용돼요. 채널이나 역할을 제한하려면 서버 설정 → 연동을 이용하세요.
switch-on = 켜짐
switch-off = 꺼짐
language-automatic = 서버와 동일
language-of-discord = 내 Discord와 동일
theme-classic = 기본 원반
theme-shapes = 도형 (색각 보조)
theme-hearts = 하트
style-emoji = 이모지
style-text = 일반 텍스트 (스크린 리더용)

abort-done = 게임이 결과 없이 종료됐어요: { $link }
abort-which = { $games ->
    [0] 그 플레이어는 이 서버에서 진행 중인 게임이 없어요.
   *[other] 그 플레이어는 게임 { $games }개를 진행 중이에요. 명령어를 다시 실행하고 `game` 옵션에서 하나를 골라 주세요.
}
reset-question-player = { $name } 님의 새 시즌을 시작할까요? 이 서버에서의 레이팅과 전적이 초기화돼요. 게임 기록은 남아요.
reset-question-server = 서버 전체의 새 시즌을 시작할까요? 모든 레이팅과 순위표가 초기화돼요. 게임 기록은 남아요.
button-reset = 새 시즌 시작
reset-done = 새 시즌이 시작됐어요.

export-ready = 제가 저장하고 있는 회원님의 모든 데이터예요.
export-needs-files = 여기서는 파일을 첨부할 권한이 없어요. 저와의 다이렉트 메시지에서 `/privacy export`를 실행해 주세요.
erase-question = 모든 서버에서 내 데이터를 삭제할까요? 진행 중인 게임은 기권 처리되고 레이팅, 이름, 설정이 지워져요. 되돌릴 수 없어요.
button-erase = 내 데이터 삭제
erase-done = 데이터를 삭제했어요.

help-title = 커넥트 포와 틱택토
help-start =
    시작하기
    `/connect4` 또는 `/tictactoe`: `opponent`로 상대를 고르거나 `level`로 봇과 대결하세요. 둘 다 비우면 공개 도전이 돼요.
    `/watch`: 봇끼리 대결해요.
help-play =
    플레이
    게임판 아래 버튼을 누르거나 `/move`를 쓰세요. 한 줄을 완성하면 이기고, 시간이 다 되면 져요.
    `/games`로 내 게임을 보고, `/board`로 다시 불러오고, `/forfeit` 명령어로 기권해요.
help-compete =
    순위 올리기
    서버에서 두 사람이 하는 게임은 레이팅에 반영돼요. `/leaderboard`와 `/profile`에서 확인하세요.
help-yours =
    맞춤 설정
    `/preferences`: 멘션과 스크린 리더용 게임판. `/privacy`: 내 데이터 내보내기 또는 삭제.
    서버 관리자는 `/settings`와 `/moderate`를 쓸 수 있어요.
