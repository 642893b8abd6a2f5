### The dungeon's maps: their names, and what can be wrong with a map file.

## Names, without markdown and in at most 60 characters

shipped =
    .caverns = The Dragon's Caverns
    .cellar = The Wine Cellar
    .labyrinth = The Minotaur's Labyrinth
    .rings = The Miser's Rings
    .throne = The Pillared Throne Room
# Where the mood must agree with the place, put one choice inside the other.
generated = The { $mood ->
        [sunken] Sunken
        [whispering] Whispering
        [forgotten] Forgotten
        [gilded] Gilded
        [dripping] Dripping
        [hollow] Hollow
        [ashen] Ashen
       *[crooked] Crooked
    } { $place ->
        [crypt] Crypt
        [vaults] Vaults
        [cellars] Cellars
        [halls] Halls
        [warrens] Warrens
        [catacombs] Catacombs
        [pits] Pits
       *[barrow] Barrow
    }
nameless = Nameless dungeon
fresh =
    .small = A fresh small dungeon
    .medium = A fresh medium dungeon
    .large = A fresh large dungeon

## Map files. "win" and "name" are words of the file's format, and stay English.

fault =
    .tooManyBytes = The file is over { $kibibytes } KiB.
    .notText = The file is not plain text. Save it as UTF-8.
    .winMissing = The win line is missing: add one such as "win 2".
    .winEmpty = Line { FIXED($line) }: win has no value.
    .winNotWhole = Line { FIXED($line) }: win is not a whole number.
    .headerRepeated = Line { FIXED($line) }: there is a second "{ $header }" line.
    .noRows = The map has no rows of tiles.
    .tooWide = Line { FIXED($line) }: the row is over { $limit } tiles wide.
    .tooTall = Line { FIXED($line) }: the map is over { $limit } rows tall.
    .noExit = The map has no exit (E).
    .tooLittleGold = Line { FIXED($line) }: the map has less gold than win asks for, only { FIXED($gold) }.
    .noFloorByExit = No exit has any floor beside it to start from.
    .noWinnableRegion = No region holds both an exit and enough gold: win is { FIXED($win) }, and walls leave at most { FIXED($most) } in reach of an exit.
unknownSymbols = { $more ->
        [0] Unknown symbols are read as floor: { $symbols }.
       *[other] Unknown symbols are read as floor: { $symbols } and { FIXED($more) } more.
    }
# $cause is one of the faults above, or one of the next two.
upload =
    .unplayable = That map cannot be played, so no raid was opened. { $cause }
    .unreachable = I could not fetch the file from Discord. Try attaching it again.
    .tooSlow = The file took too long to arrive. Try attaching it again.
    .loaded = Your map is loaded, and the raid is unranked.
