shipped =
    .caverns = Les Cavernes du dragon
    .cellar = La Cave à vin
    .labyrinth = Le Labyrinthe du Minotaure
    .rings = Les Anneaux de l’avare
    .throne = La Salle du trône
# Every place is feminine and plural, so that each mood agrees with it.
generated = Les { $place ->
        [crypt] Cryptes
        [vaults] Voûtes
        [cellars] Caves
        [halls] Galeries
        [warrens] Tanières
        [catacombs] Catacombes
        [pits] Fosses
       *[barrow] Tombes
    } { $mood ->
        [sunken] englouties
        [whispering] murmurantes
        [forgotten] oubliées
        [gilded] dorées
        [dripping] suintantes
        [hollow] creuses
        [ashen] cendrées
       *[crooked] tortueuses
    }
nameless = Donjon sans nom

fresh =
    .small = Un nouveau petit donjon
    .medium = Un nouveau donjon moyen
    .large = Un nouveau grand donjon

fault =
    .tooManyBytes = Le fichier dépasse { $kibibytes } Kio.
    .notText = Le fichier n’est pas du texte brut. Enregistre-le en UTF-8.
    .winMissing = Il manque la ligne win : ajoute par exemple « win 2 ».
    .winEmpty = Ligne { FIXED($line) } : win n’a pas de valeur.
    .winNotWhole = Ligne { FIXED($line) } : win n’est pas un nombre entier.
    .headerRepeated = Ligne { FIXED($line) } : il y a une deuxième ligne « { $header } ».
    .noRows = La carte n’a aucune rangée de cases.
    .tooWide = Ligne { FIXED($line) } : la rangée dépasse { $limit } cases.
    .tooTall = Ligne { FIXED($line) } : la carte dépasse { $limit } rangées.
    .noExit = La carte n’a pas de sortie (E).
    .tooLittleGold = Ligne { FIXED($line) } : la carte a moins d’or que win n’en demande, seulement { FIXED($gold) }.
    .noFloorByExit = Aucune sortie n’est bordée d’une case de sol pouvant servir de départ.
    .noWinnableRegion = Aucune zone n’a à la fois une sortie et assez d’or : win vaut { FIXED($win) }, et les murs en laissent au plus { FIXED($most) } à portée d’une sortie.

unknownSymbols = Les symboles inconnus sont lus comme du sol : { $more ->
        [0] { $symbols }
       *[other] { $symbols } et { FIXED($more) } de plus
    }.

upload =
    .unplayable = Cette carte est injouable : aucun raid n’a été ouvert. { $cause }
    .unreachable = Je n’ai pas pu récupérer le fichier sur Discord. Joins-le à nouveau.
    .tooSlow = Le fichier a mis trop de temps à arriver. Joins-le à nouveau.
    .loaded = Ta carte est chargée, et le raid est hors classement.
