### Game night: several games in a row for a whole channel, with points and a podium.

title = Game night
# One line on a phone: about 40 characters.
pitch = A few games for all, then a podium.
formula = A round pays 1 point, and 1 more for each player you finish ahead of.

# Each at most 100 characters.
command =
    .night = Game night: a few games in a row for the whole channel
    .start = Open a game night in this channel
    .rounds = How many games to play ({ $rounds } if left out)
    .show = Bring the night's board, or its round's, down to here
    .leave = Drop out of the night. You keep your points
    .skip = Skip this round (host or moderator)
    .end = End the night early (host or moderator)
    .help = How a game night works

# Scores, Play and Host share a row with Join and Leave on a phone: at most 7 letters each.
button =
    .scores = Scores
    .play = Play
    .host = Host
    .again = Again

## The lobby

# The list of games follows the pitch.
lobby =
    .pitch = { $rounds ->
        [one] **{ $rounds } round**, everyone at once, from these games:
       *[other] **{ $rounds } rounds**, everyone at once, from these games:
    }
    .heading = Playing: { $count } of { $most }
    .hostStarts = Press **Join** to play. { $host } presses **Start** when everyone is in.
    .anyoneStarts = Press **Join** to play, and **Start** when everyone is in.
busy = { $count ->
        [one] ⚠️ { $games } is already being played here, so the night leaves it out until that game ends.
       *[other] ⚠️ Already being played here, and left out until they end: { $games }.
    }

## Between rounds

andMore = { $names } and { $more } more
# A place or medal stands before the first two. $gain is what the last round paid.
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
playing = Ready to play: { $names }
away = 💤 Sitting out until they press **Join**: { $names }
skipped = Round { $round } was skipped.
next = Round { $round } of { $rounds }: { $game }
# $wait is a length of time, and $at a live countdown such as "in 9 seconds".
startsIn = A break of { $wait }: it starts by itself { $at }.
waitsForGame = Round { $round } of { $rounds } starts once one of those games ends. A moderator can end one in `/settings`.
waitsForSwitch = Round { $round } of { $rounds } has no game. A moderator can switch one on in `/settings`.

## During a round

roundOn = Round { $round } of { $rounds } is on, below: **{ $game }**. **Play** brings its board down.
roundDone = Round { $round } of { $rounds } is over: **{ $game }**. The scores are coming.
joinsAt = In from round { $round }: { $names }
joinFor = Press Join to play from round { $round }.

# Private answers to someone who presses on a round that they are not in.
late =
    .invited = This round began without you. Press **Join** to play from round { $round }.
    .seated = You are in from round { $round }. It seats you by itself.
    .full = The night is full. A seat comes free when someone leaves.
    .lastRound = This is the night's last round. **Again**, under the podium, opens the next night.

## The end

# In large letters, so keep it short.
champion = { $count ->
        [one] { $names } wins the night!
       *[other] { $names } share the night!
    }
runnerUp = { $points ->
        [one] **{ $names }** · { $points } point
       *[other] **{ $names }** · { $points } points
    }
calledOff = The night ended before a round was played.
unranked =
    .stopped = Stopped by a moderator, so it counts for no ranking.
    .alone = A night counts for the ranking once two people play it.
    .tooShort = Half of its rounds or more went unplayed, so it counts for no ranking.

# In the picture, which has only digits; and the heading of the text that stands in for it.
drawn =
    .number = { $number }
    .chart = Place after each round
alt =
    .podium = A podium under confetti, above a chart of everyone's place after each round.
    .line = Place { $place }, on { $points }. After each round: { $places }.

## Private pages

own =
    .round = { $game }: place { $place }, +{ $points }
    .satOut = { $game }: not played
    .none = You have no points yet tonight.

leaving =
    .ask = Drop out of the night? You keep your points, and can join again.
    .askLast = You are the last one in, so leaving ends the night. Leave?
    .done = You are out of the night. Any points stay, and **Join** brings you back.
    .doneInRound = You are out after this round, which you can still finish. **Join** brings you back.
    .doneInLobby = You left the night's lobby.
    .doneLast = You are out, and the night is over.

# The three buttons share a row on a phone.
hosting =
    .menu = You can skip a round or end the night. Both ask first.
    .cancel = Cancel
    .skip = Skip round
    .end = End night
    .askSkip = Skip round { $round } for everyone? It pays no points.
    .askEnd = End the night for everyone? The podium shows the rounds finished so far.
    .nothingToSkip = No round is on, or about to start.
    .ended = The night is over.
    .notYours = Only the host, { $host }, or a moderator can skip a round or end the night.

noNight = No game night is on in this channel. `/night start` opens one.
badRounds = A night has 1 to { $most } rounds.
refusal =
    .noGames = Every game that a night plays is switched off here. A moderator can change that in `/settings`.
    .roundOver = That round is already over, so nothing was skipped.
    .over = That night is over. **Again** opens another.
    .tooLate = The last round has begun. **Again**, under the podium, opens the next night.

ranking =
    .rule = Most nights won, then most podiums
    .howToJoin = Play a `/night start` with someone else.
    .line = { $wins ->
        [one] { $wins } night won
       *[other] { $wins } nights won
    } of { $nights } · { $podiums ->
        [one] { $podiums } podium
       *[other] { $podiums } podiums
    }

## /night help

helpHeading =
    .points = Points
    .seats = Coming and going
    .host = The host
help =
    .course = Up to { $seats } people press **Join** once. Then come { $rounds } rounds (1 to { $most } with `rounds`), each a game that everyone plays at the same time. A countdown gives its rules, and seats you by itself.
    .ranking = Most points wins. The night counts on `/leaderboard` if two or more played, and more than half of its rounds were finished.
    .seats = **Join** seats you from the next round. `/night leave` drops you out, with your points kept. If you do not play a round out, you sit out until you press **Join**. `/night show` brings the board down.
    .host = Whoever started the night, or a moderator, can use **Host**, `/night skip` and `/night end`.
    .open = Open a night
