description = Quién juega mejor en este servidor
gameOption = Qué clasificación (por defecto: general)
periodOption = Días y semanas, en hora del servidor (por defecto: siempre; en la búsqueda diaria, hoy)
title = 🏆 { $game }, { $period }

period =
    .today = hoy
    .week = esta semana
    .all = desde siempre
    .yesterday = ayer
    .lastWeek = la semana pasada

periodButton =
    .today = Hoy
    .week = Semana
    .all = Siempre
    .yesterday = Ayer
    .lastWeek = Sem. pasada

previous = Anterior
next = Siguiente
empty = Aún no hay nadie en esta clasificación. { $howToJoin }
notOnIt = **{ $who }** aún no está en esta clasificación. { $howToJoin }
order = { $rule }. En caso de empate, se comparte el puesto.
wasEmpty = No hubo nadie en esta clasificación.
wasNotOnIt = **{ $who }** no estuvo en esta clasificación.
ownHeading = Tu puesto
ownRank = **{ $who }** está en el **#{ FIXED($rank) }** · { $line }
