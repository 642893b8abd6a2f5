### The daily hunt. $wait reads like "3 hours", and $time is a time of day.

title = Daily hunt
datedTitle = 🌅 Daily hunt, { DATE($date) }
# One line on a phone: about 40 characters.
pitch = One private hunt a day. Keep a streak.
howToJoin = Finish the day's hunt with `/gold daily` to get on it.
days = { $days ->
        [one] { FIXED($days) } day
       *[other] { FIXED($days) } days
    }
streak = Streak: **{ days }**
tooLate = ⏰ Too late for that day's standings, which are final.
notFound = did not find it
next = The next hunt begins in about { $wait }, at { $time }.
playedToday = You have played today's hunt. The next begins at { $time }.
old = 🌙 { $daysOld ->
        [1] This is **yesterday's** hunt. Today's comes next.
       *[other] This hunt is **{ $daysOld } days old**. Today's comes next.
    }
todayWaits = Today's hunt is waiting.
ask =
    .quitTitle = Give up the daily hunt?
    .skipTitle = Skip to today's hunt?
    .cost = This gives up the hunt of { DATE($date) }, which cannot be had again. { $days ->
        [0] It has { $tries ->
            [one] { $tries } try
           *[other] { $tries } tries
        } left.
       *[other] It ends your streak of **{ days }**.
    }
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = Share
    .standings = Standings
    .play = Play today's
    .skip = Skip
career =
    .none = Streak: { days }
    .soFar = Streak: { days } (longest { FIXED($longest) })
