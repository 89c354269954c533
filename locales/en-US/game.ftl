# A game's message. $name and $opponent are players or bot levels; $piece is an emoji.
# $time is drawn by Discord in the reader's language, as in "in 2 minutes".

former-player = A former player
versus = { $first } vs { $second }
piece-red = red
piece-yellow = yellow

time-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
time-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
time-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## Challenges

challenge-named = { $opponent }, { $name } challenges you to { $game }
challenge-open = { $name } wants to play { $game }. Anyone can accept
challenge-expires = expires { $time }
challenge-declined = { $name } declined the { $game } challenge.
challenge-cancelled = The { $game } challenge from { $name } was cancelled.
challenge-expired = The { $game } challenge from { $name } expired.
terms-challenger-first = { $name } plays { $piece } and moves first
terms-challenger-second = { $name } plays { $piece } and moves second
terms-line = { $line } in a row wins
# Here $time is a length, as in "2 minutes".
terms-timer = { $time } per move
# $players is one or two names, each with a rating.
terms-rated = Rated: { $players }

## The status line, whose parts are joined with " · "

status-to-move = { $name } to move { $piece }
status-thinking = { $name } is thinking { $piece }
# $move is a column or a cell, as in "4" or "b2".
status-played = { $name } played { $move }
status-time = time runs out { $time }
status-wins = { $name } wins { $piece }
status-draw = Draw
status-aborted = Aborted
reason-line = { $line } in a row
reason-forfeit = { $name } forfeited
reason-timeout = { $name } ran out of time
reason-full = the board is full
reason-blocked = every line is blocked
reason-agreed = agreed by both players
reason-timeout-draw = { $name } ran out of time, but { $opponent } could not complete a line
reason-left = { $name } left before both had moved
reason-no-first-move = { $name } did not move in time
reason-unseen = { $name } ran out of time, but may not have seen the board
reason-stopped = the game was stopped
reason-stopped-by = stopped by the moderator { $name }

## Further lines

# $score reads "ann 2–1 ben".
status-score = { $draws ->
    [0] Score: { $score }
    [one] Score: { $score }, { $draws } draw
   *[other] Score: { $score }, { $draws } draws
}
status-picked = Column { $column } chosen. Now choose the row.
status-draw-offered = { $name } offers a draw. Accept it, or play on to decline.
status-rematch-asked = { $name } wants a rematch. Press Rematch to start it.
status-rematch-started = The rematch has started below.
remark-undone = The last two moves were taken back.
remark-draw-declined = The draw offer was declined.
remark-time-given-back = The bot was offline for a while, so that time was given back.
remark-relocated = { $players }: this game moved here because its channel is gone. The clock starts afresh.
board-has-moved = This game has moved to a newer message: { $link }
board-is-out-of-reach = I can't change the game's message, so only you see this. `/board` posts it again.
board-needs-access = I can update this board only when someone taps it. To fix that, an admin can let me view this channel, or add me to the server again with my invite link.

## Why a game does not count

unrated-bot = Unrated: a game against the bot
unrated-assisted = Played with hints or undo, so not on the bot ladder
unrated-no-server = Unrated: ratings need a server that has the bot
unrated-server = Unrated: this server has rated games turned off
unrated-chosen = Unrated: a casual game
unrated-daily-limit = Unrated: these two have played { $games } rated games in the last day
unrated-repeat = Unrated: it repeats a recent game between these two
unrated-aborted = Unrated: the game was aborted
unrated-no-show = Unrated: a player did not come

## The board in words, for screen readers

words-column = Column { $column }, from the bottom: { $pieces }.
words-row = Row { $row }: { $pieces }.
words-cell = { $piece } on { $cell }
words-empty = empty

## Buttons: keep these short, for phones

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-play-bot = Play the bot
button-forfeit = Forfeit
button-offer-draw = Offer draw
button-accept-draw = Accept draw
button-undo = Undo
button-back = Back
button-rematch = Rematch
button-stop = Stop
button-previous = Previous
button-next = Next

forfeit-question = Forfeit this game? It counts as a loss.
forfeit-question-early = Leave this game? Until both sides have moved, it ends with no result.
forfeit-question-many-exits = Forfeit this game? It counts as a loss, because you have used your free early exits ({ $games } a day).
dismissed = All right, nothing has changed.
sorry-for-the-wait = Sorry for the wait. Here it comes.
private-too-many = Only you see this, because you have just posted a lot. Try again in a minute.
private-shared-before = Only you see this, because this game has already been shared.

## Pings, each followed by a link to the board

ping-accepted = { $name }, { $opponent } accepted your challenge:
ping-your-turn = { $name }, it's your move against { $opponent }:
ping-little-time = { $name }, your time against { $opponent } runs out { $time }:
# The result follows.
ping-game-over = { $name }, your game against { $opponent } is over:

## /games

games-title = Your games
games-none = You have no games going here. Start one with `/connect4` or `/tictactoe`.
games-footer = /board brings a game to the bottom of the chat.
games-your-turn = **your turn**
games-their-turn = their turn
games-your-answer = **waiting for your answer**
games-challenge = challenge waiting
games-watching = the bot plays itself
games-anyone = anyone
games-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
