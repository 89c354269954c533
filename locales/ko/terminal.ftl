# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = 어떤 게임을 할까요?
terminal-ask-size = 어떤 크기로 할까요?
terminal-size = { $size }, { $line }개 잇기
terminal-ask-players = 누가 플레이하나요?
terminal-human-human = 사람 대 사람
terminal-human-computer = 사람 대 컴퓨터
terminal-computer-human = 컴퓨터 대 사람 (컴퓨터 선공)
terminal-computer-computer = 컴퓨터 대 컴퓨터
terminal-ask-level = 플레이어 { $number }(컴퓨터)의 난이도는요?
terminal-ask-name = 플레이어 { $number }의 닉네임은요?
terminal-player = 플레이어 { $number }
terminal-bad-name = 닉네임은 출력 가능한 문자로 최대 { $most }자까지 쓸 수 있어요.
terminal-ask-piece = { $name } 님은 어떤 말로 할까요?
terminal-red = 빨강
terminal-yellow = 노랑
terminal-bad-choice = 1~{ $last } 중에서 숫자를 입력하세요. 종료하려면 q를 입력하세요.

terminal-title =
    { $game }: { $first } 대 { $second }.
    { $line }개를 이으면 이겨요. 종료하려면 q를 입력하세요.
terminal-played = { $name }의 수: { $played }.
terminal-valid-moves = 둘 수 있는 곳: { $moves }
terminal-time-left = 남은 시간: { $time }
terminal-to-move = { $name } 차례:
terminal-unreadable = 올바른 수가 아니에요. { $example }처럼 입력하세요. 종료하려면 q를 입력하세요.
terminal-off-board = 게임판을 벗어났어요.
terminal-column-full = 그 열은 가득 찼어요.
terminal-cell-taken = 이미 찬 칸이에요.

terminal-wins = { $winner } 승리!
terminal-wins-on-time = { $loser } 시간 초과. { $winner } 승리!
terminal-draw-full = 무승부: 게임판이 가득 찼어요.
terminal-draw-blocked = 무승부: 모든 줄이 막혀서 아무도 이길 수 없어요.
terminal-aborted = 중단됨: 양쪽 모두 두기 전에 시간이 다 됐어요.
terminal-score = 점수: { $first } { $first_wins }승, { $second } { $second_wins }승, { $draws }무
terminal-ask-again = 다시 하기(Enter), 복기(r), 그만하기(n) 중 무엇을 할까요?
terminal-bad-again = Enter를 누르거나 r 또는 n을 입력하세요.
terminal-goodbye = 플레이해 주셔서 고마워요.
