### The Players page of /settings, where a moderator bars a member from games or removes their scores.

title = 🛡️ Players
# Three such buttons share a row on a phone.
button = Players
summary = { $count ->
        [0] 🛡️ Nobody is barred from games.
       *[other] 🛡️ Barred from games: **{ $count }**
    }
# At most 100 characters.
option = Go straight to one player, to bar them or remove their scores. An ID works too
invitation = Choose someone, to bar them from games or remove their scores.
about = For someone who is in neither menu, give their ID to /settings.
memberMenu = A member of the server
knownMenu = A past player, even one who left
moreButton = More players

## One person's page. $time is a date and time.

status =
    .free = May play.
    .barred = ⛔ Barred from games for good.
    .barredUntil = ⛔ Barred from games until { $time }.
    .removed = Their scores were removed. That can be undone until { $time }.
barMenu = { $isBarred ->
        [yes] Lift or change the bar
       *[no] Bar from games
    }
choice =
    .barDay = Bar for a day
    .barWeek = Bar for a week
    .barForGood = Bar for good
    .lift = Lift the bar
removeButton = Remove scores
restoreButton = Put the scores back
askRemove = Take { $player } off every leaderboard here? You have { $days } days to undo it, and then their results are deleted.

# Lines of the log. Both names are already in bold.
deed =
    .barDay = { $moderator } barred { $player } for a day
    .barWeek = { $moderator } barred { $player } for a week
    .barForGood = { $moderator } barred { $player } for good
    .lift = { $moderator } lifted the bar on { $player }
    .removeScores = { $moderator } removed the scores of { $player }
    .restoreScores = { $moderator } put back the scores of { $player }

# What a barred member is told in private when they try to play.
notice =
    .forGood = A moderator has barred you from games in this server. `/privacy` still works.
    .until = A moderator has barred you from games in this server until { $time }. `/privacy` still works.
