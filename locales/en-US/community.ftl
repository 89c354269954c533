## Leaderboards

ranking-rating = Rating
ranking-wins = Wins
ranking-streak = Best winning streak
ranking-bot = Bot ladder
period-all = All time
period-month = This month
period-week = This week
leaderboard-empty = Nobody is here yet. Finish a rated game against a friend to get on the board: { $command }
leaderboard-empty-wins = Nobody is here yet. Win a rated game against a friend to get on the board: { $command }
leaderboard-empty-bot = Nobody is here yet. Beat the bot without hints or undo to get on the board: { $command } with a `level`
leaderboard-past-end = There is nobody on this page.
leaderboard-rule = To be ranked, beat or draw { $count } different people. Order: fewest left to beat, then highest score, then who got there first.
button-go-to-page = Page { $page }

count-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
count-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
count-losses = { $count ->
    [one] { $count } loss
   *[other] { $count } losses
}
count-streak = { $count } in a row

## Profiles

profile-empty = No games in this server yet. Start one with `/connect4` or `/tictactoe`.
profile-rank = rank { $rank }
profile-unranked = Provisional: { $count } more to beat or draw
profile-streak = Winning streak: { $current } (best { $best })
profile-ladder = Highest bot level beaten: { $level }
# $record reads "3 wins, 1 draw, 2 losses".
profile-head-to-head = { $caller } against { $name }: { $record }
profile-last-games = Last games
profile-won = Won against { $name }
profile-drew = Drew with { $name }
profile-lost = Lost to { $name }
profile-assisted = assisted by hints or undo
profile-chart = Rating in { $game }

## Settings and preferences

settings-title = Settings for this server
settings-footer = Changes apply to new games. To limit channels or roles, use Server Settings → Integrations.
switch-on = on
switch-off = off
language-automatic = Same as the server
language-of-discord = Same as your Discord
theme-classic = Classic discs
theme-shapes = Shapes, for colour-blind players
theme-hearts = Hearts
style-emoji = Emoji
style-text = Plain text, for screen readers

## Moderation

abort-done = That game has ended with no result: { $link }
abort-which = { $games ->
    [0] That player has no games going in this server.
   *[other] That player has { $games } games going. Run the command again and pick one in the `game` option.
}
reset-question-player = Start a new season for { $name }? Their ratings and totals in this server start again. Their games are kept.
reset-question-server = Start a new season for the whole server? All ratings and leaderboards start again. The games are kept.
button-reset = Start a new season
reset-done = A new season has begun.

## Privacy

export-ready = Here is everything I have stored about you.
export-needs-files = I'm not allowed to attach files here. Run `/privacy export` in a direct message with me.
erase-question = Delete your data in every server? Your live games are forfeited, and your ratings, name and preferences are erased. This can't be undone.
button-erase = Delete my data
erase-done = Your data has been deleted.

## /help. The first line of each section is its heading.

help-title = Connect Four and tic-tac-toe
help-start =
    Start
    `/connect4` or `/tictactoe`: pick an `opponent`, a `level` to play the bot, or neither for an open challenge.
    `/watch`: the bot plays itself.
help-play =
    Play
    Tap a button under the board, or use `/move`. Complete a line to win; run out of time and you lose.
    `/games` lists your games, `/board` brings one back, and `/forfeit` gives one up.
help-compete =
    Climb
    Games between two people in a server are rated. See `/leaderboard` and `/profile`.
help-yours =
    Make it yours
    `/preferences`: pings, and a board for screen readers. `/privacy`: export or delete your data.
    Server managers have `/settings` and `/moderate`.
