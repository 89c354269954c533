# Model-made translation of ../en-US/game.ftl.

former-player = 已离开的玩家
versus = { $first } 对 { $second }
piece-red = 红
piece-yellow = 黄

time-seconds = { $count } 秒
time-minutes = { $count } 分钟
time-hours = { $count } 小时
time-days = { $count } 天

challenge-named = { $opponent }，{ $name } 向你发起挑战：{ $game }
challenge-open = { $name } 想来一局{ $game }，任何人都可应战
challenge-expires = { $time }过期
challenge-declined = { $name } 拒绝了挑战（{ $game }）。
challenge-cancelled = { $name } 发起的挑战（{ $game }）已取消。
challenge-expired = { $name } 发起的挑战（{ $game }）已过期。
terms-challenger-first = { $name } 执 { $piece }，先手
terms-challenger-second = { $name } 执 { $piece }，后手
terms-line = { $line } 子连线获胜
terms-timer = 每步 { $time }
terms-rated = 排位赛：{ $players }

status-to-move = 轮到 { $name } { $piece }
status-thinking = { $name } 正在思考 { $piece }
status-played = { $name } 下了 { $move }
status-time = { $time }超时
status-wins = { $name } 获胜 { $piece }
status-draw = 平局
status-aborted = 已中止
reason-line = { $line } 子连线
reason-forfeit = { $name } 认输
reason-timeout = { $name } 超时
reason-full = 棋盘已满
reason-blocked = 所有连线都已被堵住
reason-agreed = 双方同意
reason-timeout-draw = { $name } 超时，但 { $opponent } 已无法连成一线
reason-left = { $name } 在双方都落子前离开
reason-no-first-move = { $name } 未及时落子
reason-unseen = { $name } 已超时，但可能没有看到棋盘
reason-stopped = 对局被停止
reason-stopped-by = 被管理员 { $name } 停止

status-score = { $draws ->
    [0] 比分：{ $score }
   *[other] 比分：{ $score }，平 { $draws } 局
}
status-picked = 已选第 { $column } 列，请选择行。
status-draw-offered = { $name } 提议和棋。你可以接受，或继续落子以拒绝。
status-rematch-asked = { $name } 想再来一局。点击“再来一局”即可开始。
status-rematch-started = 新的一局已在下方开始。
remark-undone = 已撤回最后两步。
remark-draw-declined = 和棋提议被拒绝。
remark-time-given-back = 机器人离线了一段时间，这段时间已补回。
remark-relocated = { $players }：原频道已不存在，对局已移到这里，并重新计时。
board-has-moved = 本局已移到新消息：{ $link }
board-is-out-of-reach = 我无法修改对局消息，所以这条只有你能看到。用 `/board` 可重新发送。
board-needs-access = 只有在有人点按时，我才能更新这个棋盘。管理员可以允许我查看此频道，或用我的邀请链接把我重新添加到服务器，即可解决。

unrated-bot = 不计分：人机对局
unrated-assisted = 使用了提示或悔棋，不计入人机天梯
unrated-no-server = 不计分：只有已添加机器人的服务器才计等级分
unrated-server = 不计分：本服务器已关闭排位赛
unrated-chosen = 不计分：休闲对局
unrated-daily-limit = 不计分：两人在过去一天内已下了 { $games } 局排位赛
unrated-repeat = 不计分：与两人最近的一局重复
unrated-aborted = 不计分：对局已中止
unrated-no-show = 不计分：有玩家未到场

words-column = 第 { $column } 列，从下往上：{ $pieces }。
words-row = { $row } 行：{ $pieces }。
words-cell = { $piece } 在 { $cell }
words-empty = 空

button-accept = 接受
button-decline = 拒绝
button-cancel = 取消
button-play-bot = 人机对弈
button-forfeit = 认输
button-offer-draw = 求和
button-accept-draw = 同意和棋
button-undo = 悔棋
button-back = 返回
button-rematch = 再来一局
button-stop = 停止
button-previous = 后退
button-next = 前进

forfeit-question = 要认输吗？本局将记为负。
forfeit-question-early = 要离开本局吗？在双方都落子之前离开，不计结果。
forfeit-question-many-exits = 要认输吗？你已用完开局免罚退出的次数（每天 { $games } 次），本局将记为负。
dismissed = 好的，未做任何更改。
sorry-for-the-wait = 抱歉久等了，马上就来。
private-too-many = 你刚刚发得太多，所以这条消息只有你能看到。请一分钟后再试。
private-shared-before = 本局已经分享过，所以这条消息只有你能看到。

ping-accepted = { $name }，{ $opponent } 接受了你的挑战：
ping-your-turn = { $name }，与 { $opponent } 的对局轮到你了：
ping-little-time = { $name }，你在与 { $opponent } 的对局中将于{ $time }超时：
ping-game-over = { $name }，你与 { $opponent } 的对局结束了：

games-title = 你的对局
games-none = 你在这里没有进行中的对局。用 `/connect4` 或 `/tictactoe` 开一局吧。
games-footer = /board 可将对局移到聊天底部。
games-your-turn = **轮到你**
games-their-turn = 轮到对手
games-your-answer = **等你回应**
games-challenge = 等待应战
games-watching = 机器人自我对弈
games-anyone = 任何人
games-moves = { $moves } 步
