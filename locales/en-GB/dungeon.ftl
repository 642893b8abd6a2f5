### Dungeon of Dooom: its board and its private controller. $who is a token and a name in bold.

title = Dungeon of Dooom
# One line on a phone: about 40 characters.
pitch = Grab gold, dodge the monster, get out.
# Drawn in the lobby's picture, which has room for about 18 letters.
banner = DUNGEON OF DOOOM
# Every $time below, such as 2:05.
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
# A $time in a deadline, when it is over a minute and a half.
minutesAndSeconds = { $minutes } min { $seconds } s

# As a round of a game night. .rules is two short lines.
heat =
    .title = Dungeon race
    .rules =
        Find yourself, then run for gold with the arrows.
        First to an exit with enough wins. The rest are placed by gold.

## Names

creature =
    .fox = Fox
    .toad = Toad
    .kraken = Kraken
    .skull = Skull
    .owl = Owl
    .crab = Crab
    .rabbit = Rabbit
    .unicorn = Unicorn
    .bee = Bee
    .whale = Whale
    .mushroom = Mushroom
    .zebra = Zebra
    .imp = Imp
    .dragon = Dragon
    .lion = Lion
    .alien = Alien
    .jack = Jack
    .hedgehog = Hedgehog
    .vampire = Vampire
    .quail = Quail
    .penguin = Penguin
    .butterfly = Butterfly
    .pig = Pig
    .cactus = Cactus
    .rainbow = Rainbow
bot = { $creature } bot
ownedProgram = { $owner }'s bot
namedProgram = { $name } ({ $owner }'s bot)
program = Program

## Buttons. Three share a row on a phone.

# .look stands above the left arrow. With more than four letters it would push the up arrow aside: an emoji will do.
button =
    .pickUp = Pick up
    .look = Look
    .addBot = Add bot
    .removeBot = Remove bot

## The small print, which is a list of these

setting =
    .race = Race
    .team = Team raid
    .fog = fog
    .noFog = no fog
    .classic = classic
    .easy = easy bots
    .normal = normal bots
    .hard = hard bots
    .customMap = custom map, unranked

## The board

lobby =
    .race = { $gold ->
        [0] Be the first to reach an exit. Everyone moves at once.
       *[other] Grab **{ $gold } gold**, then be the first to reach an exit. Everyone moves at once.
    }
    .team = Pool enough gold between you, then get out before the dungeon collapses. Everyone moves at once.
    .running = An arrow **runs** until there is a choice to make, and takes the coins on its way.
    .stepping = An arrow takes one step. On a coin, press **Pick up**.
    .monster = A monster hunts the richest, and robs anyone in reach. You are faster.
    .seats = { $capacity ->
        [one] { $taken } of { $capacity } seat taken
       *[other] { $taken } of { $capacity } seats taken
    }
# These, the deadline and the monster's line stand right above the picture: keep each to about 45 letters.
goal =
    .race = { $target ->
        [0] First to an exit wins.
       *[other] First to an exit with **{ $target } gold** wins.
    }
    .ready = { $count ->
        [1] { $who } has the gold: **to an exit!**
       *[other] { $count } raiders have the gold: **to an exit!**
    }
    .team = Gold to open the exits: **{ $gold } of { $target }**.
    .exitsOpen = **The exits are open. Everyone out!**
# $countdown reads like "in 2 minutes", and stands still on phones. $time and $wait are lengths of time.
deadline =
    .race = Time runs out in { $time }.
    .team = Collapse in **{ $time }**.
    .paused = { $time } left.
monster =
    .asleep = The monster wakes in { $wait }.
    .waiting = The monster is awake, and waits for gold.
    .resting = The monster rests for { $wait }.
    .close = **The monster is close: run!**
    .hunts = The monster hunts { $who }
    .huntsYou = **The monster hunts you!**
    .safe = { $who } was caught! Safe for { $wait }.
    .youAreSafe = Caught! You are safe for { $wait }.
# Takes the monster's line at the start of a crowded raid.
findYourself = Press **Look** to find yourself.
# Follows the leaders.
others = and { $count } more. **Look** shows your token and your gold.
# One of these and a note share a line on a phone: keep both short.
purse =
    .plain = { $who } { $gold } gold
    .outOf = { $who } { $gold }/{ $target } gold
note =
    .out = out
    .kept = next { $arrows }
    .hunted = hunted
    .safe = safe
    .needsExit = **needs an exit**
    .onCoin = **on a coin: Pick up**
    .hitWall = bumped into a wall
    .hitRaider = bumped into someone
    .foundNothing = found nothing to pick up
    .outIn = out in { $time }
    .unranked = unranked
    .quit = counts as a quit
news =
    .began = The gate slams shut. The raid is on!
    .coinAppeared = Something glints in the dark: more gold has appeared.
    .exitsOpened = **That is all the gold you need. Run for an exit!**
    .monsterWoke = The monster wakes. It hunts whoever has the most gold.
    .ended = The raid is over.
deed =
    .joined = { $who } joined.
    .moved = { $who } took a step.
    .ran = { $who } ran.
    .caught = The monster caught { $who }, who dropped { $gold } gold.
    .pickedUp = { $who } picked up a coin, and has { $gold }.
    .escaped = { $who } got out.
    .left = { $gold ->
        [0] { $who } left.
        [one] { $who } left, dropping { $gold } coin.
       *[other] { $who } left, dropping { $gold } coins.
    }
    .idled = { $gold ->
        [0] { $who } dozed off and was carried out.
        [one] { $who } dozed off and was carried out, dropping { $gold } coin.
       *[other] { $who } dozed off and was carried out, dropping { $gold } coins.
    }
    .hitWall = { $who } bumped into a wall.
    .hitRaider = { $who } bumped into someone.
    .foundNothing = { $who } found nothing to pick up.
    .movedAside = { $who } got moved aside for blocking the way.

## The finish

verdict =
    .stopped = The raid was stopped, and counts for nothing.
    .expired = The torches burned out: nobody came back.
    .abandoned = Everyone left, and the dungeon keeps its gold.
    .won = { $who } escaped in { $time }, and wins!
    .timeUp = Time ran out, and nobody wins.
    .timeUpLed = { $others ->
        [0] Time ran out. { $who } wins, with { $gold } gold!
       *[other] Time ran out. { $who } and { $others } more share the win, with { $gold } gold!
    }
    .allOut = The party escaped with { $gold } gold in { $time }!
    .someOut = The dungeon collapsed. { $out } of { $party } got out.
    .nobodyOut = The dungeon collapsed. There was gold enough, but nobody got out.
    .fellShort = The dungeon collapsed, with **{ $gold } of { $target }** gold found.
# For a race, beside the reasons in table.ftl.
unrankedWin =
    .customMap = The win is unranked, since the map is a custom one.
    .helped = The win is unranked, since the winner's own program was in the raid.
    .onlyPrograms = The win is unranked, since programs don't count as rivals.
# For a team raid.
unrankedEscape =
    .late = An escape is unranked for whoever joined late.
    .cameBack = An escape is unranked for whoever left and came back.
    .noRival = An escape is unranked for whoever had no teammate who played it out.
    .customMap = An escape is unranked on a custom map.
    .helped = An escape is unranked for whoever had their own program in the raid.
# .rule heads the order of a race, where $mark is the emoji before each number of steps. $names is a list.
# $place, here and in `controller`, reads like "#7 of 25".
order =
    .rule = Equal gold is placed by the steps left to an exit: { $mark }
    .neverMoved = Never moved: { $names }
    .own = You came { $place }.
    .unplaced = You have no place, since you did not play the whole raid.
leftEarly = { $more ->
        [0] Left early: { $names }
       *[other] Left early: { $names } and { $more } more
    }

## In place of the picture

# Each follows its mark in the text board's key.
key =
    .gold = gold
    .exit = exit
    .unseen = unseen
    .monster = monster
    .sleeper = monster, asleep
    .wayOut = the way out
    .offTheEdge = off the edge: { $emoji }
# The map's sentence, the monster's and 25 raiders' must fit in 1,024 characters.
alt =
    .lobby = { $count ->
        [one] { $count } raider at the dungeon's gate.
       *[other] { $count } raiders at the dungeon's gate.
    }
    .map = A dungeon map showing { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } and { $exits ->
        [one] { $exits } exit
       *[other] { $exits } exits
    }.
    .raider = { $creature }: column { $column }, row { $row }.
    .monster = The monster is awake in row { $row }, at column { $column }.
    .sleeper = The monster sleeps in row { $row }, at column { $column }.
    .crowned = Wearing a crown: { $creatures }.
    .closeUp = A close look at you, the { $creature }: column { $column }, row { $row }. You can go { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = The monster is { $where }.
# The $ways of a close look.
compass =
    .N = north
    .S = south
    .E = east
    .W = west

## In private

# $purse is a line of the roster.
controller =
    .still = This view moves only when you press.
    .rival = Top rival: { $purse }
    .you = You are { $who }
    .youPlaced = You are { $who }, { $place }
    .out = { $who }, you are safely out!
    .paused = Paused. Press any button to play on.
    .pausedUntilStep = Paused. Take a step to play on.
holding =
    .race = You hold **{ $gold } gold**, and you need **{ $needed } more**.
    .team = You hold **{ $gold } gold**, and the party needs **{ $needed } more**.
    .enough = You hold **{ $gold } gold**. **Get to an exit!**
# $where is a list of one or two legs.
advice =
    .onCoin = **You are on a coin: Pick up!**
    .runOffCoin = You are on a coin: any arrow takes it.
    .kept = Still running. Next: { $arrows }
    .onExit = This is an exit. Come back with enough gold.
    .hitWall = You bumped into a wall.
    .hitRaider = You bumped into someone.
    .foundNothing = You found nothing to pick up.
    .movedAside = You got moved aside for blocking the way.
    .nearestCoin = Nearest coin: { $where }.
    .nearestExit = Nearest exit: { $where }.
    .noCoin = No way to a coin is known. Explore!
    .noExit = No way to an exit is known. Explore!
leg =
    .N = { $steps } north
    .S = { $steps } south
    .E = { $steps } east
    .W = { $steps } west
whoYouAre = You are { $who }, in seat **{ $seat }**.
leaving =
    .askLoss = Leave this raid? It counts as a loss.
    .askFree = Leave this raid? It does not count against you.
    .dropsGold = You drop your { $gold } gold.
    .endsRaid = Nobody else is playing, so the raid ends.
# $wait is a length of time.
outside =
    .neverIn = You are not in this raid. Press **Join** to play from here.
    .dozedLoss = You did nothing for { $seconds } seconds, and were carried out. It is a loss.
    .dozedFree = You did nothing for { $seconds } seconds, and were carried out. It does not count against you.
    .rejoinIn = The raid goes on. In { $wait }, **Join** lets you back in, with no gold and unranked.
    .rejoin = The raid goes on. **Join** lets you back in, with no gold and unranked.
farewell =
    .lobby = You have left the party.
    .loss = You have left the raid. It is a loss.
    .free = You have left the raid. It does not count against you.
refusal =
    .over = This raid is over. Press **Rematch**, or use `/dungeon start`.
    .notStarted = The raid is still in its lobby. It begins with **Start**.
    .started = The raid has already begun.
    .notSeated = You are not in this raid. Press **Join** first.
    .seated = You are already in this raid.
    .alreadyOut = You are safely out. The raid ends when the others are too.
    .noBots = There is no bot to remove.
    .full = { $capacity ->
        [one] This dungeon is full: room for { $capacity } raider. Join if they leave, or in the next raid.
       *[other] This dungeon is full: room for { $capacity } raiders. Join if one leaves, or in the next raid.
    }
    .tooManyPrograms = One person may bring at most { $limit } programs to a raid.

## The leaderboard

ranking =
    .rule = Highest skill rating, then most races won
    .howToJoin = Race a bot or a friend with `/dungeon start`.
    .races = { $races ->
        [one] rating { FIXED($rating) } · won { $wins } of { $races } race
       *[other] rating { FIXED($rating) } · won { $wins } of { $races } races
    }
    .teamEscapes = { $count ->
        [one] { $count } team escape
       *[other] { $count } team escapes
    }
    .best = escaped in { $time }
    .classicBest = escaped in { $time } (classic)
