# Model-made translation of ../en-US/review.ftl.

review-decider = Nước thứ { $number } quyết định ván đấu: { $name } đã đi { $played }.
review-last-mistake = Sai lầm cuối cùng là nước thứ { $number }: { $name } đã đi { $played }.
review-best-wins = { $moves ->
    [1] Nếu đi { $best } thì đã thắng ngay.
   *[other] Nếu đi { $best } thì đã thắng sau { $moves } nước.
}
review-best-draws = Nếu đi { $best } thì đã giữ được thế hòa.
review-best-unclear = Nếu đi { $best } thì có thể đã trụ được: không tìm thấy thế thua bắt buộc sau nước đó.
review-no-mistake = Cả hai đều không mắc sai lầm.
review-accuracy = Độ chính xác của { $name }: { $percent }% ({ $kept } trên { $chances } nước quan trọng)
review-no-chances = Độ chính xác của { $name }: không nước nào có thể làm kết quả xấu đi
review-strip = Ai ở thế thắng sau mỗi nước ({ $level } là không ai):
review-estimate = Đây là ước tính: không phải thế cờ nào cũng giải được.
