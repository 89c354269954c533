# Model-made translation of ../en-US/community.ftl.

ranking-rating = Điểm xếp hạng
ranking-wins = Số ván thắng
ranking-streak = Chuỗi thắng dài nhất
ranking-bot = Bảng đấu bot
period-all = Mọi thời điểm
period-month = Tháng này
period-week = Tuần này
leaderboard-empty = Chưa có ai ở đây. Hãy chơi hết một ván xếp hạng với bạn bè để lên bảng: { $command }
leaderboard-empty-wins = Chưa có ai ở đây. Hãy thắng một ván xếp hạng với bạn bè để lên bảng: { $command }
leaderboard-empty-bot = Chưa có ai ở đây. Hãy thắng bot mà không dùng gợi ý hay đi lại để lên bảng: { $command } kèm `level`
leaderboard-past-end = Không có ai ở trang này.
leaderboard-rule = Để được xếp hạng, hãy thắng hoặc hòa { $count } người khác nhau. Thứ tự: còn thiếu ít đối thủ nhất, rồi điểm cao nhất, rồi ai đạt được trước.
button-go-to-page = Trang { $page }

count-wins = { $count } thắng
count-draws = { $count } hòa
count-losses = { $count } thua
count-streak = { $count } ván liên tiếp

profile-empty = Chưa có ván nào trong máy chủ này. Hãy bắt đầu bằng `/connect4` hoặc `/tictactoe`.
profile-rank = hạng { $rank }
profile-unranked = Tạm tính: cần thắng hoặc hòa thêm { $count } người.
profile-streak = Chuỗi thắng: { $current } (kỷ lục { $best })
profile-ladder = Cấp bot cao nhất đã thắng: { $level }
profile-head-to-head = { $caller } đấu với { $name }: { $record }
profile-last-games = Các ván gần đây
profile-won = Thắng { $name }
profile-drew = Hòa { $name }
profile-lost = Thua { $name }
profile-assisted = có dùng gợi ý hoặc đi lại
profile-chart = Điểm xếp hạng { $game }

settings-title = Cài đặt cho máy chủ này
settings-footer = Thay đổi áp dụng cho các ván mới. Để giới hạn kênh hoặc vai trò, hãy vào Cài đặt máy chủ → Tích hợp.
switch-on = bật
switch-off = tắt
language-automatic = Theo máy chủ
language-of-discord = Theo Discord của bạn
theme-classic = Quân tròn cổ điển
theme-shapes = Hình khối, cho người mù màu
theme-hearts = Trái tim
style-emoji = Emoji
style-text = Văn bản, cho trình đọc màn hình

abort-done = Ván đó đã kết thúc, không tính kết quả: { $link }
abort-which = { $games ->
    [0] Người này không có ván nào đang chơi trong máy chủ này.
   *[other] Người này đang chơi { $games } ván. Hãy chạy lại lệnh và chọn một ván ở tùy chọn `game`.
}
reset-question-player = Bắt đầu mùa giải mới cho { $name }? Điểm xếp hạng và thành tích của người này trong máy chủ sẽ được tính lại từ đầu. Các ván vẫn được giữ.
reset-question-server = Bắt đầu mùa giải mới cho cả máy chủ? Mọi điểm và bảng xếp hạng sẽ được tính lại từ đầu. Các ván vẫn được giữ.
button-reset = Bắt đầu mùa mới
reset-done = Mùa giải mới đã bắt đầu.

export-ready = Đây là mọi dữ liệu mình đã lưu về bạn.
export-needs-files = Mình không được phép đính kèm tệp ở đây. Hãy dùng `/privacy export` trong tin nhắn trực tiếp với mình.
erase-question = Xóa dữ liệu của bạn ở mọi máy chủ? Các ván đang chơi sẽ tính là đầu hàng, còn điểm xếp hạng, tên và tùy chọn của bạn sẽ bị xóa. Không thể hoàn tác.
button-erase = Xóa dữ liệu của tôi
erase-done = Dữ liệu của bạn đã được xóa.

help-title = Cờ thả và Cờ ca-rô
help-start =
    Bắt đầu
    `/connect4` hoặc `/tictactoe`: chọn `opponent`, chọn `level` để đấu với bot, hoặc để trống cả hai để thách đấu bất kỳ ai.
    `/watch`: bot tự đấu.
help-play =
    Chơi
    Nhấn nút dưới bàn cờ hoặc dùng `/move`. Xếp đủ một đường là thắng; hết giờ là thua.
    `/games` liệt kê các ván của bạn, `/board` hiện lại một ván, còn `/forfeit` để đầu hàng.
help-compete =
    Leo hạng
    Các ván giữa hai người trong máy chủ được tính xếp hạng. Xem `/leaderboard` và `/profile`.
help-yours =
    Tùy chỉnh
    `/preferences`: thông báo và bàn cờ cho trình đọc màn hình. `/privacy`: xuất hoặc xóa dữ liệu của bạn.
    Người quản lý máy chủ có `/settings` và `/moderate`.
