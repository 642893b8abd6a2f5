### The lobby and seats, which every game with more than one player shares.

cpu = CPU { $number }

# Three of these share a row on a phone.
button =
    .join = Join
    .start = Start
    .leave = Leave
    .rematch = Rematch
    .stay = No, play on
    .standings = Places
    .higher = ▲ Higher
    .lower = ▼ Lower

# $start is one of the other two.
lobby =
    .open = Others can **Join**. { $start }
    .hostStarts = { $host } presses **Start** when everyone is in.
    .anyoneStarts = Anyone seated can press **Start**.

andMore = { $names } and { $more } more
queue = ⏳ Waiting for a seat: { $count }
# A player's own place, such as "#37 of 100".
ownPlace = **#{ $place }** of { $count }
# Follows the last leader who is listed.
alsoTied = And { $count } more in that place.
page = Page { $page } of { $pages }

# All but $who have left.
walkover =
    .won = 🏆 { $who } wins: everyone else left.
    .tooEarly = { $rivals ->
        [one] The only rival
       *[other] The rivals all
    } left too early for a ranked win. It costs { $who } nothing.

# Follows the line that names the winner.
unrankedWin =
    .late = The win is unranked, since the winner came in late.
    .cameBack = The win is unranked, since the winner left and came back.
    .noRival = The win is unranked, since no rival played from start to end.

# Private answers to a press that did nothing. $wait is a length of time.
refusal =
    .over = This game is over. Press **Rematch** for another.
    .notStarted = The game has not started yet. Take a seat with **Join**; it begins with **Start**.
    .started = This game has already started.
    .tooLate = This game is under way and takes no more players. You can join the next one.
    .seated = You already have a seat at this table.
    .seatedInCrowd = ✅ You are in.
    .queued = ⏳ Every seat is taken. You are number { $place } in the queue, and are seated when one comes free.
    .leftQueue = You have left the queue.
    .joinFirst = You have no seat at this table yet. Press **Join** to take one.
    .watching = You are not playing in this game. You can join the next one.
    .hasLeft = You left this game. You can join the next one.
    .full = { $capacity ->
        [one] This table has { $capacity } seat, and there is no room for more.
       *[other] This table has { $capacity } seats, and there is no room for more.
    }
    .notHost = That is up to the host, { $host }. If they take too long, anyone seated can do it.
    .rejoinTooSoon = You only just left. You can rejoin in { $wait }.
