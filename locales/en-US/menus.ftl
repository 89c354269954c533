## The entries in a member's menu, of at most 32 characters. The English ones are also the commands' names

member-challenge = Challenge
member-profile = Profile

## /help and leaderboards

button-puzzle = Puzzle
button-leaderboard = Leaderboard
help-member-menu = Challenge and Profile are also in any member's menu, under Apps.
leaderboard-legend = Wins–draws–losses
private-may-not-post = Only you see this, because you may not send messages here.

## The bot's level

menu-level = Change the bot's level
button-level = Level
button-next-level = Next level: { $level }
refused-level-fixed = The bot's level can be changed only before your first move.

## /settings and /preferences. Each name is also the title of a menu

preferences-title = Your preferences
setting-line = { $name }: { $value }
setting-theme = Pieces
setting-timer = Time per move
setting-rated = Rated games
setting-language = Language
setting-pings = Pings
setting-board = Board
