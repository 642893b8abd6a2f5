### /help

# At most 100 characters.
description = The games, and how to start each
title = Welcome to Goldhall
invitation = Press a button to start a game in this channel.
switchedOff = Switched off in this server.
pointsHeading = 🏆 Overall points
moreHeading = More
more = `/leaderboard` and `/profile` show who is ahead, `/remind` pings you for the daily hunt, `/privacy` shows what is stored, and `/settings` has a moderator's switches. Each game's command has a `help` with its rules.
