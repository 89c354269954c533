member-challenge = 対局を申し込む
member-profile = プロフィール

button-puzzle = パズル
button-leaderboard = ランキング
help-member-menu = 「対局を申し込む」と「プロフィール」は、メンバーのメニューの「アプリ」からも使えます。
leaderboard-legend = 勝ち–引き分け–負け
private-may-not-post = ここではメッセージを送信できないため、あなたにだけ表示されています。

menu-level = ボットのレベルを変更
button-level = レベル
button-next-level = 次のレベル：{ $level }
refused-level-fixed = ボットのレベルを変更できるのは、最初の手を打つ前だけです。

preferences-title = あなたの設定
setting-line = { $name }：{ $value }
setting-theme = コマ
setting-timer = 1手の制限時間
setting-rated = レート戦
setting-language = 言語
setting-pings = メンション
setting-board = 盤面
