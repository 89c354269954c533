## Game clocks

# It follows a short form such as "3+2". Both variables are lengths, as in "3 minutes".
terms-clock = { $time } each, +{ $increment } per move
# The times are written like 1:05.
terminal-both-clocks = Time left: { $time } (opponent: { $other })
