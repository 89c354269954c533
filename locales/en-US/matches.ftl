## Game clocks

# It follows a short form such as "3+2". Both variables are lengths, as in "3 minutes".
terms-clock = { $time } each, +{ $increment } per move
# The times are written like 1:05.
terminal-both-clocks = Time left: { $time } (opponent: { $other })

## Series

option-series = Play several games with the sides alternating, until one of you has won
series-single = One game
series-best-of = Best of { $games }
series-game = game { $number }
series-won = { $name } takes the series.
series-drawn = The series ends level.
series-unfinished = The series ends unfinished.
# $time is drawn by Discord, as in "in 30 seconds".
series-next-starts = Next game { $time }, or when both are ready
series-ready = { $name } is ready
series-next-started = The next game has started below.
button-next-game = Next game
ping-game-started = { $players }: your game has started.
refused-already-ready = You are ready. The next game starts when your opponent is too, or after the pause.
denied-next-game-elsewhere = Press Next game in the game's own channel, or wait until it starts there.

## Openings

option-opening = Start from the empty board, or from a few moves that favour nobody
opening-empty = Empty board
opening-balanced = Balanced opening, drawn by lot
# $moves reads "4453" or "b2 a1".
opening-moves = Opening drawn by lot: { $moves }
denied-opening-to-play = This opening is still to be played. You can review the game after that.

## Seasons

option-season = Which season
season-name = Season { $number }
season-will-be-kept = The final top ten is posted here, and `/leaderboard` keeps the old season.
season-ended = Season { $number } has ended, and a new one has begun. These are its final standings.
season-empty = Nobody was on this list in that season.
denied-unknown-season = There is no such season yet. This server is in season { $number }.
