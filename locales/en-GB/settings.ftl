### /settings. $wait is a length of time. Buttons are at most 80 characters, and menus' texts 100.

# At most 100 characters.
description = Games, channels, boards and timeouts for this server

title = ⚙️ Settings
gamesOn = **Games on:** { $games }
noGamesOn = **Games on:** none
someChannels = **Channels:** { $channels }, and their threads
allChannels = **Channels:** all
pictureBoards = **Boards:** pictures
textBoards = **Boards:** text
timeout = **Turn timeout:** { $wait }
pingsOn = **Turn pings:** on
pingsOff = **Turn pings:** off
footer = Games already running may finish, even where new ones are not allowed.
saved = Saved.

gamesMenu = Games that are on
channelsMenu = Allowed channels (none chosen allows all)
timeoutMenu = Turn timeout
timeoutChoice = Turn timeout: { $wait }
textButton = Use text boards
picturesButton = Use pictures
pingsOffButton = Turn pings off
pingsOnButton = Turn pings on
endButton = End a game
resetButton = Reset leaderboard

## Ending games

endTitle = 🛑 End a game
running = { $channel } has { $games ->
        [one] { $games } game
       *[other] { $games } games
    } going. A game ended here counts for nobody.
ownedGame = { $game }: { $who }
endMenu = Games to end
elsewhereMenu = Look in another channel
endAllButton = End all
backButton = Back
ended = Ended { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.

## Resetting the leaderboard

resetTitle = Reset the leaderboard?
resetText = This deletes every result, ranking and rating in this server, for good. Players' tries and daily streaks stay.
confirmButton = Yes, reset it
cancelButton = Cancel
wasReset = The leaderboard was reset.
