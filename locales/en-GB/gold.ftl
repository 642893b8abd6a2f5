### Pot O' Gold, and what the daily hunt shares with it. $room is three numbers, such as 10, 20, 30.

title = Pot O' Gold
teamTitle = Pot O' Gold: team hunt
pitch = Track down a leprechaun's gold in a 3-D building, with a detector and 20 tries.
difficulty =
    .easy = easy
    .medium = medium
    .classic = classic
footer =
    .replay = replay
    .ranked = ranked
    .unranked = unranked
button =
    .guess = Guess
    .review = Review
    .playAgain = Play again
    .start = Start a hunt
tries = { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }

## The board. $used and $left are seconds, always a multiple of ten.

story =
    .playing = A leprechaun has hidden his gold in this building, at some x, y and z from 0 to { $most }. { $kind ->
        [team] Anyone here may guess.
       *[solo] **{ $who }** is on the hunt.
    } The detector reads closer to 1000 the nearer you get.
    .timeLeft = ⏳ **{ $left } seconds left** ({ tries })
    .lastGuess = Last guess by **{ $who }**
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
# Headings and cells of tables that must fit a phone: about 8 letters each.
column =
    .signal = signal
    .rooms = rooms
    .fits = fits?
trend =
    .warmer = ▲ warmer
    .colder = ▼ colder
    .same = = same
    .found = ★ gold!

review =
    .title = 🔍 Review
    .empty = This hunt ended before its first guess.
    .key = How many **rooms** were still possible before each guess, and whether the guess **fits** them.
    .rooms = { NUMBER($rooms) }
    .fits = ✓ yes
    .misfits = ✗ no
    .settled = After { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }, only the gold's room fitted the readings. { review.perfect }
    .perfect = Perfect play needs 3 tries, rarely 4.

# At most 45 characters each.
form =
    .first = Where is the gold?
    .later = Last signal: { signal }
    .x = x: across, 0 to { $most }
    .y = y: back, 0 to { $most }
    .z = z: up, 0 to { $most }

## The picture

# Each is drawn in a space of about 10 letters.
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

## Private answers

noHunt = You have no hunt going here. `/gold start` begins one.
refusal =
    .notYours = This hunt belongs to **{ $who }**. `/gold start` begins one of your own.
    .notInTeam = Only someone who started the team hunt or has guessed in it can give it up.
    .over = That hunt is over. `/gold start` begins another.
    .notOver = That has to wait until the hunt is over.
    .notWhole = **{ $axis }** must be a whole number from 0 to { $most }. That cost you nothing.
    .outside = That is outside the building: **{ $axis }** runs from 0 to { $most }. That cost you nothing.
    .alreadyTried = **{ $room }** was already tried, as guess { $number }, and read { signal }. That cost you nothing.
    .unknownId = That is not a game ID. Copy the eight letters and digits from the board of a finished hunt.
    .idOfOtherDifficulty = That game ID is of a hunt on **{ $difficulty }**. Leave out `difficulty` to replay it.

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
    .aim = A leprechaun's gold lies in one room of a building, at some x, y and z. You have 200 seconds to find it, and each try takes 10. No real clock runs, so think as long as you like.
    .detector = After a miss the detector reads `1000 × (1 − distance / (100√3))`: the nearer in a straight line, the closer to 1000. On smaller buildings their size replaces the 100.
    .nextTime = Each win leaves you one try fewer next time, and each loss one more (4 to 40).
    .commandsHeading = Commands
    .commands =
        `/gold start` begins a hunt. Add a `difficulty`, a game `id` to replay, or `team` to share the tries with the channel.
        `/gold guess x y z`, or the **Guess** button, tries a room.
        `/gold daily` is the private hunt of the day.
        `/gold show` brings your board back down.
        `/gold quit` gives up. After a guess that is a loss, and earns no extra try.
    .tipHeading = Tip
    .tip = Change one number at a time, and see which way the signal moves.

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
