# `/analyse`: the review of a pasted game.

# In the command picker: at most 100 characters each.
command-analyse = Review any game that you paste, finished or not
option-analyse-moves = The moves, such as 4453, d1 d2 e1 or a link with ?pos=

# The name of a side. $letter is A for the side that moves first, or B.
analyse-player = Player { $letter }
analyse-to-move = { $name } is to move.
# $best is a move such as 4 or b2.
analyse-best = The best move is { $best }.

## Why the moves were refused. $number counts the moves from 1.

analyse-unreadable = I can't read move { $number }.
analyse-off-board = Move { $number } is off the board.
analyse-column-full = Move { $number } is in a full column.
analyse-cell-taken = Move { $number } is on a cell that is taken.
analyse-wrong-row = In move { $number }, the disc does not land in that row.
analyse-after-end = Move { $number } comes after the end of the game.
# It follows each of the above. $board reads "Connect Four 7x6", and $example is a list of moves.
analyse-advice = The board is { $board }. Write the moves like { $example }, or pick another board with `game` or `size`.
