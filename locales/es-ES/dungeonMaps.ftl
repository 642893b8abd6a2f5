shipped =
    .caverns = Las Cavernas del Dragón
    .cellar = La Bodega
    .labyrinth = El Laberinto del Minotauro
    .rings = Los Anillos del Avaro
    .throne = El Salón del Trono
# Every place is feminine and plural, so that each mood agrees with it.
generated = Las { $place ->
        [crypt] Criptas
        [vaults] Bóvedas
        [cellars] Bodegas
        [halls] Galerías
        [warrens] Madrigueras
        [catacombs] Catacumbas
        [pits] Fosas
       *[barrow] Tumbas
    } { $mood ->
        [sunken] Sumergidas
        [whispering] Susurrantes
        [forgotten] Olvidadas
        [gilded] Doradas
        [dripping] Húmedas
        [hollow] Vacías
        [ashen] Calcinadas
       *[crooked] Retorcidas
    }
nameless = Mazmorra sin nombre

fresh =
    .small = Nueva mazmorra pequeña
    .medium = Nueva mazmorra mediana
    .large = Nueva mazmorra grande

fault =
    .tooManyBytes = El archivo supera los { $kibibytes } KiB.
    .notText = El archivo no es de texto plano. Guárdalo como UTF-8.
    .winMissing = Falta la línea win: añade una como "win 2".
    .winEmpty = Línea { FIXED($line) }: win no tiene valor.
    .winNotWhole = Línea { FIXED($line) }: win no es un número entero.
    .headerRepeated = Línea { FIXED($line) }: hay una segunda línea "{ $header }".
    .noRows = El mapa no tiene filas de casillas.
    .tooWide = Línea { FIXED($line) }: la fila tiene más de { $limit } casillas.
    .tooTall = Línea { FIXED($line) }: el mapa tiene más de { $limit } filas.
    .noExit = El mapa no tiene salida (E).
    .tooLittleGold = Línea { FIXED($line) }: el mapa tiene menos oro del que pide win, solo { FIXED($gold) }.
    .noFloorByExit = Ninguna salida tiene suelo al lado donde empezar.
    .noWinnableRegion = Ninguna zona tiene salida y oro suficiente: win es { FIXED($win) }, y los muros dejan como mucho { FIXED($most) } al alcance de una salida.

unknownSymbols = Los símbolos desconocidos se leen como suelo: { $more ->
        [0] { $symbols }
       *[other] { $symbols } y { FIXED($more) } más
    }.

upload =
    .unplayable = Ese mapa no se puede jugar, así que no se abrió la incursión. { $cause }
    .unreachable = No pude descargar el archivo de Discord. Adjúntalo de nuevo.
    .tooSlow = El archivo tardó demasiado en llegar. Adjúntalo de nuevo.
    .loaded = Tu mapa está cargado. La incursión no puntúa.
