title = Búsqueda diaria
datedTitle = 🌅 Búsqueda diaria, { DATE($date) }
pitch = Una al día, en privado. Cuida tu racha.
howToJoin = Termina la búsqueda del día con `/gold daily` para entrar.
days = { $days ->
        [one] { FIXED($days) } día
       *[other] { FIXED($days) } días
    }
streak = Racha: **{ days }**
tooLate = ⏰ Tarde para la clasificación de ese día, que ya es final.
notFound = no lo encontró
next = La próxima búsqueda empieza en aprox. { $wait } ({ $time }).
playedToday = Ya jugaste la búsqueda de hoy. Hora de la próxima: { $time }.
old = 🌙 Esta búsqueda es de { $daysOld ->
        [1] **ayer**
       *[other] **hace { $daysOld } días**
    }. Luego viene la de hoy.
todayWaits = Te espera la búsqueda de hoy.

ask =
    .quitTitle = ¿Abandonar la búsqueda diaria?
    .skipTitle = ¿Saltar a la búsqueda de hoy?
    .cost = Abandonas la búsqueda del { DATE($date) } y no podrás repetirla. { $days ->
        [0] { $tries ->
            [one] Te queda { $tries } intento
           *[other] Te quedan { $tries } intentos
        }.
       *[other] Pierdes tu racha de **{ days }**.
    }

score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**

button =
    .share = Compartir
    .standings = Posiciones
    .play = Jugar la de hoy
    .skip = Saltar

career =
    .none = Racha: { days }
    .soFar = Racha: { days } (récord: { FIXED($longest) })
