### Game night: several games in a row for a whole channel, with points and a podium.

title = Game night
# One line on a phone: about 40 characters.
pitch = A few games for all, then a podium.
formula = A round pays 1 point, and 1 more for each player or CPU you finish ahead of.

# Each at most 100 characters.
command =
    .night = Game night: a few games in a row for the whole channel
    .start = Open a game night in this channel
    .rounds = How many games to play ({ $rounds } if left out)
    .teams = Split the players into this many teams (none if left out)
    .show = Bring the night's board, or its round's, down to here
    .leave = Drop out of the night. You keep your points
    .skip = Skip this round (host or moderator)
    .end = End the night early (host or moderator)
    .schedule = Plan a night for a day and time (Manage Server or Manage Events)
    .day = Such as friday, tomorrow or 2031-03-14
    .time = In the server's time zone, such as 20:00 or 8pm
    .weekly = Repeat it every week (default: false)
    .channel = Where it is played (this channel if left out)
    .public = Show it to the whole server (default: only if everyone can see its channel)
    .list = The nights to come. A moderator can cancel one here
    .help = How a game night works

# Scores, Play and Host share a row with Join and Leave on a phone: at most 7 letters each.
button =
    .scores = Scores
    .play = Play
    .host = Host
    .again = Again

## The lobby

# The list of games follows the pitch. $time is a time of day, and $at reads like "in 9 minutes".
lobby =
    .pitch = { $rounds ->
        [one] **{ $rounds } round**, everyone at once, from these games:
       *[other] **{ $rounds } rounds**, everyone at once, from these games:
    }
    .teams = In **{ $teams } teams**, which I pick.
    .heading = Playing: { $count } of { $most }
    .startsAt = Press **Join** to play. It starts by itself at { $time }, { $at }.

# Each follows its sign: 🌞, 🌙, ⚡ and 🌊. At most 9 letters.
team =
    .suns = Suns
    .moons = Moons
    .bolts = Bolts
    .waves = Waves
findTeam = Scores shows your team.

## Between rounds

# A place or medal stands before all but `small`. $gain is what the last round paid.
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } players. **Scores** shows your place, and everyone's.
playing = Ready to play: { $names }
away = 💤 Sitting out until they press **Join**: { $names }
skipped = Round { $round } was skipped.
# A host skipped it after it had begun, or the bot was shut out of its channel.
unscored = Round { $round } was stopped, so it pays no points.
forfeited = Placed last, for using a host's powers while playing: { $names }
newHost = { $host } is the host now.
inHeats = It is played in heats. Press **Play** when it begins. Points are scaled to everyone playing.
next = Round { $round } of { $rounds }: { $game }
# $at is a live countdown such as "in 9 seconds", which may read "1 second ago" until the board is next edited.
startsIn = Automatic start: { $at }
waitsForSwitch = Round { $round } of { $rounds } has no game. A moderator can switch one on in `/settings`.

## During a round

roundOn = Round { $round } of { $rounds } is on, below: **{ $game }**. Press **Play** to see it.
roundDone = Round { $round } of { $rounds } is over: **{ $game }**. The scores are coming.
endsAfterRound = The night ends after this round.
openPad = 👉 Press **Play** to open your own pad.
# One line on a phone each. The leader has $has of the $needs that win.
heat =
    .open = Heat { $heat }: under way
    .ledBy = Heat { $heat }: **{ $name }** leads, { $has }/{ $needs }
    .tied = Heat { $heat }: a tie, { $has }/{ $needs }
    .won = Heat { $heat }: 🏁 **{ $name }** won
    .over = Heat { $heat }: over
joinsAt = In from round { $round }: { $names }
joinFor = Press Join to play from round { $round }.
full = Every seat is taken. Press Join to wait for one.

# Private answers to someone who presses on a round that they are not in.
late =
    .invited = You are not in this round. Press **Join** to play from round { $round }.
    .seated = You are in from round { $round }. It seats you by itself.
    .lastRound = This is the night's last round. **Again**, under the podium, opens the next night.

## The end

# In large letters, so keep it short.
champion = { $count ->
        [one] { $names } wins the night!
       *[other] { $names } share the night!
    }
teamChampion = { $count ->
        [one] { $teams } win the night!
       *[other] { $teams } share the night!
    }
teamPoints = Each round gives a team the average of those who played it.
bestPlayers = Best players:
onPodium = { $points ->
        [one] **{ $names }** · { $points } point
       *[other] **{ $names }** · { $points } points
    }
calledOff = The night ended with nobody in the standings.
tooFewCame = Called off, since fewer than two people came.
cutShort = Cut short: { $played } of { $rounds } rounds played.
unranked =
    .stopped = Stopped early, so it counts for no ranking.
    .allForfeited = Everyone was placed last, so nobody wins and it counts for no ranking.
    .alone = A night is ranked once two people finish the same round.
    .tooShort = Half of its rounds or more went unplayed, so it counts for no ranking.

# In the picture, which has only digits; and the heading of the text that stands in for it.
drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Place after each round
alt =
    .podium = A podium under confetti, above a chart of everyone's place after each round.
    .teams = A podium under confetti, above a bar for each team's points ({ $bars }).
    .line = Place { $place }, on { $points }. After each round: { $places }.

## Private pages

# $place reads like "#37 of 100".
own =
    .round = { $game }: place { $place }, ahead of { $beaten }, +{ $points }
    .satOut = { $game }: not played
    .none = You have no points yet tonight.
    .notIn = You are not in the next round. Press **Join** to play it.
    .heatsOn = 🎉 The scores come when every heat is over:
    .place = { $points ->
        [one] 🎉 Tonight you are { $place }, with { $points } point.
       *[other] 🎉 Tonight you are { $place }, with { $points } points.
    }
    .team = Your team: **{ $team }**
    .teamPlaced = Your team: **{ $team }**, { $place }
    .heat = { $game }: place { $place } in your heat, +{ $points }

leaving =
    .ask = Drop out of the night? You keep your points.
    .askLast = You are the last one in, so leaving ends the night. Leave?
    .askQueued = Give up your place in the queue?
    .done = You are out of the night. Any points stay.
    .doneInRound = You are out after this round. You can still finish it, unless everyone leaves.
    .wayBack = **Join** brings you back.
    .roundUnpaid = If you leave a round, it pays you nothing.
    .sitsOut = You then sit out the rest of the night, unless you press **Join** on its board.
    .doneInLobby = You left the night's lobby.
    .doneLast = You are out, and the night is over.

# The three buttons share a row on a phone.
hosting =
    .menu = You can remove a player, skip a round or end the night. Each asks first.
    .removeMenu = Remove someone from this night
    .cancel = Cancel
    .skip = Skip round
    .end = End night
    .askSkip = Skip round { $round } for everyone? It pays no points.
    .askEnd = End the night for everyone? The standings show the rounds finished so far.
    .askRemove = Remove **{ $name }** from this night? They keep any points, can finish this round, and cannot join again.
    .askReplace = Another member's night is under way here. End it, and open yours?
    .costsPlace = ⚠️ You are playing, so this places you last. It costs nothing for a moderator who is not playing.
    .removed = They are out of this night.
    .replaced = That night is over, and yours is open.
    .nothingToSkip = No round is on, or about to start.
    .ended = The night is over.
    .notYours = Only the host, { $host }, or a moderator can do that.
    .moderatorsOnly = Only a member with **Manage Server** or **Manage Events** can do that.

noNight = No game night is on in this channel. `/night start` opens one.
badRounds = A night has 1 to { $most } rounds.
badTeams = A night has { $least } to { $most } teams, or none.
refusal =
    .noGames = Every game that a night plays is switched off here. A moderator can change that in `/settings`.
    .roundOver = That round is already over, so nothing was skipped.
    .hasFinisher = Someone has already finished this round, so it is played out. It ends soon.
    .removed = You were removed from this night. You can join the next one.
    .notHere = That person is not in this night.
    .startsByItself = This night starts by itself, at the time on its board.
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
    .teams = Teams and scheduled nights
    .host = The host
help =
    .course = Up to { $seats } people press **Join** once. Then come { $rounds } rounds (1 to { $most } with `rounds`), each a game that everyone plays at the same time. A countdown gives its rules, and seats you by itself.
    .ranking = Most points wins. The night counts on `/leaderboard` if two people finished the same round, and more than half of its rounds were finished.
    .seats = **Join** seats you from the next round, or puts you in the queue. `/night leave` drops you out, with your points kept. If you do not play a round out, you sit out until you press **Join**. `/night show` brings the board down.
    .teams = With `teams`, I deal the players into teams of equal size and strength. Each round gives a team its players' average. `/night schedule` plans a night, and `/night list` shows those to come.
    .host = Whoever opened the night, or a moderator, can use **Host**, `/night skip` and `/night end`. A player who does so is placed last, if they could gain by it.
    .open = Open a night
