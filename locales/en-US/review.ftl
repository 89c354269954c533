## The summary of a finished game, in Discord and in the terminal. $played and $best are moves, such as 4 or b2.

review-decider = Move { $number } decided the game: { $name } played { $played }.
# For a game that ended off the board: by forfeit, timeout or agreement.
review-last-mistake = The last mistake was move { $number }: { $name } played { $played }.
review-best-wins = { $moves ->
        [one] Playing { $best } would have won at once.
       *[other] Playing { $best } would have won in { $moves } moves.
    }
review-best-draws = Playing { $best } would have held the draw.
# For a move whose value the search could not settle.
review-best-unclear = Playing { $best } might have held: no forced loss was found after it.
review-no-mistake = Neither player made a mistake.
review-accuracy = { $chances ->
        [one] Accuracy of { $name }: { $percent }% ({ $kept } of { $chances } move that mattered)
       *[other] Accuracy of { $name }: { $percent }% ({ $kept } of { $chances } moves that mattered)
    }
review-no-chances = Accuracy of { $name }: no move could have made the result worse
# $level is the symbol that stands for "nobody" in the row of symbols below this line.
review-strip = Who was winning after each move ({ $level } is nobody):
review-estimate = This is an estimate: not every position could be solved.
