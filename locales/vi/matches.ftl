terms-clock = mỗi bên { $time }, +{ $increment } mỗi nước
terminal-both-clocks = Thời gian còn lại: { $time } (đối thủ: { $other })

option-series = Chơi nhiều ván, luân phiên đi trước, cho đến khi có người thắng
series-single = Một ván
series-best-of = Loạt { $games } ván
series-game = ván { $number }
series-won = { $name } thắng loạt đấu.
series-drawn = Loạt đấu kết thúc với tỉ số hòa.
series-unfinished = Loạt đấu dừng giữa chừng.
series-next-starts = Ván tiếp theo { $time }, hoặc khi cả hai sẵn sàng
series-ready = { $name } đã sẵn sàng
series-next-started = Ván tiếp theo đã bắt đầu ở bên dưới.
button-next-game = Ván tiếp theo
ping-game-started = { $players }: ván của hai bạn đã bắt đầu.
refused-already-ready = Bạn đã sẵn sàng. Ván tiếp theo bắt đầu khi đối thủ cũng sẵn sàng, hoặc sau giờ nghỉ.
denied-next-game-elsewhere = Hãy nhấn Ván tiếp theo trong kênh của ván đó, hoặc chờ ván bắt đầu ở đó.

option-opening = Bắt đầu từ bàn cờ trống, hoặc từ vài nước không có lợi cho bên nào
opening-empty = Bàn cờ trống
opening-balanced = Khai cuộc cân bằng, bốc thăm
opening-moves = Khai cuộc bốc thăm: { $moves }
denied-opening-to-play = Khai cuộc này vẫn còn được chơi. Sau đó bạn có thể phân tích ván đấu.

option-season = Mùa giải nào
season-name = Mùa giải { $number }
season-will-be-kept = Mười người dẫn đầu sẽ được đăng ở đây, và `/leaderboard` giữ lại mùa giải cũ.
season-ended = Mùa giải { $number } đã kết thúc và mùa mới đã bắt đầu. Đây là bảng xếp hạng chung cuộc.
season-empty = Mùa giải đó không có ai trong danh sách này.
denied-unknown-season = Chưa có mùa giải đó. Máy chủ này đang ở mùa giải { $number }.
