command-analyse = Phân tích bất kỳ ván nào bạn dán vào, đã xong hay chưa
option-analyse-moves = Các nước đi, ví dụ 4453, d1 d2 e1 hoặc liên kết có ?pos=

analyse-player = Người chơi { $letter }
analyse-to-move = Đến lượt { $name }.
analyse-best = Nước đi tốt nhất là { $best }.

analyse-unreadable = Mình không đọc được nước { $number }.
analyse-off-board = Nước { $number } nằm ngoài bàn cờ.
analyse-column-full = Nước { $number } đi vào cột đã đầy.
analyse-cell-taken = Nước { $number } đi vào ô đã có quân.
analyse-wrong-row = Ở nước { $number }, quân không rơi vào hàng đó.
analyse-after-end = Nước { $number } đi sau khi ván đã kết thúc.
analyse-advice = Bàn cờ là { $board }. Hãy viết các nước đi như { $example }, hoặc chọn bàn khác bằng `game` hay `size`.
