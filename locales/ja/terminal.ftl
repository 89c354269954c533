# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = どのゲームにしますか？
terminal-ask-size = どのサイズにしますか？
terminal-size = { $size } ({ $line }つ並べる)
terminal-ask-players = 誰が対局しますか？
terminal-human-human = 人間 対 人間
terminal-human-computer = 人間 対 コンピューター
terminal-computer-human = コンピューター 対 人間（コンピューターが先手）
terminal-computer-computer = コンピューター 対 コンピューター
terminal-ask-level = プレイヤー{ $number }（コンピューター）の強さは？
terminal-ask-name = プレイヤー{ $number }のニックネームは？
terminal-player = プレイヤー{ $number }
terminal-bad-name = ニックネームは表示できる文字のみで、{ $most }文字以内にしてください。
terminal-ask-piece = { $name } のコマはどちらにしますか？
terminal-red = 赤
terminal-yellow = 黄
terminal-bad-choice = 1～{ $last }の数字を入力してください。q で終了します。

terminal-title =
    { $game }：{ $first } 対 { $second }。
    { $line }つ並べたら勝ちです。q で終了します。
terminal-played = { $name } は { $played } に打ちました。
terminal-valid-moves = 打てる手：{ $moves }
terminal-time-left = 残り時間：{ $time }
terminal-to-move = { $name } の番：
terminal-unreadable = 手として読み取れません。{ $example } のように入力してください。q で終了します。
terminal-off-board = そこは盤面の外です。
terminal-column-full = その列はいっぱいです。
terminal-cell-taken = そのマスはすでに埋まっています。

terminal-wins = { $winner } の勝ち！
terminal-wins-on-time = { $loser } が時間切れ。{ $winner } の勝ち！
terminal-draw-full = 引き分け：盤面が埋まりました。
terminal-draw-blocked = 引き分け：すべてのラインがふさがり、どちらも勝てません。
terminal-aborted = 中止：両者が打つ前に時間切れになりました。
terminal-score = スコア：{ $first } { $first_wins }勝、{ $second } { $second_wins }勝、引き分け { $draws }
terminal-ask-again = もう一度遊ぶ（Enter）、対局を振り返る（r）、やめる（n）のどれにしますか？
terminal-bad-again = Enter を押すか、r または n を入力してください。
terminal-goodbye = 遊んでくれてありがとうございました。
