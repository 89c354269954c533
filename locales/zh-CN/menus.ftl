member-challenge = 发起挑战
member-profile = 个人资料

button-puzzle = 谜题
button-leaderboard = 排行榜
help-member-menu = 在任意成员的菜单中，“APP”下也有“发起挑战”和“个人资料”。
leaderboard-legend = 胜–平–负
private-may-not-post = 你不能在这里发送消息，所以只有你能看到这条消息。

menu-level = 更改机器人难度
button-level = 难度
button-next-level = 下一难度：{ $level }
refused-level-fixed = 只能在你走第一步之前更改机器人难度。

preferences-title = 你的偏好设置
setting-line = { $name }：{ $value }
setting-theme = 棋子
setting-timer = 每步限时
setting-rated = 排位赛
setting-language = 语言
setting-pings = 提醒
setting-board = 棋盘
