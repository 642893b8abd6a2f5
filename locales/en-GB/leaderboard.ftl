### /leaderboard

# These three are at most 100 characters each.
description = This server's best players
gameOption = Which leaderboard (default: overall)
periodOption = Days and weeks turn at the server's midnight (default: all time, or today for the daily hunt)
csvOption = Download all of it as a spreadsheet (Manage Server)
privateOption = Show it only to you (default: false)

title = 🏆 { $game }, { $period }
period =
    .today = today
    .week = this week
    .all = all time
    .yesterday = yesterday
    .lastWeek = last week
    .month = this month
    .lastMonth = last month
periodButton =
    .today = Today
    .week = This week
    .all = All time
    .yesterday = Yesterday
    .lastWeek = Last week
    .month = Month
    .lastMonth = Last month
previous = Previous
next = Next
# $howToJoin is a whole sentence, and $rule one without its full stop.
empty = Nobody is on this leaderboard yet. { $howToJoin }
notOnIt = **{ $who }** is not on this leaderboard yet. { $howToJoin }
order = { $rule }. Equal scores share a rank.
# These two are for yesterday and last week.
wasEmpty = Nobody was on this leaderboard.
wasNotOnIt = **{ $who }** was not on this leaderboard.
ownHeading = Your rank
# $line is the player's record, in the game's words.
ownRank = **{ $who }** is **#{ FIXED($rank) }** · { $line }
hallButton = Champions
hallTitle = 👑 Hall of champions
hallEmpty = Whoever has the most points when a week or a month ends is listed here for good.
hallHeading =
    .month = Months
    .week = Weeks, by their Monday
hall =
    .month = { MONTH($date) } · { $names } · ⭐ { FIXED($points) }
    .week = { DAY($date) } · { $names } · ⭐ { FIXED($points) }
csv =
    .moderatorsOnly = Only a member with **Manage Server** can download the standings.
    .notSent = I could not send the file. It is too large, or I lack **Attach Files** here.
