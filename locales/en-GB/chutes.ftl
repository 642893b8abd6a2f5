### Chutes and Ladders. $who is a token's emoji and a name. Square 0 is where pieces wait before their first move.

title = Chutes and Ladders
# One line on a phone: about 40 characters.
pitch = Spin, climb and slide, with up to 100.

## The slash command. Each is at most 100 characters.

command =
    .chutes = Chutes and Ladders: spin, climb and slide, with up to six players or a party of 100
    .start = Open a table in this channel
    .board = Which board (default: quick)
    .cpus = How many CPUs take a seat (default: 0)
    .moves = Who moves the pieces (default: auto)
    .party = Up to 100 spin at once, each choosing Short or Long (default: false)
    .spin = Take your turn, or start a quick game against a CPU
    .show = Bring the board back down
    .leave = Give up your seat; in a game, that is a loss
    .help = How to play
choice =
    .quick = quick: { $squares } squares
    .classic = classic: { $squares } squares
    .auto = auto: one press a turn
    .manual = manual: move your own piece

# A duel between two others may be on.
noGame = There is no game of Chutes and Ladders for you in this channel. `/chutes start` opens a table.
noManualParty = At a party all pieces move at once, so `moves: manual` cannot go with it.
badOptions = The board is quick or classic, moves are auto or manual, and CPUs are 0 to { $most }.

## The board

lobby =
    .goal = Climb the ladders, dodge the chutes, and be first to land exactly on **{ $square }**.
    .alone = Starting alone is practice.
    .party = **Party** seats { $seats }, who all spin at once and choose how.

# $when reads like "in 35 seconds", and does not tick on a phone.
turn =
    .spin = { $who }, your spin!
    .spinToWin = { $who }, your spin! A **{ $needed }** wins.
    .lift = { $who } spun **{ $spin }**. Press your square to lift your piece.
    .place = { $spin ->
        [one] { $who }, count **{ $spin } square** on and press where your piece lands.
       *[other] { $who }, count **{ $spin } squares** on and press where your piece lands.
    }
    .cpu = { $who } is spinning…
    .standIn = A CPU is spinning for { $who }…
    .playsItself = The turn plays itself { $when }.
    .comeBack = Back again? Press **Spin** at any time to take your seat back.
    .deserted = Everyone is away. Press **Spin** to take your seat back.
    .stillOpen = Anyone can **Join** until round { $round } ends.

spins = { $spins ->
        [one] { $spins } spin
       *[other] { $spins } spins
    }
end =
    .won = 🏆 { $who } wins in { spins }!
    .comeback = 📈 Won from **{ $chance }**!
    .neverSlipped = 📈 The odds never fell below where they began.
    .practice = 🏁 { $who } finished in { spins }. The average on this board is { FIXED($mean, digits: 1) }.
    .standInWon = The CPU playing for { $who } finished first, in { spins }.
    .furthestWon = 🏆 Of those who played on, the furthest takes the win: { $who }.
    .nobodyStayed = The race was called off: nobody stayed to play it out.
    .abandoned = Everyone left the game.
    .expired = Nobody came back, so this game expired.
    .neverBegan = This table closed before the game began.
    .stopped = This game was ended early, with no winner.

heading =
    .alone = { $taken } of { $seats } seats
    .lobby = { $taken } of { $seats } seats · chance to win
    .practice = Practice
    .chances = Chance to win
    .standings = Standings
    .log = Last moves

# Labels that follow a name in the list of seats.
seat =
    .square = { $square ->
        [0] at the start
       *[other] on { $square }
    }
    .toGo = { FIXED($spins, digits: 1) } spins to go on average
    .onTurn = on turn
    .away = away
    .left = left
    .leftOn = { $square ->
        [0] { $who } left at the start
       *[other] { $who } left on { $square }
    }
chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

# These two are parts of the lines of `move`.
spun = { $how ->
        [timeout] { $who } timed out with a **{ $spin }**
       *[press] { $who } spun **{ $spin }**
    }
steps = { $from ->
        [0] start → { $landed }
       *[other] { $from } → { $landed }
    }
move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 up a ladder to **{ $to }**!
    .chute = { spun }: { steps }, 🛝 down a chute to **{ $to }**
    .tooFar = { spun }: too far! Needs exactly { $needed }, stays on { $from }
news =
    .joined = { $who } joined the race
    .left = { $who } left the game
    .away = { $who } is away, so a CPU takes the seat
    .back = { $who } is back

setting =
    .quick = Quick board
    .classic = Classic board
    .manual = Move your own piece
    .round = Round { $round }

# Short, Long and My piece share a row on a phone. Turns makes a party's lobby an ordinary one.
button =
    .spin = Spin
    .short = Short 1–3
    .long = Long 4–6
    .myPiece = My piece
    .party = Party
    .takeTurns = Turns
    .startSquare = Start
    .addCpu = Add CPU
    .removeCpu = Remove CPU
    .chooseToken = Choose your token
    .tryParty = Try a party

token =
    .fox = Fox
    .turtle = Turtle
    .pig = Pig
    .octopus = Octopus
    .bee = Bee
    .unicorn = Unicorn
    .rocket = Rocket
    .mushroom = Mushroom
    .cactus = Cactus
    .whale = Whale
    .penguin = Penguin
    .lion = Lion
    .doughnut = Doughnut
    .ball = Ball
    .banana = Banana
    .koala = Koala
    .star = Star
    .ladybird = Ladybird
    .avocado = Avocado
    .zebra = Zebra
    .jewel = Jewel
    .rainbow = Rainbow
    .pizza = Pizza
    .hat = Hat
    .butterfly = Butterfly
# Stands for a token on the text board: one narrow letter, and no two alike.
tokenLetter =
    .fox = F
    .turtle = T
    .pig = P
    .octopus = O
    .bee = B
    .unicorn = U
    .rocket = R
    .mushroom = M
    .cactus = C
    .whale = W
    .penguin = N
    .lion = L
    .doughnut = D
    .ball = S
    .banana = V
    .koala = K
    .star = X
    .ladybird = Y
    .avocado = A
    .zebra = Z
    .jewel = J
    .rainbow = I
    .pizza = Q
    .hat = H
    .butterfly = E

## A party, where everyone spins at once. $tokens is a run of emoji. $who may be up to three players, or a run of emoji.

# The callout is choose or closing, then one line on who has chosen, then the deadline. Keep each to a line on a phone.
# A party's "round" is called a spin wherever a player reads it, since a game night has rounds of its own.
party =
    .title = Party Chutes
    .rules =
        Before each spin, press **Short** (1 to 3) or **Long** (4 to 6).
        Aim for ladders, dodge chutes, and land exactly on the last square.
    .goal = Everyone spins at once, choosing **Short** (1 to 3) or **Long** (4 to 6). Aim for ladders, dodge chutes, and land exactly on **{ $square }**.
    .alone = { $cpus ->
        [one] Start alone, and { $cpus } CPU joins you.
       *[other] Start alone, and { $cpus } CPUs join you.
    }
    .legend = Your card in the picture shows your square, then Short’s three squares and Long’s three: ▲ is a ladder, ▼ a chute.
    .marks = ✅ have chosen; ⏳ have yet to.
    .choose = **Spin { $round }:** Short or Long?
    .closing = { $rounds ->
        [1] **Last spin!** Short or Long?
       *[other] **{ $rounds } spins left:** Short or Long?
    }
    .findCard = Find your token above, or press **My piece**.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ { $chosen } of { $count } have chosen.
    .deadline = All spin { $when }.
    .comeBack = Back again? Press **Short** or **Long** to take your seat back.
    .deserted = Everyone is away. Press **Short** or **Long** to take your seat back.
    .won = { $count ->
        [one] 🏆 { $who } wins in { spins }!
       *[other] 🏆 { $who } share the win, in { spins }!
    }
    .wonUnfinished = { $count ->
        [one] 🏆 { $who } wins, as the nearest of those who stayed.
       *[other] 🏆 { $who } share the win, as the nearest of those who stayed.
    }
    .sharpest = 🎯 { $who } made the best choice in { PERCENT($share) } of spins.
partyHeading =
    .leaders = The leaders of { $count }
    .chances = Chance to finish first, exact under best play
    .toGo = Spins to go on average, exact under best play
partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = ≈{ FIXED($spins, digits: 1) } spins to go
    .idle = never chose
    .rule = To go: mean spins needed, under best play.
partyNews =
    .finished = 🏁 Finished: { $tokens }
    .climbed = 🪜 Climbed: { $tokens }
    .slid = 🛝 Slid: { $tokens }
    .spunFor = ⏱️ Spun for: { $tokens }

# The private look. $squares is three of `prospect`. $place reads like "#37 of 100".
piece =
    .title = You are { $token }, { seat.square }
    .short = **Short:** { $squares }
    .long = **Long:** { $squares }
    .chance = Your chance to finish first, if all play their best: { $chance }
    .chosen = { $choice ->
        [short] ✅ Your **Short** is in for spin { $round }.
       *[long] ✅ Your **Long** is in for spin { $round }.
    }
    .now = You are { $place }.
    .unplaced = The party is over.
    .finished = 🏁 You have finished: { $place }
    .placed = The party is over. Your place: { $place }
    .sharedWith = Players who share that place with you: { $count }.
prospect =
    .plain = { $to }
    .ladder = 🪜 up to { $to }
    .chute = 🛝 down to { $to }
    .finish = 🏁 finish
    .tooFar = too far

## The picture, and what stands in for it

# Each is drawn in a space of about 12 letters. The font has Latin and Cyrillic, and a label may begin with one emoji.
drawn =
    .start = START
    .raceTo = Race to
    .goal = Race to { $square }
    .spun = spun { $spin }
    .up = Up to { $square }!
    .down = Down to { $square }!
    .tooFar = Too far!
    .finished = Finished!
    .chances = { heading.chances }
alt =
    .board = A Chutes and Ladders board of { $squares } squares.
    .piece = { $token } is { seat.square }.
    .lifted = { $token } is { seat.square }, lifted.
    .chart = A chart of each player's chance of winning over the game, which { $token } won.
    .line = { $token } had between { PERCENT($lowest) } and { PERCENT($highest) }.
    .podium = A podium, with the order of finishing.
    .placing = Place { $place }: { $tokens }.
    .spinner = The spinner shows { $spin }.
textBoard =
    .lifted = { $token } (lifted)
    .ladders = Ladders: { $list }
    .chutes = Chutes: { $list }

## Private answers

leaving =
    .askLoss = Leave this game? It counts as a loss.
    .askFree = Leave this game? It costs you nothing yet.
    .askPractice = Leave this game? Practice counts for nothing.
    .done = You have left the game.
    .doneLoss = You have left the game. It counts as a loss.
    .doneInLobby = You have left the table.
    .donePractice = Practice is over.

countOn = Count { $spin ->
        [one] { $spin } square
       *[other] { $spin } squares
    } on from **{ $from ->
        [0] Start
       *[other] { $from }
    }** and have another go.
refusal =
    .notYourTurn = It is not your turn yet: { $name } is up.
    .alreadySpun = You have spun a **{ $spin }**. Move your piece with the numbered buttons under the board.
    .notYourSquare = { $square ->
        [0] Not that one! Your piece is on **Start**. Press that to lift it.
       *[other] Not that one! Your piece is on **{ $square }**. Press that to lift it.
    }
    .countedPast = Nearly! { $pressed } is too far. { countOn }
    .countedShort = Nearly! { $pressed } is not far enough. { countOn }
    .tokenTaken = Someone else has that token. Pick another.
    .stale = That button is from an earlier turn. `/chutes show` brings up the board as it stands.
    .spunForYou = Time ran out on that turn, so it was played for you.
    .tooSoon = You spun a moment ago, so that counted as one spin. Spin again when you are ready.
    .justWon = Your last spin finished the game! Spin again in a moment to start another.
    .roundMissed = Time ran out, so you were spun for. Choose now for spin { $round }.
    .roundOver = That choice was played. Choose now for spin { $round }.
    .partyUnderWay = This party ends in about { $wait }. You can join the next one then.
    .finished = You have finished, and your place is safe. The party ends soon.
    .chooseFirst = At a party, press **Short** or **Long** to spin.
    .spinFirst = Press **Spin** first.
    .liftFirst = Lift your piece first, by pressing the square it stands on.

## Rankings

ranking =
    .rule = Most wins against people, then most wins against CPUs
    .howToJoin = Finish a game with two or more seats: `/chutes start`, or `/chutes spin` to race a CPU.
    .line = { $winsOverPeople ->
        [one] { $winsOverPeople } win
       *[other] { $winsOverPeople } wins
    } against people, { $winsOverCpus } against CPUs, in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
career =
    .none = No ladders climbed yet
    .soFar = Up { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    } and down { $chutes ->
        [one] { $chutes } chute
       *[other] { $chutes } chutes
    }

## /chutes help

helpHeading =
    .commands = Commands
    .party = Party
    .boards = Boards
    .manual = Moving your own piece
    .chances = The percentages
    .away = If you step away
    .ranking = The leaderboard
help =
    .rules = Spin 1 to 6 and move that far. Land at the foot of a ladder and you climb it; land in the mouth of a chute and you slide down. The first to land **exactly** on the last square wins: a spin too far ends your turn. Squares can be shared, and a six earns no extra spin.
    .commands =
        `/chutes start` opens a table for up to { $seats }, people or CPUs.
        `/chutes spin` takes your turn. With no game here, it starts one against a CPU that others can join through round { $round }.
        `/chutes show` brings the board back down.
        `/chutes leave` gives up your seat.
    .board = `{ $id }`: { $squares } squares, about { spins } alone
    .party =
        With `party: True`, up to { $seats } spin at once. Before each spin, press **Short** (1 to 3) or **Long** (4 to 6) within { $wait }, or you get a plain spin of 1 to 6. **My piece** or `/chutes spin` shows you yours, privately.
        After the first finish the rest have { $rounds } more spins. Those who finish together share a place, and the unfinished are placed by the spins that they still need.
        The odds are exact under best play: everyone making the choice that needs the fewest spins on average. On the classic board that is { FIXED($best, digits: 2) }, against { FIXED($plain, digits: 2) } with plain spins.
    .manual = With `moves: manual`, spin, press the square you are on to lift your piece, then press where it lands.
    .chances = Each is that player’s exact chance of winning from here, given every piece and whose turn it is. The finish draws them over the whole game.
    .away = After { $timeout } your turn plays itself. After { $misses } in a row a CPU takes your seat until you press again. If it finishes first, the furthest of the others wins.
    .ranking = Wins against people count first, then wins against CPUs. Once you have spun, leaving or being away at the end is a loss. Someone who goes with fewer than { spins } does not count as beaten.
    .open = Open a table
