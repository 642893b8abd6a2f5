### The results page of `goldhall dungeon arena`. Every text is plain, not markdown.

# Under the standings. $best and $other are the two entrants of a contest of two.
better = { $best } is better than { $other }. It came out ahead in { PERCENT($share) } of the games.
tooClose = Too close to call: { $best } came out ahead of { $other } in { PERCENT($share) } of the games. More games may tell.
unsettled = Where two intervals overlap, the order may be chance. More games narrow them.
withdrawn = { $name } was withdrawn, since it did not connect in any of its first { $tries } games.
stopped = Stopped early. Games played: { $played } of { $planned }.

# How a game ended for one entrant.
outcome =
    .won = won
    .drew = shared first place
    .lost = lost
    .crashed = crashed
    .timeout = timed out

# Why a program dropped out of a game. Each follows a colon.
fault =
    .exitedEarly = it exited before it connected
    .hungUp = it exited or hung up during the game
    .flooded = it sent too many commands at once, or too long a line
    .neverConnected = it did not connect in time
    .tooSlow = it did not move in time
    .onlyLooked = it only looked, and did not move
    .sentQuit = it sent QUIT
    .unendedLine = it did not end its command with a line break
    .unknownCommands = it sent commands that do not exist, and did not move

page =
    .title = Dungeon arena
    .name = Entrant
    .games = Games
    .wins = Wins
    .meanPlace = Mean place
    .crashes = Crashes
    .timeouts = Time-outs
    .rating = Rating
    .interval = 95% interval
    .pairs = Who beats whom
    .pairsKey = How often the row finished ahead of the column, with a tie as half.
    .everyone = Everyone
    .notWon = Only games that it did not win
    .more = Show more
    .game = Game
    .map = Map
    .generated = generated
    .steps = Steps
    .step = Step
    .places = Order of finishing
    .pick = Pick a raider to see what it had seen, sent and printed.
    .seen = What it had seen
    .sent = What it sent
    .printed = What it printed
    .notKept = (It had sent too much for the rest to be kept.)
    .builtIn = A built-in bot sees the whole map, and prints nothing.
    .missing = This game's file is missing. Keep the whole folder together.
