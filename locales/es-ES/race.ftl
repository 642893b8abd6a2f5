title = Carrera del oro
pitch = Hasta 100 tras una sola olla de oro.

inTwoLines =
    Abre tu tablero y adivina dónde está el oro. El detector te dice si estás cerca.
    Acaba poco después del primer hallazgo. Gana quien use menos intentos, y luego quien tarde menos.

button =
    .open = Abrir mi tablero
    .back = Volver a mi tablero

tries = { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
seconds = { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
time = { FIXED($seconds, digits: 1) } s
kind = { $difficulty } · salas de 0 a { $most } · { tries } por persona

lobby =
    .rules = Una olla de oro y **{ $time }** de reloj. Cada cual busca en un tablero privado. Gana quien use menos intentos; desempatan el tiempo y la cercanía.
    .seats = Participantes ({ $count } de { $most }):
    .hostStarts = 👉 Quien falte puede pulsar **Unirme**. { $who } pulsa **Empezar**, a solas o en grupo.
    .anyoneStarts = 👉 Quien falte puede pulsar **Unirme**. Cualquier participante puede **Empezar**.
    .closed = Esta carrera se cerró antes de empezar.

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } sin intentos
    .noGuess = · sin probar
    .left = · se fue

news =
    .leader = 💰 { $who } { $others ->
        [0] acertó en **{ tries }**
       *[other] lidera: **{ tries }** (+{ $others } con oro)
    }
    .warmest = 🌡️ { $who } está más cerca

clock =
    .shared = ⏳ **{ $seconds ->
        [one] Queda
       *[other] Quedan
    } { seconds }.** ¡Abre tu tablero!
    .lastCall = ⏳ **Último aviso:** acaba en { seconds } si nadie prueba.
    .own = ⏳ Tienes **{ seconds }** y **{ tries }**
    .ownLastCall = ⏳ **¡Prueba ya!** Si no, acaba en { seconds }.

own =
    .title = 🏁 Tu tablero: letra { $letter }
    .found = 🎉 ¡**Lo encontraste** en { tries } y { time }!
    .outOfTries = 💨 **Sin intentos.** Verás el oro al final.
    .now = Por ahora vas { $place }.
    .waiting = Siguen buscando: { $hunting }, a { seconds } del final.
    .placed = Con la letra `{ $letter }`, quedaste **#{ $place }** de { $racers }.

triesLeft = { $tries ->
        [one] queda { $tries }
       *[other] quedan { $tries }
    }

placed =
    .found = { tries } · { time }
    .missed = a { $away ->
        [one] { $away } sala
       *[other] { $away } salas
    } · { FIXED($signal, digits: 1) }

verdict =
    .found = { $others ->
        [0] 🏆 ¡{ $who } gana en **{ tries }** y { time }!
       *[other] 🏆 ¡{ $who } y { $others } más comparten la victoria, en **{ tries }**!
    }
    .warmest = 🏆 Nadie lo encontró. { $others ->
        [0] ¡{ $who } quedó más cerca y gana!
       *[other] ¡{ $who } y { $others } más quedaron más cerca y comparten la victoria!
    }
    .stayed = 🏆 De quienes siguieron, { $others ->
        [0] ¡{ $who } quedó más cerca y gana!
       *[other] ¡{ $who } y { $others } más quedaron más cerca y comparten la victoria!
    }
    .nobody = 💨 **¡PUF! ¡El oro desapareció!**
    .abandoned = 🏳️ Todo el mundo dejó la carrera.
    .stopped = 🛑 Esta carrera se interrumpió.

goldWasAt = El oro estaba en **{ $room }**.
key = Una barra por intento: cuanto más alta, más cerca.
practice = A solas es una práctica y no puntúa.

alt =
    .track = Participantes en una pista que va del hielo a la olla de oro. Lo encontraron: { $found }. Siguen buscando: { $hunting }.
    .finish = El oro estaba en { $room }. Filas de barras muestran cuánto se acercaron los intentos de los mejores. Lo encontraron: { $found } de { $racers }.

refusal =
    .underWay = La carrera está en marcha. Acaba en { $wait } como mucho; únete a la siguiente.
    .done = Ya terminaste y tendrás tu puesto. La carrera acaba cuando termine el resto.
    .timeUp = Se acabó el tiempo, así que ese intento no contó.
    .stillHunting = Para eso hay que esperar al final de tu búsqueda.
    .didNotRace = No estabas en esta carrera. Puedes unirte a la siguiente.

justOver = La carrera acaba de terminar y ese intento no contó. `/gold start` abre una búsqueda.

leaving =
    .askLoss = ¿Abandonar la carrera? Cuenta como derrota y no podrás volver.
    .askFree = ¿Abandonar la carrera? No pierdes nada, pero no podrás volver.
    .done = Dejaste la carrera.

ranking =
    .rule = Más victorias; luego, más rivales superados
    .howToJoin = Termina una `/gold race` contra alguien para entrar.
    .line = **{ $wins ->
        [one] { FIXED($wins) } victoria
       *[other] { FIXED($wins) } victorias
    }** en { $races ->
        [one] { FIXED($races) } carrera
       *[other] { FIXED($races) } carreras
    }, superó a { FIXED($beaten) }

help =
    .heading = La carrera del oro
    .text = `/gold race` reúne hasta 100 personas, que buscan la misma olla durante un máximo de 3 minutos reales, cada una en un tablero privado con 20 intentos. Acaba poco después de que alguien la encuentre. Gana quien use menos intentos y luego quien tarde menos; quienes no la encuentran se ordenan por su mejor señal. Mientras compites, `/gold guess`, `show` y `quit` se refieren a la carrera.
    .button = Abrir una carrera

command =
    .race = Compite con el canal por una olla de oro, a contrarreloj
    .difficulty = El tamaño del edificio (por defecto: medio)
