member-challenge = 대결 신청
member-profile = 프로필

button-puzzle = 퍼즐
button-leaderboard = 순위표
help-member-menu = 대결 신청과 프로필은 멤버 메뉴의 앱에서도 쓸 수 있어요.
leaderboard-legend = 승–무–패
private-may-not-post = 여기에는 메시지를 보낼 수 없어서 나에게만 보여요.

menu-level = 봇 난이도 바꾸기
button-level = 난이도
button-next-level = 다음 난이도: { $level }
refused-level-fixed = 봇 난이도는 첫 수를 두기 전에만 바꿀 수 있어요.

preferences-title = 내 설정
setting-line = { $name }: { $value }
setting-theme = 말
setting-timer = 한 수당 시간
setting-rated = 랭크 게임
setting-language = 언어
setting-pings = 멘션
setting-board = 게임판
