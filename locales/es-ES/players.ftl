title = 🛡️ Personas
button = Personas
summary = { $count ->
        [0] 🛡️ Nadie tiene veto para jugar.
       *[other] 🛡️ Con veto para jugar: **{ $count }**
    }
option = Ve directo a una persona, para vetarla o quitarle los puntos. También sirve un ID
invitation = Elige a una persona para vetarla en los juegos o quitarle los puntos.
about = Si alguien no está en ningún menú, pon su ID en /settings.
memberMenu = Alguien del servidor
knownMenu = Alguien que jugó, aunque ya no esté
moreButton = Más personas

status =
    .free = Puede jugar.
    .barred = ⛔ No puede jugar: veto permanente.
    .barredUntil = ⛔ No puede jugar hasta el { $time }.
    .removed = Se le quitaron los puntos. Se puede deshacer hasta el { $time }.
barMenu = { $isBarred ->
        [yes] Levantar o cambiar el veto
       *[no] Vetar en los juegos
    }
choice =
    .barDay = Vetar un día
    .barWeek = Vetar una semana
    .barForGood = Vetar para siempre
    .lift = Levantar el veto
removeButton = Quitar puntos
restoreButton = Devolver puntos
askRemove = ¿Quitar a { $player } de todas las clasificaciones del servidor? Tienes { $days } días para deshacerlo; después, sus resultados se borran.

deed =
    .barDay = { $moderator } vetó a { $player } por un día
    .barWeek = { $moderator } vetó a { $player } por una semana
    .barForGood = { $moderator } vetó a { $player } para siempre
    .lift = { $moderator } le levantó el veto a { $player }
    .removeScores = { $moderator } le quitó los puntos a { $player }
    .restoreScores = { $moderator } le devolvió los puntos a { $player }

notice =
    .forGood = La moderación te vetó en los juegos de este servidor. `/privacy` sigue funcionando.
    .until = La moderación te vetó en los juegos de este servidor hasta el { $time }. `/privacy` sigue funcionando.
