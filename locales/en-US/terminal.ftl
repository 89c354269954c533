## The menu of `inarow play`. The keys q, n and r are the same in every language.

terminal-ask-game = Which game?
terminal-ask-size = Which size?
terminal-size = { $size }, { $line } in a row
terminal-ask-players = Who plays?
terminal-human-human = Human against human
terminal-human-computer = Human against computer
terminal-computer-human = Computer against human (the computer starts)
terminal-computer-computer = Computer against computer
terminal-ask-level = How strong is the computer playing as player { $number }?
terminal-ask-name = What is the nickname of player { $number }?
# The name of a player who gave none.
terminal-player = Player { $number }
terminal-bad-name = A nickname has at most { $most } characters, all of them printable.
terminal-ask-piece = Which pieces does { $name } take?
terminal-red = Red
terminal-yellow = Yellow
terminal-bad-choice = Type a number from 1 to { $last }, or q to quit.

## A game. The names come with their pieces, as in "ann (X)".

terminal-title =
    { $game }: { $first } against { $second }.
    Get { $line } in a row to win. Type q to quit.
terminal-played = { $name } played { $played }.
terminal-valid-moves = Valid moves: { $moves }
# The time is written like 1:05.
terminal-time-left = Time left: { $time }
terminal-to-move = { $name } to move:
terminal-unreadable = That is not a move. Type one such as { $example }, or q to quit.
terminal-off-board = That is off the board.
terminal-column-full = That column is full.
terminal-cell-taken = That cell is already taken.

## The end of a game.

terminal-wins = { $winner } wins!
terminal-wins-on-time = { $loser } ran out of time. { $winner } wins!
terminal-draw-full = Draw: the board is full.
terminal-draw-blocked = Draw: every line is blocked, so nobody can win.
terminal-aborted = Aborted: time ran out before both players had moved.
terminal-score = Score: { $first } { $first_wins }, { $second } { $second_wins }, { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
terminal-ask-again = Play again (Enter), review the game (r) or stop (n)?
terminal-bad-again = Press Enter, or type r or n.
terminal-goodbye = Thanks for playing.
