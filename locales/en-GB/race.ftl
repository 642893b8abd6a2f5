### The gold race. A racer's own board also uses the hunt's words in gold.ftl. $who is a name, already in bold.

title = Gold race
# One line on a phone: about 40 characters.
pitch = Up to 100 race for one pot of gold.
# Game night shows these two lines before the round.
inTwoLines =
    Open your own board, and tap rooms to find the gold. A detector says how near you are.
    It ends soon after the first find. Fewest tries wins, then the quickest.
# `open` should be as wide as the lobby's Join and Start together.
button =
    .open = Open my board
    .back = Back to my board
tries = { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
seconds = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
# How long a find took.
time = { FIXED($seconds, digits: 1) } s
kind = { $difficulty } · rooms 0 to { $most } · { tries } each

# $time is a length of time.
lobby =
    .rules = One pot of gold, and **{ $time }** on a real clock. Everyone hunts on a private board. Fewest tries wins, then the quickest, then the warmest.
    .seats = Racers ({ $count } of { $most }):
    .hostStarts = 👉 Others can **Join**. { $who } presses **Start**, alone or with a crowd.
    .anyoneStarts = 👉 Others can **Join**. Any racer can press **Start**.
    .closed = This race closed before it began.

## Under way. Each line should fit one line of a phone: about 40 letters.

# These follow a name. $heat is a symbol, from ice to fire.
standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } out of tries
    .noGuess = · no guess
    .left = · left
# $others more have found it.
news =
    .leader = { $others ->
        [0] 💰 { $who } found it in **{ tries }**
       *[other] 💰 { $who } leads: **{ tries }** (+{ $others } found it)
    }
    .warmest = 🌡️ { $who } is warmest
clock =
    .shared = ⏳ **{ seconds } left.** Open your board!
    .lastCall = ⏳ **Last call:** it ends in { seconds }, unless someone guesses.
    .own = ⏳ **{ seconds }** and **{ tries }** left
    .ownLastCall = ⏳ **Guess within { seconds }**, or the race ends.

# A racer's private board. $letter stands for them in pictures. In `now`, $place reads like "#37 of 100".
# $hunting is a count.
own =
    .title = 🏁 Your board: racer { $letter }
    .found = 🎉 **You found it** in { tries } and { time }!
    .outOfTries = 💨 **Out of tries.** The finish will show the gold.
    .now = You are { $place } for now.
    .waiting = Still hunting: { $hunting }, with { seconds } to go.
    .placed = You, racer `{ $letter }`, came **#{ $place }** of { $racers }.
# Drawn on the detector, in a space of about 10 letters.
triesLeft = { $tries } left

## The finish

# These follow a name.
placed =
    .found = { tries } · { time }
    .missed = { $away ->
        [one] { $away } room off
       *[other] { $away } rooms off
    } · { FIXED($signal, digits: 1) }
# $others more share first place. `stayed` is for when someone who left came closer, or found it.
verdict =
    .found = { $others ->
        [0] 🏆 { $who } wins, in **{ tries }** and { time }!
       *[other] 🏆 { $who } and { $others } more share the win, in **{ tries }**!
    }
    .warmest = { $others ->
        [0] 🏆 Nobody found it. { $who } came closest, and wins!
       *[other] 🏆 Nobody found it. { $who } and { $others } more came closest, and share the win!
    }
    .stayed = { $others ->
        [0] 🏆 { $who } came closest of those who stayed, and wins!
       *[other] 🏆 { $who } and { $others } more came closest of those who stayed, and share the win!
    }
    .nobody = 💨 **POOF! The gold disappeared!**
    .abandoned = 🏳️ Everyone left the race.
    .stopped = 🛑 This race was ended early.
# $room is three numbers, such as 10, 20, 30.
goldWasAt = The gold was at **{ $room }**.
key = A bar for each guess: the taller, the nearer.
practice = A race alone is practice, and unranked.

alt =
    .track = Racers on a track from ice to the pot of gold. Found it: { $found }. Still hunting: { $hunting }.
    .finish = The gold was at { $room }. Rows of bars show how near the leaders' guesses came. Found it: { $found } of { $racers }.

## Private answers. Each should fit two lines of a phone: about 85 letters.

# $wait is a length of time.
refusal =
    .underWay = This race is under way. It ends within { $wait }, and you can join the next one.
    .done = Your hunt is done and will be placed. The race ends when the others finish.
    .timeUp = Time is up, so that guess did not count.
    .stillHunting = That has to wait until your hunt is over.
    .didNotRace = You were not in this race. You can join the next one.
justOver = The race has just ended, so that guess was not played. `/gold start` begins a hunt.
leaving =
    .askLoss = Give up this race? It counts as a loss, and you cannot come back in.
    .askFree = Give up this race? It costs nothing, but you cannot come back in.
    .done = You left the race.

## Rankings

ranking =
    .rule = Most wins, then most racers beaten
    .howToJoin = Finish a `/gold race` against someone to get on it.
    .line = **{ $wins ->
        [one] { FIXED($wins) } win
       *[other] { FIXED($wins) } wins
    }** in { $races ->
        [one] { FIXED($races) } race
       *[other] { FIXED($races) } races
    }, { FIXED($beaten) } beaten

## /gold help

help =
    .heading = The gold race
    .text = `/gold race` opens a lobby for up to 100, who hunt one pot for up to 3 real minutes, each on a private board with 20 tries. It ends soon after the gold is found. Fewest tries wins, then the quickest; those who miss it are placed by their best signal. While you race, `/gold guess`, `show` and `quit` mean the race.
    .button = Start a race

# At most 100 characters each.
command =
    .race = Race the channel to one pot of gold, against a real clock
    .difficulty = The size of the building (default: medium)
