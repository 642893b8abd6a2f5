### /profile

# These two are at most 100 characters each.
description = Games, wins, bests and streak in this server
userOption = Whose profile (default: yours)

title = 👤 Profile
noGames = No games yet
# Where a person has both, these two share a line under each game.
rankedGames = Ranked: { FIXED($wins) } of { FIXED($games) } won
unrankedGames = Unranked: { FIXED($wins) } of { FIXED($games) } won
# $line and $best are the player's record, in the game's words.
rank = **#{ FIXED($rank) }** · { $line }
best = Best: { $best }
