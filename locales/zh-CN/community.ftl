# Model-made translation of ../en-US/community.ftl.

ranking-rating = 等级分
ranking-wins = 胜场
ranking-streak = 最长连胜
ranking-bot = 人机天梯
period-all = 全部时间
period-month = 本月
period-week = 本周
leaderboard-empty = 还没有人上榜。与好友完成一局排位赛即可上榜：{ $command }
leaderboard-empty-wins = 还没有人上榜。在排位赛中战胜好友即可上榜：{ $command }
leaderboard-empty-bot = 还没有人上榜。不用提示和悔棋战胜机器人即可上榜：使用 { $command } 并选择 `level`
leaderboard-past-end = 这一页没有人。
leaderboard-rule = 战胜或战平 { $count } 位不同的对手即可定级。排序：所差对手最少者在前，其次看成绩，再看谁先达到。
button-go-to-page = 第 { $page } 页

count-wins = { $count } 胜
count-draws = { $count } 平
count-losses = { $count } 负
count-streak = { $count } 连胜

profile-empty = 在本服务器还没有对局。用 `/connect4` 或 `/tictactoe` 开一局吧。
profile-rank = 第 { $rank } 名
profile-unranked = 尚未定级：还需战胜或战平 { $count } 位对手。
profile-streak = 连胜：{ $current }（最高 { $best }）
profile-ladder = 战胜过的最高机器人难度：{ $level }
profile-head-to-head = { $caller } 对 { $name }：{ $record }
profile-last-games = 最近对局
profile-won = 战胜 { $name }
profile-drew = 战平 { $name }
profile-lost = 负于 { $name }
profile-assisted = 使用了提示或悔棋
profile-chart = { $game } 等级分

settings-title = 本服务器的设置
settings-footer = 更改仅对新对局生效。如需限制频道或身份组，请前往“服务器设置 → 整合”。
switch-on = 开启
switch-off = 关闭
language-automatic = 跟随服务器
language-of-discord = 跟随你的 Discord
theme-classic = 经典圆片
theme-shapes = 形状（色盲友好）
theme-hearts = 爱心
style-emoji = 表情符号
style-text = 纯文本（适用于屏幕阅读器）

abort-done = 该对局已结束，不计结果：{ $link }
abort-which = { $games ->
    [0] 该玩家在本服务器没有进行中的对局。
   *[other] 该玩家有 { $games } 局正在进行。请重新运行命令，并在 `game` 选项中选择一局。
}
reset-question-player = 要为 { $name } 开启新赛季吗？该玩家在本服务器的等级分和战绩将重置，对局记录会保留。
reset-question-server = 要为整个服务器开启新赛季吗？所有等级分和排行榜将重置，对局记录会保留。
button-reset = 开启新赛季
reset-done = 新赛季已开始。

export-ready = 这是我存储的关于你的全部数据。
export-needs-files = 我无权在这里附加文件。请在与我的私信中运行 `/privacy export`。
erase-question = 要删除你在所有服务器的数据吗？进行中的对局将按认输处理，你的等级分、名称和偏好设置将被清除。此操作无法撤销。
button-erase = 删除我的数据
erase-done = 你的数据已删除。

help-title = 四子棋和井字棋
help-start =
    开始
    `/connect4` 或 `/tictactoe`：选 `opponent` 指定对手，选 `level` 与机器人对弈，都不选则发起公开挑战。
    `/watch`：机器人自我对弈。
help-play =
    对弈
    点击棋盘下方的按钮，或使用 `/move`。连成一线即获胜，超时则判负。
    `/games` 列出你的对局，`/board` 重新显示棋盘，`/forfeit` 认输。
help-compete =
    冲榜
    服务器内的双人对局会计入等级分。查看 `/leaderboard` 和 `/profile`。
help-yours =
    个性化
    `/preferences`：提醒，以及适用于屏幕阅读器的棋盘。`/privacy`：导出或删除你的数据。
    服务器管理员可使用 `/settings` 和 `/moderate`。
