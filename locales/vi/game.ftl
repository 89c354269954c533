# Model-made translation of ../en-US/game.ftl.

former-player = Người chơi cũ
versus = { $first } đấu với { $second }
piece-red = đỏ
piece-yellow = vàng

time-seconds = { $count } giây
time-minutes = { $count } phút
time-hours = { $count } giờ
time-days = { $count } ngày

challenge-named = { $opponent } ơi, { $name } thách đấu { $game } với bạn
challenge-open = { $name } muốn chơi { $game }. Ai cũng có thể nhận lời
challenge-expires = hết hạn { $time }
challenge-declined = { $name } đã từ chối lời thách đấu { $game }.
challenge-cancelled = Lời thách đấu { $game } của { $name } đã bị hủy.
challenge-expired = Lời thách đấu { $game } của { $name } đã hết hạn.
terms-challenger-first = { $name } cầm quân { $piece } và đi trước
terms-challenger-second = { $name } cầm quân { $piece } và đi sau
terms-line = { $line } quân liên tiếp là thắng
terms-timer = { $time } mỗi nước
terms-rated = Xếp hạng: { $players }

status-to-move = Đến lượt { $name } { $piece }
status-thinking = { $name } đang suy nghĩ { $piece }
status-played = { $name } đã đi { $move }
status-time = hết giờ { $time }
status-wins = { $name } thắng { $piece }
status-draw = Hòa
status-aborted = Đã hủy
reason-line = { $line } quân liên tiếp
reason-forfeit = { $name } đã đầu hàng
reason-timeout = { $name } đã hết giờ
reason-full = bàn cờ đã đầy
reason-blocked = mọi đường đều bị chặn
reason-agreed = hai bên đồng ý
reason-timeout-draw = { $name } đã hết giờ, nhưng { $opponent } không thể hoàn thành đường nào
reason-left = { $name } rời đi trước khi cả hai đi quân
reason-no-first-move = { $name } không đi kịp giờ
reason-unseen = { $name } đã hết giờ, nhưng có thể chưa thấy bàn cờ
reason-stopped = ván đấu đã bị dừng
reason-stopped-by = bị điều hành viên { $name } dừng

status-score = { $draws ->
    [0] Tỉ số: { $score }
   *[other] Tỉ số: { $score }, { $draws } ván hòa
}
status-picked = Đã chọn cột { $column }. Giờ hãy chọn hàng.
status-draw-offered = { $name } xin hòa. Hãy chấp nhận, hoặc đi tiếp để từ chối.
status-rematch-asked = { $name } muốn tái đấu. Nhấn Tái đấu để bắt đầu.
status-rematch-started = Ván tái đấu đã bắt đầu ở bên dưới.
remark-undone = Đã rút lại hai nước cuối.
remark-draw-declined = Lời xin hòa đã bị từ chối.
remark-time-given-back = Bot đã ngoại tuyến một lúc nên khoảng thời gian đó được bù lại.
remark-relocated = { $players }: ván này chuyển đến đây vì kênh cũ không còn. Đồng hồ tính lại từ đầu.
board-has-moved = Ván này đã chuyển sang tin nhắn mới hơn: { $link }
board-is-out-of-reach = Mình không sửa được tin nhắn của ván đấu nên chỉ bạn thấy nội dung này. Dùng `/board` để đăng lại.
board-needs-access = Mình chỉ cập nhật được bàn cờ này khi có người bấm vào. Để khắc phục, quản trị viên có thể cho mình xem kênh này, hoặc thêm lại mình vào máy chủ bằng liên kết mời của mình.

unrated-bot = Không xếp hạng: ván đấu với bot
unrated-assisted = Có dùng gợi ý hoặc đi lại nên không tính vào bảng đấu bot
unrated-no-server = Không xếp hạng: chỉ xếp hạng trong máy chủ có bot
unrated-server = Không xếp hạng: máy chủ này đã tắt ván xếp hạng
unrated-chosen = Không xếp hạng: ván giao hữu
unrated-daily-limit = Không xếp hạng: hai người đã chơi { $games } ván xếp hạng trong 24 giờ qua
unrated-repeat = Không xếp hạng: lặp lại một ván gần đây giữa hai người
unrated-aborted = Không xếp hạng: ván đấu đã bị hủy
unrated-no-show = Không xếp hạng: một người chơi không đến

words-column = Cột { $column }, từ dưới lên: { $pieces }.
words-row = Hàng { $row }: { $pieces }.
words-cell = { $piece } ở ô { $cell }
words-empty = trống

button-accept = Chấp nhận
button-decline = Từ chối
button-cancel = Hủy
button-play-bot = Đấu với bot
button-forfeit = Đầu hàng
button-offer-draw = Xin hòa
button-accept-draw = Đồng ý hòa
button-undo = Đi lại
button-back = Quay lại
button-rematch = Tái đấu
button-stop = Dừng
button-previous = Trước
button-next = Tiếp

forfeit-question = Đầu hàng ván này? Bạn sẽ bị tính là thua.
forfeit-question-early = Rời ván này? Khi chưa đủ hai bên đi quân, ván sẽ kết thúc mà không tính kết quả.
forfeit-question-many-exits = Đầu hàng ván này? Bạn sẽ bị tính là thua vì đã dùng hết lượt rời ván sớm không bị phạt ({ $games } lượt mỗi ngày).
dismissed = Được rồi, không có gì thay đổi.
sorry-for-the-wait = Xin lỗi đã để bạn chờ. Có ngay đây.
private-too-many = Chỉ mình bạn thấy tin này vì bạn vừa đăng nhiều. Hãy thử lại sau một phút.
private-shared-before = Chỉ mình bạn thấy tin này vì ván này đã được chia sẻ.

ping-accepted = { $name } ơi, { $opponent } đã nhận lời thách đấu của bạn:
ping-your-turn = { $name } ơi, đến lượt bạn trong ván với { $opponent }:
ping-little-time = { $name } ơi, trong ván với { $opponent }, bạn sẽ hết giờ { $time }:
ping-game-over = { $name } ơi, ván của bạn với { $opponent } đã kết thúc:

games-title = Các ván của bạn
games-none = Bạn không có ván nào đang chơi ở đây. Hãy bắt đầu bằng `/connect4` hoặc `/tictactoe`.
games-footer = /board đưa một ván xuống cuối cuộc trò chuyện.
games-your-turn = **lượt của bạn**
games-their-turn = lượt đối thủ
games-your-answer = **đang chờ bạn trả lời**
games-challenge = lời thách đấu đang chờ
games-watching = bot tự đấu
games-anyone = bất kỳ ai
games-moves = { $moves } nước
