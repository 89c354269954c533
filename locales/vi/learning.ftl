# Model-made translation of ../en-US/learning.ftl.

command-review = Xem lại một ván đã kết thúc và tìm nước đi quyết định
command-puzzle = Giải câu đố Cờ thả hôm nay
option-review-game = Ván đã kết thúc nào của bạn. Để trống để xem ván gần nhất

help-learn =
    Học hỏi
    `/review` cho thấy điều gì quyết định ván đấu, còn `/puzzle` có câu đố mới mỗi ngày. Khi đấu với bot, bạn có Gợi ý và Đi lại. `/analyse` phân tích ván bạn dán vào.

button-review = Phân tích
button-hint = Gợi ý
button-first = Đầu
button-last = Cuối
button-next-mistake = Lỗi tiếp theo
button-share = Chia sẻ
button-another = Câu khác

denied-nothing-to-review = Bạn chưa có ván nào đã kết thúc ở đây. Hãy bắt đầu bằng `/connect4` hoặc `/tictactoe`.
denied-live-position = Thế cờ này đang có hoặc sắp có thể xuất hiện trong một ván khác của bạn nên lúc này mình không thể giúp.
denied-copied-move = Sau nước đó, mình sẽ phải đi đúng thế cờ đang đến lượt bạn ở một ván khác. Hãy đi ở ván đó trước, hoặc chọn nước khác ở đây.
denied-puzzle-gone = Câu đố đó hiện không mở. Dùng `/puzzle` để xem câu đố hôm nay.

step-title = Nước { $number }/{ $total }
step-end = Thế cờ cuối
step-best = { $name } đã đi { $move }, nước tốt nhất.
step-sound = { $name } đã đi { $move }.
step-mistake = { $name } đã đi { $move }, một sai lầm. Nước tốt nhất là { $best }.
summary-withheld = Ván này từng đi qua một thế cờ của ván bạn đang chơi nên phần tóm tắt tạm bị ẩn.
game-shared = { $name } đã chia sẻ một ván đấu.

value-wins = { $moves ->
    [1] Thắng ngay
   *[other] Thắng sau { $moves } nước
}
value-draws = Hòa
value-loses = Thua sau { $moves } nước
value-unclear = Chưa rõ
value-estimated = { $claim } (ước tính)

hint-wins = { $moves ->
    [1] Hãy đi { $move }: thắng ngay.
   *[other] Hãy đi { $move }: thắng sau { $moves } nước.
}
hint-blocks = Hãy đi { $move }: nước này chặn một đường mình sắp hoàn thành.
hint-lasts = { $moves ->
    [1] Hãy đi { $move }, nhưng dù bạn đi thế nào, mình cũng có thể thắng ở nước tới.
   *[other] Hãy đi { $move }: nước nào cũng thua nếu mình đi chuẩn, nhưng nước này khiến mình cần { $moves } nước.
}
hint-only-move = Hãy đi { $move }: đây là nước duy nhất giữ được thế cờ.
hint-draws = Hãy đi { $move }: nước này giữ hòa, và không có nước nào tốt hơn.
hint-looks-best = Hãy đi { $move }: có vẻ tốt nhất, dù mình chưa thấy gì chắc chắn.

puzzle-daily = Câu đố hằng ngày
puzzle-practice = Câu đố luyện tập
puzzle-task = { $moves ->
    [1] Bạn cầm quân { $piece }. Hãy thắng ngay nước này.
   *[other] Bạn cầm quân { $piece }. Hãy thắng trong { $moves } nước.
}
puzzle-right = Đúng rồi! Mình đáp lại bằng { $move }.
puzzle-slower = Đi { $move } cũng thắng, nhưng mất { $moves } nước. Có cách nhanh hơn: hãy thử lại, không bị tính lỗi.
puzzle-wrong = Đi { $move } sẽ vuột mất chiến thắng. Hãy thử lại.
puzzle-solved = Đã giải xong!
puzzle-next = Câu đố hằng ngày tiếp theo sẽ có { $time }.
puzzle-first-attempt = Chỉ lần thử đầu tiên được tính vào chuỗi của bạn.
puzzle-uncounted = Lần thử này không được tính vào chuỗi của bạn.
puzzle-streak = Chuỗi giải đố hằng ngày: { $current } (kỷ lục { $best })
puzzle-shared-solved = { $attempts ->
    [1] { $name } đã giải được ngay lần đầu.
   *[other] { $name } đã giải được sau { $attempts } lần thử.
}
puzzle-shared-unsolved = { $name } chưa giải được.
puzzle-invitation = Hãy thử sức với `/puzzle`.
