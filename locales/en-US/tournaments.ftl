## /tournament. Each text may have at most 100 characters

command-tournament = Hold a tournament, or see this server's
command-tournament-create = Open a tournament that anyone here can join
command-tournament-list = See the coming and running tournaments, and the latest winners
command-tournament-end = Finish a tournament now, with the standings as they are
command-tournament-cancel = Call a tournament off, with no winner
command-tournament-remove = Remove a player from a tournament
option-format = How players are paired
option-tournament-timer = The time for each player (default: 3+2)
option-match-length = Games in each match (default: 1 in an arena, otherwise 2)
option-name = The tournament's name
option-starts = When it starts: 10m (default), 2h, 1d or a Discord timestamp
option-length = An arena's minutes (default: 30), or the rounds of a Swiss
option-repeat = Hold it again at the same time
option-role = A role for the winner. It passes on from its last holder
option-which-tournament = Which tournament, if not the one in this channel
option-remove-player = The player to remove
format-arena = Arena
format-knockout = Knockout
format-swiss = Swiss
repeat-never = Only once
repeat-daily = Every day
repeat-weekly = Every week

## The card. $time is drawn by Discord, as in "in 10 minutes"

tournament-word = Tournament
tournament-starts = Starts { $time }
tournament-ends = Under way, ends { $time }
tournament-won-by = Won by { $name }
tournament-no-winner = Ended with no winner
tournament-too-few = Called off: fewer than two players joined
tournament-cancelled = Cancelled
tournament-boards = Boards: { $thread }
tournament-organiser = Organiser: { $name }
tournament-prize = The winner gets { $role }
tournament-rounds = Rounds: { $count }
tournament-fewer-rounds = No more rounds fit this number of players.
# $series reads "Best of 2".
tournament-match-length = Each match: { $series }
# $repeat reads "Every week".
tournament-repeats = { $repeat } at { $hour } UTC
tournament-players = Players: { $count }
round-numbered = Round { $number } of { $rounds }
round-semifinal = Semifinal
round-final = Final
rules-arena = Play as many games as you like, and join at any time. Win 2, draw 1; double after two wins in a row.
rules-knockout = Lose a match and you are out. A level match gets one deciding game.
rules-swiss = Everyone plays every round, against someone with a similar score. Win 1, draw 0.5.
button-join = Join
button-leave = Leave
button-start-now = Start now
button-my-game = My game
button-standings = Standings

## Standings and lists

standings-watch = watch
standings-bye = bye
legend-arena = Under each name: performance, which breaks ties, and results. +3 is a win against rank 3.
legend-swiss = +3 is a win against rank 3. Ties: BH is the opponents' points without the lowest; SB is the points of those beaten, and half of those drawn. A round with no opponent adds 0. Then wins, then seed.
list-title = Tournaments
list-view = view
list-empty = None is coming up. Hold one with `/tournament create`.
list-winners = Latest winners
ranking-trophies = Trophies
leaderboard-empty-trophies = Nobody has won a tournament here yet. Hold one with `/tournament create`.
profile-trophies = Tournaments won: { $count }
help-tournaments = `/tournament create` holds an arena, a knockout or a Swiss.

## On a board

match-decider = Deciding game: a draw sends { $name } through.
match-won = { $name } takes the match.
match-drawn = The match ends level.
match-goes-on = The next game starts in a moment, or when both are ready.
match-no-show = { $name } is paused, and can press Join to come back.

## Private answers to a player

entry-none = You are not in this tournament.
entry-removed = You were removed from this tournament.
entry-knocked-out = You are out of this tournament. Thanks for playing!
entry-paused = You are paused and will not be paired. Press Join to come back.
entry-left-knockout = You have left. Press Join before your next game is due, or you are out.
entry-last-game = You have left. The game that you are playing still counts.
entry-playing = Your game is on.
entry-awaits-start = You're in! It starts { $time }, and you'll be pinged to each board.
entry-paired = Your next game is against { $opponent }. You'll be pinged when the board is there.
entry-awaits-opponent = You'll be pinged as soon as an opponent is free.
entry-resting = Press Next game when you want to play again.
entry-bye = You have no opponent in this round, which counts as a win. You'll be pinged for the next.
entry-awaits-round = You're in. You'll be pinged if there is another round for you.
entry-pings-off = Your pings are off, so watch the channel, or turn them on in `/preferences`.

## Messages in the channel

tournament-reminder = { $tournament } starts { $time }:
tournament-champion = { $name } is the champion!
tournament-repeats-no-more = That was the third time in a row, so it will not be repeated.
notice-card-deleted = The card was deleted, so I have posted it again. `/tournament cancel` calls the tournament off.
notice-thread-lost = I can't use the thread any more, so the games go on in this channel.
notice-role-not-given = I couldn't pass on the winner's role. It must still exist, and I need Manage Roles and a role above it.
notice-role-needs-rights = To give that role to the winner, I need Manage Roles and a role above it.

## Private answers to an organiser, and refusals

tournament-end-done = { $tournament } has ended.
tournament-cancel-done = { $tournament } is cancelled.
tournament-remove-done = { $name } is out of { $tournament }.
denied-unknown-tournament = I can't find that tournament here. See `/tournament list`.
denied-which-tournament = Which tournament do you mean? Pick one in the `tournament` option.
denied-tournament-over = That tournament is over.
denied-tournament-started = That tournament has already started.
denied-tournament-not-started = That tournament hasn't started. `/tournament cancel` calls it off.
denied-tournament-full = That tournament is full: the limit is { $most } players.
denied-entry-closed = It is too late to join this tournament.
denied-not-an-entrant = That player is not in the tournament.
denied-too-few-players = A tournament needs at least two players.
denied-not-organiser = Only the organiser or a server manager can do that.
denied-too-many-tournaments = There are too many open tournaments. The limit is { $channel } in a channel, and { $person } for one organiser.
denied-too-fast = You have just posted a lot. Try again in a minute.
denied-drawn-board = Games on that board are nearly always drawn, so it doesn't suit a knockout. Pick a larger `size` or another `format`.
denied-bad-start = I can't use that start. Type `10m`, `2h`, `1d` or a Discord timestamp, within the next { $days } days.
denied-bad-length = `length` is an arena's minutes (1 to { $minutes }) or the rounds of a Swiss (1 to { $rounds }). A knockout has none.
denied-cannot-post = A tournament needs a channel where we can both send messages, and where I can embed links.
denied-repeat = Repeating a tournament needs the Manage Events or Manage Server permission.
denied-role = You can only offer a role that you could give yourself. That needs Manage Roles and a role above it.
