title = El Oro del Duende
teamTitle = El Oro del Duende: en equipo
pitch = Encuentra el tesoro con un detector.

difficulty =
    .easy = fácil
    .medium = medio
    .classic = clásico

kind =
    .replay = repetición
    .ranked = puntúa
    .unranked = no puntúa

button =
    .guess = Probar
    .history = Historial
    .review = Análisis
    .close = Cerrar
    .easier = Nivel { $difficulty }
    .playAgain = Otra vez
    .start = Buscar el oro
    .replay = Jugar esta

tries = { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
hunter = { $kind ->
        [team] Cualquiera puede probar.
       *[solo] **{ $who }** va tras el oro.
    }

story =
    .playing = Un duende escondió aquí su tesoro, en un punto x, y, z de 0 a { $most }. { hunter }
    .noClock = ⏳ **Quedan { $left } segundos** ({ tries }). No hay reloj: solo los intentos gastan tiempo.
    .timeLeft = ⏳ **Quedan { $left } segundos** ({ tries })
    .lastGuess = Último intento de **{ $who }**.
    .won = 🎉 **¡Felicidades!** **{ $who }** encontró el oro en **{ $room }** tras **{ $used } segundos**, y le sobraron **{ $left } segundos**.
    .lost = 💨 **¡PUF! ¡El oro desapareció!** { $kind ->
        [team] El equipo
       *[solo] **{ $who }**
    } buscó durante **{ $used } segundos**. Estaba en **{ $room }**.
    .quit = 🏳️ { $kind ->
        [team] El equipo
       *[solo] **{ $who }**
    } se rindió tras { $used } segundos. El oro estaba en **{ $room }**.
    .expired = 💤 { $kind ->
        [team] El equipo
       *[solo] **{ $who }**
    } no volvió y el duende se marchó. El oro estaba en **{ $room }**.
    .stopped = 🛑 Esta búsqueda se interrumpió y no cuenta. El oro estaba en **{ $room }**.

gameId = ID de partida `{ $id }`: cualquiera puede repetirla con `/gold start id:`
signal = { FIXED($signal, digits: 1) }
distance = a ≈ **{ $away ->
        [one] { $away } sala
       *[other] { $away } salas
    }**

reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ más caliente · { distance }
    .colder = 📡 **{ signal }** ▼ más frío · { distance }
    .same = 📡 **{ signal }** = igual · { distance }

guessIn = 🧭 Prueba en **{ $ranges }**

choose =
    .first = 👉 Toca una de las cuatro salas de abajo. Sabrás a qué distancia está el oro, y luego eliges una sala a esa distancia.
    .later = 👉 El oro está a **{ $away }** de ★, tu mejor intento. ¿Qué sala está a ≈ { $away } de ★?
    .alsoFrom = Otra pista: el oro también está a { $away } del intento #{ $number }.
distancesKey = Distancia del oro y de cada sala a tus intentos.
par =
    .goal = ⛳ Par: { tries }.
    .under = ⛳ **{ tries }**: ¡{ $by } bajo par!
    .level = ⛳ **{ tries }**: ¡justo el par!
    .over = ⛳ **{ tries }**: { $by } sobre el par de { $par }.

column =
    .signal = señal
    .away = dist.
    .rooms = salas
    .gain = avance

remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = ¡oro!
    .outside = ✗

history =
    .title = 📜 Historial
    .key = ▲ más caliente que el anterior · ▼ más frío · ★ el más caliente

noGuess = Esta búsqueda no tiene intentos.

review =
    .title = 🔍 Análisis
    .key = Cuántas de las { NUMBER($rooms) } **salas** dejó cada intento y qué parte descartó (**avance**).
    .outside = ✗ marca un intento fuera de los rangos, que no podía acertar.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = El intento { $number } fue el más útil: descartó el { PERCENT($gain) } de las salas que quedaban.
    .perfect = El valor exacto de las señales dice aún más: con juego perfecto bastan 3 intentos, rara vez 4.
    .offers = ✓ Elegiste la más cercana de las cuatro salas en **{ $hits } de { $count }**. Si no, → indica cuál era.

form =
    .first = ¿Dónde está el oro?
    .later = Mejor: { $room } (a ≈ { $away })
    .x = x (ancho): { $range }
    .y = y (fondo): { $range }
    .z = z (altura): { $range }
    .allThree = x, o los tres números con espacios

drawn =
    .ready = listo
    .first = señal
    .warmer = caliente
    .colder = frío
    .same = igual
    .found = ¡ORO!
    .timeLeft = quedan { $left } s

alt =
    .building = Un edificio de { $size } por { $size } por { $size } salas y un detector.
    .guess = El intento { $number } de { $tries }, en { $room }, marca { signal }.
    .gold = El oro estaba en { $room }.
    .offers = Del mejor intento hay { $away } hasta el oro, y hasta las salas propuestas: { $distances }.
    .second = Del segundo mejor hay { $away } hasta el oro, y hasta esas salas: { $distances }.

noHunt = No tienes ninguna búsqueda aquí. `/gold start` empieza una.
dailyElsewhere = No tienes ninguna búsqueda aquí. `/gold daily` trae la diaria a este canal.

notPlayed =
    .repeat = Ese intento ya terminó la búsqueda. `/gold start` empieza otra.
    .tooLate = La búsqueda del equipo acaba de terminar. `/gold start` empieza otra.
    .unclear = No se jugó: la última búsqueda de aquí terminó. `/gold show` trae tu otra búsqueda.

refusal =
    .notYours = Esta búsqueda es de **{ $who }**. Empieza la tuya con `/gold start`.
    .othersTurn = Ya usaste tu parte de los intentos. Los demás se reservan para tu equipo. Si no los usa, podrás seguir en { $wait }.
    .teamStillOn = Aún hay gente buscando, así que solo puede abandonar esta búsqueda en equipo quien la empezó.
    .notInTeam = Solo puede abandonar la búsqueda en equipo quien la empezó o ya probó en ella.
    .over = Esa búsqueda terminó. `/gold start` empieza otra.
    .notOver = Para eso hay que esperar al final de la búsqueda.
    .notWhole = “{ $typed }” no es un número entero: **{ $axis }** va de 0 a { $most }. No pierdes el intento.
    .outside = “{ $typed }” queda fuera del edificio: **{ $axis }** va de 0 a { $most }. No pierdes el intento.
    .notThree = “{ $typed }” no son tres números. Escribe x, y, z así: `10 20 30`. No pierdes el intento.
    .conflict = “{ $typed }” no coinciden. Si pones tres números en x, deja vacíos los otros campos.
    .alreadyTried = **{ $room }** ya se probó en el intento { $number }. Sirve cualquier sala nueva de los rangos.
    .unknownId = No es un ID de partida. Copia los ocho caracteres de una búsqueda terminada.
    .idOfOtherDifficulty = Ese ID es de una búsqueda de nivel **{ $difficulty }**. Quita `difficulty` para repetirla.

ask =
    .switchTitle = ¿Cambiar de búsqueda?
    .switchFree = Aquí tienes una búsqueda de nivel **{ $difficulty }**. Aún no probaste nada, así que cambiar es gratis.
    .switchForfeit = Aquí tienes una búsqueda de nivel **{ $difficulty }**, con { tries } por usar. Si cambias, la abandonas y es una derrota.
    .switchTeam = Aquí hay una búsqueda en equipo de nivel **{ $difficulty }**, con { tries } por usar. Si cambias, termina para todo el mundo.
    .switch = Cambiar
    .quitTitle = ¿Abandonar esta búsqueda?
    .quitOwn = Tu búsqueda de nivel **{ $difficulty }** está más arriba, con { tries } por usar.
    .quitElsewhere = Tu búsqueda privada de nivel **{ $difficulty }** quedó en otro canal, con { tries } por usar.
    .quitTeam = El equipo aún tiene { tries }. La búsqueda terminará para todo el mundo.
    .stay = No, sigo jugando
    .switched = Listo: tu nueva búsqueda está abajo.
    .gaveUp = Te rendiste.
    .gone = Esa búsqueda ya terminó.

ranking =
    .rule = Más victorias; luego, menos intentos por victoria
    .howToJoin = Termina una búsqueda clásica a solas con `/gold start` para entrar.
    .noWin = aún sin victorias en { $hunts ->
        [one] { FIXED($hunts) } búsqueda
       *[other] { FIXED($hunts) } búsquedas
    }
    .onlyWin = **1 victoria**, en { tries }
    .wins = **{ $wins ->
        [one] { FIXED($wins) } victoria
       *[other] { FIXED($wins) } victorias
    }**, { FIXED($mean, digits: 1) } intentos en promedio

career =
    .next = Próxima búsqueda: { $list }
    .triesOn = { tries } en { $difficulty }

help =
    .title = 💰 Cómo se juega: El Oro del Duende
    .aim = El oro de un duende está en una sala de un edificio, en un punto x, y, z. Al principio tienes 200 segundos para encontrarlo y cada intento gasta 10. No corre ningún reloj real, así que piensa cuanto quieras.
    .detector = Si fallas, el detector marca `1000 × (1 − distancia / (100√3))`: cuanto más cerca en línea recta, más se acerca a 1000. En edificios más pequeños, su tamaño sustituye al 100.
    .ranges = El tablero muestra dónde puede estar aún el oro, con tres rangos. Se basan en qué intentos fueron más calientes que otros, así que empiezan a reducirse con el segundo.
    .nextTime = Cada victoria te quita un intento para la próxima vez, y cada derrota te da uno más (de 4 a 40).
    .commandsHeading = Comandos
    .commands =
        `/gold start` empieza una búsqueda. Añade `difficulty`, el `id` de una partida para repetirla, o `team` para compartir los intentos con el canal.
        `/gold guess x y z`, o el botón **Probar**, prueba una sala.
        `/gold daily` es la búsqueda privada del día.
        `/gold show` trae tu tablero al final del chat.
        `/gold quit` sirve para rendirte. Si ya probaste alguna sala, es una derrota y no da un intento extra. Lo mismo pasa si dejas una búsqueda sin tocar 24 horas.
    .tipHeading = Cuatro salas para elegir
    .tip = Tras el primer intento, una de las cuatro está mucho más caliente que todo lo que has probado. En el centro de la imagen está tu mejor intento ★, y el oro está en algún punto del anillo que lo rodea. El anillo discontinuo es el del segundo mejor. La sala más cercana al cruce de los anillos es la más probable.

command =
    .gold = El Oro del Duende: encuentra el tesoro con un detector
    .start = Empieza una búsqueda
    .difficulty = El tamaño del edificio (por defecto: clásico)
    .difficultyChoice = { $difficulty } (0 a { $most })
    .id = El ID de una partida para repetirla
    .team = Comparte los intentos con todo el canal
    .guess = Prueba una sala; si no tienes búsqueda, empieza una
    .axis = La { $axis } de la sala, de 0 a 99 en una búsqueda clásica
    .daily = Juega la búsqueda del día, en privado
    .show = Trae tu tablero al final del chat
    .quit = Abandona tu búsqueda
    .help = Cómo se juega
