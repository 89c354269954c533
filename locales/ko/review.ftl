# Model-made translation of ../en-US/review.ftl.

review-decider = 승부처는 { $number }수째였어요. { $name }의 수: { $played }.
review-last-mistake = 마지막 실수는 { $number }수째였어요. { $name }의 수: { $played }.
review-best-wins = { $moves ->
    [1] { $best }에 뒀다면 바로 이겼을 거예요.
   *[other] { $best }에 뒀다면 { $moves }수 만에 이겼을 거예요.
}
review-best-draws = { $best }에 뒀다면 무승부를 지켰을 거예요.
review-best-unclear = { $best }에 뒀다면 버텼을지도 몰라요. 그 뒤로는 반드시 지는 수순을 찾지 못했어요.
review-no-mistake = 양쪽 모두 실수하지 않았어요.
review-accuracy = { $name }의 정확도: { $percent }% (중요한 { $chances }수 중 { $kept }수)
review-no-chances = { $name }의 정확도: 결과를 나쁘게 만들 수 있는 수가 없었어요
review-strip = 매 수마다 이기고 있던 쪽 ({ $level } 표시는 동률):
review-estimate = 추정치예요. 끝까지 계산하지 못한 국면이 있어요.
