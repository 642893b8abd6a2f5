### The daily hunt. $countdown reads like "in 3 hours", and $time is a time of day.

title = Daily hunt
datedTitle = 🌅 Daily hunt, { DATE($date) }
pitch = One private hunt a day, with standings for the server and a streak to keep.
howToJoin = Finish the day's hunt with `/gold daily` to get on it.
days = { $days ->
        [one] { FIXED($days) } day
       *[other] { FIXED($days) } days
    }
streak = Streak: **{ days }**
afterword = { streak }. The next hunt begins { $countdown }, at { $time }.
playedToday = You have played today's hunt. The next begins { $countdown }, at { $time }.
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = Share
    .standings = Standings
    .play = Play today's
career =
    .none = Streak: { days }
    .soFar = Streak: { days } (longest { FIXED($longest) })
