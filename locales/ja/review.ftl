# Model-made translation of ../en-US/review.ftl.

review-decider = 勝負の分かれ目は{ $number }手目、{ $name } の { $played } でした。
review-last-mistake = 最後の悪手は{ $number }手目、{ $name } の { $played } でした。
review-best-wins = { $moves ->
    [1] { $best } ならすぐに勝てました。
   *[other] { $best } なら{ $moves }手で勝てました。
}
review-best-draws = { $best } なら引き分けを保てました。
review-best-unclear = { $best } なら持ちこたえられたかもしれません。その先に必敗の手順は見つかりませんでした。
review-no-mistake = どちらにも悪手はありませんでした。
review-accuracy = { $name } の正確さ：{ $percent }%（重要な{ $chances }手のうち{ $kept }手）
review-no-chances = { $name } の正確さ：結果を悪くしうる手はありませんでした
review-strip = 各手の後の勝勢（{ $level } は互角）：
review-estimate = これは推定です。読み切れなかった局面があります。
