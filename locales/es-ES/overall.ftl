title = General
rule = Más puntos
howToJoin = Termina una partida que puntúe para entrar: `/help` tiene un botón para cada juego.
formula = **+1** por cada persona que dejes atrás (con mucha gente, hasta **+8** según tu puesto), **+2** por ganar, **−1** por abandonar. El máximo diario es **30**. Ganar a solas o en equipo da puntos hasta 3 veces al día, igual que vencer a las mismas personas. Las prácticas y las victorias solo contra CPU o bots fáciles no dan puntos. La búsqueda diaria da de **3** a **10** más, según tus intentos.
line = **{ $points ->
        [one] { FIXED($points) } punto
       *[other] { FIXED($points) } puntos
    }** en { $games ->
        [one] { FIXED($games) } partida
       *[other] { FIXED($games) } partidas
    }

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }

share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Puntos: { $list }
paidRest = ⭐ Puntos: { $list } · { $count } más, de **{ $most }** a **{ $least }**
paidRestAlike = ⭐ Puntos: { $list } · { $count } más con **{ $each }**

unpaid =
    .unranked = Sin puntos: esta partida no puntúa.
    .pushover = Sin puntos: ni rival ni compañero de verdad.
    .beatNobody = Sin puntos: hace falta una victoria que puntúe o superar a alguien.
    .soloLimit = Sin puntos: máx. { $times } victorias al día a solas o en equipo.
    .sameOpponents = Esta victoria no puntúa: repetiste mucho de rivales hoy.
    .dayFull = Sin puntos: máximo { $most } al día, más la diaria.

heldBack =
    .pushover = Ganar fácil o aportar poco al equipo no da puntos.
    .soloLimit = Solo puntúan { $times } victorias al día a solas o en equipo.
    .sameOpponents = Vencer hoy otra vez a la misma gente da menos.
    .dayFull = El máximo es { $most } al día, más la búsqueda diaria.
notRanked = No puntúa para { $names }: demasiadas veces los mismos rivales hoy.
