command-analyse = 貼り付けた棋譜を解析（対局の途中でも可）
option-analyse-moves = 棋譜。例：4453、d1 d2 e1、?pos= を含むリンク

analyse-player = プレイヤー{ $letter }
analyse-to-move = { $name }の手番です。
analyse-best = 最善手は { $best } です。

analyse-unreadable = { $number }手目を読み取れません。
analyse-off-board = { $number }手目は盤の外です。
analyse-column-full = { $number }手目の列はいっぱいです。
analyse-cell-taken = { $number }手目のマスはすでに埋まっています。
analyse-wrong-row = { $number }手目のコマはその段には落ちません。
analyse-after-end = { $number }手目は対局が終わった後の手です。
analyse-advice = 盤は { $board } です。{ $example } のように入力するか、`game` または `size` で別の盤を選んでください。
