# Model-made translation of ../en-US/game.ftl.

former-player = 已離開的玩家
versus = { $first } 對 { $second }
piece-red = 紅棋
piece-yellow = 黃棋

time-seconds = { $count } 秒
time-minutes = { $count } 分鐘
time-hours = { $count } 小時
time-days = { $count } 天

challenge-named = { $opponent }，{ $name } 向你挑戰{ $game }
challenge-open = { $name } 想玩{ $game }，任何人都能應戰
challenge-expires = { $time }到期
challenge-declined = { $name } 拒絕了{ $game }挑戰。
challenge-cancelled = { $name } 發起的{ $game }挑戰已取消。
challenge-expired = { $name } 發起的{ $game }挑戰已過期。
terms-challenger-first = { $name } 執 { $piece }，先手
terms-challenger-second = { $name } 執 { $piece }，後手
terms-line = { $line } 子連線獲勝
terms-timer = 每步 { $time }
terms-rated = 積分賽：{ $players }

status-to-move = 輪到 { $name } { $piece }
status-thinking = { $name } 思考中 { $piece }
status-played = { $name } 下了 { $move }
status-time = { $time }時間到
status-wins = { $name } 獲勝 { $piece }
status-draw = 和局
status-aborted = 已中止
reason-line = { $line } 子連線
reason-forfeit = { $name } 認輸
reason-timeout = { $name } 時間用完
reason-full = 棋盤已下滿
reason-blocked = 每條線都被擋住了
reason-agreed = 雙方同意
reason-timeout-draw = { $name } 時間用完，但 { $opponent } 已無法連成一線
reason-left = { $name } 在雙方都下第一步之前就離開了
reason-no-first-move = { $name } 沒有在時限內下棋
reason-unseen = { $name } 時間用完，但可能沒看到棋盤
reason-stopped = 對局已被停止
reason-stopped-by = 被管理員 { $name } 停止

status-score = { $draws ->
    [0] 比數：{ $score }
   *[other] 比數：{ $score }，{ $draws } 場和局
}
status-picked = 已選擇第 { $column } 直排，請接著選擇橫排。
status-draw-offered = { $name } 提議和局。你可以接受，繼續下則表示拒絕。
status-rematch-asked = { $name } 想再來一局。按「再來一局」就能開始。
status-rematch-started = 新的一局已在下方開始。
remark-undone = 已收回最後兩步。
remark-draw-declined = 和局提議被拒絕了。
remark-time-given-back = 機器人離線了一陣子，這段時間已經補回。
remark-relocated = { $players }：原本的頻道已不存在，所以對局移到這裡，並重新計時。
board-has-moved = 這場對局已移到較新的訊息：{ $link }
board-is-out-of-reach = 我無法修改這場對局的訊息，所以只有你看得到這一則。`/board` 可以重新貼出棋盤。
board-needs-access = 只有在有人按按鈕時，我才能更新這個棋盤。管理員可以允許我檢視這個頻道，或用我的邀請連結重新把我加入伺服器，就能解決這個問題。

unrated-bot = 不計積分：與機器人對戰
unrated-assisted = 用了提示或悔棋，因此不列入機器人天梯
unrated-no-server = 不計積分：要在已加入機器人的伺服器中才會計分
unrated-server = 不計積分：這個伺服器已關閉積分賽
unrated-chosen = 不計積分：友誼賽
unrated-daily-limit = 不計積分：雙方在過去一天內已下了 { $games } 場積分賽
unrated-repeat = 不計積分：與雙方最近的一場對局重複
unrated-aborted = 不計積分：對局已中止
unrated-no-show = 不計積分：有玩家未到場

words-column = 第 { $column } 直排，由下往上：{ $pieces }。
words-row = 橫排 { $row }：{ $pieces }。
words-cell = { $piece } 在 { $cell }
words-empty = 沒有棋子

button-accept = 接受
button-decline = 拒絕
button-cancel = 取消
button-play-bot = 挑戰機器人
button-forfeit = 認輸
button-offer-draw = 提議和局
button-accept-draw = 接受和局
button-undo = 悔棋
button-back = 返回
button-rematch = 再來一局
button-stop = 停止
button-previous = 往前
button-next = 往後

forfeit-question = 確定要認輸嗎？這局會記為一敗。
forfeit-question-early = 確定要離開這局嗎？在雙方都下第一步之前離開，不計勝負。
forfeit-question-many-exits = 確定要認輸嗎？你已用完開局免罰退出的次數（每天 { $games } 次），這局會記為一敗。
dismissed = 好的，沒有任何變更。
sorry-for-the-wait = 抱歉讓你久等，馬上就好。
private-too-many = 你剛才發得太多，所以這則訊息只有你看得到。請一分鐘後再試。
private-shared-before = 這局已經分享過，所以這則訊息只有你看得到。

ping-accepted = { $name }，{ $opponent } 接受了你的挑戰：
ping-your-turn = { $name }，你和 { $opponent } 的對局輪到你了：
ping-little-time = { $name }，你和 { $opponent } 的對局，你的時間將在 { $time }用完：
ping-game-over = { $name }，你和 { $opponent } 的對局結束了：

games-title = 你的對局
games-none = 你在這裡沒有進行中的對局。用 `/connect4` 或 `/tictactoe` 開一局吧。
games-footer = /board 可以把對局移到聊天室最下方。
games-your-turn = **輪到你**
games-their-turn = 輪到對手
games-your-answer = **等你回覆**
games-challenge = 等待應戰
games-watching = 機器人自我對戰
games-anyone = 任何人
games-moves = { $moves } 步
