shipped =
    .caverns = Die Drachenhöhlen
    .cellar = Der Weinkeller
    .labyrinth = Das Labyrinth des Minotaurus
    .rings = Die Ringe des Geizhalses
    .throne = Der Thronsaal der Säulen
# Every place is plural, so one form of each adjective fits them all.
generated = Die { $mood ->
        [sunken] versunkenen
        [whispering] flüsternden
        [forgotten] vergessenen
        [gilded] vergoldeten
        [dripping] tropfenden
        [hollow] hohlen
        [ashen] aschgrauen
       *[crooked] krummen
    } { $place ->
        [crypt] Grüfte
        [vaults] Gewölbe
        [cellars] Keller
        [halls] Hallen
        [warrens] Gänge
        [catacombs] Katakomben
        [pits] Gruben
       *[barrow] Hügelgräber
    }
nameless = Namenloses Verlies
fresh =
    .small = Ein neues kleines Verlies
    .medium = Ein neues mittleres Verlies
    .large = Ein neues großes Verlies

fault =
    .tooManyBytes = Die Datei ist größer als { $kibibytes } KiB.
    .notText = Die Datei ist kein reiner Text. Speichere sie als UTF-8.
    .winMissing = Die win-Zeile fehlt: Ergänze zum Beispiel „win 2“.
    .winEmpty = Zeile { FIXED($line) }: win hat keinen Wert.
    .winNotWhole = Zeile { FIXED($line) }: win ist keine ganze Zahl.
    .headerRepeated = Zeile { FIXED($line) }: Die Zeile „{ $header }“ kommt doppelt vor.
    .noRows = Die Karte hat keine Reihen mit Feldern.
    .tooWide = Zeile { FIXED($line) }: Die Reihe ist über { $limit } Felder breit.
    .tooTall = Zeile { FIXED($line) }: Die Karte ist über { $limit } Reihen hoch.
    .noExit = Die Karte hat keinen Ausgang (E).
    .tooLittleGold = Zeile { FIXED($line) }: Die Karte hat weniger Gold, als win verlangt, nur { FIXED($gold) }.
    .noFloorByExit = Neben keinem Ausgang liegt Boden zum Starten.
    .noWinnableRegion = Kein Gebiet hat einen Ausgang und genug Gold: win ist { FIXED($win) }, doch wegen der Wände ist von einem Ausgang aus höchstens { FIXED($most) } Gold erreichbar.
unknownSymbols = Unbekannte Zeichen gelten als Boden: { $more ->
        [0] { $symbols }.
       *[other] { $symbols } und { FIXED($more) } weitere.
    }
upload =
    .unplayable = Die Karte ist nicht spielbar, daher gibt es keinen Raubzug. { $cause }
    .unreachable = Ich konnte die Datei nicht von Discord laden. Häng sie noch mal an.
    .tooSlow = Die Datei hat zu lange gebraucht. Häng sie noch mal an.
    .loaded = Deine Karte ist geladen. Der Raubzug ist ungewertet.
