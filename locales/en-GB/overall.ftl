### The leaderboard that every game feeds.

title = Overall
rule = Most points
howToJoin = Finish a ranked game to get on it: `/help` has a button for each.
formula = **+1** for each person you finish ahead of (in a crowd, up to **+8** by your place), **+2** for a win, **−1** for quitting. A day pays at most **30**. Solo or team wins pay 3 times a day, and so does beating the same few people. Practice and wins over only CPUs or easy bots pay nothing. The daily hunt pays **3** to **10** on top, by your tries.
line = **{ $points ->
        [-1] { FIXED($points) } points
        [one] { FIXED($points) } point
       *[other] { FIXED($points) } points
    }** from { $games ->
        [one] { FIXED($games) } game
       *[other] { FIXED($games) } games
    }

## What a finished game paid. These stand above the picture on a phone, so keep each as short as it is here.

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }
# $points, $each, $most and $least are signed, as above. $list is up to three shares.
share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Points: { $list }
paidRest = ⭐ Points: { $list } · { $count ->
        [one] { $count } other
       *[other] { $count } others
    } **{ $most }** to **{ $least }**
paidRestAlike = ⭐ Points: { $list } · { $count ->
        [one] { $count } other
       *[other] { $count } others
    } **{ $each }** each
# Where nobody got any. $times is 3, and $most is 30.
unpaid =
    .unranked = No points: this game was unranked.
    .pushover = No points: no real rival or teammate.
    .beatNobody = No points: it takes a ranked win, or beating a person.
    .soloLimit = No points: only { $times } solo or team wins a day pay.
    .sameOpponents = No points or rank for this win: the same opponents too often today.
    .dayFull = No points: { $most } a day is the most, besides the daily.
# Under the points, where some got less or none.
heldBack =
    .pushover = An easy win pays nothing, nor does a team win that you barely helped.
    .soloLimit = Only { $times } solo or team wins a day pay.
    .sameOpponents = Beating the same people again today pays less.
    .dayFull = A day pays at most { $most }, besides the daily hunt.
# In a game night, which shows only its own points.
notRanked = Unranked for { $names }: the same opponents too often today.
