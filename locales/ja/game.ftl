# Model-made translation of ../en-US/game.ftl.

former-player = 元プレイヤー
versus = { $first } 対 { $second }
piece-red = 赤
piece-yellow = 黄

time-seconds = { $count }秒
time-minutes = { $count }分
time-hours = { $count }時間
time-days = { $count }日

challenge-named = { $opponent } さん、{ $name } さんから { $game } の挑戦です
challenge-open = { $name } さんが { $game } の相手を募集中。誰でも参加できます
challenge-expires = 期限：{ $time }
challenge-declined = { $name } さんが { $game } の挑戦を辞退しました。
challenge-cancelled = { $name } さんからの { $game } の挑戦はキャンセルされました。
challenge-expired = { $name } さんからの { $game } の挑戦は期限切れになりました。
terms-challenger-first = { $name } は { $piece } で先手
terms-challenger-second = { $name } は { $piece } で後手
terms-line = { $line }つ並べたら勝ち
terms-timer = 1手 { $time }
terms-rated = レート戦：{ $players }

status-to-move = { $name } の番 { $piece }
status-thinking = { $name } が考え中 { $piece }
status-played = { $name } の手：{ $move }
status-time = { $time }に時間切れ
status-wins = { $name } の勝ち { $piece }
status-draw = 引き分け
status-aborted = 中止
reason-line = { $line }つ並びました
reason-forfeit = { $name } が投了
reason-timeout = { $name } が時間切れ
reason-full = 盤面が埋まりました
reason-blocked = すべてのラインがふさがりました
reason-agreed = 両者の合意
reason-timeout-draw = { $name } が時間切れになりましたが、{ $opponent } はラインを完成できませんでした
reason-left = 両者が打つ前に { $name } が退出
reason-no-first-move = { $name } が時間内に打ちませんでした
reason-unseen = { $name } は時間切れですが、盤面を見られなかった可能性があります
reason-stopped = 対局が停止されました
reason-stopped-by = モデレーター { $name } が停止しました

status-score = { $draws ->
    [0] スコア：{ $score }
   *[other] スコア：{ $score }、引き分け { $draws }
}
status-picked = { $column }列目を選びました。次に行を選んでください。
status-draw-offered = { $name } が引き分けを提案しています。受けるか、断る場合はそのまま打ってください。
status-rematch-asked = { $name } が再戦を希望しています。「再戦」を押すと始まります。
status-rematch-started = 下で再戦が始まりました。
remark-undone = 直前の2手を戻しました。
remark-draw-declined = 引き分けの提案は断られました。
remark-time-given-back = ボットがしばらくオフラインだったため、その分の時間を戻しました。
remark-relocated = { $players }：元のチャンネルがなくなったため、対局をここに移しました。制限時間はリセットされます。
board-has-moved = この対局は新しいメッセージに移動しました：{ $link }
board-is-out-of-reach = 対局のメッセージを更新できないため、これはあなたにだけ表示されています。`/board` で再投稿できます。
board-needs-access = この盤面は、誰かがタップしたときにしか更新できません。管理者がボットにこのチャンネルの閲覧を許可するか、招待リンクでボットをサーバーに追加し直すと解決します。

unrated-bot = レート対象外：ボットとの対局
unrated-assisted = ヒントか待ったを使ったため、ボット撃破ランキングの対象外
unrated-no-server = レート対象外：レート戦にはボットを導入したサーバーが必要です
unrated-server = レート対象外：このサーバーではレート戦がオフです
unrated-chosen = レート対象外：フリー対局
unrated-daily-limit = レート対象外：この2人は過去24時間にレート戦を{ $games }局行っています
unrated-repeat = レート対象外：この2人の最近の対局と同じ内容です
unrated-aborted = レート対象外：対局が中止されました
unrated-no-show = レート対象外：プレイヤーが現れませんでした

words-column = { $column }列目、下から：{ $pieces }。
words-row = { $row }行：{ $pieces }。
words-cell = { $cell } に { $piece }
words-empty = 空き

button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-play-bot = ボットと対戦
button-forfeit = 投了
button-offer-draw = 引き分け提案
button-accept-draw = 引き分けに同意
button-undo = 待った
button-back = 戻る
button-rematch = 再戦
button-stop = 停止
button-previous = 前へ
button-next = 次へ

forfeit-question = 投了しますか？負けとして記録されます。
forfeit-question-early = 対局から退出しますか？両者が1手ずつ打つ前なら、勝敗なしで終了します。
forfeit-question-many-exits = 投了しますか？序盤にペナルティなしで退出できる回数（1日{ $games }回）を使い切ったため、負けとして記録されます。
dismissed = わかりました。何も変更していません。
sorry-for-the-wait = お待たせしました。まもなく表示します。
private-too-many = 短時間に多く投稿したため、あなただけに表示しています。1分後にもう一度お試しください。
private-shared-before = この対局はすでに共有されているため、あなただけに表示しています。

ping-accepted = { $name } さん、{ $opponent } さんが挑戦を受けました：
ping-your-turn = { $name } さん、{ $opponent } さんとの対局であなたの番です：
ping-little-time = { $name } さん、{ $opponent } さんとの対局は{ $time }に時間切れになります：
ping-game-over = { $name } さん、{ $opponent } さんとの対局が終了しました：

games-title = あなたの対局
games-none = ここで進行中の対局はありません。`/connect4` か `/tictactoe` で始めましょう。
games-footer = /board で対局をチャットの一番下に移動できます。
games-your-turn = **あなたの番**
games-their-turn = 相手の番
games-your-answer = **あなたの返答待ち**
games-challenge = 挑戦の返答待ち
games-watching = ボット同士の対局
games-anyone = 誰でも
games-moves = { $moves }手
