### /settings. $wait is a length of time. Buttons are at most 80 characters, and menus' texts 100.

# At most 100 characters.
description = Games, channels, boards and timeouts for this server

title = ⚙️ Settings
# Each is a button, three to a row on a phone, and the title of its page: at most 10 characters.
topic =
    .games = Games
    .channels = Channels
    .boards = Boards
    .turns = Turns
    .language = Language
# The small print of each page. No markdown.
about =
    .games = A game that is already running may finish.
    .channels = Emptying the menu allows every channel. Private hunts can be played anywhere, but are shared only where games are allowed. A game that is already running may finish.
    .boards = Only its player sees a private hunt, until they share the result. A hunt that is running stays as it began.
    .turns = The timeout is how long a turn waits for someone. A ping tells them that others are waiting.
    .language = For boards, pings and announcements. Private replies are in each player's own language.
# These take turns on one line, which must not wrap on a phone: at most 28 characters each.
invitation = A change is saved at once.
saved =
    .games = Saved the games.
    .channels = Saved the channels.
    .timeout = Saved the turn timeout.
    .pictures = Saved the kind of board.
    .solo = Saved who sees solo hunts.
    .pings = Saved the turn pings.
    .language = Saved the language.
    .watching = Saved the watch page.

## Each setting: how it stands, and its menu

allGamesOn = **Games on:** all
gamesOn = **Games on:** { $games }
noGamesOn = **Games on:** none
gamesMenu = Games that are on

allChannels = **Channels:** all
# $channels names up to three, and $more counts the rest.
someChannels = **Channels:** { $more ->
        [0] { $channels }, and their threads
       *[other] { $channels } and { $more } more, and their threads
    }
channelsGone = ⚠️ **Channels:** every allowed channel was deleted, so no public game can start. Choose another, or allow all.
channelsMenu = Channels that allow games
allowAllButton = Allow all channels

timeout = **Turn timeout:** { $wait }
timeoutMenu = Turn timeout
timeoutChoice = Turn timeout: { $wait }

# In these three, `on` and `off` are the menu's choices, and the chosen one shows on the closed menu.
pictures =
    .isOn = **Boards:** pictures
    .isOff = **Boards:** text
    .menu = Kind of board
    .on = Use pictures
    .off = Use text boards
solo =
    .isOn = **Solo hunts:** private
    .isOff = **Solo hunts:** in the channel
    .menu = Who sees solo hunts
    .on = Solo hunts are private
    .off = Solo hunts show in the channel
watching =
    .isOn = **Watch links:** allowed
    .isOff = **Watch links:** off
    .menu = Links that show games outside Discord
    .on = Watch links show games and names
    .off = No watch links
pings =
    .isOn = **Turn pings:** on
    .isOff = **Turn pings:** off
    .menu = Turn pings
    .on = Turn pings on
    .off = Turn pings off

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
elsewhereHeading = **Games elsewhere**
noneElsewhere = No other channel or thread has a game going.
# A numbered line for a channel or a thread, and its choice in the menu, where $names lists its games.
place = **{ $number }** · { $channel }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
placeChoice = { $number } · { $names }
elsewhereMenu = Look in another channel or thread
moreButton = More places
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
resetText = This deletes every result, ranking and rating in this server, for good. Tries, streaks, badges and the hall of champions stay.
cancelButton = Cancel
wasReset = Leaderboard reset.

# On the front page, for each permission that the bot lacks. Use Discord's own names for them.
lacks =
    .ViewChannel = I lack **View Channel** here, so boards cannot follow the chat or post by themselves.
    .SendMessages = I lack **Send Messages** here, so boards cannot follow the chat or post by themselves.
    .SendMessagesInThreads = I lack **Send Messages in Threads**, so boards in threads cannot follow the chat.
    .EmbedLinks = I lack **Embed Links** here, so boards are plain text.
    .AttachFiles = I lack **Attach Files** here, so boards have no pictures.
    .CreateEvents = I lack **Create Events**, so scheduled nights are not listed as events.
