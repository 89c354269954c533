# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Chơi trò nào?
terminal-ask-size = Kích thước nào?
terminal-size = { $size }, { $line } quân liên tiếp
terminal-ask-players = Ai chơi?
terminal-human-human = Người đấu với người
terminal-human-computer = Người đấu với máy
terminal-computer-human = Máy đấu với người (máy đi trước)
terminal-computer-computer = Máy đấu với máy
terminal-ask-level = Máy ở vị trí người chơi { $number } mạnh đến mức nào?
terminal-ask-name = Biệt danh của người chơi { $number } là gì?
terminal-player = Người chơi { $number }
terminal-bad-name = Biệt danh có tối đa { $most } ký tự, tất cả phải hiển thị được.
terminal-ask-piece = { $name } cầm quân nào?
terminal-red = Đỏ
terminal-yellow = Vàng
terminal-bad-choice = Nhập một số từ 1 đến { $last }, hoặc q để thoát.

terminal-title =
    { $game }: { $first } đấu với { $second }.
    Xếp { $line } quân liên tiếp để thắng. Nhập q để thoát.
terminal-played = { $name } đã đi { $played }.
terminal-valid-moves = Các nước hợp lệ: { $moves }
terminal-time-left = Thời gian còn lại: { $time }
terminal-to-move = Đến lượt { $name }:
terminal-unreadable = Đó không phải nước đi. Hãy nhập một nước như { $example }, hoặc q để thoát.
terminal-off-board = Vị trí đó nằm ngoài bàn cờ.
terminal-column-full = Cột đó đã đầy.
terminal-cell-taken = Ô đó đã có quân.

terminal-wins = { $winner } thắng!
terminal-wins-on-time = { $loser } đã hết giờ. { $winner } thắng!
terminal-draw-full = Hòa: bàn cờ đã đầy.
terminal-draw-blocked = Hòa: mọi đường đều bị chặn nên không ai thắng được.
terminal-aborted = Đã hủy: hết giờ trước khi cả hai đi quân.
terminal-score = Tỉ số: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ván hòa
terminal-ask-again = Chơi lại (Enter), phân tích ván (r) hay dừng (n)?
terminal-bad-again = Nhấn Enter, hoặc nhập r hay n.
terminal-goodbye = Cảm ơn bạn đã chơi.
