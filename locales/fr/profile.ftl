description = Parties, victoires, records et série sur ce serveur
userOption = Le profil à afficher (par défaut : le tien)
title = 👤 Profil
noGames = Aucune partie pour l’instant
rankedGames = Parties classées : { $wins ->
        [one] { FIXED($wins) } victoire
       *[other] { FIXED($wins) } victoires
    } sur { FIXED($games) }
unrankedGames = Hors classement : { $wins ->
        [one] { FIXED($wins) } victoire
       *[other] { FIXED($wins) } victoires
    } sur { FIXED($games) }
rank = **N° { FIXED($rank) }** · { $line }
best = Record : { $best }
