member-challenge = 發起挑戰
member-profile = 個人資料

button-puzzle = 謎題
button-leaderboard = 排行榜
help-member-menu = 在任何成員的選單中，「應用程式」底下也有「發起挑戰」和「個人資料」。
leaderboard-legend = 勝–和–敗
private-may-not-post = 你不能在這裡傳送訊息，所以只有你看得到這則訊息。

menu-level = 更改機器人難度
button-level = 難度
button-next-level = 下一個難度：{ $level }
refused-level-fixed = 只能在你下第一步之前更改機器人難度。

preferences-title = 你的偏好設定
setting-line = { $name }：{ $value }
setting-theme = 棋子
setting-timer = 每步時限
setting-rated = 積分賽
setting-language = 語言
setting-pings = 通知
setting-board = 棋盤
