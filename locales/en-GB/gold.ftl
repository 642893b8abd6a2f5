### Pot O' Gold, and what the daily hunt shares with it. $room is three numbers, such as 10, 20, 30.

title = Pot O' Gold
teamTitle = Pot O' Gold: team hunt
# One line on a phone: about 40 characters.
pitch = Find a leprechaun's gold with a detector.
difficulty =
    .easy = easy
    .medium = medium
    .classic = classic
kind =
    .replay = replay
    .ranked = ranked
    .unranked = unranked
button =
    .guess = Guess
    .history = History
    .review = Review
    .close = Close
    .easier = Try { $difficulty }
    .playAgain = Play again
    .start = Start a hunt
    .replay = Try this one
tries = { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }

## The board. $used and $left are seconds, always a multiple of ten.

hunter = { $kind ->
        [team] Anyone here may guess.
       *[solo] **{ $who }** is on the hunt.
    }
story =
    .playing = A leprechaun hid his gold here, at some x, y and z from 0 to { $most }. { hunter }
    .noClock = ⏳ **{ $left } seconds left** ({ tries }). No clock runs: only a guess takes time.
    .timeLeft = ⏳ **{ $left } seconds left** ({ tries })
    .lastGuess = Last guess by **{ $who }**.
    .won = 🎉 **Congratulations!** **{ $who }** found the gold at **{ $room }** in **{ $used } seconds**, with **{ $left } seconds** left.
    .lost = 💨 **POOF! The gold disappeared!** { $kind ->
        [team] The team searched for **{ $used } seconds**.
       *[solo] **{ $who }** searched for **{ $used } seconds**.
    } It was at **{ $room }**.
    .quit = 🏳️ { $kind ->
        [team] The team gave up after { $used } seconds.
       *[solo] **{ $who }** gave up after { $used } seconds.
    } The gold was at **{ $room }**.
    .expired = 💤 { $kind ->
        [team] The team never came back, and the leprechaun has moved on.
       *[solo] **{ $who }** never came back, and the leprechaun has moved on.
    } The gold was at **{ $room }**.
    .stopped = 🛑 This hunt was ended early, and does not count. The gold was at **{ $room }**.
gameId = Game ID `{ $id }`: friends can replay it with `/gold start id:`
signal = { FIXED($signal, digits: 1) }
# These and `guessIn` should each fit one line of a phone: about 40 letters.
distance = about { $away ->
        [one] **{ $away } room**
       *[other] **{ $away } rooms**
    } away
reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ warmer · { distance }
    .colder = 📡 **{ signal }** ▼ colder · { distance }
    .same = 📡 **{ signal }** = same · { distance }
# $ranges reads like x 40–62 · y 10–31 · z 77.
guessIn = 🧭 Guess in **{ $ranges }**
# Each should fit two or three lines of a phone. ★ is the warmest guess, and $away a number of rooms.
choose =
    .first = 👉 Tap any of the four rooms below. You learn how far the gold is from it, and next pick one about that far away.
    .later = 👉 The gold is **{ $away }** from ★, your warmest guess. Which room is about { $away } from ★?
    .alsoFrom = A second clue: the gold is also { $away } from guess #{ $number }.
# Under the table of distances that stands in for the picture.
distancesKey = How far the gold and each room are from your guesses.
# As in golf: the tries that good reasoning takes. $by is the difference.
par =
    .goal = ⛳ Par is { tries }.
    .under = ⛳ **{ tries }**: { $by } under par!
    .level = ⛳ **{ tries }**: right on par!
    .over = ⛳ **{ tries }**: { $by } over the par of { $par }.
# Headings and cells of tables that must fit a phone: about 6 letters each.
column =
    .signal = signal
    .away = away
    .rooms = rooms
    .gain = gain
remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = gold!
    .outside = ✗
history =
    .title = 📜 History
    .key = ▲ warmer than the guess before · ▼ colder · ★ the warmest
noGuess = This hunt has had no guess.

review =
    .title = 🔍 Review
    .key = How many of the { NUMBER($rooms) } **rooms** each guess left, and the share that it ruled out (**gain**).
    .outside = ✗ marks a guess outside the ranges, which could not have won.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = Guess { $number } gained the most: it ruled out { PERCENT($gain) } of the rooms left.
    .perfect = The signals' exact values say still more: perfect play needs 3 tries, rarely 4.
    .offers = ✓ You took the nearest of the four rooms in **{ $hits } of { $count }**. Where you did not, → names it.

# At most 45 characters each. $range reads like 40–62, or 77.
form =
    .first = Where is the gold?
    .later = Warmest: { $room } (about { $away } away)
    .x = x (across): { $range }
    .y = y (back): { $range }
    .z = z (up): { $range }
    .allThree = x, or all three numbers with spaces

## The picture

# Each is drawn in a space of about 10 letters. The font has Latin and Cyrillic, and a label may begin with one emoji.
drawn =
    .ready = ready
    .first = signal
    .warmer = warmer
    .colder = colder
    .same = the same
    .found = GOLD!
    .timeLeft = { $left } s left
alt =
    .building = A building of { $size } by { $size } by { $size } rooms, and a detector.
    .guess = Guess { $number } of { $tries }, at { $room }, reads { signal }.
    .gold = The gold was at { $room }.
    .offers = From the warmest guess it is { $away } to the gold, and to the rooms on offer: { $distances }.
    .second = From the second warmest it is { $away } to the gold, and to those rooms: { $distances }.

## Private answers. Each should fit two lines of a phone: about 85 letters. $typed is what the player typed.

noHunt = You have no hunt going here. `/gold start` begins one.
dailyElsewhere = You have no hunt going here. `/gold daily` brings your daily hunt to this channel.
notPlayed =
    .repeat = That guess has already ended the hunt. `/gold start` begins another.
    .tooLate = The team's hunt has just ended. `/gold start` begins another.
    .unclear = Not played: the last hunt here is over. `/gold show` brings back your other one.
refusal =
    .notYours = This hunt belongs to **{ $who }**. `/gold start` begins one of your own.
    .othersTurn = You have had your share of the tries. The rest are kept for your teammates. If they make no guess, you can go on in { $wait }.
    .teamStillOn = Others are still hunting, so only whoever started this team hunt can give it up.
    .notInTeam = Only someone who started the team hunt or has guessed in it can give it up.
    .over = That hunt is over. `/gold start` begins another.
    .notOver = That has to wait until the hunt is over.
    .notWhole = “{ $typed }” is not a whole number: **{ $axis }** runs from 0 to { $most }. No try spent.
    .outside = “{ $typed }” is outside the building: **{ $axis }** runs from 0 to { $most }. No try spent.
    .notThree = “{ $typed }” is not three numbers. Give x, y and z, like `10 20 30`. No try spent.
    .conflict = “{ $typed }” disagree. With three numbers in x, leave y and z empty.
    .alreadyTried = **{ $room }** was already tried, as guess { $number }. Any new room in the ranges will do.
    .unknownId = That is not a game ID. Copy the eight letters and digits from the board of a finished hunt.
    .idOfOtherDifficulty = That game ID is of a hunt on **{ $difficulty }**. Leave out `difficulty` to replay it.

## Questions before a hunt is given up

ask =
    .switchTitle = Switch to another hunt?
    .switchFree = You have a hunt on **{ $difficulty }** here. It has had no guess, so switching is free.
    .switchForfeit = You have a hunt on **{ $difficulty }** here, with { tries } left. Switching gives it up, which is a loss.
    .switchTeam = A team hunt on **{ $difficulty }** is on here, with { tries } left. Switching gives it up for everyone.
    .switch = Switch
    .quitTitle = Give up this hunt?
    .quitOwn = Your own hunt on **{ $difficulty }** is further up, with { tries } left.
    .quitElsewhere = Your private hunt on **{ $difficulty }** was last shown in another channel, with { tries } left.
    .quitTeam = The team hunt has { tries } left. This ends it for everyone.
    .stay = No, play on
    .switched = Switched: your new hunt is below.
    .gaveUp = You gave up.
    .gone = That hunt is already over.

## Rankings

ranking =
    .rule = Most wins, then fewest tries a win
    .howToJoin = Finish a classic hunt of your own with `/gold start` to get on it.
    .noWin = no win yet in { $hunts ->
        [one] { FIXED($hunts) } hunt
       *[other] { FIXED($hunts) } hunts
    }
    .onlyWin = **1 win**, in { tries }
    .wins = **{ $wins ->
        [one] { FIXED($wins) } win
       *[other] { FIXED($wins) } wins
    }**, { FIXED($mean, digits: 1) } tries on average
# $list is one `triesOn` for each difficulty played.
career =
    .next = Next hunt: { $list }
    .triesOn = { tries } on { $difficulty }

## /gold help

help =
    .title = 💰 How to play Pot O' Gold
    .aim = A leprechaun's gold lies in one room of a building, at some x, y and z. At first you have 200 seconds to find it, and each try takes 10. No real clock runs, so think as long as you like.
    .detector = After a miss the detector reads `1000 × (1 − distance / (100√3))`: the nearer in a straight line, the closer to 1000. On smaller buildings their size replaces the 100.
    .ranges = The board keeps track of where the gold can still be, as three ranges. They go by which guesses were warmer than which, so they start to shrink at your second.
    .nextTime = Each win leaves you one try fewer next time, and each loss one more (4 to 40).
    .commandsHeading = Commands
    .commands =
        `/gold start` begins a hunt. Add a `difficulty`, a game `id` to replay, or `team` to share the tries with the channel.
        `/gold guess x y z`, or the **Guess** button, tries a room.
        `/gold daily` is the private hunt of the day.
        `/gold show` brings your board back down.
        `/gold quit` gives up. After a guess that is a loss, and earns no extra try. So is leaving a hunt for 24 hours.
    .tipHeading = Four rooms to choose from
    .tip = After your first try, one of the four is much warmer than any guess so far. The picture has your warmest guess ★ in the middle, and the gold is somewhere on the ring round it. The dashed ring is that of your second warmest. So the room nearest to where the rings cross is the likeliest.

# At most 100 characters each.
command =
    .gold = Pot O' Gold: find the leprechaun's gold with a detector
    .start = Begin a hunt
    .difficulty = The size of the building (default: classic)
    .difficultyChoice = { $difficulty } (0 to { $most })
    .id = A game ID to replay
    .team = Share the tries with the whole channel
    .guess = Try a room, starting a hunt if you have none
    .axis = The room's { $axis }, 0 to 99 in a classic hunt
    .daily = Play the day's hunt, in private
    .show = Bring your board back down
    .quit = Give up your hunt
    .help = How to play
