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
# These and wasReset take turns on one line, which must not wrap on a phone: at most 28 characters each.
invitation = A change is saved at once.
saved =
    .games = Saved the games.
    .channels = Saved the channels.
    .timeout = Saved the turn timeout.
    .pictures = Saved the kind of board.
    .pings = Saved the turn pings.

gamesMenu = Games that are on
channelsMenu = Allowed channels (none chosen allows all)
timeoutMenu = Turn timeout
timeoutChoice = Turn timeout: { $wait }
textButton = Use text boards
picturesButton = Use pictures
pingsOffButton = Turn pings off
pingsOnButton = Turn pings on
# These two must fit side by side on a phone: at most 24 characters together.
endButton = End a game
resetButton = Reset scores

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
endChosenButton = End { $games } chosen
backButton = Back
# The games are listed under the question, one to a line.
endQuestion = { $games ->
        [one] End this game?
       *[other] End these { $games } games?
    }
endMore = …and { $games } more.
endWarning = { $games ->
        [one] It stops in { $channel } for good, and counts for nobody.
       *[other] They stop in { $channel } for good, and count for nobody.
    }
# None are left for the second half of a double tap.
ended = { $games ->
        [0] Everything that was named has ended.
        [one] Ended { $games } game.
       *[other] Ended { $games } games.
    }

## Resetting the leaderboard

resetTitle = Reset the leaderboard?
resetText = This deletes every result, ranking and rating in this server, for good. Players' tries and daily streaks stay.
cancelButton = Cancel
wasReset = Leaderboard reset.
