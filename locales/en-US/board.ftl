# The theme that uses the bot's own emoji.
theme-tiles = Tiles, drawn by the bot

## The short summary above a review's board

# $players reads "ann 75% · ben 50%".
summary-accuracy = Accuracy: { $players }
# A row of pieces follows.
summary-strip = Who was winning, from start to end:
