member-challenge = Thách đấu
member-profile = Hồ sơ

button-puzzle = Câu đố
button-leaderboard = Bảng xếp hạng
help-member-menu = Thách đấu và Hồ sơ cũng có trong menu của mỗi thành viên, ở mục Ứng dụng.
leaderboard-legend = Thắng–hòa–thua
private-may-not-post = Chỉ bạn thấy tin này, vì bạn không được gửi tin nhắn ở đây.

menu-level = Đổi cấp của bot
button-level = Cấp
button-next-level = Cấp tiếp theo: { $level }
refused-level-fixed = Chỉ có thể đổi cấp của bot trước nước đi đầu tiên của bạn.

preferences-title = Tùy chọn của bạn
setting-line = { $name }: { $value }
setting-theme = Quân cờ
setting-timer = Thời gian mỗi nước
setting-rated = Ván xếp hạng
setting-language = Ngôn ngữ
setting-pings = Thông báo
setting-board = Bàn cờ
