# Model-made translation of ../en-US/community.ftl.

ranking-rating = 積分
ranking-wins = 勝場
ranking-streak = 最長連勝
ranking-bot = 機器人天梯
period-all = 歷來
period-month = 本月
period-week = 本週
leaderboard-empty = 還沒有人上榜。和朋友下完一場積分賽就能上榜：{ $command }
leaderboard-empty-wins = 還沒有人上榜。在積分賽中贏朋友一場就能上榜：{ $command }
leaderboard-empty-bot = 還沒有人上榜。不靠提示或悔棋打敗機器人就能上榜：使用 { $command } 並選擇 `level`
leaderboard-past-end = 這一頁沒有玩家。
leaderboard-rule = 贏過或打平 { $count } 位不同的對手，名次就會確定。排序：所差對手最少者在前，其次看成績，再看誰先達到。
button-go-to-page = 第 { $page } 頁

count-wins = { $count } 勝
count-draws = { $count } 和
count-losses = { $count } 敗
count-streak = { $count } 連勝

profile-empty = 在這個伺服器還沒有對局紀錄。用 `/connect4` 或 `/tictactoe` 開一局吧。
profile-rank = 第 { $rank } 名
profile-unranked = 暫定名次：還要贏過或打平 { $count } 位對手。
profile-streak = 連勝：{ $current }（最佳 { $best }）
profile-ladder = 打敗過的最高機器人難度：{ $level }
profile-head-to-head = { $caller } 對 { $name }：{ $record }
profile-last-games = 最近的對局
profile-won = 贏了 { $name }
profile-drew = 和 { $name } 打成平手
profile-lost = 輸給 { $name }
profile-assisted = 用了提示或悔棋
profile-chart = { $game } 積分

settings-title = 這個伺服器的設定
settings-footer = 變更會套用到新的對局。若要限制頻道或身分組，請前往「伺服器設定 → 整合」。
switch-on = 開啟
switch-off = 關閉
language-automatic = 與伺服器相同
language-of-discord = 與你的 Discord 相同
theme-classic = 經典圓形棋子
theme-shapes = 不同形狀，適合色盲玩家
theme-hearts = 愛心
style-emoji = 表情符號
style-text = 純文字，供螢幕閱讀器使用

abort-done = 該對局已結束，不計勝負：{ $link }
abort-which = { $games ->
    [0] 這位玩家在這個伺服器沒有進行中的對局。
   *[other] 這位玩家有 { $games } 場進行中的對局。請再執行一次指令，並在 `game` 選項中選擇一場。
}
reset-question-player = 要為 { $name } 開始新賽季嗎？這位玩家在這個伺服器的積分和戰績會重新計算，對局紀錄則會保留。
reset-question-server = 要為整個伺服器開始新賽季嗎？所有積分和排行榜都會重新計算，對局紀錄則會保留。
button-reset = 開始新賽季
reset-done = 新賽季開始了。

export-ready = 這是我儲存的所有與你有關的資料。
export-needs-files = 我沒有在這裡附加檔案的權限。請在和我的私訊中執行 `/privacy export`。
erase-question = 要刪除你在所有伺服器的資料嗎？進行中的對局會視為認輸，你的積分、名稱和偏好設定都會清除，而且無法復原。
button-erase = 刪除我的資料
erase-done = 你的資料已刪除。

help-title = 四子棋與井字遊戲
help-start =
    開始
    `/connect4` 或 `/tictactoe`：用 `opponent` 指定對手，或用 `level` 和機器人對戰；兩個都不選就是公開挑戰。
    `/watch`：看機器人自己跟自己下。
help-play =
    下棋
    點棋盤下方的按鈕，或使用 `/move`。連成一線就獲勝，時間用完就算輸。
    `/games` 列出你的對局，`/board` 叫回棋盤，`/forfeit` 認輸。
help-compete =
    衝排名
    伺服器中兩位玩家之間的對局會計入積分。請看 `/leaderboard` 和 `/profile`。
help-yours =
    個人化
    `/preferences`：設定通知，以及螢幕閱讀器用的棋盤。`/privacy`：匯出或刪除你的資料。
    伺服器管理員可以使用 `/settings` 和 `/moderate`。
