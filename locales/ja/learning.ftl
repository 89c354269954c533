# Model-made translation of ../en-US/learning.ftl.

command-review = 終わった対局を振り返り、勝負の分かれ目を確認
command-puzzle = 今日の四目並べパズルを解く
option-review-game = 振り返る対局。空欄なら直近の対局

help-learn =
    上達する
    `/review` で勝負の分かれ目がわかり、`/puzzle` では毎日新しいパズルが解けます。ボット戦では「ヒント」と「待った」が使えます。`/analyse` は貼り付けた棋譜を解析します。

button-review = 振り返り
button-hint = ヒント
button-first = 最初
button-last = 最後
button-next-mistake = 次の悪手
button-share = 共有
button-another = 別の問題

denied-nothing-to-review = ここにはまだ終わった対局がありません。`/connect4` か `/tictactoe` で始めましょう。
denied-live-position = この局面はあなたの別の対局と同じか、まもなく同じになる可能性があるため、今はお手伝いできません。
denied-copied-move = その手を打つと、別の対局であなたの番になっている局面を私が打つことになります。先にそちらで打つか、ここで別の手を選んでください。
denied-puzzle-gone = そのパズルは現在解けません。今日のパズルは `/puzzle` でどうぞ。

step-title = { $number }手目（全{ $total }手）
step-end = 終局図
step-best = { $name } の手は { $move }。最善手です。
step-sound = { $name } の手は { $move }。
step-mistake = { $name } の手は { $move }。悪手です。最善手は { $best } でした。
summary-withheld = この対局にはあなたの進行中の対局の局面が含まれるため、まとめは今は表示できません。
game-shared = { $name } さんが対局を共有しました。

value-wins = { $moves ->
    [1] 即勝ち
   *[other] { $moves }手で勝ち
}
value-draws = 引き分け
value-loses = { $moves }手で負け
value-unclear = 形勢不明
value-estimated = { $claim }（推定）

hint-wins = { $moves ->
    [1] { $move } に打ちましょう。すぐに勝てます。
   *[other] { $move } に打ちましょう。{ $moves }手で勝てます。
}
hint-blocks = { $move } に打ちましょう。私が次に揃えるラインを防げます。
hint-lasts = { $moves ->
    [1] { $move } に打ちましょう。ただし、どこに打っても私は次の手で勝てます。
   *[other] { $move } に打ちましょう。最善で応じられるとどの手も負けですが、この手なら私が勝つまで{ $moves }手かかります。
}
hint-only-move = { $move } に打ちましょう。しのげるのはこの手だけです。
hint-draws = { $move } に打ちましょう。引き分けを保てます。これより良い手はありません。
hint-looks-best = { $move } に打ちましょう。読み切れてはいませんが、最善に見えます。

puzzle-daily = 今日のパズル
puzzle-practice = 練習パズル
puzzle-task = { $moves ->
    [1] あなたは { $piece } です。この1手で勝ってください。
   *[other] あなたは { $piece } です。{ $moves }手で勝ってください。
}
puzzle-right = 正解！私は { $move } に打ちます。
puzzle-slower = { $move } でも勝てますが、{ $moves }手かかります。もっと早い手があります。ペナルティなしでもう一度どうぞ。
puzzle-wrong = { $move } では勝ちを逃します。もう一度どうぞ。
puzzle-solved = クリア！
puzzle-next = 次の「今日のパズル」は{ $time }に出題されます。
puzzle-first-attempt = 連続記録に数えられるのは最初の挑戦だけです。
puzzle-uncounted = この挑戦は連続記録に数えられません。
puzzle-streak = パズルの連続記録：{ $current }日（最高 { $best }日）
puzzle-shared-solved = { $attempts ->
    [1] { $name } さんは一発でクリアしました。
   *[other] { $name } さんは{ $attempts }回目でクリアしました。
}
puzzle-shared-unsolved = { $name } さんはまだクリアしていません。
puzzle-invitation = `/puzzle` であなたも挑戦してみましょう。
