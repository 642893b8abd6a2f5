### /profile

# These two are at most 100 characters each.
description = Games, wins, bests and streak in this server
userOption = Whose profile (default: yours)

title = 👤 Profile
noGames = No games yet
played = { $games ->
        [one] { FIXED($games) } game
       *[other] { FIXED($games) } games
    }, { $wins ->
        [one] { FIXED($wins) } win
       *[other] { FIXED($wins) } wins
    }
# $line and $best are the player's record, in the game's words.
ranked = Ranked #{ FIXED($rank) }: { $line }
best = Best: { $best }
