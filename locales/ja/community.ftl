# Model-made translation of ../en-US/community.ftl.

ranking-rating = レート
ranking-wins = 勝利数
ranking-streak = 最多連勝
ranking-bot = ボット撃破ランキング
period-all = 全期間
period-month = 今月
period-week = 今週
leaderboard-empty = まだ誰もいません。フレンドとレート戦を1局終えるとランクインします：{ $command }
leaderboard-empty-wins = まだ誰もいません。フレンドとのレート戦に勝つとランクインします：{ $command }
leaderboard-empty-bot = まだ誰もいません。ヒントも待ったも使わずにボットに勝つとランクインします：{ $command } で `level` を指定
leaderboard-past-end = このページには誰もいません。
leaderboard-rule = 異なる{ $count }人に勝つか引き分けると順位が確定します。並び順：残り人数が少ない順、スコアが高い順、先に到達した順。
button-go-to-page = { $page }ページ

count-wins = { $count }勝
count-draws = { $count }分
count-losses = { $count }敗
count-streak = { $count }連勝

profile-empty = このサーバーではまだ対局がありません。`/connect4` か `/tictactoe` で始めましょう。
profile-rank = { $rank }位
profile-unranked = 順位は未確定：あと{ $count }人に勝つか引き分けると確定します。
profile-streak = 連勝：{ $current }（最高 { $best }）
profile-ladder = 倒したボットの最高レベル：{ $level }
profile-head-to-head = { $caller } 対 { $name }：{ $record }
profile-last-games = 最近の対局
profile-won = { $name } に勝利
profile-drew = { $name } と引き分け
profile-lost = { $name } に敗北
profile-assisted = ヒントまたは待ったを使用
profile-chart = { $game } のレート

settings-title = このサーバーの設定
settings-footer = 変更は新しい対局から適用されます。チャンネルやロールの制限は「サーバー設定 → 連携サービス」で行えます。
switch-on = オン
switch-off = オフ
language-automatic = サーバーと同じ
language-of-discord = Discord の設定と同じ
theme-classic = 定番の丸いコマ
theme-shapes = 図形（色覚サポート）
theme-hearts = ハート
style-emoji = 絵文字
style-text = テキスト（スクリーンリーダー用）

abort-done = 対局を勝敗なしで終了しました：{ $link }
abort-which = { $games ->
    [0] そのプレイヤーには、このサーバーで進行中の対局がありません。
   *[other] そのプレイヤーは{ $games }局が進行中です。もう一度コマンドを実行し、`game` オプションで選んでください。
}
reset-question-player = { $name } の新シーズンを始めますか？このサーバーでのレートと通算成績がリセットされます。対局の記録は残ります。
reset-question-server = サーバー全体で新シーズンを始めますか？すべてのレートとランキングがリセットされます。対局の記録は残ります。
button-reset = 新シーズンを開始
reset-done = 新シーズンが始まりました。

export-ready = 保存されているあなたのデータは、これですべてです。
export-needs-files = ここではファイルを添付する権限がありません。ボットとのダイレクトメッセージで `/privacy export` を実行してください。
erase-question = すべてのサーバーであなたのデータを削除しますか？進行中の対局は投了となり、レート、名前、設定が消去されます。元には戻せません。
button-erase = データを削除
erase-done = データを削除しました。

help-title = 四目並べとマルバツゲーム
help-start =
    始める
    `/connect4` か `/tictactoe`：`opponent` で相手を指名、`level` でボットと対戦、どちらも選ばなければ相手を募集します。
    `/watch`：ボット同士が対局します。
help-play =
    遊ぶ
    盤面の下のボタンを押すか、`/move` を使います。ラインを揃えれば勝ち、時間切れは負けです。
    `/games` で対局の一覧、`/board` で盤面の再表示、`/forfeit` で投了ができます。
help-compete =
    上位を目指す
    サーバー内の対人戦はレート戦になります。`/leaderboard` と `/profile` で確認できます。
help-yours =
    カスタマイズ
    `/preferences`：メンションとスクリーンリーダー用の盤面。`/privacy`：データのエクスポートと削除。
    サーバー管理者は `/settings` と `/moderate` を使えます。
