### The leaderboard that every game feeds.

title = Overall
rule = Most points, then most wins that earned points
howToJoin = Finish a ranked game to get on it: `/help` has a button for each.
formula = **2** for a ranked win, **+1** for each person beaten, **−1** for quitting. Practice, replays, team hunts and wins over only CPUs or easy bots earn nothing.
line = **{ $points ->
        [-1] { FIXED($points) } points
        [one] { FIXED($points) } point
       *[other] { FIXED($points) } points
    }** from { $games ->
        [one] { FIXED($games) } game
       *[other] { FIXED($games) } games
    }
