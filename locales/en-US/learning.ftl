# Reviews, hints and puzzles in Discord. $move is a move such as 4 or b2.
# $moves counts only the winner's own moves, up to and including the one that completes the line.

# In the command picker: at most 100 characters each.
command-review = Go through a finished game and see what decided it
command-puzzle = Solve today's Connect Four puzzle
option-review-game = Which of your finished games. Leave it empty for the last

# A section of /help. Its first line is the heading. Hint, Undo and Review are names of buttons.
help-learn =
    Learn
    `/review` shows what decided a game, and `/puzzle` has a new puzzle every day. Against the bot there are Hint and Undo. `/analyse` reviews any game that you paste.

button-review = Review
button-hint = Hint
# Go to the first move of a game.
button-first = First
# Go to the end of a game.
button-last = Last
button-next-mistake = Next mistake
button-share = Share
# Another puzzle.
button-another = Another

denied-nothing-to-review = You have no finished game here yet. Start one with `/connect4` or `/tictactoe`.
denied-live-position = This position is on the board in another of your games, or could be soon, so I can't help with it right now.
denied-copied-move = After that move I would play the same position in which it's your turn in another game. Move there first, or pick another move here.
denied-puzzle-gone = That puzzle is not open. `/puzzle` has today's.

## A review

step-title = Move { $number } of { $total }
step-end = Final position
step-best = { $name } played { $move }, the best move.
# The move is not the best, or not known to be, but it changes nothing about who should win.
step-sound = { $name } played { $move }.
# $best is the move that should have been played.
step-mistake = { $name } played { $move }, a mistake. The best move was { $best }.
summary-withheld = This game passed through a position of a game that you are still playing, so its summary is hidden for now.
# $name pressed Share. The game's result and its moves follow.
game-shared = { $name } shared a game.

## What a move is worth to the player who makes it. Each of these heads a list of moves, as in "Wins in 3: 4, 5".

value-wins = { $moves ->
        [one] Wins at once
       *[other] Wins in { $moves }
    }
value-draws = Draws
value-loses = Loses in { $moves }
# The search found neither a win nor a loss, and did not finish.
value-unclear = Unclear
# $claim is one of the texts above, or a whole hint.
value-estimated = { $claim } (estimate)

## Hints

hint-wins = { $moves ->
        [one] Play { $move }: it wins at once.
       *[other] Play { $move }: it wins in { $moves } moves.
    }
hint-blocks = Play { $move }: it blocks a line that I would complete next.
hint-lasts = { $moves ->
        [one] Play { $move }, though whatever you do, I can win with my next move.
       *[other] Play { $move }: every move loses against best play, but this one makes me need { $moves } moves.
    }
hint-only-move = Play { $move }: it is the only move that holds.
hint-draws = Play { $move }: it keeps the draw, and no move does better.
hint-looks-best = Play { $move }: it looks best, though I see nothing forced.

## Puzzles

puzzle-daily = Daily puzzle
puzzle-practice = Practice puzzle
# $piece is the player's disc: an emoji, or its colour in brackets.
puzzle-task = { $moves ->
        [one] You play { $piece }. Win with this move.
       *[other] You play { $piece }. Win in { $moves } moves.
    }
# $move is the bot's answer to the player's move.
puzzle-right = Right! I reply with { $move }.
# $moves is 2 or more.
puzzle-slower = Playing { $move } wins too, but in { $moves } moves. There is a faster way: try again, at no cost.
puzzle-wrong = Playing { $move } lets the win slip. Try again.
puzzle-solved = Solved!
# $time reads "in 5 hours".
puzzle-next = The next daily puzzle comes { $time }.
puzzle-first-attempt = Only your first attempt counts for your streak.
puzzle-uncounted = This attempt doesn't count for your streak.
# Both are numbers of days in a row.
puzzle-streak = Daily puzzle streak: { $current } (best { $best })
# $attempts is 1 for a puzzle solved without a wrong move.
puzzle-shared-solved = { $attempts ->
        [one] { $name } solved it at the first attempt.
       *[other] { $name } solved it in { $attempts } attempts.
    }
puzzle-shared-unsolved = { $name } hasn't solved it yet.
puzzle-invitation = Try it yourself with `/puzzle`.
