### /help

# At most 100 characters.
description = The games, and how to start each
# One line on a phone, above the list of games and their buttons.
title = Press a game to start it here
# All that someone with link previews off can read. Two small lines on a phone; use the names in Discord's own settings.
previews = -# Only buttons, and no words? In Discord's Settings › Chat, switch on **Embeds and link previews**.
moreButton = More
moreTitle = Points and commands
switchedOff = Switched off in this server.
pointsHeading = 🏆 Overall points
moreHeading = Commands
more = `/leaderboard` and `/profile` show who is ahead, and `/privacy` shows what is stored. Each game's command has a `help` with its rules.
moreWithBot = `/watch` puts a game on a big screen, `/remind` pings you for the daily hunt, and `/settings` has a moderator's switches.
anywhere = 🌍 [Add Goldhall to your account]({ $link }) to play in any server, group or DM.

# Why the bot can do less here. Permissions go by Discord's own names.
limited =
    .view = ⚠️ I lack **View Channel** here, so a game pauses 15 minutes after its last press. A moderator can add me to this channel.
    .bot = ⚠️ This server has my commands but not my bot, so a game pauses 15 minutes after its last press, and I cannot announce or ping. A moderator can invite me again, with the bot included.
    .guest = I am not a member here, so a game pauses 15 minutes after its last press. Anyone can press its buttons.
# Under a board that is shown as text. Plain text, at most 60 characters.
reduced =
    .view = Give me View Channel here for the full board.
    .send = Give me Send Messages here for the full board.
    .bot = Invite me with the bot included for the full board.
    .busy = No picture while I'm busy.
