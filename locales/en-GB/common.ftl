### What every game and page shares. Texts are Discord's markdown, except on buttons, in menus and in pictures.

## Names

# Someone whose data was deleted, or whose name AutoMod refused.
someone = Someone
# Someone whose name has nothing visible in it.
nameless = Nameless

## Lengths of time

seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

## Starting and showing a game

gameOver = That game is over. `/help` has a button to start another.
forcedPrivate = Discord shows my replies here only to you, so nobody could join. That takes **Use External Apps**. `/gold start` still works.
needsBot = That needs Goldhall's bot to be in the server.
inviteToChange = To change this server's settings, a moderator has to invite Goldhall's bot back.
lockedThread = This thread is locked, so I can't post in it. Have it unlocked, or play somewhere else.
gameOff = { $game } is switched off in this server. A moderator can change that in `/settings`.
# The limits on live games; at most 85 characters each. $limit is 25, and $wait a length of time.
tooManyOwn = You have { $limit } games going, the limit. Finish one, or leave one alone for { $wait }.
# $limit is 1,000.
tooManyHere = This server is at its limit of { $limit } games. Wait, or a moderator can end some in `/settings`.
wrongChannel = Games in this server are played in { $channels }.
# Every channel that games were allowed in has been deleted.
channelsGone =
    .member = The channel for games was deleted. Ask a moderator to choose another in `/settings`.
    .moderator = The channel for games was deleted. Choose another in `/settings`, under **Channels**.
# $link leads to the board, and $command is one such as /chutes show.
alreadyOn =
    { $game } is already on here: { $link }
    `{ $command }` brings its board down.
# $wait is a length of time.
heldFor = Its players are away. If nobody comes back in { $wait }, you can start a new game here.
freeToStart = Its players have been away for a while, so you can start a new game here.
notSoFast = Not so fast: that one did not count.
unknownCommand = I don't know that command. Try `/help`.
unknownControl = That button no longer does anything. `/help` shows what there is to play.
nothingToSee = There is nothing to see there.
moderatorsOnly = `/{ $command }` is for members with the **Manage Server** permission.
# Replaces a "thinking" message, where the real answer is public.
seeBelow = Done: see below.

## On and around a board

# Confirms a forfeit or a deletion. At most four letters, so that it lies clear of the button that asked.
yes = Yes

# The title of a game that is played as a round of a game night.
roundTitle = Round { $round } · { $game }
heatTitle = Round { $round } · Heat { $heat }
paused = ⏸️ **Paused.** A player's next press plays on.
firstPlace = 👑 **{ $name }** takes first place on the leaderboard!
firstPlaceToday = 👑 **{ $name }** takes first place for the day!
personalBest = 🏅 A personal best for **{ $name }**: { $best }.
boardMoved = This board has moved: { $link }
justShown = The board was brought down a moment ago: { $link }
alreadyPosted = That is already posted: { $link }
cutShort = Give me the Embed Links permission here to see the rest.
# $player is a mention.
yourTurn = { $player }, it's your turn in { $game }.
# It follows a list of mentions.
idlePing = You are in this round of the game night. Play now, or you will sit out.

## When something fails

sorry =
    .storage = Sorry, I can't save anything just now, so that didn't count. Your game is safe: try again in a moment.
    .discord = Sorry, Discord did not take a request of mine just now. Try again in a while.
    .shutOut = I can't post here. I need View Channel, Send Messages and Embed Links, and a thread must be open.
    .bug = Sorry, something went wrong on my side. Each game has a `show` command that brings its board back.

# Refusals of Share, for any private game: about 85 letters. $command is one such as /gold daily.
share =
    .elsewhere = Results are shared in { $channels }. `{ $command }` brings your board there.
    .inDoubt = That may be posted already, so it is not posted again: { $link }
