### The /dungeon command.

## Descriptions and choices, without markdown and in at most 100 characters

description = Dungeon of Dooom: grab the gold and get out, in real time
subcommand =
    .start = Open a lobby in this channel
    .join = Join this channel's raid
    .move = Take a single step
    .look = Zoom in on yourself, with a controller of your own
    .pickup = Pick up the gold you stand on
    .hello = How much gold you still need
    .id = Your seat number and token
    .map = The map, with every raider on it
    .show = Bring the board back down
    .quit = Leave the raid; once you have moved, that can be a loss
    .connect = Get a code that seats your own program in the raid
    .help = How to play
option =
    .mode = How the raid is won (default: race)
    .size = The size of a fresh dungeon (default: medium, which grows with the party)
    .bots = How many bots take a seat (default: 2)
    .level = How good the bots are (default: normal)
    .fog = Show only what raiders have seen (default: on)
    .map = A drawn map, in place of a fresh dungeon
    .file = A map file of your own (unranked)
    .classic = Single steps, Pick up and no monster (default: off)
    .direction = Which way
choice =
    .race = race: the first one out wins
    .team = team: pool your gold, and get out in time
    .small = small: up to { $seats } raiders
    .medium = medium: up to { $seats } raiders
    .large = large: up to { $seats } raiders
    .easy = easy
    .normal = normal
    .hard = hard
    .N = north
    .S = south
    .E = east
    .W = west

## Private answers

# A duel between two others may be on.
noRaid = There is no raid for you in this channel. `/dungeon start` opens one.
inParty = You are in the party. The raid begins with **Start**.
badDirection = Move north, south, east or west.
badChoice =
    .notListed = Pick the mode, size and level from the lists that Discord offers.
    .bots = A raid can have 0 to { $maxBots } bots.
    .noSuchMap = There is no such map. Try { $maps }.
    .mapAndSize = A drawn map has a size of its own: choose `size` or `map`, not both.
    .fileAndMap = An attached map takes the place of `map` and `size`: leave those out.
# A code block follows each of .address and .terminal. $wait is a length of time, and $at a time of day.
connect =
    .switchedOff = Programs cannot join raids here: whoever runs this bot has not set `DUNGEON_PORT`. You can host a dungeon for them yourself, with `goldhall dungeon serve`.
    .address = Connect your program to `{ $address }`, and send this as its first line:
    .terminal = Or play in a terminal. With `--bot` added, the built-in bot plays for you:
    .terms = The code works once, and for { $wait }: until { $at }. Keep it to yourself: the seat shows as your bot. It earns no points.
    .onlyWatching = To only watch, wait until your program is in the lobby, and press **Leave** if you have a seat. It costs you nothing, and a host can still press **Start**.

## /dungeon help

help =
    .title = How to play { $game }
    .rulesHeading = The raid
    .running = Grab gold, then get to an exit. An arrow **runs** until there is something to decide, and takes the coins on its way. There are no turns: everyone moves at once, and a press made during a run is kept for next.
    .monster = A **monster** wakes, and hunts whoever has the most gold. It catches anyone with gold who stays in its reach: you drop half, and are safe for a moment. You are faster: keep moving, and keep out of dead ends.
    .modes = **Race**: the first one out wins, and the rest are placed by gold. **Team**: pool your gold, then get out before the dungeon collapses.
    .sight = You see two tiles around you, and the board shows all that anyone has seen. People are round tokens, and bots are square.
    .commandsHeading = Commands
    .commands =
        `/dungeon start` opens a lobby. Choose a `mode`, `size` or `map`, the `bots` and their `level`, and `fog`. `classic` has single steps, **Pick up** and no monster.
        `/dungeon look`, or **Look**, zooms in on you, with a pad of your own: best in a crowd.
        `/dungeon join` and `quit` take and give up a seat. `move` takes a single step, and `pickup` a coin.
        `/dungeon hello` says how much gold you still need, `id` gives your seat, and `map` shows everyone.
        `/dungeon show` brings the board back down.
        `/dungeon start file:` plays a map that you attach, and `/dungeon connect` seats a program of your own.
    .fairPlayHeading = Fair play
    .fairPlay = A run costs the time that its steps would take. Once you have moved, leaving or doing nothing for { $seconds } seconds drops your gold and is a loss. Whoever blocks the way is moved aside. You can join late, unranked.
    .start = Start a raid
